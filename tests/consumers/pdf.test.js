import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, levelNamed, pointOf, run, testEachLevel } from "./levels.js";

const pagesOf = (path) => run("pdftotext", "-raw", path, "-").split("\f").slice(0, -1).map((page) => page.replace(/\s+/g, " "));

testEachLevel("the PDF's key has each room in order, with its notes and keys", (level) => {
  const [map, ...pages] = pagesOf(level.export("pdf", "--feet", "10"));
  for (const words of [level.data.name ?? "", "One square is 10 feet."]) assert.ok(map.includes(words), words);
  const key = pages.join(" ");
  const rooms = level.data.rooms.filter((room) => "number" in room).sort((a, b) => a.number - b.number);
  const starts = rooms.map(({ number, name }) => key.indexOf(name ? `Room ${number}: ${name}` : `Room ${number} `));
  assert.ok(starts.length > 0 && starts.every((start, i) => start > (starts[i - 1] ?? -1)), key);
  rooms.forEach((room, i) => {
    const keys = level.items.filter(({ kind, at }) => kind === "key" && room.area.flatMap(cellsOf).includes(String(at)));
    for (const words of [room.notes?.replace(/\s+/g, " ") ?? "", ...keys.map((item) => `${item.key} key`)])
      assert.ok(key.slice(starts[i], starts[i + 1]).toLowerCase().includes(words.toLowerCase()), `${words} in room ${room.number}`);
  });
});

test("the players' PDF has no key and no room names", () => {
  const level = levelNamed("annotated");
  const pages = pagesOf(level.export("pdf", "--audience", "players", "--feet", "5"));
  assert.deepEqual(pages.map((page) => page.trim()), [`${level.data.name} One square is 5 feet.`]);
});

test("a tiled PDF has a page for each 7 by 11 cells of A4 that have floor", () => {
  const level = levelNamed("scatter");
  const sheetOf = ([x, y]) => `Row ${Math.floor((y - level.frame[1]) / 11) + 1}, column ${Math.floor((x - level.frame[0]) / 7) + 1}`;
  const pages = pagesOf(level.export("pdf", "--tiled", "--paper", "a4", `--frame=${level.frame}`));
  assert.deepEqual(pages.flatMap((page) => page.match(/Row \d+, column \d+/) ?? []).sort(), [...new Set([...level.floor].map(pointOf).map(sheetOf))].sort());
});
