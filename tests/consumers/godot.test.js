import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boxOf, cellsOf, folder, inProject, run, testEachLevel } from "./levels.js";

copyFileSync(inProject("docs/loaders/load_level.gd"), join(folder, "load_level.gd"));
writeFileSync(join(folder, "project.godot"), "config_version=4\n");
writeFileSync(join(folder, "report.gd"), `extends SceneTree
func named(cells):
	var result = {}
	for cell in cells:
		result["%d,%d" % [cell.x, cell.y]] = cells[cell]
	return result
func _init():
	var level = load("res://load_level.gd").new()
	var error = level.read("res://level.json")
	var items = []
	for item in level.items:
		items.append([item.kind, [item.cell.x, item.cell.y], item.properties])
	print("loaded ", to_json([error, named(level.floors), named(level.walls), named(level.doors), items]))
	quit()
`);

testEachLevel("the Godot loader reads the level", (level) => {
  copyFileSync(level.export("json"), join(folder, "level.json"));
  const output = run("godot3-server", "--path", folder, "--script", "report.gd");
  const [error, floors, walls, doors, items] = JSON.parse(output.match(/^loaded (.*)/m)[1]);
  const table = (cells, valueOf) => Object.fromEntries([...cells].map((cell) => [cell, valueOf(cell)]));
  assert.equal(error, 0);
  assert.deepEqual(floors, table(level.floor, (cell) => (level.doorCells.has(cell) ? "+" : ".")));
  assert.deepEqual(walls, table(level.walls, (cell) => level.maskAt(cell)));
  assert.deepEqual(doors, table(level.doorCells, (cell) => level.doors.find((door) => cellsOf(boxOf(door)).includes(cell))));
  assert.deepEqual(items, level.items.map(({ kind, at, properties }) => [kind, at, properties]));
});
