import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { byName, inProject, readJson, testEachLevel } from "./levels.js";

// The parser needs no browser, once the detection of the device is stubbed out.
const require = createRequire(import.meta.url);
const source = inProject("tests/consumers/node_modules/phaser/src");
const exports = { os: {}, browser: {}, features: {}, canvasFeatures: {} };
require.cache[require.resolve(`${source}/device/index.js`)] = { exports, loaded: true };
const parse = require(`${source}/tilemaps/parsers/tiled/ParseJSONTiled.js`);

testEachLevel("Phaser reads the cells, collision and objects", (level) => {
  const map = parse(level.name, readJson(level.export("tmj")), false);
  const tiles = (name) => map.layers.find((layer) => layer.name === name).data.flat();
  assert.deepEqual(map.layers.map(({ x, y }) => [x, y]), [[0, 0], [0, 0]]);
  assert.deepEqual(level.cellsWhere(tiles("Floor"), (tile) => tile.index > 0 && !tile.properties.collides), level.floor);
  assert.deepEqual(level.cellsWhere(tiles("Walls"), (tile) => tile.properties.collides === true), level.walls);
  const objects = map.objects.flatMap((layer) => layer.objects);
  level.assertTiledObjects(objects.map((object) => ({ ...object, properties: byName(object.properties) })));
});
