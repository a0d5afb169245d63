// One view of a Lab widget: an <overfit-lab> that is kept in step with the widget's traits.
// It changes attributes, since set() and result() would hurry a training run to its end.

/**
 * @typedef {Record<string, unknown>} Values
 * @typedef {object} Model What anywidget gives a view.
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 */

const pointKeys = ["x", "y", "label", "xlabel", "ylabel", "class0", "class1", "origin", "more-x", "more-xlabels"];
const numberListKeys = ["x", "y", "label", "more-x"];
/** The element drops these when the data change, unless they are given again. Python keeps them. */
const limitKeys = ["x-min", "x-max", "y-min", "y-max", "error-min", "error-max"];
/** A table too large for the usual link is sent only once the changes pause, and not at each move of a drag. */
const pauseMs = 200;

/** @param {unknown} value Python has booleans for switches, and `None` for the settings of other labs. */
const asSetting = (value) => (typeof value === "boolean" ? (value ? "on" : "off") : (value ?? undefined));

/** @param {unknown} value */
const asTrait = (value) => (value === "on" || value === "off" ? value === "on" : (value ?? null));

/**
 * Empty unless the link holds own points.
 * @param {string} link
 * @returns {Values}
 */
function pointsIn(link) {
  const pairs = [...new URLSearchParams(link.slice(1))].filter(([key]) => pointKeys.includes(key));
  return Object.fromEntries(
    pairs.map(([key, text]) => [key, numberListKeys.includes(key) ? text.split(",").map(Number) : text]),
  );
}

/**
 * @param {Values} a
 * @param {Values} b
 */
const areSamePoints = (a, b) => pointKeys.every((key) => String(a[key]) === String(b[key]));

/**
 * JupyterLab would take a key on a plot or a button for a command, such as X to cut the cell.
 * It keeps Ctrl+S, which would otherwise save the web page and not the notebook.
 * @param {HTMLElement} element The lab itself: on a parent, the attribute would be found too late.
 */
function keepKeysFromJupyter(element) {
  const suppress = (/** @type {boolean} */ isOn) => element.toggleAttribute("data-lm-suppress-shortcuts", isOn);
  const isSave = (/** @type {KeyboardEvent} */ event) => event.key === "s" && (event.ctrlKey || event.metaKey);
  suppress(true);
  element.addEventListener("keydown", (event) => suppress(!isSave(event)), { capture: true });
}

/** @param {{model: Model, el: HTMLElement}} view */
function render({ model, el }) {
  /** @type {[string, string][]} The name of each trait, with the element's key for it. */
  const names = Object.entries(model.get("_keys"));
  const element = document.createElement("overfit-lab");
  /** @type {Values} */
  let shownSettings = {};
  /** @type {Values} */
  let shownPoints = {};
  let pauseTimer = 0;
  /** @type {string | null} The id of the large table that was last compared with the model's. */
  let sentTable = null;

  /**
   * @param {string[]} keys
   * @param {Values} values
   */
  function write(keys, values) {
    for (const key of keys) {
      if (values[key] === undefined) element.removeAttribute(key);
      else element.setAttribute(key, String(values[key]));
    }
  }

  function followModel() {
    const settings = Object.fromEntries(names.map(([name, key]) => [key, asSetting(model.get(name))]));
    const points = model.get("_points");
    const hasNewPoints = points !== shownPoints && !areSamePoints(points, shownPoints);
    if (hasNewPoints) {
      write(pointKeys, points);
      sentTable = null;
    }
    // A new lab starts from its defaults, and points or a truth on their own would choose the data.
    const isNewLab = settings.lab !== shownSettings.lab;
    const changed = Object.keys(settings).filter((key) => isNewLab || settings[key] !== shownSettings[key]);
    const hasNewData = hasNewPoints || changed.includes("truth") || changed.includes("data");
    write(hasNewData ? [...changed, "data", ...limitKeys] : changed, settings);
    [shownSettings, shownPoints] = [settings, points];
  }

  /** @param {Values} settings */
  function tellModel(settings) {
    shownSettings = settings;
    for (const [name, key] of names) model.set(name, asTrait(settings[key]));
    const link = element.link();
    sendWithPointsOf(link);
    clearTimeout(pauseTimer);
    const table = new URLSearchParams(link.slice(1)).get("table");
    // A table of many inputs is never edited, and may have a million numbers to compare.
    if (shownPoints["more-x"] && table === sentTable) return;
    pauseTimer = setTimeout(() => {
      sentTable = table;
      sendWithPointsOf(element.link({ allPoints: true }));
    }, pauseMs);
  }

  /** @param {string} link */
  function sendWithPointsOf(link) {
    const points = pointsIn(link);
    if (points.x && !areSamePoints(points, shownPoints)) {
      shownPoints = points;
      model.set("_points", points);
    }
    model.save_changes();
  }

  // The traits of one change arrive one by one.
  const followSoon = () => queueMicrotask(followModel);
  const events = [...names.map(([name]) => `change:${name}`), "change:_points"];
  for (const event of events) model.on(event, followSoon);
  element.addEventListener("change", (event) => tellModel(event.detail));

  keepKeysFromJupyter(element);
  followModel();
  el.append(element);
  return () => events.forEach((event) => model.off(event, followSoon));
}

export default { render };
