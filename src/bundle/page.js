// Starts the app in index.html.
/* global defineOverfitLab, publicAddress, wasm_bindgen */

(() => {
  const folder = publicAddress(location.href).replace(/[^/]*$/, "");
  const origin = { folder, scriptAddress: `${folder}overfit-lab.js`, scriptSource: () => fetchText("overfit-lab.js") };

  const bars = [...document.querySelectorAll("progress")];

  /** @param {Response} response */
  function showProgress(response) {
    const write = (/** @type {Uint8Array} */ chunk) => bars.forEach((bar) => (bar.value += chunk.length));
    // The engine's own reading of the response reports any failure.
    response.body?.pipeTo(new WritableStream({ write })).catch(() => {});
  }

  async function loadEngine() {
    // A canvas does not wait for its fonts. Where they are refused, the system's stand in.
    const fonts = Promise.allSettled([...document.fonts].map((face) => face.load()));
    const response = await fetch(bars[0].dataset.wasm ?? "");
    showProgress(response.clone());
    try {
      await wasm_bindgen({ module_or_path: response });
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
    const texts = fetchText(bars[0].dataset.texts ?? "").then(JSON.parse);
    defineOverfitLab(Promise.all([loadEngine(), texts]), origin);
  }
})();
