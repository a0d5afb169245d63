// Starts the app in index.html.
/* global defineOverfitLab, wasm_bindgen */

(() => {
  const folder = new URL(".", location.href).href;
  const origin = { folder, scriptAddress: `${folder}overfit-lab.js`, scriptSource };

  async function loadEngine() {
    try {
      await wasm_bindgen();
      return wasm_bindgen;
    } catch (cause) {
      if (!(cause instanceof WebAssembly.CompileError)) throw cause;
      throw new Error(`its download may have been cut short or damaged (${cause.message})`, { cause });
    }
  }

  async function scriptSource() {
    const response = await fetch("overfit-lab.js");
    if (!response.ok) throw new Error(`overfit-lab.js gave status ${response.status}`);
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
    defineOverfitLab(loadEngine(), origin);
  }
})();
