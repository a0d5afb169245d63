// Runs the app and the element in Firefox and WebKit, through their own WebDrivers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { labIds } from "../browser/support.js";
import { dist, root, serve } from "./server.js";

const browsers = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** In the page: moves a slider, and reports the numbers and the canvas. Then runs a training lab. */
async function exercise() {
  await customElements.whenDefined("overfit-lab");
  const element = document.querySelector("overfit-lab");
  await element.set({ lab: "deep-linear", depth: 4 });
  const rank = (await element.result()).readouts.effective_rank;
  await element.set({ lab: "fit", theme: "light" });
  const slider = element.shadowRoot.querySelector("input[type=range]");
  slider.value = 9;
  slider.dispatchEvent(new Event("input"));
  const { readouts } = await element.result();
  const canvas = element.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const blue = data.filter((red, i) => i % 4 === 0 && red < 60 && data[i + 2] > 180).length;
  return { loo: readouts.loo_rmse, blue, rank };
}

/** In a host's page: every lab's verdict, and what depends most on the browser. */
async function tour(labIds) {
  await customElements.whenDefined("overfit-lab");
  const element = document.querySelector("overfit-lab");
  const inside = (selector) => element.shadowRoot.querySelector(selector);
  const verdicts = [];
  for (const lab of labIds) {
    await element.set({ lab });
    verdicts.push((await element.result()).verdict);
  }
  await element.set({ lab: "fit", src: "/tables/workbook.xlsx" });
  const { data } = await element.result();
  dispatchEvent(new Event("beforeprint"));
  const isPrinted = Boolean(inside(".paper canvas[width]"));
  dispatchEvent(new Event("afterprint"));
  return { verdicts, y: data.y, isPrinted, isDark: Boolean(inside(".lab.dark")), width: element.offsetWidth };
}

async function smokeTest(name, { driver, capabilities }, addresses) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${name}: ${value?.message}`);
    return value;
  }
  let session;
  try {
    for (let tries = 0; tries < 50 && !(await send("GET", "/status").catch(() => null)); tries++) await sleep(200);
    session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await send("POST", `${session}/window/rect`, { width: 1280, height: 860 });
    await send("POST", `${session}/timeouts`, { script: 240_000 });
    async function visit(url, work, argument) {
      await send("POST", `${session}/url`, { url });
      const script = `(${work})(arguments[0]).then(arguments[1], (error) => arguments[1]({ error: String(error) }))`;
      const { error, ...seen } = await send("POST", `${session}/execute/async`, { script, args: [argument ?? null] });
      assert.equal(error, undefined);
      return seen;
    }
    const { verdicts, ...onHost } = await visit(darkHost, tour, labIds);
    assert.deepEqual(onHost, { y: [2.5, 3.1, 3.8], isPrinted: true, isDark: true, width: 760 });
    assert.deepEqual(verdicts, (firstVerdicts ??= verdicts));
    console.log(`ok ${name} ${verdicts.join(" ")}`);
    for (const url of addresses) {
      const { loo, blue, rank } = await visit(url, exercise);
      assert.ok(Math.abs(loo - 0.609744) < 1e-5 && blue > 500 && rank < 2.5, `${name}: ${loo}, ${blue}, ${rank}`);
      console.log(`ok ${name} ${url}`);
    }
    mkdirSync(join(root, "tests/output"), { recursive: true });
    writeFileSync(join(root, `tests/output/${name}.png`), await send("GET", `${session}/screenshot`), "base64");
  } finally {
    if (session) await send("DELETE", session);
    child.kill();
  }
}

const site = await serve();
const element = '<script async src="/course/overfit-lab.js"></script><overfit-lab></overfit-lab>';
const guest = site.page(element);
const darkHost = site.page(`<main style="display:flex;background:#111">${element}</main>`);
/** The browsers must agree. */
let firstVerdicts;
for (const [name, browser] of Object.entries(browsers)) {
  await smokeTest(name, browser, [guest, pathToFileURL(join(dist, "overfit-lab.html")).href, site.app]);
}
site.close();
