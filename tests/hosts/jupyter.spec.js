import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { dragMouse, expect, labIds, series } from "../browser/support.js";
import { inTemporaryFolder, runIn, test as base } from "../packages/support.js";
import { root } from "../tools/server.js";
import { startJupyter } from "./notebook.js";

const test = base.extend({
  /** A folder outside the checkout, with the wheel in a new venv. */
  course: [
    ({ packages }, use) =>
      inTemporaryFolder((folder) => {
        runIn(folder, "python3", "-m", "venv", "venv");
        runIn(folder, "venv/bin/pip", "install", packages.wheel, "-r", join(root, "tests/hosts/requirements.txt"));
        return use(folder);
      }),
    { scope: "worker", timeout: 600_000 },
  ],
  jupyter: [
    async ({ course }, use) => {
      const jupyter = await startJupyter(course);
      await use(jupyter);
      await jupyter.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  // Not the usual page, which may make only GET requests.
  notebookOf: async ({ jupyter, context }, use) => {
    const page = await context.newPage();
    await use((...cells) => jupyter.open(page, cells));
  },
});

const cars = `import numpy as np, pandas as pd
from overfit_lab import Lab
df = pd.DataFrame({"name": "a car", "horsepower": np.linspace(50, 230, 61)})
df["mpg"] = 6 + 1700 / df.horsepower + 2 * np.sin(df.horsepower)
`;
const degree = (lab) => expect.poll(() => lab.setting("degree"));

test("pandas, Polars and Arrow tables are read", ({ course }) => {
  copyFileSync(join(root, "tests/packages/python/test_frames.py"), join(course, "test_frames.py"));
  expect(runIn(course, "venv/bin/python", "-m", "unittest", "test_frames")).toBe("");
});

test("a data frame is fitted as NumPy fits it, and changes go both ways", async ({ notebookOf }) => {
  const notebook = await notebookOf(
    `${cars}lab = Lab(df, x="horsepower", y="mpg", degree=2)\nlab`,
    "print(np.polynomial.Polynomial.fit(df.horsepower, df.mpg, 2)(100))",
    'heard = []\nlab.observe(lambda change: heard.append(change.new), names="degree")',
    'print(lab.degree, lab.settings["degree"], heard, lab.residuals)',
    'lab.set(degree=7, residuals=True, x_min=0)\nlab.load(df.head(9), x="mpg", y="horsepower")',
  );
  await notebook.run(0);
  const lab = notebook.lab(0);
  expect(await lab.result()).toMatchObject({ settings: { degree: 2, data: "own" }, warnings: [] });
  await expect(lab.canvas).toHaveAttribute("aria-label", /mpg against horsepower/);
  await notebook.page.screenshot({ path: test.info().outputPath("notebook.png") });
  expect((await lab.predict([100]))[0]).toBeCloseTo(Number(await (await notebook.run(1)).innerText()), 8);

  await notebook.run(2);
  await lab.slider(/degree/i).press("ArrowRight");
  await expect(await notebook.run(3)).toHaveText("3 3 [3] False");

  await notebook.run(4);
  await degree(lab).toBe("7");
  const { settings, data, warnings } = await lab.result();
  expect([settings.residuals, settings["x-min"], data.y.length, data.y[0], warnings]).toEqual(["on", 0, 9, 50, []]);
});

test("keys in the lab do not reach JupyterLab's commands", async ({ notebookOf }) => {
  const notebook = await notebookOf(
    'from overfit_lab import Lab\nlab = Lab(truth="x")\nlab',
    "print(lab.truth, lab.degree)",
  );
  await notebook.run(0);
  const lab = notebook.lab(0);
  const { keyboard } = notebook.page;
  // In a notebook, a and b add cells, x cuts one, a digit makes a heading, and the arrows leave the cell.
  // The button comes first, as JupyterLab holds its commands back if the focus enters by a text field.
  for (const place of [lab.button("Pin"), lab.element.getByRole("application")]) {
    await place.focus();
    await keyboard.press("b");
    await expect(place).toBeFocused();
  }
  const formula = lab.field(/f\(x\)|truth|true function/i);
  await formula.click();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("abs(x)-1");
  await keyboard.press("Enter");
  await lab.slider(/degree/i).focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await keyboard.press(key);
  await expect(notebook.cells).toHaveCount(2);
  await expect(await notebook.run(1)).toHaveText("abs(x)-1 4");
});

test("two views share settings and edited points, which outlast a reload", async ({ notebookOf }) => {
  const notebook = await notebookOf("from overfit_lab import Lab\nlab = Lab(bootstraps=0)\nlab", "lab");
  const [first, second] = [notebook.lab(0), notebook.lab(1)];
  await notebook.run(0);
  await first.slider(/degree/i).press("ArrowRight");
  await notebook.run(1);
  await degree(second).toBe("4");
  await second.slider(/degree/i).scrollIntoViewIfNeeded();
  for await (const share of second.drag(/degree/i, [0.6, 0.1, 0.3])) {
    await expect.poll(() => first.setting("degree"), `at ${share}`).toBe(await second.setting("degree"));
  }
  await second.type(/degree/i, "1");
  await degree(first).toBe("1");

  await second.canvas.scrollIntoViewIfNeeded();
  const toScreen = await second.screenMap();
  await dragMouse(notebook.page, toScreen(1904, 5.222), toScreen(1940, 4.5));
  const edited = await second.result();
  expect(edited.data.y[2]).toBeCloseTo(4.5, 1);
  await expect.poll(first.data).toEqual(edited.data);

  await notebook.page.keyboard.press("ControlOrMeta+s");
  await expect(notebook.page.getByText("Saving completed")).toBeVisible();
  await notebook.page.reload();
  expect(await first.result()).toMatchObject({ settings: edited.settings, data: edited.data, warnings: [] });
});

for (const rows of [501, 20_000]) {
  test(`edits to ${rows} points reach Python, another view and a reload`, async ({ notebookOf }) => {
    const notebook = await notebookOf(
      `from overfit_lab import Lab
table = {"day": range(${rows}), "sales": [1 + day % 7 for day in range(${rows})]}
lab = Lab(table, bootstraps=0)
lab`,
      "lab",
      'held = lab.get_state()["_points"]\nprint(len(held["x"]), held["xlabel"], held["ylabel"])',
      "lab.load(table)",
    );
    const [first, second] = [notebook.lab(0), notebook.lab(1)];
    const heldByPython = () => expect.poll(async () => (await notebook.run(2)).innerText());
    const table = async (lab) => {
      const link = new URLSearchParams((await lab.call("link", { allPoints: true })).slice(1));
      return ["x", "y", "ylabel"].map((key) => link.get(key));
    };
    await notebook.run(0);
    await notebook.run(1);
    const original = await table(first);

    await first.button("More").click();
    await first.button("Log of y").click();
    await heldByPython().toContain(`${rows} day ln(sales)`);
    const edited = await table(first);
    await expect.poll(() => table(second)).toEqual(edited);

    await notebook.run(3);
    await expect.poll(() => table(first)).toEqual(original);

    for (const key of ["ArrowRight", "ArrowUp", "ArrowRight", "Delete"]) {
      await first.element.getByRole("application").press(key);
    }
    await heldByPython().toContain(`${rows - 1} day sales`);
    const shortened = await table(first);
    await notebook.page.keyboard.press("ControlOrMeta+s");
    await expect(notebook.page.getByText("Saving completed")).toBeVisible();
    await notebook.page.reload();
    await expect.poll(() => table(second)).toEqual(shortened);
  });
}

test("classes, dates and the largest table reach the figure, and names stay text", async ({ notebookOf }) => {
  const name = '<img src=x onerror="alert(1)">, +&=';
  const notebook = await notebookOf(
    `${cars}df["kind"] = np.where(df.mpg > 20, "thrifty", "thirsty")\nLab(df, x="horsepower", y="mpg", label="kind")`,
    `Lab({"day": pd.date_range("1970", periods=20_000), '${name}': np.arange(20_000) / 7}, degree=1, bootstraps=0)`,
  );
  await notebook.run(0);
  const { data, warnings } = await notebook.lab(0).result();
  expect([data.label, warnings]).toEqual([data.y.map((mpg) => Number(mpg > 20)), []]);
  await notebook.page.screenshot({ path: test.info().outputPath("classify.png") });

  await notebook.run(1);
  const { x, y } = await notebook.lab(1).data();
  expect([x.length, x[365], y.at(-1)]).toEqual([20_000, 1971, 19_999 / 7]);
  expect(await notebook.lab(1).canvas.getAttribute("aria-label")).toContain(`${name} against day`);
});

test("a frame's other columns of numbers are the inputs of features", async ({ notebookOf }) => {
  const notebook = await notebookOf(
    `${cars}df["weight"] = 900 + 300 * np.cos(df.horsepower)\nLab(df, y="mpg", lab="features", alpha=0)`,
    `x = df[["horsepower", "weight"]]
print(*np.linalg.lstsq((x - x.mean()) / x.std(ddof=0), df.mpg - df.mpg.mean(), rcond=None)[0])`,
  );
  await notebook.run(0);
  const weights = series(await notebook.lab(0).result(), "weights", "weights").y;
  const expected = (await (await notebook.run(1)).innerText()).split(" ");
  expect(weights).toEqual(expected.map((weight) => expect.closeTo(Number(weight), 6)));
});

test("every lab opens without a warning, on the settings that Python holds", async ({ notebookOf }) => {
  const notebook = await notebookOf(
    "import json\nfrom overfit_lab import Lab\nfrom overfit_lab.declarations import LABS\nids = iter(LABS)",
    "lab = Lab(lab=next(ids))\nprint(json.dumps(lab.settings))\nlab",
  );
  await notebook.run(0);
  for (let opened = 0; opened < labIds.length; opened++) {
    const held = JSON.parse(await (await notebook.run(1)).locator("pre").first().innerText());
    const { settings, warnings } = await notebook.lab(1).result();
    const inPython = ([key, value]) => [
      key.replaceAll("-", "_").replace(/^from$/, "from_"),
      { on: true, off: false }[value] ?? value,
    ];
    expect([Object.fromEntries(Object.entries(settings).map(inPython)), warnings]).toEqual([held, []]);
  }
});
