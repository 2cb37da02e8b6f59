import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { levelNamed, testEachLevel } from "./levels.js";

/** Throws unless the file is well-formed XML. */
const parse = (path) => new JSDOM(readFileSync(path), { contentType: "image/svg+xml" }).window.document.documentElement;
const textsOf = (svg) => [...svg.querySelectorAll("text")].map((text) => text.textContent);

testEachLevel("the SVG is well formed, with room numbers and names as text", (level) => {
  const svg = parse(level.export("svg", "--pixels", "40"));
  assert.equal(svg.getAttribute("viewBox"), `0 0 ${(level.frame[2] + 2) * 40} ${(level.frame[3] + 2) * 40}`);
  const labels = level.data.rooms.flatMap(({ number, name }) => [number ?? [], name ?? []].flat().map(String));
  assert.deepEqual(textsOf(svg).sort(), labels.sort());
});

test("the players' SVG has no room numbers or names", () => {
  assert.deepEqual(textsOf(parse(levelNamed("annotated").export("svg", "--audience", "players"))), []);
});
