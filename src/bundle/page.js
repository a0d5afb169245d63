// Starts the app in index.html.
/* global defineOverfitLab, publicAddress, restOfEngine, wasm_bindgen */

(() => {
  const folder = publicAddress(location.href).replace(/[^/]*$/, "");
  const origin = { folder, scriptAddress: `${folder}overfit-lab.js`, scriptSource: () => fetchText("overfit-lab.js") };

  const opensOtherView = Boolean(location.hash || location.search);
  const bars = [...document.querySelectorAll("progress")];
  const { wasm = "", texts = "", rest: restAddress = "", restBytes = 0 } = bars[0].dataset;
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  /** The first screen has half a second to itself. */
  const idle = () => new Promise((resolve) => setTimeout(() => whenIdle(resolve), 500));

  /** @param {string} address */
  async function fetchWithProgress(address) {
    const response = await fetch(address);
    const write = (/** @type {Uint8Array} */ chunk) => bars.forEach((bar) => (bar.value += chunk.length));
    // The engine's own reading of the response reports any failure.
    const copy = response.clone().body;
    copy?.pipeTo(new WritableStream({ write })).catch(() => {});
    return response;
  }

  /** Resolves once there is enough of the engine for this address. */
  async function startEngine() {
    const first = fetchWithProgress(wasm);
    if (!restAddress) return wasm_bindgen({ module_or_path: first });

    const rest = restOfEngine(restAddress);
    wasm_bindgen.placeholder = rest.placeholders;
    if (opensOtherView) bars.forEach((bar) => (bar.max += Number(restBytes)));
    const early = opensOtherView ? fetchWithProgress(restAddress) : undefined;
    const exports = await wasm_bindgen({ module_or_path: first });
    const linked = rest.follow(exports, early ?? idle().then(() => fetch(restAddress)));
    if (early) await linked;
  }

  /** The formula is unseen until then, or its symbols would move. */
  async function addMathFont() {
    const face = new FontFace("Overfit Math", "url(math.woff2)");
    document.fonts.add(face);
    await face.load().catch(() => {});
    document.body.style.removeProperty("--formula-visibility");
  }

  async function loadEngine() {
    // A canvas does not wait for its fonts. Where they are refused, the system's stand in.
    const fonts = Promise.allSettled([
      ...[...document.fonts].map((face) => face.load()),
      opensOtherView && addMathFont(),
    ]);
    try {
      await startEngine();
      await fonts;
      if (!opensOtherView) {
        document.body.style.setProperty("--formula-visibility", "hidden");
        idle().then(addMathFont);
      }
      return wasm_bindgen;
    } catch (cause) {
      if (!(cause instanceof WebAssembly.CompileError)) throw cause;
      throw new Error(`its download may have been cut short or damaged (${cause.message})`, { cause });
    }
  }

  /** @param {string} name */
  async function fetchText(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
    return response.text();
  }

  /** @param {string} message */
  function fail(message) {
    if (customElements.get("overfit-lab")) return;
    defineOverfitLab(Promise.reject(new Error(message)), origin);
  }

  if (window.origin === "null" || location.protocol === "file:") {
    // Nothing can be fetched here, but a script with the engine inside can still be run.
    const script = document.createElement("script");
    script.src = "overfit-lab.js";
    script.onerror = () => fail("overfit-lab.js is missing");
    // A whole script has defined the element by then.
    script.onload = () => fail("overfit-lab.js was cut short or damaged");
    document.head.append(script);
  } else {
    defineOverfitLab(Promise.all([loadEngine(), fetchText(texts).then(JSON.parse)]), origin);
  }
})();
