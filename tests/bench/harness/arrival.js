// Watches a page load: when its first picture comes, and how far the layout moves.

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
    // A canvas is given its width when it is first painted.
    while (!document.querySelector("overfit-lab")?.shadowRoot?.querySelector("canvas[width]")) await nextFrame();
    await nextFrame();
    const milliseconds = performance.now();
    // Readouts and words that fill in later can move things too.
    await document.querySelector("overfit-lab").result();
    for (let frame = 0; frame < 15; frame++) await nextFrame();
    add(observer.takeRecords());
    const shift = shifts.reduce((sum, { value }) => sum + value, 0);
    return { milliseconds, shift, moves: shifts.flatMap(({ sources }) => sources.map(describe)) };
  })();
}

/** Goes to the address, and returns the milliseconds to the first picture, the summed layout shift and what moved. */
export async function arrive(page, address) {
  await page.addInitScript(watch);
  await page.goto(address, { timeout: 120_000 });
  return page.evaluate(() => window.arrival);
}
