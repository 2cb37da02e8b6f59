"""Times Undercroft's window and Tiled's from outside, in the same way: from an input to the last pixel that it changes.

Usage: screen.py LEVEL.undercroft LEVEL.tmj
"""

import mmap
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from support.desktop import Screen, desktop, running

WHEEL_UP, WHEEL_DOWN = 4, 5


def until_still(screen: Screen, pid: int, start: float, picture: list[bytes]) -> float:
    """Milliseconds to the last change of picture. It ends when the program has rested for a while."""
    changed, busy, work = None, start, ""
    while changed is None or time.perf_counter() - busy < 0.4:
        time.sleep(0.0003)
        now, current = time.perf_counter(), screen.middle()
        ticks = " ".join(Path(f"/proc/{pid}/stat").read_text().split()[13:15])
        if current != picture:
            changed = now
        if current != picture or ticks != work:
            busy, picture, work = now, current, ticks
        if now - start > 120:
            raise TimeoutError("The picture did not change and come to rest.")
    return (changed - start) * 1000


def measure(screen: Screen, program: str, level: str) -> dict[str, float]:
    """One run of a program, with fresh settings."""
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "mapeditor.org/tiled.conf")
        settings.parent.mkdir()
        settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
        time.sleep(0.3)
        picture, start = screen.middle(), time.perf_counter()
        with running(program, level, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, XDG_RUNTIME_DIR=home) as process:

            def timed(act: Callable[[], None]) -> float:
                before, begun = screen.middle(), time.perf_counter()
                act()
                return until_still(screen, process.pid, begun, before)

            figures = {"launch to painted map": until_still(screen, process.pid, start, picture)}
            timed(lambda: screen.press("Control_L", "0"))
            pans = [timed(lambda: screen.click(WHEEL_DOWN if step < 4 else WHEEL_UP)) for step in range(8)]
            figures["pan step at 100%"] = statistics.median(pans)
            # Tiled's own fit stops three steps short of a map this large.
            for key in ("slash", "minus", "minus", "minus"):
                figures["draw the whole map"] = timed(lambda: screen.press("Control_L", key))
            pans = [timed(lambda: screen.click(WHEEL_DOWN if step % 2 else WHEEL_UP)) for step in range(4)]
            figures["pan step, whole map in view"] = statistics.median(pans)
            pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
            figures["resident MiB"] = pages * mmap.PAGESIZE / 2**20
            return figures


def main(ours: str, theirs: str) -> None:
    with desktop() as screen:
        runs = [(measure(screen, "undercroft", ours), measure(screen, "tiled", theirs)) for _ in range(3)]
    print(f"{'':28}\tours\tTiled\tratio")
    for name in runs[0][0]:
        our, their = (statistics.median(run[side][name] for run in runs) for side in (0, 1))
        print(f"{name:28}\t{our:.1f}\t{their:.1f}\t{their / our:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
