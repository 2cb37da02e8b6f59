"""Writes a grid of rooms in the formats of other programs, for the importers to be timed on.

Usage: foreign.py ROOMS, which writes watabou-ROOMS.json and donjon-ROOMS.json
"""

import json
import math
import sys
from pathlib import Path

SIDE, PITCH = 5, 8
ROOM, CORRIDOR, DOOR, STAIR_DOWN, STAIR_UP = 2, 4, 1 << 26, 1 << 27, 1 << 28
ROOM_ID = (1 << 26) - (1 << 6)


def corners(rooms: int) -> list[tuple[int, int]]:
    across = math.isqrt(rooms)
    return [(PITCH * (room % across) + 1, PITCH * (room // across) + 1) for room in range(rooms)]


def passages(rooms: int) -> list[tuple[int, int, int, int]]:
    """The first cell and the heading of the way into each room but the first: from the west, or else the north."""
    return [(x - 3, y + 2, 1, 0) if x > 1 else (x + 2, y - 3, 0, 1) for x, y in corners(rooms)[1:]]


def watabou(rooms: int) -> object:
    ways = passages(rooms)
    cells = [(x + dx * step, y + dy * step) for x, y, dx, dy in ways for step in range(3)]
    doors = [
        {"x": x + dx * step, "y": y + dy * step, "dir": {"x": dx, "y": dy}, "type": 1}
        for x, y, dx, dy in ways
        for step in (0, 2)
    ]
    last = corners(rooms)[-1]
    return {
        "version": "1.2.5",
        "rects": [{"x": x, "y": y, "w": SIDE, "h": SIDE, "ending": (x, y) == last} for x, y in corners(rooms)]
        + [{"x": x, "y": y, "w": 1, "h": 1} for x, y in [*cells, (3, 0)]],
        "doors": [*doors, {"x": 3, "y": 0, "dir": {"x": 0, "y": 1}, "type": 3}],
        "notes": [
            {"ref": str(n + 1), "text": "Dust", "pos": {"x": x, "y": y}} for n, (x, y) in enumerate(corners(rooms))
        ],
        "columns": [{"x": x + 1, "y": y + 1} for x, y in corners(rooms)],
        "water": [{"x": x + step, "y": y + step} for x, y in corners(rooms) for step in range(SIDE)],
    }


def donjon(rooms: int) -> object:
    places = corners(rooms)
    cells = [[0] * (PITCH * math.isqrt(rooms)) for _ in range(places[-1][1] + PITCH)]
    for number, (x, y) in enumerate(places, 1):
        for row in cells[y : y + SIDE]:
            row[x : x + SIDE] = [ROOM | number << 6] * SIDE
    for x, y, dx, dy in passages(rooms):
        for step in range(3):
            cells[y + dy * step][x + dx * step] = CORRIDOR | (0 if step == 1 else DOOR)
    cells[1][1] |= STAIR_UP
    cells[places[-1][1]][places[-1][0]] |= STAIR_DOWN
    bits = {"room": ROOM, "corridor": CORRIDOR, "room_id": ROOM_ID, "door": DOOR}
    return {
        "cell_bit": bits | {"stair_down": STAIR_DOWN, "stair_up": STAIR_UP},
        "cells": cells,
        "rooms": [{"id": number + 1, "contents": {"detail": {"room_features": "Dust"}}} for number in range(rooms)],
    }


if __name__ == "__main__":
    for write in (watabou, donjon):
        Path(f"{write.__name__}-{sys.argv[1]}.json").write_text(json.dumps(write(int(sys.argv[1]))))
