import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { byName, cellsOf, folder, readJson, run, testEachLevel } from "./levels.js";

mkdirSync(join(folder, "mapeditor.org"));
writeFileSync(join(folder, "mapeditor.org/tiled.conf"), "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");

testEachLevel("Tiled reads the cells, collision and objects", (level) => {
  run("tiled", "--export-map", "json", level.export("tmj"), "resaved.json");
  const map = readJson(join(folder, "resaved.json"));
  const layer = byName(map.layers.map((value) => ({ name: value.name, value })));
  const [{ tiles, firstgid }] = map.tilesets;
  const collides = (gid) => {
    const shape = tiles.find(({ id }) => id === gid - firstgid)?.objectgroup?.objects[0];
    return shape?.width === map.tilewidth && shape?.height === map.tileheight;
  };
  assert.deepEqual(level.cellsWhere(layer.Floor.data, (gid) => gid && !collides(gid)), level.floor);
  assert.deepEqual(level.cellsWhere(layer.Walls.data, collides), level.walls);

  const objects = map.layers.flatMap((each) => each.objects ?? []);
  level.assertTiledObjects(objects.map((object) => ({ ...object, properties: byName(object.properties) })));
  assert.deepEqual(layer.Items.objects.map((item) => byName(item.properties).undercroft_id), level.items.map(({ id }) => id));
  assert.ok(objects.every(({ id }) => id < map.nextobjectid));
  for (const { name, type, value } of objects.flatMap(({ properties }) => properties)) {
    const plain = { boolean: "bool", string: "string", number: Number.isInteger(value) ? "int" : "float" };
    assert.equal(type, name === "opened_by" ? "object" : plain[typeof value], name);
  }
  const { name, seed, origin_x, origin_y } = byName(map.properties);
  assert.deepEqual([name, seed, origin_x, origin_y], [level.data.name ?? "", level.data.recipe.seed, ...level.data.grid.origin]);
});

testEachLevel("tmxrasterizer draws each thing on its cell", (level) => {
  const map = level.export("tmj");
  /** Gives, for each cell, a function from a place in it to that pixel's [r, g, b, a]. */
  const draw = (...layers) => {
    run("tmxrasterizer", "--no-smoothing", ...layers.flatMap((name) => ["--show-layer", name]), map, "drawn.png");
    const { width, height, data } = PNG.sync.read(readFileSync(join(folder, "drawn.png")));
    const columns = level.frame[2];
    assert.deepEqual([width, height], [columns * 32, level.frame[3] * 32]);
    return cellsOf(level.frame).map((_, i) => (x, y) =>
      data.subarray(4 * ((Math.floor(i / columns) * 32 + y) * width + (i % columns) * 32 + x)).subarray(0, 4));
  };
  const cells = draw("Floor", "Walls");
  assert.deepEqual(level.cellsWhere(cells, (pixel) => pixel(16, 16)[3] === 255), new Set([...level.floor, ...level.walls]));

  // A wall has a pale edge towards each floor cell beside it.
  [[16, 3], [28, 16], [16, 28], [3, 16]].forEach((place, side) => {
    const edged = level.cellsWhere(cells, (pixel) => pixel(...place)[2] > 180);
    assert.deepEqual(edged, new Set([...level.walls].filter((cell) => level.maskAt(cell) & (1 << (2 * side)))));
  });

  const inside = cellsOf([2, 2, 28, 28]).map((place) => place.split(",").map(Number));
  const marked = level.cellsWhere(draw("Items"), (pixel) => inside.some((place) => pixel(...place)[3] > 0));
  assert.deepEqual(marked, new Set(level.items.map(({ at }) => String(at))));
});
