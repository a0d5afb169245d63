// Released links keep their numbers, as tools/record-release.js and tools/record-links.js recorded them.
import { sampledResult } from "../tools/samples.js";
import { expect, reference, test } from "./support.js";

const RELATIVE = 1e-6;
/** Below this, a number is what rounding left of zero. */
const ABSOLUTE = 1e-9;

function differences(found, recorded, path) {
  if (typeof recorded === "number" && typeof found === "number") {
    const isSame = Math.abs(found - recorded) <= ABSOLUTE + RELATIVE * Math.abs(recorded);
    return isSame ? [] : [`${path}: ${found}, not ${recorded}`];
  }
  if (recorded && found)
    return Object.keys(recorded).flatMap((k) => differences(found[k], recorded[k], `${path} ${k}`));
  return found === recorded ? [] : [`${path}: ${found}, not ${recorded}`];
}

const steps = reference("steps-v1.json");

for (const id of new Set(steps.map((entry) => entry.lab))) {
  test(
    `the released links of ${id} and its lesson give the numbers that they gave`,
    { tag: `@${id}` },
    async ({ open, page }) => {
      const entries = steps.filter((entry) => entry.lab === id);
      expect(entries.length).toBeGreaterThan(3);
      for (const { step, link, readouts, series } of entries) {
        await page.goto("about:blank");
        const lab = await open(link.slice(1));
        const found = await lab.element.evaluate(sampledResult);
        expect(differences(found, { readouts, series }, step ?? "default")).toEqual([]);
      }
    },
  );
}

test("v=1 links open with the results they had", async ({ open, page }) => {
  const lab = await open();
  for (const { link, readouts, predictions } of reference("links-v1.json")) {
    await page.evaluate((link) => (location.hash = link), link);
    await expect
      .poll(() => lab.link().then((opened) => link.split("&").every((pair) => opened.includes(pair))))
      .toBe(true);
    const result = await lab.result();
    expect(result.warnings, link).toEqual([]);
    const pairs = Object.entries(readouts).map(([id, value]) => [result.readouts[id], value]);
    if (predictions) pairs.push(...(await lab.predict(predictions.x)).map((found, i) => [found, predictions.y[i]]));
    for (const [found, value] of pairs) {
      expect(Math.abs(found - value), link).toBeLessThanOrEqual(1e-6 * (1 + Math.abs(value)));
    }
  }
});
