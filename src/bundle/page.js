// Starts the app in index.html.
/* global defineOverfitLab, publicAddress, restOfEngine, wasm_bindgen */

(() => {
  const folder = publicAddress(location.href).replace(/[^/]*$/, "");
  const origin = { folder, scriptAddress: `${folder}overfit-lab.js`, scriptSource: () => fetchText("overfit-lab.js") };

  const opensOtherView = Boolean(location.hash || location.search);
  const bars = [...document.querySelectorAll("progress")];
  const { wasm = "", texts = "", rest: restAddress = "", restBytes = 0 } = bars[0].dataset;
  /** The first screen is drawn and has its formula's font before the rest takes the connection. */
  const restDelayMs = 500;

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
    if (opensOtherView) {
      bars.forEach((bar) => (bar.max += Number(restBytes)));
      const response = fetchWithProgress(restAddress);
      return rest.follow(await wasm_bindgen({ module_or_path: first }), response);
    }
    const exports = await wasm_bindgen({ module_or_path: first });
    const whenIdle = window.requestIdleCallback ?? setTimeout;
    const idle = new Promise((resolve) => setTimeout(() => whenIdle(resolve), restDelayMs));
    rest.follow(
      exports,
      idle.then(() => fetch(restAddress)),
    );
  }

  async function loadEngine() {
    // A canvas does not wait for its fonts. Where they are refused, the system's stand in.
    const needed = [...document.fonts].filter((face) => opensOtherView || face.family.includes("Sans"));
    const fonts = Promise.allSettled(needed.map((face) => face.load()));
    try {
      await startEngine();
      await fonts;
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
