// The hardware and versions that head a report.
import { readFileSync } from "node:fs";
import { arch, availableParallelism, cpus, totalmem, type } from "node:os";
import { isQuick } from "./rounds.js";

const { devDependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** The version of a peer from npm. */
export const versionOf = (name) => devDependencies[name];

export function describeMachine(browser) {
  const memory = Math.round(totalmem() / 2 ** 30);
  return [
    `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${memory} GiB, ${type()} ${arch()}.`,
    `Headless Chromium ${browser.version()}, Node.js ${process.versions.node}.`,
    "Figures are medians, with the quartiles in brackets.",
    ...(isQuick ? ["QUICK is set: too few rounds to quote."] : []),
  ].join("\n");
}
