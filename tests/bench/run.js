// Runs the named sections of the benchmark, or all, and prints Markdown. docs/performance.md has the method.
import { launch } from "./harness/browser.js";
import { serveBuilds } from "./harness/builds.js";
import { describeMachine } from "./harness/machine.js";

const sections = [
  "fit",
  "trees",
  "draw",
  "network",
  "features",
  "drag",
  "size",
  "growth",
  "lecture",
  "marking",
  "load",
];
const named = process.argv.slice(2);
const unknown = named.find((name) => !sections.includes(name));
if (unknown) {
  console.error(`bench: there is no section "${unknown}". Choose from ${sections.join(", ")}.`);
  process.exit(2);
}

let sites = [];
const browser = await launch();
try {
  sites = await serveBuilds();
  console.log(describeMachine(browser));
  for (const name of named.length > 0 ? named : sections) {
    const start = performance.now();
    const { measure } = await import(`./sections/${name}.js`);
    console.log(`\n## ${name}\n`);
    console.log(await measure({ browser, site: sites[0], sites }));
    // A page left open would share the cores with the next section.
    for (const context of browser.contexts()) await context.close();
    console.error(`bench: ${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  }
} catch (error) {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
