# Loads Undercroft's JSON export in Godot 3. Every cell is a Vector2 in level cells, and may be negative.
#
#     var level = preload("load_level.gd").new()
#     if level.read("res://crypt.json") == OK:
#         for cell in level.floors:
#             $TileMap.set_cellv(cell, 0)
extends Reference

var floors = {} # Cell to "." or "+".
var walls = {} # Cell to the mask of its neighbours that are floor.
var doors = {} # Cell to the door that covers it.
var items = [] # In drawing order, each with a "cell".


func read(path):
	var file = File.new()
	var error = file.open(path, File.READ)
	if error != OK:
		return error
	var data = parse_json(file.get_as_text())
	if typeof(data) != TYPE_DICTIONARY or data.get("format") != "undercroft-level" or not data.has("grid"):
		return ERR_FILE_UNRECOGNIZED

	for y in int(data.grid.height):
		for x in int(data.grid.width):
			var cell = _vector(data.grid.origin) + Vector2(x, y)
			var tile = data.grid.rows[y][x]
			if tile == "#":
				walls[cell] = int(data.derived.wall_masks[y][x])
			elif tile != " ":
				floors[cell] = tile

	var broken = {}
	for hallway in data.get("hallways", []):
		broken[hallway.id] = hallway.area.empty()
	for door in data.get("doors", []):
		if broken[door.hallway]:
			continue
		var size = _vector(door.get("size", [1, 1]))
		for y in int(size.y):
			for x in int(size.x):
				doors[_vector(door.at) + Vector2(x, y)] = door

	items = data.derived.items
	for item in items:
		item["cell"] = _vector(item.at)
	return OK


func _vector(pair):
	return Vector2(pair[0], pair[1])
