// Watches a page load: when its first picture comes, when its sliders work, and how far the layout moves.

/** Runs in the page, before its own scripts. */
function watch() {
  const shifts = [];
  const add = (entries) => shifts.push(...entries);
  const describe = ({ previousRect: from, currentRect: to }) =>
    `a box of ${to.width}x${to.height} moved from (${from.x}, ${from.y}) to (${to.x}, ${to.y})`;
  const observer = new PerformanceObserver((list) => add(list.getEntries()));
  observer.observe({ type: "layout-shift", buffered: true });
  const nextFrame = () => new Promise(requestAnimationFrame);
  window.arrival = (async () => {
    const element = () => document.querySelector("overfit-lab");
    // A canvas is given its width when it is first painted.
    const isLive = () => element()?.shadowRoot?.querySelector("canvas[width]");
    const hasDrawing = () =>
      [...document.querySelectorAll(".first-picture svg[role=img]")].some((svg) =>
        svg.checkVisibility({ visibilityProperty: true }),
      );
    async function timeOf(hasHappened) {
      do await nextFrame();
      while (!hasHappened());
      await nextFrame();
      return performance.now() / 1000;
    }
    const [picture, sliders] = await Promise.all([timeOf(() => hasDrawing() || isLive()), timeOf(isLive)]);
    // Readouts and words that fill in later can move things too.
    await document.querySelector("overfit-lab").result();
    for (let frame = 0; frame < 15; frame++) await nextFrame();
    add(observer.takeRecords());
    const shift = shifts.reduce((sum, { value }) => sum + value, 0);
    return { picture, sliders, shift, moves: shifts.flatMap(({ sources }) => sources.map(describe)) };
  })();
}

/** Goes to the address, and returns the seconds to the first picture and to working sliders, the summed layout shift and what moved. */
export async function arrive(page, address) {
  await page.addInitScript(watch);
  await page.goto(address, { timeout: 120_000 });
  return page.evaluate(() => window.arrival);
}
