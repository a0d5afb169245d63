// The part of the engine that a first visit does not run. tests/tools/split.js cuts it off with wasm-split.
/* exported restOfEngine */

/** @param {string} address */
function restOfEngine(address) {
  /** @type {WebAssembly.Exports} */
  let primary;
  let isLinked = false;

  /**
   * Its functions take the places of the placeholders.
   * @param {WebAssembly.Module} module
   */
  function link(module) {
    if (!isLinked) new WebAssembly.Instance(module, { primary });
    isLinked = true;
  }

  /** WASM cannot pause, so a call that comes before the download has ended must wait for it here. */
  function linkAtOnce() {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      // Such a request gives only text. This keeps each byte as one character.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      const text = request.responseText;
      link(new WebAssembly.Module(new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))));
    } catch (error) {
      const detail = "Overfit Lab stopped, as the rest of it could not be downloaded. Reload the page to go on.";
      dispatchEvent(new CustomEvent("overfit-lab-failure", { detail }));
      throw error;
    }
  }

  /** @param {number} place in the table that wasm-split adds, which is the last */
  const placeholder =
    (place) =>
    (/** @type {unknown[]} */ ...values) => {
      linkAtOnce();
      const tables = Object.values(primary).filter((each) => each instanceof WebAssembly.Table);
      return tables[tables.length - 1].get(place)(...values);
    };

  return {
    placeholders: new Proxy({}, { get: (_, place) => placeholder(Number(place)) }),

    /**
     * @param {WebAssembly.Exports} exports the first part's
     * @param {Promise<Response>} response
     */
    async follow(exports, response) {
      primary = exports;
      // After a failure, `linkAtOnce` tries again when the rest is needed.
      await response
        .then((body) => body.arrayBuffer())
        .then(WebAssembly.compile)
        .then(link)
        .catch(() => {});
    },
  };
}
