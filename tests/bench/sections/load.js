// The first picture and the sliders on slow connections, and how far the layout moves as they come.
import { arrive } from "../harness/arrival.js";
import { desktop, devTools, phone } from "../harness/browser.js";
import { table, verdict, withSpread } from "../harness/report.js";
import { interleave, median } from "../harness/rounds.js";

/** By megabits a second: the most seconds until the home page's sliders work. */
const targets = { 1.6: 6, 10: 1.7 };
const connection = (megabits) => ({
  offline: false,
  latency: 150,
  downloadThroughput: (megabits * 1e6) / 8,
  uploadThroughput: 750e3 / 8,
});

const coursePage = `
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <h1>Week 3: overfitting</h1>
  <script async src="/gzipped/overfit-lab.js"></script>
  <overfit-lab lab="fit" degree="9" text="off" style="display:block;min-height:720px"></overfit-lab>
  ${"<p>Raise the degree, and watch what happens to the curve between the points.</p>".repeat(20)}`;

async function visit(browser, { device, address, megabits }) {
  // Each page has an empty cache of its own.
  const page = await browser.newPage(device);
  const tools = await devTools(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", connection(megabits));
  const arrival = await arrive(page, address);
  await page.close();
  return arrival;
}

export async function measure({ browser, site }) {
  const addresses = { "`index.html`": `${site.origin}/gzipped/`, "The element, above text": site.page(coursePage) };
  const cases = Object.entries(addresses).flatMap(([name, address]) =>
    [desktop, phone].flatMap((device) => [1.6, 10].map((megabits) => ({ name, address, device, megabits }))),
  );
  // The server compresses each file at its first request.
  for (const address of Object.values(addresses)) {
    const page = await browser.newPage();
    await arrive(page, address);
    await page.close();
  }
  const contenders = cases.map((each) => () => visit(browser, each));
  const visits = await interleave(contenders, { rounds: 3, warmUps: 0 });

  const row = ({ name, address, megabits, device: { viewport } }, i) => {
    const all = (key) => visits[i].map((each) => each[key]);
    const most = targets[megabits];
    const isHomePage = address.endsWith("/gzipped/");
    return {
      Page: name,
      Screen: `${viewport.width}x${viewport.height}`,
      "Mbit/s": String(megabits),
      "First picture": withSpread(all("picture"), " s"),
      "Sliders working": withSpread(all("sliders"), " s"),
      "Layout shift, worst": String(Number(Math.max(...all("shift")).toPrecision(2))),
      Target: isHomePage ? `sliders in ${most} s, ${verdict(median(all("sliders")) <= most)}` : "",
    };
  };
  return table(cases.map(row));
}
