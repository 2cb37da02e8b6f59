// The levels that every consumer is given, and what each should find in them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const folder = mkdtempSync(join(tmpdir(), "undercroft-consumers-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

// The programs keep their settings in the temporary folder.
const env = { ...process.env, LC_ALL: "C.UTF-8", QT_QPA_PLATFORM: "offscreen" };
for (const name of ["CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR"]) env[`XDG_${name}`] = folder;

export const run = (program, ...args) =>
  execFileSync(program, args, { env, cwd: folder, encoding: "utf8", stdio: "pipe", timeout: 60_000 });
export const cli = (...args) => run(process.env.UNDERCROFT_CLI ?? inProject("build/release/bin/undercroft-cli"), ...args);

/** The cells of [x, y, width, height], each as "x,y". */
export const cellsOf = ([x, y, width, height]) =>
  Array.from({ length: width * height }, (_, i) => `${x + (i % width)},${y + Math.floor(i / width)}`);
export const pointOf = (cell) => cell.split(",").map(Number);
export const boxOf = (thing) => [...thing.at, ...(thing.size ?? [1, 1])];

function boundsOf(area) {
  const [left, top] = [0, 1].map((axis) => Math.min(...area.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...area.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

/** Floor and walls are worked out from the rooms and hallways, and not taken from the export's grid. */
class Level {
  constructor(name, source) {
    Object.assign(this, { name, source });
    const data = (this.data = readJson(this.export("json")));
    this.frame = [...data.grid.origin, data.grid.width, data.grid.height];
    this.floor = new Set([...data.rooms, ...data.hallways].flatMap(({ area }) => area.flatMap(cellsOf)));
    const near = [...this.floor].map(pointOf).flatMap(([x, y]) => cellsOf([x - 1, y - 1, 3, 3]));
    this.walls = new Set(near.filter((cell) => !this.floor.has(cell)));
    this.doors = data.doors.filter((door) => data.hallways.find(({ id }) => id === door.hallway).area.length > 0);
    this.doorCells = new Set(this.doors.map(boxOf).flatMap(cellsOf));
    this.items = data.derived.items;
    assert.ok(this.floor.size > 0 && this.doors.length > 0 && this.items.length > 0);
  }

  export(extension, ...flags) {
    const path = join(folder, `${this.name}.${extension}`);
    cli("export", this.source, "-o", path, ...flags);
    return path;
  }

  /** The cells whose values, given row by row over the frame, pass the test. */
  cellsWhere(values, passes = Boolean) {
    assert.equal(values.length, this.frame[2] * this.frame[3]);
    return new Set(cellsOf(this.frame).filter((_, i) => passes(values[i])));
  }

  maskAt(cell) {
    const [x, y] = pointOf(cell);
    const around = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
    return around.reduce((mask, [dx, dy], bit) => mask | (this.floor.has(`${x + dx},${y + dy}`) << bit), 0);
  }

  /**
   * Compares the rooms, doors, items and terrain that a consumer read with the level's. Each is
   * {type, name, box, properties, opener}: the box in cells from the frame's corner, the opener another of them.
   */
  assertThings(found, extension) {
    const link = ({ leads_to }) => leads_to && { leads_to: leads_to.replace(/json$/, extension) };
    const area = (type, thing, more) => ({ ...thing, type, box: boundsOf(thing.area), more });
    const wanted = [
      ...this.data.rooms.map((room) => area("room", room, { number: room.number, notes: room.notes })),
      ...(this.data.terrain ?? []).map((terrain) => area("terrain", terrain)),
      ...this.doors.map((door) => ({ ...door, type: "door", box: boxOf(door), more: { kind: door.kind } })),
      ...this.items.map((item) => ({
        ...item, type: item.kind, box: boxOf(item), more: { solid: item.solid, ...link(item.properties) },
        name: this.data.items.find(({ id }) => id === item.id).name,
      })),
    ];
    const label = (type, [x, y, width, height], left, top) => `${type} ${[x + left, y + top, width, height]}`;
    const read = found.map(({ type, box }) => label(type, box, ...this.frame));
    const labels = wanted.map(({ type, box }) => label(type, box, 0, 0));
    assert.deepEqual([...read].sort(), [...labels].sort());
    wanted.forEach((thing, i) => {
      const { name, properties, opener } = found[read.indexOf(labels[i])];
      assert.equal(name ?? "", thing.name ?? "");
      for (const [key, value] of Object.entries({ ...thing.properties, ...thing.more, key: thing.key })) {
        const isWide = Number.isInteger(value) && value !== (value | 0);
        assert.equal(properties[key] ?? undefined, isWide ? String(value) : value, `${key} of ${labels[i]}`);
      }
      const isLock = thing.key && thing.type !== "key";
      assert.deepEqual(opener && [opener.type, opener.properties.key], isLock ? ["key", thing.key] : undefined);
    });
  }

  /** The same, for objects in Tiled's shape, with their properties by name. */
  assertTiledObjects(objects) {
    const things = objects.map(({ id, type, name, properties, gid, polygon, x, y, width, height }) => {
      const pixels = polygon
        ? boundsOf(polygon.map((corner) => [x + corner.x, y + corner.y, 0, 0]))
        : [x, gid ? y - height : y, width, height];
      return { id, type, name, properties, box: pixels.map((value) => value / 32) };
    });
    for (const thing of things) thing.opener = things.find(({ id }) => id === thing.properties.opened_by);
    this.assertThings(things, "tmj");
  }
}

export const byName = (properties) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

const generated = (...flags) => (path) => {
  cli("generate", "--seed", "7", "--rooms", "12", "--locks", "2", "--secrets", "70", ...flags, "-o", path);
  return path;
};

/** Has what the generator does not make: every type of property, awkward text, a locked exit, a broken door. */
function annotated(path) {
  const level = readJson(inProject("tests/fixtures/version-1.undercroft"));
  const item = (id) => level.items.find((each) => each.id === id);
  const properties = { count: -3, weight: 0.5, cursed: false, motto: "Æ <&>", wide: 3_000_000_000 };
  Object.assign(level.rooms[0], { name: "<Æ> & co", notes: "Mind the <b>step</b>.", properties });
  Object.assign(level.doors[0], { properties });
  Object.assign(item("o"), { name: "Needle", properties });
  Object.assign(item("x"), { key: "red", properties: { leads_to: "below.undercroft" } });
  level.doors.push({ id: "lost", hallway: "broken", at: [9, 6], kind: "door" });
  level.items.push({ id: "p", kind: "pillar", at: [11, 1] }, { id: "t", kind: "torch", at: [0, 4] });
  level.terrain = [{ id: "pool", name: "water", area: [[2, 0, 2, 2]] }];
  writeFileSync(path, JSON.stringify(level));
  return path;
}

const sources = {
  ...Object.fromEntries(["scatter", "classic", "bsp", "cyclic"].map((style) => [style, generated("--style", style)])),
  wide: generated("--hallway-width", "3"),
  "version-1": () => inProject("tests/fixtures/version-1.undercroft"),
  watabou: () => inProject("tests/fixtures/one-page-dungeon.json"),
  annotated,
};
const levels = {};
export const levelNamed = (name) => (levels[name] ??= new Level(name, sources[name](join(folder, `${name}.undercroft`))));

export function testEachLevel(title, check, options = {}) {
  for (const name of Object.keys(sources)) test(`${title}: ${name}`, options, () => check(levelNamed(name)));
}
