"""Kills the editor at random moments of editing and saving. The level, and any recovery copy, must be whole.

Usage: kills.py ROUNDS
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from support.desktop import Screen, desktop, running


def shape(path: Path) -> tuple[int, list[tuple[str, int, int]]]:
    """How far right the level lies, and everything in it measured from there."""
    subprocess.run(["undercroft-cli", "check", path], check=True, capture_output=True)
    level = json.loads(path.read_text(encoding="utf-8"))
    places = [(thing["id"], *box[:2]) for thing in level["rooms"] + level["hallways"] for box in thing["area"]]
    places += [(thing["id"], *thing["at"]) for thing in level["doors"] + level["items"]]
    left = min(x for _, x, _ in places)
    return left, [(name, x - left, y) for name, x, y in places]


def edit_until_killed(screen: Screen, level: Path, home: str, seconds: float, saving: bool) -> None:
    """Each edit moves the whole level one cell to the right."""
    blank = screen.middle()
    with running("undercroft", level, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, XDG_RUNTIME_DIR=home):
        while screen.middle() == blank:
            time.sleep(0.01)
        time.sleep(0.2)
        screen.press("Control_L", "a")
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            screen.press("Right")
            if saving:
                screen.press("Control_L", "s")
            time.sleep(0.03)
    while screen.middle() != blank:
        time.sleep(0.01)


def main(rounds: int) -> None:
    chance = random.Random(1)
    seen: Counter[str] = Counter()
    with desktop() as screen, tempfile.TemporaryDirectory() as folder:
        level = Path(folder, "my crypt é.undercroft")
        subprocess.run(["undercroft-cli", "generate", "--rooms", "1000", "--seed", "1", "-o", level], check=True)
        whole = shape(level)[1]
        for _ in range(rounds):
            before = level.read_bytes()
            saving = chance.random() < 0.8
            # Without saves, it runs for long enough that a recovery copy is written.
            seconds = chance.uniform(0.05, 0.6) if saving else chance.uniform(1.1, 2.2)
            with tempfile.TemporaryDirectory() as home:
                edit_until_killed(screen, level, home, seconds, saving)
                left, contents = shape(level)
                assert contents == whole, "The level is not whole."
                assert saving or level.read_bytes() == before, "The level was changed without a save."
                seen["old file" if level.read_bytes() == before else "new file"] += 1
                for copy in Path(home).rglob("recovery/*.undercroft"):
                    moved_to, contents = shape(copy)
                    assert contents == whole and moved_to > left, "The recovery copy is not whole."
                    seen["recovery copy"] += 1
        seen["stray temporary file"] = len(list(Path(folder).iterdir())) - 1
    print(dict(seen))
    assert seen["new file"] and seen["recovery copy"], "The keys did not reach the editor."


if __name__ == "__main__":
    main(int(sys.argv[1]))
