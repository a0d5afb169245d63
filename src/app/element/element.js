// The <overfit-lab> element. It only loads the engine and passes calls on: the lab is in Rust.
// A classic script, because file:// pages and sandboxed frames refuse modules.
/* global FRAME_STYLES, filesBeside, printWhenAsked, publicAddress, watchApproach, watchHostTheme */
/* global asLink, placesToPredict, settingsLink, tableRequest */
/* exported defineOverfitLab */

/**
 * @param {Promise<[Engine, Texts]>} loading
 * @param {Origin} origin
 */
function defineOverfitLab(loading, origin) {
  if (customElements.get("overfit-lab")) return;

  const htmlAttribute =
    /^(data-.*|aria-.*|on.*|item.*|_.*|id|class|style|title|lang|dir|hidden|slot|part|exportparts|role|tabindex|is|inert|translate|draggable|nonce|popover|autofocus|accesskey|spellcheck|contenteditable)$/;
  /** Each is one thing, however many attributes it takes. */
  const attributeGroups = [
    ["x", "y", "xlabel", "ylabel", "label", "class0", "class1", "more-x", "more-xlabels"],
    ["src", "xcolumn", "ycolumn", "labelcolumn"],
  ];
  const fetchedKeys = ["lesson-src", ...attributeGroups[1]];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(FRAME_STYLES);
  const files = filesBeside(origin.folder);
  const mountWhenNear = watchApproach();
  /** @type {Set<Printable>} */
  const printables = new Set();
  printWhenAsked(printables);

  /** @type {Promise<boolean> | undefined} */
  let storageRequest;
  /** @type {Engine | undefined} */
  let engine;
  /** @type {Error | undefined} */
  let failure;
  /** @type {Set<() => void>} One for each element on the page, and each call under way. */
  const failureListeners = new Set();

  /** @param {string} message */
  function fail(message) {
    failure ??= new Error(message);
    for (const listener of failureListeners) listener();
  }

  /**
   * Running out of memory is a trap and not a panic, so only the engine's caller hears of it.
   * @template T
   * @param {() => T} work
   */
  function guard(work) {
    if (failure) throw failure;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      fail(`Overfit Lab stopped, probably for lack of memory. Reload the page to go on. (${error.message})`);
      throw failure;
    }
  }

  /**
   * After a failure the engine will never answer, so nothing may wait for it.
   * @template T
   * @param {Promise<T>} answer
   * @returns {Promise<T>}
   */
  function unlessFailed(answer) {
    return new Promise((resolve, reject) => {
      const listener = () => reject(failure);
      failureListeners.add(listener);
      answer.then(resolve, reject).finally(() => failureListeners.delete(listener));
    });
  }

  /** @param {[Engine, Texts]} parts */
  function install([loaded, { styles, lessons }]) {
    sheet.replaceSync(styles + loaded.inkStyles() + FRAME_STYLES);
    loaded.provideLessons(lessons);
    engine = loaded;
  }

  const ready = loading.then(install).catch((error) => {
    const needs = "It needs a browser from 2023 or later with WebAssembly allowed.";
    fail(`Overfit Lab could not load: ${error?.message ?? error}. ${needs}`);
  });
  window.addEventListener("overfit-lab-failure", (event) => fail(/** @type {CustomEvent<string>} */ (event).detail));

  /**
   * @param {string} className
   * @param {Element[]} children
   */
  function div(className, ...children) {
    const element = Object.assign(document.createElement("div"), { className });
    element.append(...children);
    return element;
  }

  class OverfitLab extends HTMLElement {
    #screen = div("screen");
    #paper = div("paper");
    #observer = new MutationObserver((records) => this.#followAttributes(records));
    /** @type {Mounted | undefined} */
    #mounted;
    /** @type {Kept | undefined} The state while the element is off the page. */
    #kept;
    #callsUnderWay = 0;
    /** @type {Promise<void> | undefined} Set while some call has yet to take effect. */
    #queue;
    #showFailure = () => this.#showMessage(failure?.message ?? "", "alert");
    #stopWaitingToMount = () => {};
    #stopFollowingTheme = () => {};
    /** @type {boolean | undefined} */
    #hostIsDark;
    /** @type {Printed | undefined} */
    #printed;
    /** @type {Printable} */
    #printable = {
      work: () => Boolean(engine && !failure && guard(() => this.#mount().hurry())),
      draw: () => (this.#printed = failure ? undefined : guard(() => this.#mounted?.print(this.#paper))),
      clear: () => {
        if (!failure) this.#printed?.free();
        this.#printed = undefined;
      },
    };

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(div("frame", div("", div("layers", this.#screen, this.#paper))));
      this.#observer.observe(this, { attributes: true });
    }

    connectedCallback() {
      failureListeners.add(this.#showFailure);
      printables.add(this.#printable);
      if (failure) this.#showFailure();
      else if (this.#mounted) this.#followHostTheme();
      else this.#showPlaceholder();
      // Even when the engine is ready, the parser may not have set the attributes yet.
      ready.then(() => {
        if (!this.isConnected || failure || this.#mounted) return;
        // What must be fetched cannot wait, as printing would not wait for it.
        const isUrgent = ["data-page", ...fetchedKeys].some((name) => this.hasAttribute(name));
        this.#stopWaitingToMount = mountWhenNear(this, () => failure ?? guard(() => this.#mount()), isUrgent);
      });
    }

    disconnectedCallback() {
      failureListeners.delete(this.#showFailure);
      printables.delete(this.#printable);
      this.#printable.clear();
      this.#stopWaitingToMount();
      this.#stopFollowingTheme();
      // An element that is only being moved is back on the page by then.
      queueMicrotask(() => this.#releaseIfUnused());
    }

    /** @param {Record<string, unknown>} settings */
    async set(settings) {
      const link = settingsLink(settings);
      await this.#call(
        (lab) => {
          lab.change(link, []);
          return fetchedKeys.some((key) => key in settings) ? lab.arrival() : undefined;
        },
        (lab) => lab.finished(false),
      );
    }

    result() {
      return this.#call((lab) => this.#whenComplete(lab, () => lab.result()));
    }

    /** @param {ArrayLike<number | ArrayLike<number>>} x Numbers, or in a view with two inputs, pairs. */
    async predict(x) {
      const { hasPairs, places } = placesToPredict(x);
      return this.#call((lab) =>
        this.#whenComplete(lab, () => (hasPairs ? lab.classify(places) : lab.predict(places))),
      );
    }

    /**
     * @param {string | Blob} table
     * @param {object} options
     */
    async loadData(table, options = {}) {
      const { encoding, request } = tableRequest(table, options);
      return this.#call(async (lab) => {
        const file = await lab.readTable(new Blob([table]), encoding, request);
        return guard(() => lab.loadData(file));
      });
    }

    /** @param {string} markdown */
    async loadLesson(markdown) {
      if (typeof markdown !== "string") throw new TypeError("loadLesson() takes the text of a lesson.");
      return this.#call(async (lab) => {
        await lab.arrival();
        return guard(() => lab.loadLesson(markdown));
      });
    }

    answers() {
      return this.#call((lab) => lab.answers());
    }

    progress() {
      return this.#call((lab) => lab.progress());
    }

    async score() {
      // Inside an array, so that later calls do not wait for it.
      const [score] = await this.#call((lab) => [lab.score()]);
      return unlessFailed(score);
    }

    /** @param {string} state */
    async resume(state) {
      if (typeof state !== "string") throw new TypeError("resume() takes the state that progress() gave.");
      return this.#call(async (lab) => {
        await lab.arrival();
        guard(() => lab.resume(state));
      });
    }

    link({ allPoints = false } = {}) {
      if (!engine || failure) return `#${this.#attributeLink()}`;
      const link = guard(() => this.#mount().link(allPoints));
      this.#releaseIfUnused();
      return link;
    }

    /**
     * @template T
     * @param {Mounted} lab
     * @param {() => T} read
     */
    async #whenComplete(lab, read) {
      await lab.arrival();
      // A person's change may slip in between the run's end and this task.
      do await lab.finished(true);
      while (!guard(() => lab.isComplete()));
      try {
        return guard(read);
      } finally {
        guard(() => lab.endPause());
      }
    }

    /**
     * Calls take effect in the order made: at once, unless an earlier one still has to.
     * @template T
     * @param {(lab: Mounted) => T | Promise<T>} takeEffect Later calls wait for this.
     * @param {(lab: Mounted) => Promise<void>} [linger] Only this call waits for this.
     */
    async #call(takeEffect, linger) {
      const earlier = this.#queue ?? (engine ? undefined : ready);
      let letNextGo = () => {};
      const turn = new Promise((resolve) => (letNextGo = () => resolve(undefined)));
      const endTurn = () => {
        if (this.#queue === turn) this.#queue = undefined;
        letNextGo();
      };
      this.#queue = turn;
      this.#callsUnderWay += 1;
      try {
        if (earlier) await earlier;
        const lab = guard(() => this.#mount());
        const effect = guard(() => takeEffect(lab));
        const outcome = effect instanceof Promise ? await unlessFailed(effect) : effect;
        endTurn();
        if (linger) await unlessFailed(linger(lab));
        return outcome;
      } finally {
        endTurn();
        this.#callsUnderWay -= 1;
        this.#releaseIfUnused();
      }
    }

    #attributeLink() {
      const settings = Array.from(this.attributes).filter(({ name }) => !htmlAttribute.test(name));
      return asLink(settings.map(({ name, value }) => [name, value]));
    }

    #mount() {
      if (!engine) throw new Error("Overfit Lab has not loaded.");
      const records = this.#observer.takeRecords();
      if (!this.#mounted) {
        const hadFocus = this.#screen.matches(":focus-within");
        this.#stopWaitingToMount();
        this.#followHostTheme();
        this.#screen.replaceChildren();
        if (this.hasAttribute("data-page")) this.replaceChildren();
        const kept = this.#kept;
        this.#kept = undefined;
        const settings = this.#attributeLink();
        this.#mounted = new engine.Mounted(this, this.#screen, this.#surroundings(), settings, kept, this.#hostIsDark);
        this.#fillReservedHeight();
        if (hadFocus) this.#screen.querySelector("div")?.focus();
        if (!kept) return this.#mounted;
      }
      this.#followAttributes(records);
      return this.#mounted;
    }

    #followHostTheme() {
      this.#stopFollowingTheme();
      // A frame can see the page around it only on the same origin.
      const guest = this.hasAttribute("data-page") ? window.frameElement : this;
      if (!this.isConnected || !guest) return;
      this.#stopFollowingTheme = watchHostTheme(guest, (isDark) => {
        this.#hostIsDark = isDark;
        if (!failure) this.#mounted?.setHostTheme(isDark);
      });
    }

    /** The figures take up the difference, within limits that the styles set, so that the page below stays put. */
    #fillReservedHeight() {
      if (this.hasAttribute("data-page")) return;
      this.#screen.style.removeProperty("--spare");
      const least = (/** @type {Element} */ box) => Number(getComputedStyle(box).minHeight.replace("px", "")) || 0;
      const reserved = Math.max(least(this), least(this.#screen));
      const needed = this.#screen.querySelector("div")?.offsetHeight;
      if (needed) this.#screen.style.setProperty("--spare", `${reserved - needed - 1}px`);
    }

    /** @param {MutationRecord[]} records */
    #followAttributes(records) {
      const names = [...new Set(records.map((record) => record.attributeName ?? ""))];
      const changed = names.filter((name) => !htmlAttribute.test(name));
      if (changed.length === 0 || failure || !(this.#mounted || this.#kept)) return;
      const lab = this.#mounted ?? this.#mount();
      const groups = attributeGroups.filter((group) => group.some((name) => changed.includes(name)));
      const affected = [...new Set([...changed, ...groups.flat()])];
      const present = affected.filter((name) => this.hasAttribute(name));
      const removed = changed.filter((name) => !this.hasAttribute(name));
      guard(() => lab.change(asLink(present.map((name) => [name, this.getAttribute(name)])), removed));
      queueMicrotask(() => this.#releaseIfUnused());
    }

    #releaseIfUnused() {
      if (this.isConnected || this.#callsUnderWay > 0 || !this.#mounted || failure) return;
      this.#kept = this.#mounted.release();
      this.#mounted = undefined;
    }

    #showPlaceholder() {
      // The app's own page has its first picture inside the element.
      if (this.hasAttribute("data-page")) return this.#screen.replaceChildren(document.createElement("slot"));
      // The Tab key brings it into view, and so mounts it.
      this.#showMessage("Loading Overfit Lab…", "status").tabIndex = 0;
    }

    /**
     * @param {string} text
     * @param {string} role
     */
    #showMessage(text, role) {
      const message = document.createElement("p");
      message.setAttribute("role", role);
      message.textContent = text;
      this.#screen.replaceChildren(message);
      return message;
    }

    /** @returns {Surroundings} */
    #surroundings() {
      return {
        ...origin,
        ...files,
        guard: (work) => failure ?? guard(work),
        pageAddress: () => publicAddress(location.href),
        keepStorage: () => void (storageRequest ??= navigator.storage?.persist?.().catch(() => false)),
        copy: async (text) => navigator.clipboard.writeText(text),
        setFullScreen: (isOn) => {
          const change = isOn ? this.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
          change?.catch(() => {});
        },
        setPageTheme: (isDark) => {
          document.documentElement.style.background = isDark ? "#0f1218" : "#f4f5f8";
          document.documentElement.style.colorScheme = isDark ? "dark" : "light";
        },
      };
    }
  }

  customElements.define("overfit-lab", OverfitLab);
}
