// The site's WASM comes in two parts: what a first visit runs, and the rest.
import { readdirSync } from "node:fs";
import { dist } from "../tools/server.js";
import { expect, Lab, test } from "./support.js";

test.skip(!readdirSync(dist).some((name) => name.endsWith("_rest.wasm")), "This build was not split.");

// Timing decides a few of the functions that a visit runs. One that is always missing fails every try.
test.describe.configure({ retries: 2 });

/** Refuses the download in the background. Returns the list of calls that then had to wait for the rest. */
async function withholdRest(page, { isOffline = false } = {}) {
  const waits = [];
  await page.route("**/*_rest.wasm", (route) => {
    const isWaitedFor = route.request().resourceType() === "xhr";
    if (isWaitedFor) waits.push(route.request().url());
    return isWaitedFor && !isOffline ? route.continue() : route.abort();
  });
  return waits;
}

test("the sliders and the first question need only the first part, and another lab waits for the rest", async ({
  page,
  site,
}) => {
  const waits = await withholdRest(page);
  await page.goto(`${site.origin}/strict/`);
  const lab = new Lab(page.locator("overfit-lab"));
  const degree = page.getByRole("slider").first();
  for (let stop = 0; stop <= 26; stop++) await degree.fill(String(stop));
  await page.getByRole("slider").nth(1).fill("30");
  expect((await lab.result()).settings.degree).toBe(26);
  await page.locator(".choices button").last().click();
  await expect(page.locator(".outcome")).toBeVisible();
  expect(waits).toEqual([]);

  await page.getByRole("link", { name: "Next lab" }).click();
  expect((await lab.result()).settings.lab).toBe("basis");
  expect(waits).toHaveLength(1);
});

test("the rest comes by itself, after which no connection is needed", async ({ page, site }) => {
  const rest = page.waitForResponse("**/*_rest.wasm");
  await page.goto(site.app);
  await (await rest).finished();
  const waits = await withholdRest(page, { isOffline: true });
  await page.waitForTimeout(1500);
  await page.getByRole("link", { name: "Next lab" }).click();
  expect((await new Lab(page.locator("overfit-lab")).result()).settings.lab).toBe("basis");
  expect(waits).toEqual([]);
});

test("if the rest cannot be had, the page says so, and a reload finds the person's place", async ({
  context,
  site,
}) => {
  // The failure also reaches the console, which the `page` fixture would take for a fault.
  const page = await context.newPage();
  await withholdRest(page, { isOffline: true });
  await page.goto(site.app);
  await page.getByRole("slider").first().fill("9");
  await expect(page).toHaveURL(/degree=9/);
  await page.getByRole("link", { name: "Next lab" }).click();
  await expect(page.getByRole("alert")).toContainText("the rest of it could not be downloaded");

  await page.unrouteAll();
  await page.reload();
  const lab = new Lab(page.locator("overfit-lab"));
  if ((await lab.result()).settings.lab !== "fit") await lab.follow("Previous lab");
  expect((await lab.result()).settings).toMatchObject({ lab: "fit", degree: 9 });
});
