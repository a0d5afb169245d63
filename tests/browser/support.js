import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, serve } from "../tools/server.js";

export { expect };
export const script = '<script src="/course/overfit-lab.js"></script>';
export const reference = (name) => JSON.parse(readFileSync(join(root, "tests/reference", name), "utf8"));
/** In the order of the course. The page is generated from the labs themselves, so it misses none. */
export const labIds = readFileSync(join(root, "docs/settings.md"), "utf8").match(/(?<=^## `)[\w-]+/gm);

/** One <overfit-lab>, seen from the test. */
export class Lab {
  constructor(locator) {
    this.element = locator;
    this.page = locator.page();
    this.canvas = locator.locator("canvas").first();
    this.notice = locator.locator(".overlay .notice");
    this.counter = locator.locator(".counter");
  }

  async call(method, ...values) {
    return this.element.evaluate(
      async (element, [method, values]) => {
        await customElements.whenDefined("overfit-lab");
        return element[method](...values);
      },
      [method, values],
    );
  }

  set = (settings) => this.call("set", settings);
  result = () => this.call("result");
  predict = (x) => this.call("predict", x);
  loadData = (...values) => this.call("loadData", ...values);
  link = () => this.call("link");
  button = (name) => this.element.getByRole("button", { name, exact: typeof name === "string" });
  slider = (name) => this.element.getByRole("slider", { name });
  field = (name) => this.element.getByRole("textbox", { name });
  select = (name) => this.element.getByRole("combobox", { name, exact: true });
  follow = (name) => this.element.getByRole("link", { name }).first().click();
  data = async () => (await this.result()).data;
  pixels = () => this.canvas.evaluate((canvas) => canvas.toDataURL());

  async setting(key) {
    return new URLSearchParams((await this.link()).slice(1)).get(key);
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  /** The page's coordinates of a place on the first figure, given as shares of its width and height. */
  async place(across, down) {
    const box = await this.canvas.boundingBox();
    return [box.x + across * box.width, box.y + down * box.height];
  }

  /** Holds the slider's thumb and moves it to each share of the track, without letting go. */
  async *drag(name, shares) {
    const box = await this.slider(name).boundingBox();
    const start = await this.slider(name).evaluate((input) => (input.value - input.min) / (input.max - input.min));
    const at = (share) => [box.x + 10 + share * (box.width - 20), box.y + box.height / 2];
    await this.page.mouse.move(...at(start));
    await this.page.mouse.down();
    for (const share of shares) {
      await this.page.mouse.move(...at(share), { steps: 4 });
      yield share;
    }
    await this.page.mouse.up();
  }

  /** Finds the marathon's dots on the light canvas, and from them alone the map from data to canvas pixels. */
  async calibrate() {
    const { data } = await this.result();
    const dots = await this.canvas.evaluate((canvas) => {
      const { width, height } = canvas;
      const image = canvas.getContext("2d").getImageData(0, 0, width, height).data;
      const ratio = width / canvas.clientWidth;
      const reach = Math.max(1, Math.round(1.4 * ratio));
      const isDark = (x, y) => image[4 * (y * width + x)] < 70 && image[4 * (y * width + x) + 2] < 90;
      const found = [];
      for (let y = Math.ceil(20 * ratio); y < height - 40 * ratio; y++) {
        for (let x = Math.ceil(40 * ratio); x < width - reach; x++) {
          if (![-reach, 0, reach].every((dx) => [-reach, 0, reach].every((dy) => isDark(x + dx, y + dy)))) continue;
          const near = found.find((dot) => Math.hypot(dot.x / dot.n - x, dot.y / dot.n - y) < 4 * ratio);
          if (near) Object.assign(near, { x: near.x + x, y: near.y + y, n: near.n + 1 });
          else found.push({ x, y, n: 1 });
        }
      }
      return found.map(({ x, y, n }) => [x / n + 0.5, y / n + 0.5]);
    });
    const top = dots.reduce((a, b) => (b[1] < a[1] ? b : a));
    const last = dots.reduce((a, b) => (b[0] > a[0] ? b : a));
    return (x, y) => [
      top[0] + ((x - data.x[2]) * (last[0] - top[0])) / (data.x[26] - data.x[2]),
      top[1] + ((y - data.y[2]) * (last[1] - top[1])) / (data.y[26] - data.y[2]),
    ];
  }

  /** As calibrate, but to the page's coordinates. */
  async screenMap() {
    const toCanvas = await this.calibrate();
    const box = await this.canvas.boundingBox();
    const width = await this.canvas.evaluate((canvas) => canvas.width);
    return (x, y) => toCanvas(x, y).map((pixel, i) => [box.x, box.y][i] + (pixel * box.width) / width);
  }
}

/** A finger, which the browser treats as a real one: it scrolls the page unless the page prevents that. */
export class Finger {
  static async on(page) {
    return Object.assign(new Finger(), { tools: await page.context().newCDPSession(page) });
  }

  #send(type, ...places) {
    return this.tools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
  }

  async press(place) {
    this.place = place;
    await this.#send("touchStart", place);
  }

  async liftAt(end) {
    for (let step = 1; step <= 8; step++) {
      const between = this.place.map((start, i) => start + ((end[i] - start) * step) / 8);
      await this.#send("touchMove", between);
    }
    await this.#send("touchEnd");
  }

  /** Sent in one go, so that a busy machine cannot turn it into a hold. */
  async swipe(start, end) {
    const along = (share) => start.map((from, i) => from + share * (end[i] - from));
    const moves = Array.from({ length: 8 }, (_, step) => ["touchMove", along((step + 1) / 8)]);
    await Promise.all([["touchStart", start], ...moves].map((event) => this.#send(...event)));
    await this.#send("touchEnd");
  }
}

/** Presses Back (-1) or Forward (1) within the app, and waits until the app has heard of it. */
export const travel = (page, entries) =>
  page.evaluate(
    (entries) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        history.go(entries);
      }),
    entries,
  );

export async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const dropFile = (target, name, text) =>
  target.evaluate(
    (element, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
    },
    [name, text],
  );

/** The lab at this address, in a browser that has stored nothing. Closing its page closes that browser. */
export async function openAfresh(browser, address, options) {
  const page = await browser.newPage(options);
  await page.goto(address);
  return new Lab(page.locator("overfit-lab"));
}

/** The lab at this address, in another tab of the same browser. */
export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  const lab = new Lab(page.locator("overfit-lab"));
  await lab.result();
  return lab;
}

/** A table's text and its points. Tables of different lengths share no y. */
export function wave(rows) {
  const x = Array.from({ length: rows }, (_, i) => i);
  const y = x.map((i) => Number(Math.sin((7 * i + 1) / rows).toFixed(6)));
  return { text: `Hour,Tide\n${x.map((i) => `${i},${y[i]}`).join("\n")}`, data: { x, y } };
}

export async function expectNoViolations(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // Legacy mode opens no second page to finish in, and only violations need their selectors worked out.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`)).toEqual([]);
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  // Every test fails on an uncaught error, or a request that leaves this machine.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const isLocal = /^(http:\/\/127\.0\.0\.1|file:|blob:|data:)/.test(request.url());
      if (!isLocal || request.method() !== "GET") faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Opens an address, or a fragment of the app's, and returns the first lab once it is drawn. */
  open: async ({ page, site }, use) => {
    await use(async (address = "") => {
      await page.goto(address.includes("://") ? address : `${site.app}#${address}`);
      const lab = new Lab(page.locator("overfit-lab").first());
      await lab.result();
      return lab;
    });
  },
});

export const series = (result, figure, id) =>
  result.figures.find((each) => each.id === figure).series.find((each) => each.id === id);

/** Within 1e-5 x (range of y + |exact|). */
export function expectExact(found, exact, y) {
  const range = Math.max(...y) - Math.min(...y);
  expect(found).toHaveLength(exact.length);
  const errors = exact.map((value, i) => Math.abs(found[i] - value) / (range + Math.abs(value)));
  expect(Math.max(...errors)).toBeLessThanOrEqual(1e-5);
}

export async function download(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
