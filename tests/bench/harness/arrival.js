// Watches a page load: when its first picture comes, and how far the layout moves.

/** Runs in the page, before its own scripts. */
function watch() {
  let shift = 0;
  const add = (entries) => entries.forEach(({ value }) => (shift += value));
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
    return { milliseconds, shift };
  })();
}

/** Goes to the address, and returns the milliseconds to the first picture and the sum of all layout shifts. */
export async function arrive(page, address) {
  await page.addInitScript(watch);
  await page.goto(address, { timeout: 120_000 });
  return page.evaluate(() => window.arrival);
}
