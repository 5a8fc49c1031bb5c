"""Wins a first Beginner board with nothing but what AT-SPI says. Its arguments start the game."""
# mypy: disable-error-code="import-untyped, import-not-found"

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi
from gi.repository import GLib

Place = tuple[int, int]


def nodes(parent: Any = None) -> Iterator[Any]:
    for child in pyatspi.Registry.getDesktop(0) if parent is None else parent:
        if child is not None:
            yield child
            yield from nodes(child)


def until(look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except GLib.Error:
            pass  # The screen changed while it was being read.
        time.sleep(0.1)
    sys.exit(f"waited in vain among {[node.name for node in nodes()]}")


def find(name: str, role: str = "") -> Any:
    return until(
        lambda: [n for n in nodes() if n.name.startswith(name) and role in n.getRoleName()]
    )[0]


def read_board() -> dict[Place, tuple[str, Any]]:
    cells = {}
    for node in nodes():
        match = re.fullmatch(r"Row (\d+), column (\d+): (.+)", node.name)
        if match and "cell" in node.getRoleName():
            cells[int(match[1]), int(match[2])] = match[3], node
    return cells if len(cells) == 81 else {}


def safe_cells(shows: dict[Place, str]) -> set[Place]:
    """What one number at a time proves, which is enough for a newcomer's first board."""
    covered = {place for place, word in shows.items() if word == "covered"}
    clues = [
        (int(word), {(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} & covered)
        for (row, column), word in shows.items()
        if word.isdigit()
    ]
    mines = {place for number, around in clues if number == len(around) for place in around}
    if len(mines) == 10:
        return covered - mines
    return {
        place
        for number, around in clues
        if number == len(around & mines)
        for place in around - mines
    }


def play() -> None:
    find("Settings", "button").queryAction().doAction(0)
    find("Volume", "slider").queryValue().currentValue = 0.25
    until(lambda: find("Volume", "slider").queryValue().currentValue == 0.25)
    find("Back", "button").queryAction().doAction(0)
    find("Beginner", "button").queryAction().doAction(0)
    board, safe = until(read_board), {(5, 5)}
    while safe:
        for place in safe:
            board[place][1].queryAction().doAction(0)
        for place in safe:
            until(lambda node=board[place][1]: "covered" not in node.name)  # type: ignore[misc]
        board = until(read_board)
        safe = safe_cells({place: word for place, (word, _) in board.items()})
    print(find("You won!").name)


def main() -> None:
    for name in "IsEnabled", "ScreenReaderEnabled":
        switch = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
        arguments = ["string:org.a11y.Status", f"string:{name}", "variant:boolean:true"]
        subprocess.run(switch.split() + arguments, check=True, capture_output=True)
    with subprocess.Popen(sys.argv[1:]) as game:
        try:
            play()
        finally:
            game.kill()


if __name__ == "__main__":
    main()
