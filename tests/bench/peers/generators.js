// Usage: node generators.js ROOMS...
// Prints lines like those of undercroft-bench, with the rooms that each peer really made.
const dungeon = require("@mikewesthad/dungeon");
const rot = require("rot-js");

const Dungeon = dungeon.default ?? dungeon;
const sides = { min: 6, max: 11 }; // Its sizes include the walls, so these are our default 4 to 9.

/** Each makes a level of about that many rooms, and returns how many it has. */
const peers = {
  "@mikewesthad/dungeon": (rooms, side) =>
    new Dungeon({ width: side, height: side, rooms: { width: sides, height: sides, maxRooms: rooms } }).rooms.length,
  "rot-js Digger": (rooms, side) => new rot.Map.Digger(side, side, { timeLimit: 60000 }).create().getRooms().length,
  "rot-js Rogue": (rooms, side) => {
    const cells = Math.round(Math.sqrt(rooms));
    return new rot.Map.Rogue(side, side, { cellWidth: cells, cellHeight: cells }).create().rooms.flat().length;
  },
};

// Rogue logs each room that it fails to connect.
console.log = () => {};

const at = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

for (const rooms of process.argv.slice(2).map(Number)) {
  for (const [name, make] of Object.entries(peers)) {
    if (name === "rot-js Digger" && rooms > 1000) continue; // It would take minutes.
    const side = Math.ceil(14 * Math.sqrt(rooms));
    const times = [];
    const made = [];
    const end = performance.now() + 1000;
    while (performance.now() < end) {
      const start = performance.now();
      made.push(make(rooms, side));
      times.push(performance.now() - start);
    }
    const figures = [at(times, 0.5), at(times, 0.99), Math.max(...times)].map((time) => time.toFixed(3));
    process.stdout.write(`${[name.padEnd(28), at(made, 0.5), times.length, ...figures].join("\t")}\n`);
  }
}
