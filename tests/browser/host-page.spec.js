// The element among a page's own layout, theme and files.
import { expect, Lab, script, test } from "./support.js";

const element = '<overfit-lab text="off"></overfit-lab>';
const words = `<p>${"Some words beside the figure. ".repeat(60)}</p>`;
const layouts = {
  "a flex row": `<div style="display:flex">${element}</div>`,
  "a flex row with words": `<div style="display:flex;flex-wrap:wrap">${words}${element}</div>`,
  "a centred grid": `<div style="display:grid;place-items:center">${element}</div>`,
  "a centred column": `<div style="display:flex;flex-direction:column;align-items:center">${element}</div>`,
  "a float": `<div style="float:right">${element}</div>${words}`,
  "a table cell": `<table><tr><td>${element}</td></tr></table>`,
  "an inline block": `<span style="display:inline-block">${element}</span>`,
};

for (const [name, html] of Object.entries(layouts)) {
  test(`in ${name} it has a width of its own, which fits a phone`, async ({ open, page, site }) => {
    const lab = await open(site.page(script + html));
    expect((await lab.element.boundingBox()).width).toBeGreaterThan(700);
    expect((await lab.canvas.boundingBox()).width).toBeGreaterThan(400);
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await lab.element.boundingBox()).width).toBeGreaterThan(320);
  });
}

test("long words beside it leave it room", async ({ open, site }) => {
  for (const html of [`<div style="display:flex">${words}${element}</div>`, `<table><tr><td>${words}<td>${element}`]) {
    const lab = await open(site.page(script + html));
    expect((await lab.element.boundingBox()).width).toBeGreaterThanOrEqual(280);
  }
});

test("with Share's code the page is parsed before the script comes, and nothing moves after", async ({
  open,
  page,
  site,
}) => {
  await (await open()).button("Share").click();
  await page.getByRole("checkbox", { name: /Lesson text/ }).uncheck();
  const code = await page.getByRole("textbox", { name: "Element code" }).inputValue();
  for (const width of [1100, 760, 390]) {
    await page.setViewportSize({ width, height: 900 });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/overfit-lab.js", (route) => held.then(() => route.continue()), { times: 1 });
    await page.goto(site.page(`${code}<h2>Below</h2>`), { waitUntil: "domcontentloaded" });
    const top = async () => (await page.getByRole("heading", { name: "Below" }).boundingBox()).y;
    const before = await top();
    release();
    await new Lab(page.locator("overfit-lab")).result();
    expect(Math.abs((await top()) - before), `at ${width}`).toBeLessThan(1);
  }
});

test("in a column of middling width, little of the reserved height stays blank", async ({ open, page, site }) => {
  await page.setViewportSize({ width: 700, height: 1400 });
  for (const text of ["on", "off"]) {
    const lab = await open(
      site.page(`${script}<div style="width:650px"><overfit-lab text="${text}"></overfit-lab></div>`),
    );
    const blank = (host) => host.offsetHeight - host.shadowRoot.querySelector(".sheet").offsetHeight;
    // With text, the rest is room for an answer.
    expect(await lab.element.evaluate(blank)).toBeLessThan(text === "on" ? 100 : 10);
  }
});

test("thirty mount as they come into view or take the focus, and the page keeps its length", async ({ page, site }) => {
  await page.goto(site.page(script + element.repeat(30)));
  const length = () => page.evaluate(() => document.documentElement.scrollHeight);
  const before = await length();
  const labs = page.locator("overfit-lab");
  await expect(labs.first().locator("canvas").first()).toBeVisible();
  expect(await page.locator(".lab").count()).toBeLessThanOrEqual(3);
  await labs.nth(20).scrollIntoViewIfNeeded();
  await expect(labs.nth(20).locator("canvas").first()).toBeVisible();
  await labs.nth(10).getByRole("status").focus();
  await expect(labs.nth(10).locator(".lab")).toBeFocused();
  expect(await page.locator(".lab").count()).toBeLessThan(12);
  expect(await length()).toBe(before);
});

test("theme=auto follows the page's own dark mode, however it is switched", async ({ open, page, site }) => {
  const style =
    "<style>.night{background:oklch(0.2 0.02 250)}.day{background:#fdfdf8}.slow{transition:background .3s}</style>";
  const lab = await open(site.page(`${style}${script}<main>${element}</main>`));
  const expectScheme = (scheme) => expect(lab.element.locator(".lab")).toHaveCSS("color-scheme", scheme);
  const dress = (selector, name) => page.locator(selector).evaluate((node, name) => (node.className = name), name);
  await expectScheme("light");
  await dress("body", "night");
  await expectScheme("dark");
  await dress("main", "day slow");
  await expectScheme("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectScheme("light");
  await page.addStyleTag({ content: "main{background:#111!important}" });
  await expectScheme("dark");
  await lab.set({ theme: "light" });
  await expectScheme("light");
});

test("an iframe follows the theme of a page on its own origin", async ({ page, site }) => {
  await page.goto(
    site.page(`<main style="background:#111"><iframe title="Lab" src="${site.app}#text=off"></iframe></main>`),
  );
  const lab = page.frameLocator("iframe").locator("overfit-lab .lab");
  await expect(lab).toHaveCSS("color-scheme", "dark");
  await page
    .locator("main")
    .first()
    .evaluate((main) => (main.style.background = "#fff"));
  await expect(lab).toHaveCSS("color-scheme", "light");
});

test("a page with no background is judged by its colour scheme, or else the device decides", async ({
  open,
  page,
  site,
}) => {
  for (const [head, device, scheme] of [
    ["<style>:root{color-scheme:dark}</style>", "light", "dark"],
    ['<meta name="color-scheme" content="light">', "dark", "light"],
    ["", "dark", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme: device });
    const lab = await open(site.page(head + script + element));
    await expect(lab.element.locator(".lab")).toHaveCSS("color-scheme", scheme);
  }
});

test("Share gives a link only if the app is beside the script, with the chosen theme", async ({ open, page, site }) => {
  const host = site.page(`${script}<overfit-lab degree="7"></overfit-lab>`);
  const link = page.getByRole("textbox", { name: "Link", exact: true });
  for (const answer of [{ status: 404 }, { body: "<title>Their front page</title>", contentType: "text/html" }]) {
    await page.route("**/overfit-lab.html", (route) => route.fulfill(answer), { times: 1 });
    await (await open(host)).button("Share").click();
    await expect(page.getByRole("dialog")).toContainText("no link to give");
    await expect(link.or(page.getByRole("textbox", { name: "Iframe code" }))).toHaveCount(0);
  }
  const lab = await open(host);
  await lab.button("Share").click();
  await lab.select("Theme").selectOption({ label: "Dark" });
  await expect(link).toHaveValue(/theme=dark/);
  const shared = await open(await link.inputValue());
  expect((await shared.result()).settings).toMatchObject({ degree: 7, theme: "dark" });
});
