// The first picture on a slow connection, and how far the layout moves as it comes.
import { arrive } from "../harness/arrival.js";
import { desktop, devTools, phone } from "../harness/browser.js";
import { table, verdict, withSpread } from "../harness/report.js";
import { interleave } from "../harness/rounds.js";

const connection = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const coursePage = `
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <h1>Week 3: overfitting</h1>
  <script src="/gzipped/overfit-lab.js"></script>
  <overfit-lab lab="fit" degree="9"></overfit-lab>
  ${"<p>Raise the degree, and watch what happens to the curve between the points.</p>".repeat(20)}`;

async function visit(browser, device, address) {
  // Each page has an empty cache of its own.
  const page = await browser.newPage(device);
  const tools = await devTools(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", connection);
  const arrival = await arrive(page, address);
  await page.close();
  return arrival;
}

export async function measure({ browser, site }) {
  const addresses = { "`index.html`": `${site.origin}/gzipped/`, "The element, above text": site.page(coursePage) };
  const cases = Object.entries(addresses).flatMap(([name, address]) =>
    [desktop, phone].map((device) => ({ name, address, device })),
  );
  // The server compresses each file at its first request.
  for (const address of Object.values(addresses)) {
    const page = await browser.newPage();
    await arrive(page, address);
    await page.close();
  }
  const contenders = cases.map(
    ({ device, address }) =>
      () =>
        visit(browser, device, address),
  );
  const visits = await interleave(contenders, { rounds: 3, warmUps: 0 });

  const row = ({ name, device: { viewport } }, i) => {
    const shift = Math.max(...visits[i].map((each) => each.shift));
    return {
      Page: name,
      Screen: `${viewport.width}x${viewport.height}`,
      "First picture": withSpread(
        visits[i].map((each) => each.milliseconds / 1000),
        " s",
      ),
      "Layout shift, worst": String(Number(shift.toPrecision(2))),
      Target: `no shift, ${verdict(shift === 0)}`,
    };
  };
  return table(cases.map(row));
}
