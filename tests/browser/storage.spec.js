// The browser's storage: two tabs, a refusal, a backup, and what an earlier release left there.
import { editor, field, fromOverview } from "./authoring.js";
import { download, expect, expectNoViolations, openAfresh, openTab, reference, test, travel, wave } from "./support.js";

const addPoint = (lab) => lab.element.getByRole("application").press("Enter");
const rowCount = async (lab) => (await lab.data()).x.length;

test("Undo in one tab leaves the other's edits", async ({ open, page, context }) => {
  const first = await open("x=1,2,3&y=4,6,5");
  const second = await openTab(context, page.url());
  await addPoint(first);
  await expect.poll(() => rowCount(second)).toBe(4);
  for (const key of ["ArrowRight", "Delete"]) await second.element.getByRole("application").press(key);
  await expect.poll(() => rowCount(first)).toBe(3);
  await first.button("Undo").click();
  for (const lab of [first, second]) await expect.poll(() => lab.data()).toEqual({ x: [2, 3], y: [6, 5] });
});

test("a deleted table stays deleted through Back and a reload, and the rest keep their numbers", async ({
  open,
  page,
}) => {
  const lab = await open();
  for (const rows of [9, 5, 7]) await lab.loadData(wave(rows).text);
  await lab.select("Data").selectOption({ label: "Yours 2: Tide against Hour, 5 points" });
  await lab.follow("Next lab");
  await lab.select("Data").selectOption("load");
  await page
    .getByRole("group", { name: /5 points/ })
    .getByRole("button", { name: "Delete table" })
    .click();
  await travel(page, -1);
  await expect(lab.notice).toContainText("has been deleted");
  await page.reload();
  expect(await lab.result()).toMatchObject({ settings: { lab: "fit", data: "marathon" }, warnings: [] });
  await expect(lab.select("Data").getByRole("option", { name: /^Yours/ })).toHaveText([/ 1: .*9/, / 3: .*7/]);
});

const refusals = {
  forbidden: () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    };
  },
};

for (const [state, refuse] of Object.entries(refusals)) {
  test(`where storage is ${state}, each kind of work says so at once, and a backup keeps it`, async ({
    open,
    page,
    browser,
    site,
  }) => {
    await page.addInitScript(refuse);
    const lab = await open();
    await lab.button("More").click();
    const alert = lab.element.getByRole("alert");
    const works = [
      () => lab.button("In a pattern").click(),
      () => addPoint(lab),
      () => lab.button("Log of y").click(),
      () => lab.loadData(wave(5).text),
    ];
    for (const work of works) {
      await lab.slider(/degree/i).press("ArrowRight");
      await expect(alert).toBeHidden();
      await work();
      await expect(alert).toContainText("not saved");
      if (work !== works.at(-1)) await alert.getByRole("button", { name: "Dismiss" }).click();
    }
    await expectNoViolations(page);
    const backup = await download(page, () => lab.button("Back up everything").click());
    const answers = await lab.call("answers");
    await page.reload();
    expect(await lab.data()).toEqual(wave(5).data);
    await expect(alert).toBeHidden();

    const elsewhere = await openAfresh(browser, site.app);
    const restore = async (file) => {
      const choosing = elsewhere.page.waitForEvent("filechooser");
      await fromOverview(elsewhere, "Restore a backup");
      await (await choosing).setFiles(file);
    };
    await restore({ name: "marks.json", mimeType: "application/json", buffer: Buffer.from("[1, 2]") });
    await expect(elsewhere.notice).toContainText("some other kind of file");
    await restore(backup);
    await expect(elsewhere.notice).toContainText("Tables: 3");
    await elsewhere.page.reload();
    expect(await elsewhere.data()).toEqual(wave(5).data);
    expect(await elsewhere.call("answers")).toBe(answers);
    await elsewhere.page.close();
  });
}

test("the browser is asked to keep its storage once there is work in it", async ({ open, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => Boolean(++window.requests);
  });
  const lab = await open();
  await lab.slider(/degree/i).press("ArrowRight");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  for (const name of ["Go to this question’s picture", "In a pattern", "Next question", "Show me"]) {
    await lab.button(name).click();
  }
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test("a tab that was open in release b425f75 reloads whole", async ({ open, page, site }) => {
  const stored = reference("stored-b425f75.json");
  await page.goto(site.page(""));
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, stored);
  const lab = await open(stored.link.slice(1));
  expect(await lab.result()).toMatchObject({ readouts: stored.readouts, warnings: [] });
  await expect(editor(lab)).toBeVisible();
  await expect(field(lab, "Step title")).toHaveValue("Two");
  await expect(lab.select("Data").getByRole("option", { name: /^Yours/ })).toHaveCount(2);
  await lab.call("loadLesson", stored.lesson);
  expect((await lab.call("answers")).match(/In a pattern|Will the error rise/g)).toHaveLength(2);
});
