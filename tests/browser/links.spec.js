// Links as they arrive from an email, a chat or a slide.
import { expect, test, wave } from "./support.js";

test("a link is read whole with punctuation after it, with &amp; in it, or after a ?", async ({ open, page, site }) => {
  const lab = await open("lab=ridge&alpha=0.5");
  await lab.loadData(wave(5).text);
  const written = await lab.link();
  const byHand = "#lab=ridge&x=1,2&y=3,4.5";
  const expected = [
    [written, { settings: { lab: "ridge", alpha: 0.5 }, data: wave(5).data }],
    [byHand, { settings: { lab: "ridge" }, data: { x: [1, 2], y: [3, 4.5] } }],
    ["#alpha=1e-3", { settings: { lab: "fit", alpha: 1e-3 } }],
  ];
  for (const [link, result] of expected) {
    const spoilt = [`${link}.`, `${link})`, `${link}).`, link.replaceAll("&", "&amp;"), link.replace("#", "?")];
    for (const ending of spoilt) {
      await page.goto(`${site.app}#lab=risk`);
      await expect.poll(() => lab.setting("lab")).toBe("risk");
      await page.goto(site.app + ending);
      await expect.poll(() => lab.result(), ending).toMatchObject({ ...result, warnings: [] });
    }
  }
});

test("settings after a ? give way to later changes, and the site's own query stays", async ({ open, page, site }) => {
  const lab = await open(`${site.app}?course=7&degree=9`);
  expect(await lab.result()).toMatchObject({ settings: { degree: 9 }, warnings: [] });
  await lab.button("More").click();
  await lab.button("Polynomial degree 16").click();
  await page.reload();
  expect((await lab.result()).settings.degree).toBe(16);
  expect(new URL(page.url()).search).toBe("?course=7");
});

test("a link that was cut short says so", async ({ open, page }) => {
  const lab = await open();
  await lab.loadData(wave(40).text);
  const link = await lab.link();
  for (const end of [link.indexOf("&alpha"), link.indexOf("&y=") + 20, link.indexOf("&theme")]) {
    await page.evaluate((cut) => (location.hash = cut), link.slice(0, end));
    await expect(lab.notice).toContainText("incomplete");
    await lab.button("Dismiss").click();
  }
});
