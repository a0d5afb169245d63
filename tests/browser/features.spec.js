import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { manyInputs } from "./many-inputs.js";
import { download, dropFile, expect, expectNoViolations, openAfresh, openTab } from "./support.js";
import { reference, series, test, travel } from "./support.js";

const houses = `town,area,rooms,floors,price,built
Leeds,70,3,1,180,1950
York,95,4,1,260,1972
Leeds,,2,1,150,1990
Hull,120,5,1,310,1985
York,60,2,1,170,2001
Hull,82,2,1,205,1964
`;
const weights = async (lab) => series(await lab.result(), "weights", "weights").y;
const inputNames = async (lab) => {
  const ids = (await lab.result()).figures[0].series.map(({ id }) => id);
  return ids.filter((id) => id.startsWith("path-")).map((id) => id.slice(5));
};

test.describe("many inputs", { tag: "@features" }, () => {
  test("the weights are scikit-learn's, and follow the slider and the buttons", async ({ open }) => {
    const lab = await open("lab=features");
    const { alpha, weights: expected } = reference("features.json").diabetes.lasso[2];
    expect(await lab.setting("alpha")).toBe(String(alpha));
    expect(await weights(lab)).toEqual(expected.map((weight) => expect.closeTo(weight, 6)));

    await lab.slider(/Alpha/).press("End");
    expect((await lab.result()).readouts.nonzero).toBe(0);
    await lab.button("1-SE alpha").click();
    const { readouts, settings } = await lab.result();
    expect(settings.alpha).toBe(readouts.one_se_alpha);

    await lab.set({ view: "leak" });
    const leak = (await lab.result()).readouts;
    expect(leak.right_error - leak.wrong_error).toBeGreaterThan(0.25);
  });

  test("a dropped table asks for its target, and outlasts a reload, Back and a second tab", async ({
    open,
    page,
    context,
    site,
  }) => {
    const lab = await open("lab=features");
    await dropFile(lab.canvas, "houses.csv", houses);
    await lab.select("Target column").selectOption({ label: "price" });
    const dialog = lab.element.getByRole("dialog");
    for (const words of ["text were left out: “town”", "Constant columns were left out: “floors”", "line 4"]) {
      await expect(dialog).toContainText(words);
    }
    await expectNoViolations(page);
    await lab.button("Use 5 rows of 3 inputs").click();
    await lab.button("Best alpha").click();
    expect(await inputNames(lab)).toEqual(["area", "rooms", "built"]);
    const fitted = await weights(lab);

    await page.reload();
    expect(await weights(lab)).toEqual(fitted);
    await lab.button(/All labs/).click();
    await lab.follow(/Overfitting/);
    await expect(lab.notice).toContainText("it uses “area”");
    expect((await lab.data()).x).toEqual([70, 95, 120, 60, 82]);
    await travel(page, -1);
    expect(await weights(lab)).toEqual(fitted);

    const other = await openTab(context, `${site.app}#lab=features`);
    await other.select("Data").selectOption("own");
    expect(await inputNames(other)).toEqual(["area", "rooms", "built"]);
    const elsewhere = await openAfresh(context.browser(), site.app + (await lab.link()));
    expect(await weights(elsewhere)).toEqual(fitted);
    await elsewhere.page.close();
  });

  test("a table too large for a link goes into a saved page, with its pin", async ({ open, page, browser }) => {
    const lab = await open("lab=features&alpha=5");
    await lab.loadData(manyInputs(100, 30), { y: "y" });
    await lab.button("Pin").click();
    await lab.set({ penalty: "ridge" });
    await lab.button("Share").click();
    await expect(lab.element.getByRole("dialog")).toContainText("at most 1000 numbers");
    const path = await download(page, () => lab.button(/web page/).click());
    const saved = await openAfresh(browser, pathToFileURL(path).href);
    expect(await weights(saved)).toEqual(await weights(lab));
    expect((await saved.result()).pins).toHaveLength(1);
    await saved.page.close();
  });

  test("src names a table, and ycolumn its target", async ({ open, page }) => {
    await page.route("**/houses.csv", (route) => route.fulfill({ body: houses }));
    const lab = await open("lab=features&src=houses.csv&ycolumn=price");
    expect(await inputNames(lab)).toEqual(["area", "rooms", "built"]);
    await expect(lab.element).toContainText("“town”");
    expect(await lab.link()).toContain("houses.csv&ycolumn=price");
  });

  test("20,000 rows of 50 inputs are fitted, and a table past the limit changes nothing", async ({ open }) => {
    const lab = await open("lab=features&alpha=300");
    const text = manyInputs(20_000, 50);
    expect(await lab.loadData(text, { y: "y" })).toEqual({ rows: 20_000, notes: [] });
    const fitted = await weights(lab);
    expect(fitted.slice(0, 4).map(Math.sign)).toEqual([1, -1, 1, 0]);
    await expect(lab.loadData(manyInputs(5, 501))).rejects.toThrow("The limit is 500 inputs");
    expect(await weights(lab)).toEqual(fitted);
  });

  test("Export gives the weights by name, and a script", async ({ open, page }) => {
    const lab = await open("lab=features&junk=2");
    await lab.button("Export").click();
    const save = async (name) => readFileSync(await download(page, () => lab.button(name).click()), "utf8");
    expect(await save("Weights (CSV)")).toContain(`"bmi",${(await weights(lab))[2]},`);
    expect(await save("NumPy script")).toContain('"s6", "junk 1", "junk 2"]');
  });
});
