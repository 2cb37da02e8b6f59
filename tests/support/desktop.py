"""A desktop of its own, for scripts that drive whole programs from outside."""

import ctypes
import mmap
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
MAXIMISED = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application type="normal"><maximized>yes</maximized><decor>no</decor></application>
</applications></openbox_config>"""


@contextmanager
def running(*command: str | Path, **environment: str) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


class Screen:
    """An X server's pixels, keyboard and mouse."""

    def __init__(self, display: str, pixels: Path) -> None:
        self.x = ctypes.CDLL("libX11.so.6")
        self.test = ctypes.CDLL("libXtst.so.6")
        self.x.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(display.encode()))
        with pixels.open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.test.XTestFakeMotionEvent(self.display, 0, WIDTH // 2 - 200, HEIGHT // 4, 0)
        self.x.XFlush(self.display)

    def middle(self) -> list[bytes]:
        """Some rows of where both programs show the map."""
        first = len(self.pixels) - WIDTH * HEIGHT * 4
        starts = (first + (row * WIDTH + 650) * 4 for row in range(350, 650, 30))
        return [self.pixels[start : start + 600 * 4] for start in starts]

    def press(self, *keys: str) -> None:
        codes = [self.x.XKeysymToKeycode(self.display, self.x.XStringToKeysym(key.encode())) & 0xFF for key in keys]
        for down, order in ((True, codes), (False, codes[::-1])):
            for code in order:
                self.test.XTestFakeKeyEvent(self.display, code, down, 0)
        self.x.XFlush(self.display)

    def click(self, button: int) -> None:
        for down in (True, False):
            self.test.XTestFakeButtonEvent(self.display, button, down, 0)
        self.x.XFlush(self.display)


@contextmanager
def desktop() -> Iterator[Screen]:
    """Programs that are started meanwhile appear on it, maximised."""
    with tempfile.TemporaryDirectory() as folder:
        with running("Xvfb", "-displayfd", "1", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24") as server:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            screen = Screen(os.environ["DISPLAY"], Path(folder, "Xvfb_screen0"))
            Path(folder, "rc.xml").write_text(MAXIMISED)
            with running("openbox", "--config-file", Path(folder, "rc.xml")):
                yield screen
