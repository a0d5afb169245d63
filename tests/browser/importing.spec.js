// The dialog that takes a table, and loadData().
import { expect, paste, test } from "./support.js";

const table = "Dose\tAge\tEffect\n1\t30\t5\n2\t40\t7\n3\t50\t8\n";
const files = {
  "windows-1251": { names: ["Год", "Цена"], header: [0xc3, 0xee, 0xe4, 0x2c, 0xd6, 0xe5, 0xed, 0xe0] },
  shift_jis: { names: ["年", "表示"], header: [0x94, 0x4e, 0x2c, 0x95, 0x5c, 0x8e, 0xa6] },
};
const bytesOf = ({ header }) => [...header, ...Buffer.from("\r\n1,5\r\n2,7\r\n3,8\r\n")];

test("Enter after a paste uses the table", async ({ open, page }) => {
  const lab = await open();
  await paste(page, "Dose\tEffect\n1\t5\n2\t7\n5\t8\n");
  await expect(lab.button("Use 3 rows")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await lab.data()).toEqual({ x: [1, 2, 5], y: [5, 7, 8] });
});

test("the chosen columns outlast typing in the box, and the text outlasts the dialog", async ({ open, page }) => {
  const lab = await open();
  await paste(page, table);
  await lab.select("x column").selectOption({ label: "Effect" });
  await lab.select("y column").selectOption({ label: "Age" });
  await lab.field("Paste a table").press("ControlOrMeta+End");
  await page.keyboard.insertText("4\t60\t");
  await page.keyboard.type("9\n");
  await expect(lab.field("Paste a table")).toBeFocused();
  await page.keyboard.press("Escape");
  await lab.select("Data").selectOption("own");
  await lab.button("Use 4 rows").click();
  expect(await lab.data()).toEqual({ x: [5, 7, 8, 9], y: [30, 40, 50, 60] });
});

test("a table that is refused stays in the dialog, to be mended", async ({ open, page }) => {
  const lab = await open();
  const tooNarrow = "1,0\n2,1e-200\n";
  await paste(page, tooNarrow);
  await lab.button("Use 2 rows").click();
  await expect(lab.notice).toContainText("Rescale");
  await lab.select("Data").selectOption("own");
  await expect(lab.field("Paste a table")).toHaveValue(tooNarrow);
});

// A browser reports no change if the picker already holds the file that is chosen.
test("the picker forgets its file as it opens, so that a mended one is read again", async ({ open, page }) => {
  const lab = await open();
  await lab.select("Data").selectOption("own");
  const picker = page.getByLabel("Choose a file");
  await picker.setInputFiles({ name: "doses.csv", mimeType: "text/csv", buffer: Buffer.from(table) });
  await expect(picker).toHaveValue(/doses/);
  await Promise.all([page.waitForEvent("filechooser"), picker.click()]);
  await expect(picker).toHaveValue("");
  await expect(lab.button("Use 3 rows")).toBeVisible();
});

test("a file in another encoding gets a control, which mends its headers", async ({ open, page }) => {
  const lab = await open();
  await lab.button("More").click();
  for (const [encoding, file] of Object.entries(files)) {
    await lab.button("Load a table").click();
    await expect(lab.select("Encoding")).toBeHidden();
    const buffer = Buffer.from(bytesOf(file));
    await page.getByLabel("Choose a file").setInputFiles({ name: "prices.csv", mimeType: "text/csv", buffer });
    await lab.select("Encoding").selectOption(encoding);
    await expect(page.getByRole("columnheader")).toHaveText(file.names);
    await lab.button("Use 3 rows").click();
    await expect(lab.canvas).toHaveAttribute("aria-label", new RegExp(`${file.names[1]} against ${file.names[0]}`));
  }
});

test("loadData() takes columns by name and an encoding, and refuses unknown ones", async ({ open }) => {
  const lab = await open();
  for (const [encoding, file] of Object.entries(files)) {
    await lab.element.evaluate(
      (element, [bytes, options]) => element.loadData(new Blob([new Uint8Array(bytes)]), options),
      [bytesOf(file), { encoding, x: file.names[1], y: file.names[0] }],
    );
    expect(await lab.data()).toEqual({ x: [5, 7, 8], y: [1, 2, 3] });
    expect(await lab.setting("xlabel")).toBe(file.names[1]);
  }
  expect(await lab.loadData(table, { x: "Age", y: "Dose" })).toEqual({ rows: 3, notes: [] });
  await expect(lab.loadData(table, { y: "Weight" })).rejects.toThrow("Weight");
  await expect(lab.loadData(table, { encoding: "morse" })).rejects.toThrow("morse");
  expect(await lab.data()).toEqual({ x: [30, 40, 50], y: [1, 2, 3] });
});
