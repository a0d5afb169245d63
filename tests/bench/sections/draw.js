// From a slider's input event to 1,000 curves rasterised at 1200x700.
import { Lab, script } from "../../browser/support.js";
import { plotRows, requireAgreement, requireSameInk } from "../harness/agreement.js";
import { inPage, openLab } from "../harness/browser.js";
import { checkPeers, mlMatrix, numPy, work } from "../harness/curve-peers.js";
import { withPython } from "../harness/python.js";
import { race } from "../harness/race.js";
import { paragraphs, percent } from "../harness/report.js";

const WIDTH = 1200;
const HEIGHT = 700;

/** Drags the degree up by one stop with the mouse: a new degree makes us refit, as the peers do. */
async function timeDrag(page) {
  const lab = inPage(page, "page/lab.js");
  const redraw = inPage(page, "page/redraw.js");
  const slider = page.getByRole("slider");
  const box = await slider.boundingBox();
  const last = Number(await slider.getAttribute("max"));
  const moveTo = (stop) => page.mouse.move(box.x + 10 + (stop / last) * (box.width - 20), box.y + box.height / 2);
  await moveTo(work.degree - 1);
  await page.mouse.down();
  // From rest: in the middle of a drag, the work is spread over frames to keep the slider moving.
  await lab.finish();
  await lab.settle(300);
  await redraw.watchNextInput();
  await moveTo(work.degree);
  if (Number(await slider.inputValue()) !== work.degree) throw new Error("The mouse missed the slider's stop.");
  const milliseconds = await redraw.milliseconds();
  await page.mouse.up();
  return milliseconds;
}

/** Where and how the peers must draw to match our picture. */
async function viewOf(page, picture) {
  const toPixel = await new Lab(page.locator("overfit-lab")).calibrate();
  const [across, down] = toPixel(0, 0).map((offset, i) => ({ offset, scale: toPixel(1, 1)[i] - offset }));
  return { width: WIDTH, height: HEIGHT, ...plotRows(picture, WIDTH), across, down, colour: "#e08a00", opacity: 0.06 };
}

/** The element alone on a page, with the work drawn at full size. */
async function openFigure(browser, site) {
  const settings = { ...work, figures: "fit", controls: "degree", text: "off", theme: "light" };
  const attributes = Object.entries(settings).map(([key, value]) => `${key}="${value}"`);
  const address = site.page(`${script}<overfit-lab ${attributes.join(" ")}></overfit-lab>`);
  const { page, lab } = await openLab(browser, address, { device: { viewport: { width: 1320, height: 1000 } } });
  await inPage(page, "page/redraw.js").sizeCanvas(WIDTH, HEIGHT);
  await timeDrag(page);
  return { page, picture: await lab.pixels(), ...(await lab.resampling()) };
}

export async function measure(bench) {
  const builds = [];
  for (const site of bench.sites) builds.push(await openFigure(bench.browser, site));
  const [{ page, picture, problem, curves }, ...baseline] = builds;
  for (const theirs of baseline) requireAgreement("The baseline's curves", curves, theirs.curves, 1e-7);
  const view = await viewOf(page, picture);

  return withPython(async (ask) => {
    const peers = [
      { ...(await mlMatrix(bench)), target: 20 },
      { ...(await numPy(ask, "stacked")), target: 20 },
    ];
    const agreement = await checkPeers(peers, problem, curves);
    const overlaps = [];
    for (const peer of peers) {
      await peer.setView(view);
      await peer.timeDraw();
      overlaps.push(requireSameInk(`The picture of ${peer.drawName}`, picture, await peer.pixels(), view));
    }
    const results = await race(
      builds.map((build) => () => timeDrag(build.page)),
      peers.map(({ drawName, timeDraw, target }) => ({ name: drawName, time: timeDraw, target })),
    );
    const ink = `The inked regions overlap by ${percent(Math.min(...overlaps))} or more.`;
    return paragraphs(results, `${agreement} ${ink}`);
  });
}
