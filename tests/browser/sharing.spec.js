import jsQR from "jsqr";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { download, expect, expectExact, series, test } from "./support.js";

const hostile = ['=cmd|"/c calc"!A1', "</script><img src=x onerror=alert(1)>\"'''\\"];
const points = (count) => {
  const x = Array.from({ length: count }, (_, i) => i / 7);
  return { x, y: x.map(Math.sin), xlabel: hostile[0], ylabel: hostile[1] };
};
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("the QR code holds the link, and the element code shows the chosen controls", async ({ open, page, site }) => {
  const lab = await open("degree=9&alpha=0.5");
  await lab.button("Share").click();
  await page.getByRole("button", { name: "None" }).click();
  await page.getByRole("checkbox", { name: /penalty/ }).check();
  const picture = await page.getByRole("img", { name: /QR code/ }).screenshot({ scale: "device" });
  const { data, side } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.width).getContext("2d");
      context.drawImage(image, 0, 0);
      return { data: [...context.getImageData(0, 0, image.width, image.width).data], side: image.width };
    },
    [...picture],
  );
  const link = await field(page, "Link").inputValue();
  expect(link).toMatch(/#v=1&lab=fit&last=theme&degree=9&alpha=0.5&.*controls=alpha/);
  expect(jsQR(Uint8ClampedArray.from(data), side, side).data).toBe(link);

  const embedded = await open(site.page(await field(page, "Element code").inputValue()));
  expect(await embedded.result()).toMatchObject({ settings: { degree: 9, alpha: 0.5 }, warnings: [] });
  await expect(embedded.element.getByRole("slider")).toHaveCount(1);
});

test("a saved page holds the tables that it lists, and no others", async ({ open, page }) => {
  const lab = await open();
  const save = async (tables) => {
    await lab.button("Export").click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(tables);
    const path = await download(page, () => lab.button("Save as a web page").click());
    await page.keyboard.press("Escape");
    return readFileSync(path, "utf8").includes("71.25,48.5");
  };
  await lab.loadData("Student,Mark\n1,71.25\n2,48.5\n");
  await lab.button("Pin").click();
  await lab.loadData("Load,Wear\n1,2\n2,4\n");
  expect(await save([/^Wear/, /^Mark/])).toBe(true);
  await lab.button("Clear pins").click();
  expect(await save([/^Wear/])).toBe(false);
});

test("nothing that is shared has the query of the page, its script or its table", async ({ open, page, site }) => {
  const guest =
    '<script src="/course/overfit-lab.js?token=secret"></script>' +
    '<overfit-lab src="/tables/units.csv?token=secret"></overfit-lab>';
  for (const address of [`${site.app}?token=secret&degree=9`, `${site.page(guest)}?token=secret`]) {
    const lab = await open(address);
    await lab.button("Share").click();
    await expect(field(page, "Link")).toHaveValue(new RegExp(`^${site.app}(overfit-lab.html)?#v=1&`));
    for (const name of ["Link", "Iframe code", "Element code"])
      await expect(field(page, name)).not.toHaveValue(/secret/);
  }
});

test("a paused network is shared, saved and reloaded at its step", async ({ open, page }) => {
  const lab = await open("lab=network");
  await lab.set({ "at-step": 38 });
  await lab.button("Step").click();
  await lab.button("Share").click();
  const link = await field(page, "Link").inputValue();
  const saved = pathToFileURL(await download(page, () => lab.button("Save as a web page").click())).href;
  const visit = (address) => page.goto("about:blank").then(() => page.goto(address));
  for (const arrive of [() => page.reload(), () => visit(link), () => visit(saved)]) {
    await arrive();
    await expect(lab.counter).toHaveText("Step 39 of 2000");
    await expect(lab.button("Play")).toBeVisible();
  }
  await lab.button("Play").click();
  expect(await lab.setting("at-step")).toBeNull();
});

test("500 points travel in the link exactly", async ({ open, page }) => {
  const lab = await open();
  await lab.set(points(500));
  const before = await lab.result();
  await lab.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(/mail programs cut.*too long to scan/s);
  const link = await field(page, "Link").inputValue();
  await page.goto("about:blank");
  expect(await (await open(link)).result()).toEqual(before);
});

test("more points are saved as a web page, which opens whole and can be saved again", async ({
  open,
  page,
  context,
}) => {
  let lab = await open("degree=7");
  await lab.set(points(501));
  const before = await lab.result();
  const whole = new URLSearchParams(await lab.call("link", { allPoints: true }));
  expect(whole.get("y").split(",").map(Number)).toEqual(before.data.y);
  for (const degree of [8, 9]) {
    await lab.button("Share").click();
    await expect(page.getByRole("dialog")).toContainText("at most 500");
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveAccessibleName("Element code");
    const path = await download(page, () => lab.button("Save as a web page").click());
    await context.setOffline(true);
    await page.goto("about:blank");
    lab = await open(pathToFileURL(path).href);
    expect(await lab.result()).toMatchObject({ data: before.data, settings: { degree: degree - 1 }, warnings: [] });
    expect(await lab.canvas.getAttribute("aria-label")).toContain(hostile[1]);
    await lab.set({ degree });
    await page.reload();
    expect(await lab.result()).toMatchObject({ data: before.data, settings: { degree } });
  }
});

test("a figure is exported as PNG, SVG and CSV, in which headers stay text", async ({ open, page }) => {
  const lab = await open("degree=5&bootstraps=2");
  await lab.set(points(30));
  const fit = series(await lab.result(), "fit", "fit");
  await lab.button("Export").click();
  const save = async (name) => {
    const button = page.getByRole("group", { name: "The fit" }).getByRole("button", { name });
    return readFileSync(await download(page, () => button.click()));
  };
  const png = await save("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 30_000]).toEqual(["PNG", 2400, true]);

  const svg = await page.evaluate(
    (text) => {
      const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
      const all = (selector) => [...parsed.querySelectorAll(selector)];
      const curves = all("polyline").filter((line) => line.getAttribute("points").split(" ").length > 100);
      return {
        faults: all("parsererror, script, img").length,
        words: all("text").map((t) => t.textContent),
        description: all("desc")[0].textContent,
        curves: curves.length,
      };
    },
    String(await save("SVG")),
  );
  expect(svg).toEqual({
    faults: 0,
    words: expect.arrayContaining([hostile[0]]),
    description: expect.stringContaining(`${hostile[1]} against ${hostile[0]}`),
    curves: 4,
  });
  // The second is longer than its axis, so it takes two lines.
  expect(svg.words.join(" ")).toContain(hostile[1]);

  const [header, ...rows] = String(await save("CSV")).split("\r\n");
  expect(header).toContain(`series,"'=cmd|""/c calc""!A1",`);
  const exported = rows.filter((row) => row.startsWith("fit,")).map((row) => row.split(",").slice(1).map(Number));
  expect(exported).toEqual(fit.x.map((x, i) => [x, fit.y[i]]));
});

test("the exported weights and NumPy script reproduce the curve", async ({ open, page }) => {
  const lab = await open();
  for (const settings of [{ degree: 9 }, { degree: 26 }, { degree: 40, alpha: 1e-9 }, { ...points(40), alpha: 0 }]) {
    await lab.set(settings);
    const { data } = await lab.result();
    await lab.button("Export").click();
    const path = await download(page, () => lab.button("NumPy script").click());
    const lines = execFileSync("python3", [path], { encoding: "utf8" }).trim().split("\n").slice(1);
    const [x, y] = [0, 1].map((column) => lines.map((line) => Number(line.split(",")[column])));
    expect(x).toHaveLength(101);
    expectExact(y, await lab.predict(x), data.y);
    if (settings.degree === 9) {
      const csv = readFileSync(await download(page, () => lab.button("Weights (CSV)").click()), "utf8");
      const rows = csv
        .trim()
        .split("\r\n")
        .slice(1)
        .map((row) => row.split(",").map(Number));
      const f = (x) => rows.reduce((sum, [power, w, centre, half]) => sum + w * ((x - centre) / half) ** power, 0);
      expectExact(x.map(f), y, data.y);
    }
    await page.keyboard.press("Escape");
  }
});
