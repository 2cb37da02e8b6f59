// No importer of Universal VTT can be installed, so these are the rules that the importers rely on.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { boxOf, cellsOf, cli, folder, levelNamed, pointOf, readJson, testEachLevel } from "./levels.js";

/** The sides of length one along a polyline, each as its middle. */
const sidesAlong = (line) => line.slice(1).flatMap((to, i) => {
  const [dx, dy] = [to.x - line[i].x, to.y - line[i].y];
  const length = Math.hypot(dx, dy);
  assert.ok(length > 0 && dx * dy === 0);
  return Array.from({ length }, (_, n) => `${line[i].x + (dx / length) * (n + 0.5)},${line[i].y + (dy / length) * (n + 0.5)}`);
});

testEachLevel("Universal VTT has the walls, doors and lights", (level) => {
  const vtt = readJson(level.export("dd2vtt", "--pixels", "8"));
  const [left, top, width, height] = [level.frame[0] - 1, level.frame[1] - 1, level.frame[2] + 2, level.frame[3] + 2];
  const middleOf = ([x, y, w, h]) => ({ x: x - left + w / 2, y: y - top + h / 2 });
  const sidesAround = (cells) => [...cells].map(pointOf).flatMap(([x, y]) => [[1, 0], [0, 1], [-1, 0], [0, -1]]
    .filter(([dx, dy]) => !cells.has(`${x + dx},${y + dy}`))
    .map(([dx, dy]) => `${x - left + 0.5 + dx / 2},${y - top + 0.5 + dy / 2}`)).sort();

  assert.equal(vtt.format, 0.3);
  assert.deepEqual(vtt.resolution, { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: 8 });
  const picture = PNG.sync.read(Buffer.from(vtt.image, "base64"));
  assert.deepEqual([picture.width, picture.height], [width * 8, height * 8]);

  const secret = level.doors.filter(({ kind }) => kind === "secret").map(boxOf).flatMap(cellsOf);
  const open = new Set([...level.floor].filter((cell) => !secret.includes(cell)));
  const walls = vtt.line_of_sight.flatMap(sidesAlong).sort();
  assert.deepEqual(walls, sidesAround(open));
  for (const line of vtt.line_of_sight) {
    assert.deepEqual(line.at(-1), line[0]);
    line.slice(2).forEach(({ x, y }, i) => assert.ok(x !== line[i].x && y !== line[i].y, "straight runs are merged"));
  }
  const solid = new Set(level.items.filter((item) => item.solid).map(({ at }) => String(at)));
  assert.deepEqual(vtt.objects_line_of_sight.flatMap(sidesAlong).sort(), sidesAround(solid));

  const leaves = level.doors.filter(({ kind }) => kind !== "arch" && kind !== "secret");
  assert.deepEqual(new Set(vtt.portals.map(({ position }) => position)), new Set(leaves.map(boxOf).map(middleOf)));
  for (const { position, bounds: [a, b], rotation, closed, freestanding } of vtt.portals) {
    assert.deepEqual(position, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    assert.ok(Math.abs(rotation - Math.atan2(b.y - a.y, b.x - a.x)) < 1e-6);
    assert.deepEqual([closed, freestanding], [true, false]);
    for (const { x, y } of [a, b]) assert.ok(walls.includes(`${x},${y}`), `the door's end at ${x},${y} meets a wall`);
  }

  const lamps = level.items.filter(({ properties }) => properties.light > 0);
  assert.deepEqual(
    new Set(vtt.lights.map((light) => ({ ...light, color: /^[0-9a-f]{8}$/.test(light.color) }))),
    new Set(lamps.map((lamp) => ({ position: middleOf(boxOf(lamp)), range: lamp.properties.light, intensity: 1, color: true, shadows: true }))));
});

test("Universal VTT is the same as for a level with no secret doors, monsters or traps", () => {
  const level = levelNamed("scatter");
  const bare = readJson(level.source);
  const secrets = level.doors.filter(({ kind }) => kind === "secret");
  const dangers = level.items.filter(({ properties }) => properties.health || properties.period);
  assert.ok(secrets.length > 0 && dangers.length > 0);
  const isKept = ({ id }) => ![...secrets, ...dangers].some((hidden) => hidden.id === id);
  Object.assign(bare, { doors: bare.doors.filter(isKept), items: bare.items.filter(isKept) });
  for (const door of secrets) {
    const hallway = bare.hallways.find(({ id }) => id === door.hallway);
    const rest = hallway.area.flatMap(cellsOf).filter((cell) => !cellsOf(boxOf(door)).includes(cell));
    hallway.area = rest.map((cell) => [...pointOf(cell), 1, 1]);
  }
  writeFileSync(join(folder, "bare.undercroft"), JSON.stringify(bare));
  cli("export", "bare.undercroft", "--pixels", "16", "-o", "bare.dd2vtt");
  const { image, ...rest } = readJson(level.export("dd2vtt", "--pixels", "16"));
  const { image: bareImage, ...bareRest } = readJson(join(folder, "bare.dd2vtt"));
  assert.deepEqual(rest, bareRest);
  assert.ok(image === bareImage, "the pictures are the same");
});
