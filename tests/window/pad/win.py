"""win.py GAME ARGUMENT...: wins a board with nothing but a mock Xbox pad, which umockdev shows to the game."""

import os
import signal
import struct
import subprocess
import sys
import threading
from pathlib import Path

Input = tuple[int, int, int]

KEY, AXIS = 1, 3
A, LEFT, RIGHT, UP = (KEY, 0x130, 1), (AXIS, 16, -1), (AXIS, 16, 1), (AXIS, 17, -1)
STICK_UP, STICK_RIGHT, ZOOM = (AXIS, 1, -32768), (AXIS, 0, 32767), (AXIS, 5, 255)
HERE = Path(__file__).parent
# With ioctl/_default, umockdev 0.17 leaks a slot for each failed open in /dev, and aborts on ALSA's.
PLUG_IN = 'rm -f "$UMOCKDEV_DIR/ioctl/_default"; ln -sf "$PWD/pad" "$UMOCKDEV_DIR/dev/input/event0"; exec "$@"'


def tap(pad: int, what: Input) -> None:
    """A press and a release, each followed by an event of zeros, which ends a report."""
    kind, code, value = what
    os.write(
        pad, b"".join(struct.pack("qqHHi", 0, 0, kind, code, it) + bytes(24) for it in (value, 0))
    )


def play(game: "subprocess.Popen[str]", pad: int) -> None:
    def await_line(mark: str) -> None:
        assert game.stderr and any(mark in line for line in game.stderr), f"no {mark} in the log"

    await_line("board left=")
    focus = "xdotool search --sync --onlyvisible --class minesweeper windowfocus --sync"
    subprocess.run(focus.split(), check=True)
    # The game ignores a pad until it knows that it has the focus.
    heard = threading.Thread(target=await_line, args=["[Whole board"], daemon=True)
    heard.start()
    while heard.is_alive():
        tap(pad, ZOOM)
        heard.join(0.3)
    for press in UP, STICK_UP, A, LEFT, LEFT, A, RIGHT, RIGHT, STICK_RIGHT, STICK_RIGHT, A:
        tap(pad, press)
    await_line("outcome=won")
    print("won")


def main() -> None:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("waited in vain"))
    signal.alarm(120)
    os.mkfifo("pad")
    pad = os.open("pad", os.O_RDWR)
    mock = [
        "umockdev-run",
        "-d",
        f"{HERE}/pad.umockdev",
        "-i",
        f"/dev/input/event0={HERE}/pad.ioctl",
        "--",
    ]
    command = [*mock, "sh", "-c", PLUG_IN, "sh", *sys.argv[1:], "5x5:4,4,u5000000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as game:
        try:
            play(game, pad)
        finally:
            # umockdev passes this signal on, where a kill would orphan the game.
            game.terminate()


if __name__ == "__main__":
    main()
