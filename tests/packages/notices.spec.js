import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dist, root } from "../tools/server.js";
import { runIn } from "./support.js";

/** The words with which MIT and its kin, Apache, BSD, Zlib and CC0 give their permission. */
const grant = /Permission is (hereby )?granted|Grant of Copyright License|Redistribution and use|Affirmer hereby/;

/** The built notices, as pairs of a heading and its text. */
function sections() {
  const notices = readFileSync(join(dist, "THIRD-PARTY-LICENCES.txt"), "utf8");
  return notices
    .split(/^={80}\n(?=.*\n={80}$)/m)
    .slice(1)
    .map((section) => section.split(/\n={80}\n\n/));
}

for (const crate of ["overfit-lab", "overfit-workbook"]) {
  test(`every library in ${crate} is credited, and has its licence text`, () => {
    const options = ["--locked", "--target=wasm32-unknown-unknown", "--edges=normal", "--prefix=none"];
    const tree = runIn(root, "cargo", "tree", "--package", crate, ...options);
    const libraries = [...tree.matchAll(/^(?!overfit-)(\S+) v(\S+)/gm)];
    expect(libraries.map(([, name]) => name)).toContain("wasm-bindgen");

    const all = sections();
    const credits = new Map(all).get("Libraries").split("\n");
    const licensed = all.filter(([, text]) => grant.test(text)).flatMap(([heading]) => heading.split(/,? /));
    const isWhole = ([, name, version]) => credits.includes(`${name} ${version}`) && licensed.includes(name);
    expect(libraries.filter((library) => !isWhole(library)).map(([line]) => line)).toEqual([]);
  });
}

test("a text that libraries share is given once", () => {
  const texts = sections().map(([, text]) => text.trimEnd());
  expect(texts.filter((text, place) => texts.indexOf(text) !== place)).toEqual([]);
});

test("each font has its makers' copyright line and licence", () => {
  const fonts = new Map(sections()).get("Fonts");
  expect(fonts).toMatch(/Copyright \(c\) 2016-2020 The Inter Project Authors[^]*SIL OPEN FONT LICENSE Version 1\.1/);
  expect(fonts).toMatch(/Copyright 2012--2014 for the Latin Modern math extensions[^]*of the GUST Font License/);
});

test("the digits are credited", () => {
  expect(readFileSync(join(dist, "THIRD-PARTY-LICENCES.txt"), "utf8")).toMatch(/Alpaydin[^]*CC BY 4\.0/);
});
