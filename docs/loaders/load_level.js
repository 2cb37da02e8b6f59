// Loads Undercroft's JSON export. Every x and y is in level cells, and may be negative.
//
//     const level = loadLevel(await (await fetch("crypt.json")).json());

export function loadLevel(data) {
  if (data.format !== "undercroft-level" || !data.grid) throw new Error("Not an Undercroft JSON export");
  const { origin: [left, top], width, height, rows } = data.grid;
  const { derived } = data;
  const facts = new Map(derived.rooms.map((room) => [room.id, room]));
  const broken = new Set((data.hallways ?? []).filter(({ area }) => area.length === 0).map(({ id }) => id));
  const tileAt = (x, y) => rows[y - top]?.[x - left] ?? " ";
  return {
    bounds: { left, top, width, height },
    rooms: (data.rooms ?? []).map((room) => ({ ...room, ...facts.get(room.id) })),
    doors: (data.doors ?? []).filter((door) => !broken.has(door.hallway)).map((door) => ({ size: [1, 1], ...door })),
    items: derived.items,
    start: derived.items.find((item) => item.kind === "start")?.at,
    tileAt,
    isFloor: (x, y) => ".+".includes(tileAt(x, y)),
    wallMask: (x, y) => derived.wall_masks[y - top]?.[x - left] ?? 0,
  };
}
