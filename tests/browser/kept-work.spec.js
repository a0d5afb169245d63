// Tables, settings, pins and the place in a lesson outlast every way of moving about.
import { pathToFileURL } from "node:url";
import { download, dragMouse, expect, openAfresh, openTab, paste, script, test, travel, wave } from "./support.js";

const small = wave(12);
/** Too large for a link. */
const large = wave(506);
const larger = wave(600);

async function drag1904(lab) {
  const toScreen = await lab.screenMap();
  await dragMouse(lab.page, toScreen(1904, 5.222), toScreen(1904, 4.5));
  expect(await lab.setting("data")).toBe("own");
}

async function importTable(lab, { text }) {
  await paste(lab.page, text);
  await lab.button(/^Use \d+ rows/).click();
}

async function chooseTable(lab, { data }) {
  const option = lab.select("Data").getByRole("option", { name: `${data.x.length} points` });
  await lab.select("Data").selectOption(await option.getAttribute("value"));
}

/** Saves the lab, and opens the file in a browser that has stored nothing. */
async function openSavedPage(lab, browser) {
  await lab.button("Export").click();
  const path = await download(lab.page, () => lab.button("Save as a web page").click());
  return openAfresh(browser, pathToFileURL(path).href, { offline: true });
}

test("points added in the next lab outlast Back, and so does their undo", async ({ open, page }) => {
  const lab = await open();
  await drag1904(lab);
  await lab.follow("Next lab");
  for (const across of [0.6, 0.7, 0.8]) {
    await lab.result();
    await page.mouse.dblclick(...(await lab.place(across, 0.15)));
  }
  const edited = await lab.data();
  expect(edited.x).toHaveLength(30);
  await travel(page, -1);
  expect(await lab.result()).toMatchObject({ settings: { lab: "fit" }, data: edited });
  await lab.follow("Next lab");
  expect(await lab.result()).toMatchObject({ settings: { lab: "basis" }, data: edited });
  await lab.button("Undo").click();
  expect((await lab.data()).x).toHaveLength(29);
  await lab.button("Redo").click();
  expect(await lab.data()).toEqual(edited);
});

test("Back and Forward each show their own table, also after a reload", async ({ open, page }) => {
  const lab = await open();
  await importTable(lab, large);
  await lab.follow("Next lab");
  await importTable(lab, larger);
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    expect(await lab.data()).toEqual(larger.data);
    await travel(page, -1);
    expect(await lab.result()).toMatchObject({ settings: { lab: "fit" }, data: large.data, warnings: [] });
    await travel(page, 1);
    expect(await lab.result()).toMatchObject({ settings: { lab: "basis" }, data: larger.data, warnings: [] });
  }
});

test("a table that a lesson sets aside outlasts a drag and a reload", async ({ open, page }) => {
  const lab = await open();
  await importTable(lab, small);
  await lab.button("Back to the lesson").click();
  expect(await lab.setting("data")).toBe("marathon");
  await lab.button("Dismiss").click();
  await drag1904(lab);
  const dragged = await lab.data();
  await page.reload();
  expect(await lab.data()).toEqual(dragged);
  await chooseTable(lab, small);
  expect(await lab.data()).toEqual(small.data);
});

test("a lab that cannot show a table keeps it, whether it came before or there", async ({ open, page }) => {
  const lab = await open("lab=basis");
  await importTable(lab, small);
  await lab.follow("Next lab");
  await page.reload();
  expect((await lab.result()).settings).toMatchObject({ lab: "risk", data: "sine" });
  await lab.follow("Next lab");
  expect(await lab.data()).toEqual(small.data);

  await lab.follow("Previous lab");
  await importTable(lab, large);
  await expect(lab.notice).toContainText("kept");
  await page.reload();
  await lab.follow("Previous lab");
  expect(await lab.data()).toEqual(large.data);
});

test("a saved page keeps a table that was loaded into it, beside its own", async ({ open, browser }) => {
  const lab = await open();
  await importTable(lab, large);
  const saved = await openSavedPage(lab, browser);
  expect(await saved.data()).toEqual(large.data);
  await saved.loadData(larger.text);
  await saved.page.reload();
  expect(await saved.result()).toMatchObject({ data: larger.data, warnings: [] });
  await chooseTable(saved, large);
  expect(await saved.data()).toEqual(large.data);
  await saved.page.close();
});

test("two tabs keep each other's tables and edits, and their own settings", async ({ open, page, context, site }) => {
  const first = await open("degree=7");
  const second = await openTab(context, site.app);
  await first.loadData(large.text);
  await second.loadData(larger.text);
  await chooseTable(second, large);
  await second.element.getByRole("application").press("Enter");
  await expect.poll(async () => (await first.data()).x.length).toBe(507);
  await second.page.close();
  await page.reload();
  expect(await first.result()).toMatchObject({ settings: { degree: 7 }, data: { x: { length: 507 } } });
  await chooseTable(first, larger);
  expect(await first.data()).toEqual(larger.data);
});

test("a deleted table can be brought back, and otherwise stays deleted", async ({ open, page }) => {
  const lab = await open();
  await importTable(lab, large);
  await lab.select("Data").selectOption("load");
  await lab.button("Delete table").click();
  await lab.button("Undo the deletion").click();
  expect(await lab.data()).toEqual(large.data);
  await lab.button("Delete table").click();
  await page.reload();
  expect(await lab.result()).toMatchObject({ settings: { data: "marathon" }, warnings: [] });
  await expect(lab.select("Data").getByRole("option", { name: /delete a table/ })).toHaveCount(0);
});

test("an element on someone else's page stores nothing, and says so of a large table", async ({ open, page, site }) => {
  const lab = await open(site.page(`${script}<overfit-lab></overfit-lab>`));
  await lab.button("In a pattern").click();
  await lab.button("Pin").click();
  await importTable(lab, large);
  await expect(lab.notice).toContainText("a reload will lose it");
  await page.reload();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("pins, sliders and the step outlast a change of lab, Back, a reload, a link and a saved page", async ({
  open,
  page,
  browser,
}) => {
  const lab = await open("lesson-step=3");
  await lab.button("Pin").click();
  await lab.button("Rise").click();
  await lab.type(/penalty/, "0.25");
  const made = {
    settings: { lab: "fit", degree: 9, alpha: 0.25 },
    pins: [{ settings: { degree: 3 } }],
    lesson: { step: 3, answer: true },
    warnings: [],
  };
  const detours = {
    "Previous lab": () => lab.follow("Previous lab"),
    Back: () => travel(page, -1),
    "a reload, then Previous lab": () => page.reload().then(() => lab.follow("Previous lab")),
    "Back, then a reload": () => travel(page, -1).then(() => page.reload()),
  };
  for (const [name, comeBack] of Object.entries(detours)) {
    await lab.follow("Next lab");
    await comeBack();
    expect(await lab.result(), name).toMatchObject(made);
  }
  const saved = await openSavedPage(lab, browser);
  expect(await saved.result()).toMatchObject(made);
  await saved.page.context().setOffline(false);
  await saved.page.goto(page.url());
  expect(await saved.result()).toMatchObject(made);
  await saved.page.close();
});

test("Back undoes a lesson step, and returns to the settings that it replaced", async ({ open, page }) => {
  const lab = await open();
  await lab.type(/degree/, "12");
  await lab.button("More").click();
  await lab.button(/^5: /).click();
  await lab.button("Show me").click();
  await travel(page, -1);
  expect(await lab.result()).toMatchObject({ settings: { degree: 16 }, lesson: { step: 5, answer: false } });
  await travel(page, -1);
  expect(await lab.result()).toMatchObject({ settings: { degree: 12 }, lesson: { step: 1 } });
});

test("the address catches up with a burst of changes", async ({ open, page }) => {
  const lab = await open("degree=0&bootstraps=0");
  await lab.slider(/degree/i).focus();
  for (let press = 0; press < 35; press++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/&degree=35&/);
});

test("an edited marathon keeps its unseen races, also in its link", async ({ open, page }) => {
  const lab = await open();
  const unseen = async () => (await lab.result()).figures[0].series.find(({ id }) => id === "unseen")?.x;
  await drag1904(lab);
  await lab.button("More").click();
  await lab.element.getByRole("checkbox", { name: "Unseen races" }).check();
  expect(await unseen()).toEqual([2016, 2020, 2024]);
  await page.reload();
  expect(await unseen()).toEqual([2016, 2020, 2024]);
});

test("a fourth pin says which gave way, and Undo brings back that one and cleared ones", async ({ open }) => {
  const lab = await open();
  const pinned = async () => (await lab.result()).pins.map(({ settings }) => settings.degree);
  for (const degree of [1, 2, 3, 4]) {
    await lab.set({ degree });
    await lab.button("Pin").click();
  }
  await expect(lab.notice).toContainText("degree 1");
  await lab.button("Clear pins").click();
  for (const degrees of [[], [2, 3, 4]]) {
    expect(await pinned()).toEqual(degrees);
    await lab.button("Undo").click();
  }
  expect(await pinned()).toEqual([1, 2, 3]);
});

test("a typed truth outlasts the lesson, and the limits of axes do not outlast their table", async ({ open }) => {
  const lab = await open();
  await lab.select("Data").selectOption("formula");
  await lab.type("Truth", "x^3");
  await lab.button("Back to the lesson").click();
  await lab.select("Data").selectOption("formula");
  await expect(lab.field("Truth")).toHaveValue("x^3");

  await importTable(lab, small);
  await lab.set({ "y-max": 0.5 });
  await importTable(lab, large);
  expect((await lab.result()).settings["y-max"]).toBe("auto");
});
