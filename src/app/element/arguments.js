// Checks what a script passes to the element's methods, and puts it in the form that the engine takes.
/* exported asLink, settingsLink, placesToPredict, tableRequest */

/** @param {Iterable<[string, unknown]>} entries */
function asLink(entries) {
  // Encoding throws on a lone surrogate, which a round trip through UTF-8 replaces.
  const escape = (/** @type {unknown} */ part) =>
    encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(String(part))));
  return Array.from(entries, ([key, value]) => `${escape(key)}=${escape(value)}`).join("&");
}

/** @param {Record<string, unknown>} settings */
function settingsLink(settings) {
  const prototype = typeof settings === "object" && settings !== null ? Object.getPrototypeOf(settings) : undefined;
  // Not a comparison with Object.prototype, since another frame has its own.
  const isPlain = prototype === null || (prototype && Object.getPrototypeOf(prototype) === null);
  if (!isPlain) throw new TypeError("set() takes a plain object, such as {degree: 9}.");
  return asLink(Object.entries(settings));
}

/** @param {ArrayLike<number | ArrayLike<number>>} x Numbers, or in a view with two inputs, pairs. */
function placesToPredict(x) {
  if (typeof x !== "object" || x?.length === undefined) throw new TypeError("predict() takes an array of numbers.");
  const rows = Array.from(x, (item) => (item && typeof item === "object" ? Array.from(item) : [item]));
  const hasPairs = rows.some((row) => row.length !== 1);
  if (hasPairs && rows.some((row) => row.length !== 2)) {
    throw new TypeError("predict() takes an array of numbers, or of [x, y] pairs.");
  }
  return { hasPairs, places: Float64Array.from(rows.flat(), (value) => value ?? NaN) };
}

/**
 * @param {string | Blob} table
 * @param {{encoding?: string, classes?: unknown, keep?: unknown, hidden?: unknown}} options The rest are names.
 */
function tableRequest(table, { encoding = "utf-8", classes = [], keep = false, hidden = false, ...names }) {
  const isText = typeof table === "string";
  if (!isText && typeof table?.arrayBuffer !== "function") {
    throw new TypeError("loadData() takes the text of a table, or a Blob or File.");
  }
  if (!Array.isArray(classes)) throw new TypeError('The option classes takes an array, such as ["a", "b"].');
  if (typeof keep !== "boolean" || typeof hidden !== "boolean") {
    throw new TypeError("The options keep and hidden take true or false.");
  }
  // This throws on a label that a FileReader would take for UTF-8 without a word.
  const encodingName = new TextDecoder(encoding).encoding;
  const texts = Object.fromEntries(Object.entries(names).map(([key, name]) => [key, name?.toString()]));
  return {
    encoding: isText ? "utf-8" : encodingName,
    request: { ...texts, classes: classes.map(String), keep, hidden },
  };
}
