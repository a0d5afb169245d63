import { dropFile, expect, expectExact, paste, test } from "./support.js";

const table = "Results\n\nName;Dose (mg);Effect\nA;1,0;50\nB;5,0;0\nC;7,5;\nD;10,0;50\n";
const parabola = (x) => 75 - 27.5 * x + 2.5 * x * x;

test("the fit follows a dragged point, and undo and redo bring it back", async ({ open, page }) => {
  const lab = await open();
  const toScreen = await lab.screenMap();
  const original = await lab.result();
  await page.mouse.move(...toScreen(1904, 5.222));
  await page.mouse.down();
  let error = original.readouts.train_rmse;
  for (const pace of [4.8, 4.3]) {
    await page.mouse.move(...toScreen(1904, pace), { steps: 3 });
    const { data, readouts } = await lab.result();
    expect(data.x[2]).toBe(1904);
    expect(Math.abs(data.y[2] - pace)).toBeLessThan(0.02);
    expect(readouts.train_rmse).toBeLessThan(error);
    error = readouts.train_rmse;
  }
  await page.mouse.up();
  const edited = await lab.result();
  await page.keyboard.press("Control+z");
  expect(await lab.result()).toEqual(original);
  await lab.button("Redo").click();
  await page.reload();
  expect(await lab.result()).toEqual(edited);
});

test("the mouse adds and deletes points", async ({ open, page }) => {
  const lab = await open();
  const toScreen = await lab.screenMap();
  await page.mouse.dblclick(...toScreen(1980, 4.5));
  const { data } = await lab.result();
  expect([data.x.length, Math.round(data.x[27]), data.y[27].toFixed(1)]).toEqual([28, 1980, "4.5"]);
  await page.mouse.click(...toScreen(1948, 3.67));
  await lab.button("Delete point").click();
  expect((await lab.result()).data.x).not.toContain(1948);
});

test("the keyboard chooses, moves, adds and deletes points", async ({ open, page }) => {
  const lab = await open("x=1,2&y=5,7");
  await lab.element.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  const { data } = await lab.result();
  expect([data.x[0], data.y[0], data.x[1] < 2, data.y[1] < 7]).toEqual([1, 5, true, true]);
  await page.keyboard.press("Enter");
  expect((await lab.result()).data.x).toHaveLength(3);
  for (const key of ["Delete", "ArrowRight", "Delete", "ArrowRight", "Delete"]) await page.keyboard.press(key);
  expect((await lab.result()).data.x).toEqual([data.x[1]]);
  await expect(lab.element.locator(".notice")).toContainText("last point");
});

const ways = {
  picked: async (page) => {
    await page.getByRole("combobox", { name: "Data" }).selectOption("own");
    const buffer = Buffer.from(`\ufeff${table}`, "utf16le");
    await page.getByLabel("Choose a file").setInputFiles({ name: "doses.csv", mimeType: "text/csv", buffer });
  },
  dropped: (page) => dropFile(page.locator("overfit-lab"), "doses.csv", table),
  pasted: (page) => paste(page, table.replaceAll(";", "\t")),
};

for (const [way, offer] of Object.entries(ways)) {
  test(`a ${way} table is previewed, and its headers name the axes`, async ({ open, page }) => {
    const lab = await open("degree=2");
    await offer(page);
    await expect(page.getByRole("region", { name: "Preview" })).toContainText("Dose (mg)");
    await expect(page.getByRole("dialog")).toContainText(/line 6/i);
    await page.getByRole("combobox", { name: "y column" }).selectOption({ label: "Name" });
    await expect(page.getByRole("alert")).toContainText("Name");
    await page.getByRole("combobox", { name: "y column" }).selectOption({ label: "Effect" });
    await lab.button("Use 3 rows").click();
    expectExact(await lab.predict([0, 3, 20]), [0, 3, 20].map(parabola), [0, 1]);
    await expect(lab.canvas).toHaveAttribute("aria-label", /Effect against Dose \(mg\)/);
  });
}

test("what is not a table, or is too large, is refused and the earlier data stay", async ({ open }) => {
  const lab = await open();
  expect(await lab.loadData(table)).toMatchObject({
    rows: 3,
    notes: expect.arrayContaining([expect.stringMatching(/6/)]),
  });
  const messages = await lab.element.evaluate((element) => {
    const offers = [new Blob(["PK\x03\x04xl/workbook.xml"]), new Blob([new Uint8Array(6e6)]), "1,2\n".repeat(20001), 7];
    return Promise.all(
      offers.map((offer) => element.loadData(offer).catch((error) => error instanceof Error && error.message)),
    );
  });
  expect(messages).toEqual([/workbook/i, /5 MB/, /20,000/, /text of a table/].map(expect.stringMatching));
  expect((await lab.result()).data).toEqual({ x: [1, 5, 10], y: [50, 0, 50] });
});

test("20,000 rows of timestamps and tiny values are fitted in full", async ({ open }) => {
  const lab = await open("degree=2&bootstraps=2");
  const rows = Array.from({ length: 20000 }, (_, i) => `${1.7e9 + i},${1e-9 * parabola(i / 2000)}`);
  expect((await lab.loadData(`t,v\n${rows.join("\n")}`)).rows).toBe(20000);
  expectExact(await lab.predict([1.7e9 + 4001]), [1e-9 * parabola(2.0005)], [0, 1e-9]);
  await lab.set({ lab: "network", steps: 5 });
  await expect(lab.element.locator(".notice")).toContainText("subsample");
});
