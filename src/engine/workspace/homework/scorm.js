// Joins the lesson in a SCORM 1.2 package to the course site around it.

(async () => {
  /** @typedef {Record<string, (...values: string[]) => string>} Api */
  const lab = /** @type {import("../../../npm/overfit-lab.d.ts").OverfitLabElement} */ (
    document.querySelector("overfit-lab")
  );
  const warning = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));
  const advice = "Use Save my answers to keep a file of them.";
  const longestResponse = 255;

  const warn = (words = "") => Object.assign(warning, { textContent: words, hidden: !words });

  /**
   * @param {(Window & {API?: Api}) | null} frame
   * @returns {Api | undefined}
   */
  function findApi(frame) {
    if (!frame) return undefined;
    try {
      if (frame.API) return frame.API;
    } catch {
      // A frame of another origin cannot be read, but one above it may be the site's.
    }
    return frame.parent === frame ? undefined : findApi(frame.parent);
  }

  const found = findApi(window) ?? findApi(window.top?.opener);
  if (!found || String(found.LMSInitialize("")) !== "true") {
    lab.inert = false;
    return warn(`No course site was found, so your answers are not recorded. ${advice}`);
  }
  const api = found;
  const start = Date.now();
  let isFinished = false;
  /** @type {string | undefined} */
  let reported;

  /** @param {Record<string, string | number>} values */
  function store(values) {
    if (isFinished) return;
    const replies = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, String(value)));
    if ([...replies, api.LMSCommit("")].every((reply) => String(reply) === "true")) return;
    reported = undefined;
    warn(`The course site did not record your answers. ${advice}`);
  }

  async function report() {
    const progress = await lab.progress();
    if (!progress || progress.state === reported) return;
    reported = progress.state;
    warn(progress.cut ? `The course site has room for only the start of your longer answers. ${advice}` : "");
    store({
      "cmi.suspend_data": progress.state,
      "cmi.core.lesson_status": progress.complete ? "completed" : "incomplete",
      "cmi.core.exit": "suspend",
    });
    // This can take a while, so the answers go first.
    const score = await lab.score();
    if (score === null || reported !== progress.state) return;
    store({ "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": score });
  }

  addEventListener("pagehide", () => {
    const seconds = Math.min(Math.round((Date.now() - start) / 1000), 9999 * 3600);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    store({ "cmi.core.session_time": parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":") });
    if (!isFinished) api.LMSFinish("");
    isFinished = true;
  });

  const student = api.LMSGetValue("cmi.core.student_id");
  if (student) lab.setAttribute("student", student);
  await lab.resume(api.LMSGetValue("cmi.suspend_data") ?? "").catch((error) => warn(error.message));
  lab.inert = false;
  // What cannot be read is not written over until the student answers again.
  if (warning.hidden) report();
  else reported = (await lab.progress())?.state;

  lab.addEventListener("answer", ({ detail }) => {
    const interaction = `cmi.interactions.${Number(api.LMSGetValue("cmi.interactions._count"))}`;
    // These are optional, so a site may refuse them.
    api.LMSSetValue(`${interaction}.id`, `step-${detail.step}`);
    api.LMSSetValue(`${interaction}.type`, "fill-in");
    api.LMSSetValue(`${interaction}.student_response`, detail.given.replace(/\s+/g, " ").slice(0, longestResponse));
    report();
  });
  // Looking at an answer without giving one fires no event, but it counts.
  for (const type of ["click", "keyup"]) lab.addEventListener(type, report);
})();
