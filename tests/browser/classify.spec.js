import { readFileSync } from "node:fs";
import { download, expect, expectNoViolations, paste, reference, test } from "./support.js";

const pets = "kind,mass,height\ncat,4,25\ndog,20,55\ncat,5,23\ndog,9,35\n";
const farm = `${pets}hen,2,30\n`;

test("predict takes pairs, and matches scikit-learn", async ({ open }) => {
  const { points, classes, places, neighbours } = reference("classifiers.json");
  const column = (values, axis) => values.filter((_, index) => index % 2 === axis);
  const lab = await open("lab=classify");
  await lab.set({ x: column(points, 0), y: column(points, 1), label: classes, k: neighbours[2].k });
  expect((await lab.result()).data.label).toEqual(classes);
  const pairs = column(places, 0).map((x, index) => [x, places[2 * index + 1]]);
  expect(await lab.predict(pairs)).toEqual(neighbours[2].probabilities);
  await expect(lab.predict([1, 2])).rejects.toThrow("pairs");
  await expect(lab.predict([[1, 2, 3]])).rejects.toThrow("pairs");
});

test("a click adds a point of either class, which can be dragged and outlasts a reload", async ({ open, page }) => {
  const lab = await open("lab=classify&k=1&x=0,10&y=0,10&label=0,1");
  await lab.button(/More/).click();
  for (const [name, down] of [
    ["Add class 1", 0.3],
    ["Add class 0", 0.6],
  ]) {
    await lab.button(name).click();
    await lab.canvas.scrollIntoViewIfNeeded();
    await page.mouse.click(...(await lab.place(0.5, down)));
  }
  const added = (await lab.result()).data;
  expect(added.label).toEqual([0, 1, 1, 0]);

  await page.mouse.down();
  await page.mouse.move(...(await lab.place(0.6, 0.6)), { steps: 3 });
  await page.mouse.up();
  await lab.button("Change class").click();
  const { data } = await lab.result();
  expect(data.x[3]).toBeGreaterThan(added.x[3]);
  expect(data.label).toEqual([0, 1, 1, 1]);
  await page.reload();
  expect((await lab.result()).data).toEqual(data);
});

test("the keyboard adds points and sets their class, with undo", async ({ open, page }) => {
  const lab = await open("lab=classify&k=1&x=0,10&y=0,10&label=0,0");
  await lab.element.getByRole("application").focus();
  for (const key of ["1", "Enter", "0"]) await page.keyboard.press(key);
  expect((await lab.result()).data.label).toEqual([0, 0, 1, 0]);
  await page.keyboard.press("Control+z");
  expect((await lab.result()).data.label).toEqual([0, 0, 1, 1]);
});

test("a table's classes may be words, and a third needs a choice", async ({ open }) => {
  const lab = await open("lab=classify&k=1");
  await lab.loadData(pets);
  const data = { x: [4, 20, 5, 9], y: [25, 55, 23, 35], label: [0, 1, 0, 1] };
  expect((await lab.result()).data).toEqual(data);
  await expect(lab.loadData(farm)).rejects.toThrow("3 different values");
  await expect(lab.loadData("a,b\n1,2\n3,5\n")).rejects.toThrow("needs three");
  expect((await lab.result()).data).toEqual(data);
  await lab.set({ lab: "fit" });
  expect((await lab.result()).data.x[0]).toBe(1896);
});

test("loadData() keeps two of several classes, or sets one against the rest", async ({ open }) => {
  const lab = await open("lab=classify&k=1");
  await lab.loadData(farm, { classes: ["hen", "cat"] });
  expect(await lab.data()).toEqual({ x: [4, 5, 2], y: [25, 23, 30], label: [1, 1, 0] });
  await lab.loadData(farm, { classes: ["dog"] });
  expect((await lab.data()).label).toEqual([0, 1, 0, 1, 0]);
  expect([await lab.setting("class0"), await lab.setting("class1")]).toEqual(["not dog", "dog"]);
  await lab.loadData("a,b,target\n5,6,0\n7,8,1\n9,3,2\n", { classes: [2, 0] });
  expect(await lab.data()).toEqual({ x: [5, 9], y: [6, 3], label: [1, 0] });
  await expect(lab.loadData(farm, { classes: ["cow"] })).rejects.toThrow("“cat”, “dog”, “hen”");
  await expect(lab.loadData(farm, { classes: "cat,dog" })).rejects.toThrow("array");
});

test("the preview offers two of several classes, or one against the rest", async ({ open, page }) => {
  const lab = await open("lab=classify&k=1");
  const shown = (name) => lab.select(name).locator("option:checked");
  await paste(page, farm);
  await expect(lab.button("Use 4 rows")).toBeVisible();
  await expectNoViolations(page);
  await lab.select("Class 1").selectOption({ label: "cat" });
  await expect(shown("Class 0")).toHaveText("dog");
  await lab.select("Class 0").selectOption({ label: "hen" });
  await expect(lab.button("Use 3 rows")).toBeVisible();
  await lab.select("Class 0").selectOption({ label: "All the others" });
  await lab.button("Use 5 rows").click();
  expect((await lab.data()).label).toEqual([1, 0, 1, 0, 0]);

  await paste(page, farm);
  await expect(shown("Class 1")).toHaveText("dog");
  await lab.select("Class 0").selectOption({ label: "All the others" });
  await lab.select("Class 0").selectOption({ label: "dog" });
  await expect(shown("Class 1")).toHaveText("cat");
  await lab.field("Paste a table").fill(pets);
  await expect(lab.select("Class 0")).toBeHidden();
  await lab.button("Use 4 rows").click();
  expect((await lab.data()).label).toEqual([0, 1, 0, 1]);
});

test("the import dialog offers a class column", async ({ open }) => {
  const lab = await open("lab=classify&k=1");
  await lab.element.getByRole("combobox", { name: "Data" }).selectOption("own");
  await lab.element.getByLabel("Paste a table").fill(pets);
  await lab.element.getByLabel("Class column").selectOption("1");
  await expect(lab.element.getByRole("dialog")).toContainText("choose another column");
  await lab.element.getByLabel("Class column").selectOption("0");
  await lab.button("Use 4 rows").click();
  expect((await lab.result()).data.label).toEqual([0, 1, 0, 1]);
  await lab.element.getByRole("combobox", { name: "Data" }).selectOption("circles");
  expect((await lab.result()).data.label).toHaveLength(100);
});

test("the exported surface is one image", async ({ open, page }) => {
  const lab = await open("lab=classify");
  await lab.button("Export").click();
  const svg = readFileSync(await download(page, () => lab.button(/SVG/).first().click()), "utf8");
  expect(svg.match(/<image /g)).toHaveLength(1);
});
