// How an element lives on someone else's page: its box, its turn to mount, its theme and its printing.
/* exported FRAME_STYLES, watchApproach, watchHostTheme, printWhenAsked */

// These apply before the engine has brought the rest. A size container has no width of its own, so where
// a page asks for one, as a flex row or a table does, the spacer gives the least and the layers the most.
// The heights that are reserved are those of `fit`.
const FRAME_STYLES = `
  :host { display: block; max-width: 100% }
  :host([hidden]) { display: none }
  .frame { all: initial; display: block; min-height: inherit; visibility: inherit; pointer-events: inherit; direction: ltr }
  .frame::before { content: ""; display: block; width: 280px }
  .frame > div { display: grid; grid-template-columns: minmax(0, 1fr); min-height: inherit }
  .layers { display: grid; container-type: inline-size; contain-intrinsic-inline-size: 760px }
  .screen { min-width: 0; min-height: var(--with-text); --with-text: 700px; --without: 540px }
  @container (width < 1000px) { .screen { --with-text: 1060px } }
  @container (width < 900px) { .screen { --without: 635px } }
  @container (width < 700px) { .screen { --with-text: 1000px; --without: 720px } }
  @container (width < 600px) { .screen { --with-text: 1100px } }
  @container (width < 450px) { .screen { --with-text: 1300px } }
  :host([text="off"]) .screen { min-height: var(--without) }
  :host([text="off"][controls]:not([controls="all"])) .screen { min-height: 500px }
  :host([text="off"][controls][controls="none"]) .screen { min-height: 420px }
  :host([data-page]) .screen { min-height: 0 !important }
  .screen > p { box-sizing: border-box; height: 100%; margin: 0; padding: 2em; border-radius: 12px;
    background: Canvas; color: CanvasText; font: 16px system-ui, sans-serif }
  .screen > p[role="status"] { background: #8881; color: #808080 }
  .paper { display: none; min-width: 0 }
  @media print {
    :host, .frame { min-height: 0 !important }
    .layers, .paper { display: block }
    .screen:has(+ .paper > *) { display: none }
  }`;

/** Returns a function that watches an element, and calls `mount` once it is near the screen or is urgent. */
function watchApproach() {
  /** @type {Map<Element, () => void>} */
  const watched = new Map();
  /** @type {Set<Element>} */
  const near = new Set();
  let isScheduled = false;

  /** @param {Element} element */
  function forget(element) {
    observer.unobserve(element);
    watched.delete(element);
    near.delete(element);
  }

  // One in each task, so that a page of them never stops responding.
  function mountNext() {
    const [element] = near;
    isScheduled = Boolean(element);
    if (!element) return;
    setTimeout(mountNext);
    const mount = watched.get(element);
    forget(element);
    mount?.();
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting && watched.has(target)) near.add(target);
        else near.delete(target);
      }
      if (!isScheduled) mountNext();
    },
    { rootMargin: "50%" },
  );

  return (/** @type {Element} */ element, /** @type {() => void} */ mount, /** @type {boolean} */ isUrgent) => {
    watched.set(element, mount);
    if (isUrgent) near.add(element);
    else observer.observe(element);
    if (!isScheduled) mountNext();
    return () => forget(element);
  };
}

/** @param {Element} element */
function parentOf(element) {
  return element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
}

/**
 * Tells `listener` whether the page around `element` is dark, now and whenever that may have changed.
 * A page that sets neither a background nor a colour scheme has no view, which is `undefined`.
 * @param {Element} element
 * @param {(isDark: boolean | undefined) => void} listener
 * @returns {() => void} stops it
 */
function watchHostTheme(element, listener) {
  const surroundings = [element];
  for (let node = parentOf(element); node; node = parentOf(node)) surroundings.push(node);
  // The element may be the frame that holds this page.
  const document = element.ownerDocument;
  // A canvas turns any way of writing a colour into red, green and blue.
  const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

  function isDark() {
    if (!pixel) return undefined;
    for (const { backgroundColor } of surroundings.map((each) => getComputedStyle(each))) {
      pixel.clearRect(0, 0, 1, 1);
      pixel.fillStyle = backgroundColor;
      pixel.fillRect(0, 0, 1, 1);
      const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
      if (alpha > 127) return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
    }
    const declared = getComputedStyle(element).colorScheme.replace("normal", "");
    const schemes = declared || document.querySelector("meta[name=color-scheme]")?.getAttribute("content") || "";
    return schemes.includes("dark") === schemes.includes("light") ? undefined : schemes.includes("dark");
  }

  let frame = 0;
  function lookSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => listener(isDark()));
  }

  // Sites switch by a class or an attribute, by swapping style sheets or with the device, and some fade.
  const changes = new MutationObserver(lookSoon);
  for (const each of surroundings) changes.observe(each, { attributes: true });
  changes.observe(document.head, { attributes: true, childList: true, subtree: true });
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  for (const type of ["load", "transitionend", "change"]) document.addEventListener(type, lookSoon, options);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", lookSoon, options);
  listener(isDark());
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    stop.abort();
  };
}

/**
 * A browser does not wait before it prints, so every run is finished and drawn within its event.
 * @param {Set<Printable>} printables
 */
function printWhenAsked(printables) {
  /** For all the labs on the page together, which is frozen meanwhile. */
  const longestWaitMs = 10_000;
  let isPrinting = false;

  function start() {
    if (isPrinting) return;
    isPrinting = true;
    const deadline = performance.now() + longestWaitMs;
    // They take turns, so that one slow lab does not use up the others' time.
    let unfinished = [...printables];
    do unfinished = unfinished.filter((lab) => lab.work());
    while (unfinished.length > 0 && performance.now() < deadline);
    for (const lab of printables) lab.draw();
  }

  function end() {
    isPrinting = false;
    for (const lab of printables) lab.clear();
  }

  addEventListener("beforeprint", start);
  addEventListener("afterprint", end);
  // Programs that make PDFs may only switch the medium.
  const medium = matchMedia("print");
  medium.addEventListener("change", () => (medium.matches ? start() : end()));
}
