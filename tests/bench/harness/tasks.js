// The longest task of a page's main thread. It takes a trace: the Long Tasks API is blind below 50 ms.

/** While `action` runs, in milliseconds by the clock and of the thread's CPU, which a busy machine disturbs less. */
export async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid}/${tid}`;
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && mainThreads.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error("Chromium's trace holds no main-thread tasks.");
  const longest = (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { clock: longest("dur"), cpu: longest("tdur") };
}
