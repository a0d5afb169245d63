import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { holdings, notFlat, watchMemory } from "../bench/harness/memory.js";
import { dist, strictPolicy } from "../tools/server.js";
import { expect, Lab, labIds, script, test } from "./support.js";

const labsOn = async (page) => (await page.locator("overfit-lab").all()).map((locator) => new Lab(locator));

async function expectWorking(lab) {
  await lab.set({ degree: 9 });
  expect((await lab.result()).readouts.loo_rmse).toBeCloseTo(0.609744, 5);
  await expect(lab.element.locator("figure").first()).toHaveCSS("border-top-style", "solid");
  const toCanvas = await lab.calibrate();
  expect(toCanvas(2012, 3)[0] - toCanvas(1896, 3)[0]).toBeGreaterThan(100);
}

test("ten on a page are independent, and leave its styles, address and keys alone", async ({ open, page, site }) => {
  const style =
    "<style>*{letter-spacing:9px;color:red;text-align:right}html{font-size:50px}canvas,figure{display:none}</style>";
  const ten = Array.from({ length: 10 }, (_, k) => `<overfit-lab class="a" degree="${k}" text="off"></overfit-lab>`);
  const address = `${site.page(`${style}${script}<button class="primary">Theirs</button>${ten.join("")}`)}#chapter-2`;
  await open(address);
  const labs = await labsOn(page);
  await labs[0].button("More").click();
  await labs[0].button("Polynomial degree 16").click();
  const degrees = await Promise.all(labs.map(async (lab) => (await lab.result()).settings.degree));
  expect(degrees).toEqual([16, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect((await labs[1].result()).warnings).toEqual([]);
  await expect(labs[0].element.locator("dd").first()).toHaveCSS("letter-spacing", "normal");
  await expect(labs[0].element.locator(".lab")).toHaveCSS("font-size", "15px");
  await expect(page.getByText("Theirs")).toHaveCSS("font-weight", "400");

  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push(!event.defaultPrevented));
  });
  await page.getByText("Theirs").click();
  for (const key of ["f", "?", "PageDown", "Control+z"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.keys)).toEqual([true, true, true, true, true]);
  expect([page.url(), await page.title()]).toEqual([address, "A course page"]);
});

test("an element follows its attributes and its width, and survives being moved", async ({ open, site }) => {
  const lab = await open(site.page(`${script}<overfit-lab degree="9" alpha="1e-3" controls="alpha"></overfit-lab>`));
  await expect(lab.element.getByRole("slider")).toHaveCount(1);
  const settings = await lab.element.evaluate(async (element) => {
    element.setAttribute("degree", "5");
    element.removeAttribute("alpha");
    await element.set({ seed: 4 });
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
    return (await element.result()).settings;
  });
  expect(settings).toMatchObject({ degree: 5, alpha: 0, seed: 4 });
  await lab.element.evaluate((element) => (element.style.width = "400px"));
  await expect.poll(() => lab.canvas.evaluate((canvas) => canvas.width)).toBeLessThan(400);
  await lab.set({ controls: "none", figures: "error" });
  await expect(lab.element.getByRole("slider")).toHaveCount(0);
  await expect(lab.element.locator("figure")).toHaveAttribute("data-figure", "error");
});

test("an element that was never on the page keeps its warnings and data, in the order of the calls", async ({
  page,
  site,
}) => {
  await page.goto(site.page(script));
  const seen = await page.evaluate(async () => {
    const element = document.createElement("overfit-lab");
    await element.set({ degree: 99 });
    const { warnings } = await element.result();
    await Promise.all([element.loadData(new Blob(["1,2\n2,3"])), element.loadData("5,6\n7,8")]);
    for (const lab of ["risk", "fit"]) await element.set({ lab });
    const loaded = (await element.result()).data.y;
    for (const name of ["x", "y"]) {
      element.setAttribute(name, "1,2,4");
      await element.result();
    }
    return { warnings, loaded, fromAttributes: (await element.result()).data.y };
  });
  expect(seen).toEqual({ warnings: [expect.stringContaining("degree")], loaded: [6, 8], fromAttributes: [1, 2, 4] });
});

test("an element rests off screen, yet result() finishes there", async ({ page, site }) => {
  const far = '<div style="height:4000px"></div><overfit-lab lab="network"></overfit-lab>';
  await page.goto(site.page(`${script}${far}${far}`));
  const [first, second] = await labsOn(page);
  // This waits for the engine and starts the element, but does not run it.
  await first.call("answers");
  await expect(first.counter).toContainText("Step 0 ");
  await second.element.scrollIntoViewIfNeeded();
  await expect(second.counter).toHaveText(/Step (\d+) of \1$/, { timeout: 60_000 });
  await expect(first.counter).toContainText("Step 0 ");
  expect(await first.result()).toEqual(await second.result());
});

test("adding and removing an element 100 times leaves memory flat", async ({ page, site }) => {
  await watchMemory(page);
  await page.goto(site.page(`${script}<overfit-lab></overfit-lab>`));
  async function afterCycles(count) {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const element = document.body.appendChild(document.createElement("overfit-lab"));
        await element.set({ degree: 9, bootstraps: 50 });
        element.remove();
      }
    }, count);
    return holdings(page);
  }
  const warm = await afterCycles(30);
  const later = await afterCycles(100);
  expect(notFlat(warm, later), JSON.stringify({ warm, later })).toEqual([]);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`the iframe code works ${sandbox ? "in" : "without"} a sandbox`, async ({ open, page, site }) => {
    await (await open("degree=5")).button("Share").click();
    const code = await page.getByRole("textbox", { name: "Iframe code" }).inputValue();
    await page.goto(site.page(code.replace("<iframe", `<iframe ${sandbox}`)));
    const lab = new Lab(page.frameLocator("iframe").locator("overfit-lab"));
    expect((await lab.result()).settings).toMatchObject({ degree: 5, text: "off" });
    const figure = await lab.canvas.boundingBox();
    const readout = await lab.element.locator("dd").first().boundingBox();
    expect(figure.y).toBeLessThan(readout.y);
    await lab.slider(/degree/i).press("ArrowRight");
    expect(await lab.setting("degree")).toBe("6");
    await expectWorking(lab);
  });
}

for (const id of labIds) {
  test(`the iframe of ${id} has no inner scrollbars`, { tag: `@${id}` }, async ({ page, site }) => {
    await page.goto(`${site.app}#lab=${id}`);
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await page.goto(site.page(await page.getByRole("textbox", { name: "Iframe code" }).inputValue()));
    const frame = page.frameLocator("iframe");
    await new Lab(frame.locator("overfit-lab")).result();
    for (const width of [360, 600, 730, 1100]) {
      await page.setViewportSize({ width, height: 900 });
      const overflow = (box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
      for (const box of ["html", ".lab"]) {
        await expect.poll(() => frame.locator(box).evaluate(overflow), `${box} at ${width}`).toBe(0);
      }
    }
  });
}

test("in a scaled reveal.js slide, a dragged point lands right and the arrows still change slide", async ({
  page,
  site,
}) => {
  await page.goto(
    site.page(`<link rel="stylesheet" href="/reveal/reveal.css"><script src="/reveal/reveal.js"></script>${script}
      <div class="reveal"><div class="slides">${"<section>Words</section>".repeat(4)}
        <section><overfit-lab text="off" data-prevent-swipe></overfit-lab></section><section>The end</section>
      </div></div><script>Reveal.initialize({ width: 1400, height: 1000, transition: "none" })</script>`),
  );
  const lab = new Lab(page.locator("overfit-lab"));
  await lab.result();
  await expect(lab.canvas).toBeHidden();
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.evaluate(() => window.Reveal.slide(4));
  expect(await page.evaluate(() => window.Reveal.getScale())).toBeLessThan(0.8);
  const mismatch = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width);
  await expect.poll(() => lab.canvas.evaluate(mismatch)).toBeLessThanOrEqual(1);

  const toScreen = await lab.screenMap();
  await page.mouse.move(...toScreen(1904, 5.222));
  await page.mouse.down();
  await page.mouse.move(...toScreen(1940, 4.5), { steps: 5 });
  await page.mouse.up();
  const { data } = await lab.result();
  expect(Math.abs(data.x[2] - 1940)).toBeLessThan(0.5);
  expect(Math.abs(data.y[2] - 4.5)).toBeLessThan(0.03);
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(5);

  await page.keyboard.press("ArrowLeft");
  await lab.slider(/degree/i).click();
  await expect(lab.slider(/degree/i)).not.toBeFocused();
  await lab.slider(/degree/i).press("ArrowRight");
  expect(await slide()).toBe(4);
  await page.keyboard.press("PageDown");
  expect(await slide()).toBe(5);
});

for (const file of ["overfit-lab.html", "index.html"]) {
  test(`${file} works from file:// with no network`, async ({ open, context }) => {
    await context.setOffline(true);
    await expectWorking(await open(pathToFileURL(join(dist, file)).href));
  });
}

test("a server that gives .wasm the wrong type is no obstacle", async ({ open, site }) => {
  await expectWorking(await open(`${site.origin}/wrong-type/`));
});

test("a strict content security policy is never violated", async ({ open, page, site }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  const guest = site.page(`${script}<overfit-lab></overfit-lab>`, { "content-security-policy": strictPolicy });
  for (const address of [guest, `${site.origin}/strict/`]) {
    const lab = await open(address);
    await expectWorking(lab);
    await lab.button("Share").click();
    await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  }
});
