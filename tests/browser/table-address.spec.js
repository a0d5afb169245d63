// Tables that a page or a link names with `src`.
import { pathToFileURL } from "node:url";
import { download, expect, script, test, wave } from "./support.js";

const tide = wave(3000);

test.beforeEach(({ context }) => context.route("**/tide.csv", (route) => route.fulfill({ body: tide.text })));

test("3,000 rows travel in a link that can be scanned, through a reload and Back", async ({ open, page }) => {
  let lab = await open("degree=4&src=tide.csv&xcolumn=Hour&ycolumn=Tide");
  expect(await lab.result()).toMatchObject({ data: tide.data, settings: { degree: 4 }, warnings: [] });
  await lab.slider(/degree/i).press("ArrowRight");
  await page.reload();
  expect(await lab.result()).toMatchObject({ data: tide.data, settings: { degree: 5 } });
  await lab.follow(/Next/);
  await page.goBack();
  await lab.button("Share").click();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("at most 500");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  lab = await open(link);
  expect(await lab.result()).toMatchObject({ data: tide.data, settings: { degree: 5 }, warnings: [] });
});

test("an element follows the attributes, and its saved page needs no network", async ({
  open,
  page,
  site,
  context,
}) => {
  const lab = await open(site.page(`${script}<overfit-lab src="tide.csv" xcolumn="Tide"></overfit-lab>`));
  expect(await lab.data()).toEqual({ x: tide.data.y, y: tide.data.x });
  await lab.element.evaluate((element) => element.removeAttribute("xcolumn"));
  expect(await lab.data()).toEqual(tide.data);
  expect(await lab.setting("src")).toBe("/pages/tide.csv");
  await lab.button("Export").click();
  const saved = await download(page, () => lab.button("Save as a web page").click());

  await lab.set({ src: "/tables/workbook.xlsx" });
  expect(await lab.canvas.getAttribute("aria-label")).toContain("stretch against load");
  await lab.element.evaluate((element) => element.removeAttribute("src"));
  expect((await lab.data()).x).toHaveLength(27);

  await context.unrouteAll();
  await context.setOffline(true);
  expect(await (await open(pathToFileURL(saved).href)).data()).toEqual(tide.data);
});

test("a failure names its cause, and stays on show", async ({ open, page, site }) => {
  await page.route("**/gone.csv", (route) => route.abort());
  await page.route("**/huge.csv", (route) => route.fulfill({ body: "1,2\n".repeat(2e6) }));
  const lab = await open(site.page(`${script}<overfit-lab></overfit-lab>`));
  for (const [settings, cause] of [
    [{ src: "/tables/none.csv" }, "status 404"],
    [{ src: "gone.csv" }, "request failed"],
    [{ src: "http://127.0.0.1:1/gone.csv" }, "CORS"],
    [{ src: "huge.csv" }, "5 MB"],
    [{ src: "/course/index.html" }, "web page"],
    [{ src: "tide.csv", ycolumn: "Height" }, "“Hour”, “Tide”"],
  ]) {
    await lab.set(settings);
    await lab.slider(/degree/i).press("ArrowRight");
    expect((await lab.result()).warnings).toEqual([expect.stringContaining(cause)]);
    await expect(lab.notice).toContainText(cause);
  }
});

test("a link may not name another origin, and an attribute may", async ({ open, page, site }) => {
  const elsewhere = "http://127.0.0.1:1/tide.csv";
  let requests = 0;
  await page.route(elsewhere, (route) => {
    requests += 1;
    return route.fulfill({ body: tide.text, headers: { "access-control-allow-origin": "*" } });
  });
  const linked = await open(`src=${encodeURIComponent(elsewhere)}`);
  expect((await linked.result()).warnings).toEqual([expect.stringContaining("only a file on this site")]);
  expect(requests).toBe(0);
  const embedded = await open(site.page(`${script}<overfit-lab src="${elsewhere}"></overfit-lab>`));
  expect(await embedded.data()).toEqual(tide.data);
  expect(await embedded.setting("src")).toBeNull();
});
