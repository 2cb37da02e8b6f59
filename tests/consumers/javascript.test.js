import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { boxOf, cellsOf, cli, inProject, levelNamed, pointOf, readJson, testEachLevel } from "./levels.js";

// No package.json above the loader says that it is a module, so it is imported by its text.
const source = readFileSync(inProject("docs/loaders/load_level.js"), "base64");
const { loadLevel } = await import(`data:text/javascript;base64,${source}`);
const validate = new Ajv({ strict: false }).compile(readJson(inProject("docs/level.schema.json")));

testEachLevel("the JavaScript loader reads the level", (level) => {
  assert.ok(validate(level.data), JSON.stringify(validate.errors));
  const loaded = loadLevel(level.data);
  const { left, top, width, height } = loaded.bounds;
  const cells = (passes) => new Set(cellsOf([left - 2, top - 2, width + 4, height + 4]).filter((cell) => passes(...pointOf(cell))));
  assert.deepEqual(cells(loaded.isFloor), level.floor);
  assert.deepEqual(cells((x, y) => loaded.tileAt(x, y) === "#"), level.walls);
  assert.deepEqual(cells((x, y) => loaded.tileAt(x, y) === "+"), level.doorCells);
  assert.deepEqual(new Set(loaded.doors.map(boxOf).flatMap(cellsOf)), level.doorCells);
  for (const cell of level.walls) assert.equal(loaded.wallMask(...pointOf(cell)), level.maskAt(cell));
  const summary = (items) => new Set(items.map(({ id, kind, at, key }) => String([id, kind, at, key])));
  assert.deepEqual(summary(loaded.items), summary(level.data.items));
  for (const { from, to, area } of level.data.hallways)
    assert.equal(loaded.rooms.find(({ id }) => id === from).neighbours.includes(to), area.length > 0);

  let [x, y] = loaded.start;
  for (const move of level.data.derived.solution) {
    [x, y] = [x + ({ e: 1, w: -1 }[move] ?? 0), y + ({ s: 1, n: -1 }[move] ?? 0)];
    // Bumping a chest open takes a move, so the walk can only be followed up to the first one.
    if (loaded.items.some(({ kind, at }) => kind === "chest" && String(at) === `${x},${y}`)) break;
    assert.ok(loaded.isFloor(x, y));
  }
  assert.ok(JSON.parse(cli("play", level.source, "--moves", level.data.derived.solution, "--peaceful", "--json")).won);
});

test("the JavaScript loader refuses a level file that is not an export", () => {
  assert.throws(() => loadLevel(readJson(levelNamed("version-1").source)), /Not an Undercroft JSON export/);
});
