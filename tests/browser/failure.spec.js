// When the engine stops, every element says so and no call is left waiting.
import { launchOptions } from "../tools/chromium.js";
import { expect, script, test } from "./support.js";

// 16 MB is room for the usual views, and not for the largest.
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=256"] } });

const twoLabs = `${script}<overfit-lab></overfit-lab><overfit-lab lab="network" steps="0"></overfit-lab>`;

const failures = {
  "running out of memory": {
    words: /memory/,
    cause: (element) => {
      element.set({ data: "sine", n: 2000, degree: 1, bootstraps: 2000 }).catch(() => {});
      element.result().catch(() => {});
    },
  },
  "running out of memory while drawing": {
    words: /memory/,
    cause: async (element) => {
      await element.set({ degree: 9, bootstraps: 200 });
      element.style.scale = "6";
      dispatchEvent(new Event("resize"));
    },
  },
  // No input is known to cause one, so this sends what the engine's panic hook would.
  "a panic": {
    words: /internal error.*out of bounds/,
    cause: () => dispatchEvent(new CustomEvent("overfit-lab-failure", { detail: "An internal error: out of bounds" })),
  },
};

for (const [name, { words, cause }] of Object.entries(failures)) {
  // The trap may also reach the console, which the `page` fixture would take for a fault.
  test(`${name} rejects the calls under way and later ones, and every element says so`, async ({ context, site }) => {
    const page = await context.newPage();
    await page.goto(site.page(twoLabs));
    const [first, second] = await page.locator("overfit-lab").all();
    await second.evaluate(async (element) => {
      await element.result();
      const calls = [element.set({ steps: 20000, bootstraps: 20 }), element.result(), element.predict([0])];
      window.outcomes = Promise.all(calls.map((call) => call.catch((error) => error.message)));
    });
    await first.evaluate(cause);
    expect(await page.evaluate(() => window.outcomes)).toEqual(Array(3).fill(expect.stringMatching(words)));
    await expect(first.evaluate((element) => element.result())).rejects.toThrow(words);
    await page.evaluate(() => document.body.append(document.createElement("overfit-lab")));
    await expect(page.getByRole("alert")).toHaveText([words, words, words]);
  });
}
