import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { byName, levelNamed, readJson, testEachLevel } from "./levels.js";

const { window } = new JSDOM();
for (const name of ["window", "self", "document", "navigator", "Image", "HTMLElement", "HTMLCanvasElement", "HTMLImageElement", "DOMParser"])
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true, writable: true });
// Node 18 cannot import these packages' modules, so it takes their CommonJS builds.
const require = createRequire(import.meta.url);
const { TiledResource } = require("@excaliburjs/plugin-tiled");
const { LdtkResource } = require("@excaliburjs/plugin-ldtk");

async function load(Resource, path) {
  const resource = new Resource(path, { headless: true, strict: true, fileLoader: async () => readJson(path) });
  await resource.load();
  return resource;
}

testEachLevel("Excalibur reads the Tiled map", async (level) => {
  const map = await load(TiledResource, level.export("tmj"));
  const [floor, walls] = map.getTileLayers();
  assert.deepEqual(level.cellsWhere(floor.data), level.floor);
  assert.deepEqual(level.cellsWhere(walls.tilemap.tiles, (tile) => tile.getColliders().length > 0), level.walls);
  const objects = map.getObjectLayers().flatMap((layer) => layer.objects);
  // The plugin's own map of properties has its text in lower case, so these are the ones that it parsed.
  level.assertTiledObjects(objects.map((object) => ({
    ...object.tiledObject, ...object, type: object.class, properties: byName(object.tiledObject.properties),
  })));
});

testEachLevel("Excalibur reads the LDtk project", async (level) => {
  const project = await load(LdtkResource, level.export("ldtk"));
  const [grid] = project.getIntGridLayers();
  const { intGridValues } = project.data.defs.layers.find(({ uid }) => uid === grid.ldtkLayer.layerDefUid);
  const cells = (...names) => level.cellsWhere(grid.ldtkLayer.intGridCsv, (cell) =>
    names.includes(intGridValues.find(({ value }) => value === cell)?.identifier));
  assert.deepEqual(cells("floor", "door"), level.floor);
  assert.deepEqual(cells("door"), level.doorCells);
  assert.deepEqual(cells("wall", "solid_wall"), level.walls);
});

testEachLevel("Excalibur reads the LDtk entities", async (level) => {
  const project = await load(LdtkResource, level.export("ldtk"));
  const entities = [...project.getEntityLayers()[0].ldtkToEntity.keys()];
  const things = entities.map(({ iid, __identifier, px, width, height, fieldInstances }) => {
    const properties = Object.fromEntries(fieldInstances.map((field) => [field.__identifier, field.__value]));
    const box = [...px, width, height].map((pixels) => pixels / 16);
    return { iid, type: __identifier.toLowerCase(), name: properties.name, box, properties };
  });
  for (const thing of things) thing.opener = things.find(({ iid }) => iid === thing.properties.opened_by?.entityIid);
  level.assertThings(things, "ldtk");
});

test("the Tiled map's walls stop an actor in Excalibur", async () => {
  const level = levelNamed("scatter");
  const [, walls] = (await load(TiledResource, level.export("tmj"))).getTileLayers();
  assert.deepEqual(level.cellsWhere(walls.tilemap.tiles, (tile) => tile.solid), level.walls);
});

test("the LDtk project's walls stop an actor in Excalibur", async () => {
  const level = levelNamed("scatter");
  const [grid] = (await load(LdtkResource, level.export("ldtk"))).getIntGridLayers();
  assert.deepEqual(level.cellsWhere(grid.tilemap.tiles, (tile) => tile.solid), level.walls);
});
