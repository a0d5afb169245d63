// Files in the shapes that people bring, and the preview in which their reading is corrected.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, root } from "../tools/server.js";
import { download, expect, expectNoViolations, paste, script, test } from "./support.js";

const sample = (name) => join(root, "tests/reference/tables", name);
const load = (lab, name, options) =>
  lab.element.evaluate(
    (element, [bytes, options]) => element.loadData(new Blob([new Uint8Array(bytes)]), options),
    [[...readFileSync(sample(name))], options],
  );

async function offer(lab, path) {
  await lab.select("Data").selectOption("own");
  await lab.page.getByLabel("Choose a file").setInputFiles(path);
}

const readings = {
  "across.csv": { x: [2000, 2001, 2002, 2003, 2004], y: [1.5, 2.5, 2, 3.5, 4], note: "across" },
  "across-bare.txt": { x: [1, 2, 3, 4, 5], y: [2.1, 3.9, 6.2, 7.8, 10.1], note: "rows were read as x and y" },
  "lists.txt": { x: [1, 2, 3, 4], y: [2.5, 3.1, 4.8, 5] },
  "preamble-wide.csv": { x: [1960, 1961, 1962, 1963], y: [64.1, 64.5, 64.7, 65.1], note: "across" },
  "short-header.csv": { y: [1970.04, 1970.12, 1970.21], note: "only 3 names" },
  "marker.csv": { y: [14.2, 14.4, 14.5, 14.7], note: "-999" },
  "quarters.csv": { x: [2020, 2020.25, 2020.5, 2020.75], y: [100, 91, 97, 99], note: "quarters" },
  "months.csv": { x: [2020, 2020 + 31 / 366, 2020 + 60 / 366], note: "a month and a year" },
  "units.csv": { x: [10, 20, 30], y: [2.5, 3.1, 3.8], note: "unit" },
  "counted-x.csv": { x: [1, 2, 3, 4], y: [2.5, 4.1, 6, 7.7] },
  "records.json": { x: [1, 3], y: [2.5, 5], note: "null" },
  "names.arff": { x: [1, 2, 3, 4, 5], y: [2.5, 3.1, 4.4, 6, 7.7] },
  "row-numbers.csv": { x: [0.5, 4, 1.5, 3, 2], y: [2, 9, 4, 7, 5] },
  "shift-jis.csv": { x: [2000, 2001, 2002], note: "not UTF-8" },
};

test("each sample gives its points, and a note on what was guessed", async ({ open }) => {
  const lab = await open();
  for (const [name, { note, ...points }] of Object.entries(readings)) {
    const { notes } = await load(lab, name);
    expect(await lab.data(), name).toMatchObject(points);
    expect(notes, name).toEqual(note ? expect.arrayContaining([expect.stringContaining(note)]) : []);
  }
  expect((await load(lab, "marker.csv", { keep: true })).rows).toBe(6);
  expect((await load(lab, "marker.csv", { keep: true, missing: -999 })).rows).toBe(4);
  await expect(load(lab, "marker.csv", { keep: "no" })).rejects.toThrow("true or false");
});

test("the workbook reader is fetched only for a workbook, on a host and from disk", async ({ open, page, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const places = [site.app, site.page(`${script}<overfit-lab>`), pathToFileURL(join(dist, "overfit-lab.html")).href];
  for (const address of places) {
    requests.length = 0;
    const lab = await open(address);
    await load(lab, "units.csv");
    expect(requests.join()).not.toContain("workbook");
    expect(await load(lab, "workbook.xlsx")).toEqual({ rows: 3, notes: [] });
    expect(await lab.canvas.getAttribute("aria-label")).toContain("stretch against load");
  }
});

test("without its reader a workbook is refused with a way round, and a damaged one names its fault", async ({
  open,
  page,
}) => {
  const lab = await open();
  await page.route("**/overfit-lab-workbook.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await expect(load(lab, "workbook.xlsx")).rejects.toThrow(/reader could not be loaded.*save the sheet as CSV/);
  await expect(lab.loadData("PK\x03\x04 and no more")).rejects.toThrow("damaged");
  await offer(lab, sample("workbook.xlsx"));
  await expect(lab.select("Sheet")).toBeVisible();
  await lab.button("Use 3 rows").click();
  expect(await lab.setting("ylabel")).toBe("stretch");
});

test("in a wide table the person sees what was guessed, and picks a country", async ({ open, page }) => {
  const lab = await open();
  await offer(lab, sample("preamble-wide.csv"));
  const shown = (name) => lab.select(name).locator("option:checked");
  await expect(shown("Header line")).toContainText("5:");
  await expect(shown("Direction")).toHaveText("Data run across");
  await expect(shown("Separator")).toHaveText("Comma");
  await lab.select("y column").selectOption({ label: "Southland" });
  await expect(page.getByRole("dialog").getByRole("img", { name: /Southland against Year/ })).toBeVisible();
  await expectNoViolations(page);
  await lab.button("Use 4 rows").click();
  expect((await lab.data()).y).toEqual([38.2, 37.2, 37.5, 37.7]);
});

test("a saved page says that it has no workbook reader", async ({ open, page }) => {
  const lab = await open();
  await lab.button("Share").click();
  const saved = await open(pathToFileURL(await download(page, () => lab.button("Save as a web page").click())).href);
  await offer(saved, sample("workbook.xlsx"));
  await expect(page.getByRole("alert")).toContainText("A saved page has none");
});

test("what a workbook hides is left out until it is asked for", async ({ open, page }) => {
  const lab = await open();
  await offer(lab, sample("hidden.xlsx"));
  await expect(page.getByRole("dialog")).toContainText("hidden rows were left out, at these line numbers: 3.");
  await expect(page.getByRole("dialog")).toContainText("never calculated, such as the one on line 6");
  await expect(lab.button("Use 3 rows")).toBeVisible();
  await lab.select("Hidden cells").selectOption({ label: "Included" });
  await lab.button("Use 4 rows").click();
  expect(await lab.data()).toEqual({ x: [1.234, 2, 3.4, 4], y: [7, 20, 50, 65] });
  expect((await load(lab, "hidden.xlsx", { hidden: true })).rows).toBe(4);
  expect((await load(lab, "hidden.xlsx")).rows).toBe(3);
});

test("rows with a marker are left out, and one click keeps them or leaves them out again", async ({ open }) => {
  const lab = await open();
  await offer(lab, sample("marker.csv"));
  await expect(lab.button("Use 4 rows")).toBeVisible();
  await lab.button("Keep those rows").click();
  await expect(lab.button("Use 6 rows")).toBeVisible();
  await lab.button("Leave those rows out").click();
  await expect(lab.field("Missing values")).toHaveValue("-999");
  await lab.button("Use 4 rows").click();
  expect((await lab.data()).x).toEqual([2000, 2001, 2003, 2005]);
});

test("the separator, the header line and the direction can each be corrected", async ({ open, page }) => {
  const lab = await open();
  await paste(page, "9;8;7\n1;2;4\n5;6;3\n");
  await lab.select("Separator").selectOption({ label: "Tab" });
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByRole("cell", { name: "1;2;4" })).toBeVisible();
  await lab.select("Separator").selectOption({ label: "Semicolon" });
  await lab.select("Header line").selectOption({ label: "2: 1, 2, 4" });
  await expect(page.getByRole("columnheader")).toHaveText(["1", "2", "4"]);
  await lab.select("Direction").selectOption({ label: "Data run across" });
  await lab.button("Use 3 rows").click();
  expect(await lab.data()).toEqual({ x: [1, 2, 4], y: [5, 6, 3] });
});

test("one country of a long table is kept, and the next table starts afresh", async ({ open, page }) => {
  const lab = await open();
  await paste(page, "country,year,v\nMalta,2000,5\nNauru,2000,1\nMalta,2001,6\nNauru,2001,2\n");
  await lab.select("Rows").selectOption({ label: "One country" });
  await lab.select("Group").selectOption({ label: "Nauru" });
  await lab.button("Use 2 rows").click();
  expect(await lab.data()).toEqual({ x: [2000, 2001], y: [1, 2] });
  await paste(page, "5,6\n7,8\n9,1\n");
  await expect(lab.button("Use 3 rows")).toBeVisible();
});

test("all rows are back once the chosen group is typed out of the table", async ({ open, page }) => {
  const lab = await open();
  await paste(page, "country,year,v\nMalta,2000,5\nNauru,2000,1\nMalta,2001,6\nNauru,2001,2\n");
  await lab.select("Rows").selectOption({ label: "One country" });
  await expect(lab.button("Use 2 rows")).toBeVisible();
  await lab.field("Paste a table").fill("country,year,v\nMalta,2000,5\nNauru,2001,1\nFiji,2002,6\n");
  await expect(lab.button("Use 3 rows")).toBeVisible();
  await expect(lab.select("Group")).toBeHidden();
});

test("an exported figure comes back as its data", async ({ open, page }) => {
  const lab = await open("degree=9&bootstraps=100");
  const marathon = await lab.data();
  await lab.button("Export").click();
  const button = page.getByRole("group", { name: "The fit" }).getByRole("button", { name: "CSV" });
  const path = await download(page, () => button.click());
  await page.keyboard.press("Escape");
  await offer(lab, path);
  await lab.button("Use 27 rows").click();
  expect(await lab.data()).toEqual(marathon);
});
