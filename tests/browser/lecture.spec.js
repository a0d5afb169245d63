// A long lecture leaves nothing behind. These count; ./dev bench does the timing.
import { arrive } from "../bench/harness/arrival.js";
import { desktop, inPage, phone } from "../bench/harness/browser.js";
import { holdings, notFlat, watchMemory } from "../bench/harness/memory.js";
import { expect, labIds, test } from "./support.js";

const CHANGES_PER_LAB = 20;

test("a lap of the labs and their sliders leaves listeners, nodes and memory flat", async ({ page, open }) => {
  test.slow();
  await watchMemory(page);
  await open();
  const { teach, warmUp } = inPage(page, "page/lecture.js");
  await warmUp(labIds, CHANGES_PER_LAB);
  const warm = await holdings(page);
  await teach(labIds, CHANGES_PER_LAB);
  const later = await holdings(page);
  expect(notFlat(warm, later), JSON.stringify({ warm, later })).toEqual([]);
});

/** Runs in the page, before its own scripts: counts every way to ask for a later turn, and each interval's turns. */
function countWakeUps() {
  window.wakeUps = 0;
  const { setInterval } = window;
  window.setInterval = (task, delay) => setInterval(() => (window.wakeUps++, task()), delay);
  const requests = ["requestAnimationFrame", "requestIdleCallback", "setTimeout"].map((name) => [window, name]);
  for (const [owner, name] of [...requests, [MessagePort.prototype, "postMessage"]]) {
    const request = owner[name];
    owner[name] = function (...values) {
      window.wakeUps++;
      return request.apply(this, values);
    };
  }
}

for (const id of ["fit", "network"]) {
  test(`once ${id} is complete, the page asks for no frames or timers`, { tag: `@${id}` }, async ({ page, open }) => {
    await page.addInitScript(countWakeUps);
    const lab = await open(`lab=${id}`);
    await lab.slider().first().press("ArrowRight");
    await lab.result();
    await inPage(page, "page/lab.js").outwaitTimers();
    const wakeUps = () => page.evaluate(() => window.wakeUps);
    const before = await wakeUps();
    expect(before).toBeGreaterThan(0);
    await page.waitForTimeout(1500);
    expect(await wakeUps()).toBe(before);
    expect(await lab.element.evaluate((element) => element.shadowRoot.getAnimations().length)).toBe(0);
  });
}

for (const [name, device] of Object.entries({ desktop, phone })) {
  test.describe(`at ${name} size`, () => {
    test.use(device);

    test("the first picture appears without moving the layout", async ({ page, site }) => {
      const { shift, moves } = await arrive(page, site.app);
      expect(shift, moves.join("\n")).toBe(0);
    });
  });
}
