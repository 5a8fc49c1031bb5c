#!/usr/bin/env python3
"""Checks and times the solver beside a peer, and measures win rates.

The peer is the example `toollib_peer`, a command around ms_toollib.
"""

import argparse
import itertools
import json
import random
import resource
import subprocess

GAMES = 500
REPEATS = 3
SEED = 20_261_225
# A name, a size, the first cell and what it is promised.
STARTS = [
    ("Expert, safe corner", "30x16/99", "0,0", "safe"),
    ("Expert, opening at 3,3", "30x16/99", "3,3", "opening"),
    ("Intermediate, safe corner", "16x16/40", "0,0", "safe"),
    ("8x8/10, safe corner", "8x8/10", "0,0", "safe"),
]


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], text: str = "", repeats: int = 1) -> tuple[float, str]:
    """The fewest milliseconds of CPU that the whole process took, and its output."""
    times = []
    for _ in range(repeats):
        before = children_cpu()
        done = subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True)
        times.append(1000 * (children_cpu() - before))
    return min(times), done.stdout


def deal(minefield: str, size: str, first: str, start: str, count: int) -> str:
    options = [f"--first={first}", f"--start={start}", f"--seed={SEED}", f"--count={count}"]
    return run([minefield, "generate", size, "--mode=classic", *options])[1]


def chances(lines: str) -> list[float]:
    """Every cell's chance, with -1 for an open cell."""
    rows = (row for line in lines.splitlines() for row in json.loads(line)["mine_probability"])
    return [-1 if chance is None else chance for row in rows for chance in row]


def speed(minefield: str, peer: str) -> None:
    ids = deal(minefield, *STARTS[0][1:], GAMES)
    _, positions = run([peer, "positions"], ids)
    theirs, expected = run([peer, "probabilities"], positions, REPEATS)
    ours, found = run([minefield, "analyze", "-", "--json"], positions, REPEATS)
    count = len(expected.splitlines())
    error = max(abs(a - b) for a, b in zip(chances(found), chances(expected), strict=True))

    print(
        f"Each of {count} positions: ours {ours / count:.3f} ms, the peer's {theirs / count:.3f} ms."
    )
    print(f"The chances differ by at most {error:.1e}.")


def win_rates(minefield: str, games: int, effort: str) -> None:
    for name, size, first, start in STARTS:
        ids = deal(minefield, size, first, start, games)
        cpu, summary = run([minefield, "autoplay", "-", f"--effort={effort}"], ids)
        print(f"{name}. {summary.strip()}, {cpu / games:.2f} ms a game", flush=True)


def lattice(width: int, height: int, density: float, dice: random.Random) -> str:
    """A position with a number on every other cell of every other row."""
    cells = list(itertools.product(range(width), range(height)))
    mines = {(x, y) for x, y in cells if not x & y & 1 and dice.random() < density}
    around = list(itertools.product([-1, 0, 1], repeat=2))

    def shows(x: int, y: int) -> str:
        return str(sum((x + a, y + b) in mines for a, b in around)) if x & y & 1 else "H"

    rows = ("".join(shows(x, y) for x in range(width)) for y in range(height))
    return "\n".join([f"{width}x{height}x{len(mines)}", *rows, ""])


def memory(minefield: str) -> None:
    dice, exact = random.Random(SEED), 0
    sizes = itertools.product([17, 30, 60, 120, 255], [7, 9, 11, 13, 16, 30, 255])
    cases = list(itertools.product(sizes, [0.18, 0.22, 0.26, 0.3, 0.4]))
    for (width, height), density in cases:
        _, line = run([minefield, "analyze", "-", "--json"], lattice(width, height, density, dice))
        exact += json.loads(line)["exact"]
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(
        f"{len(cases)} lattices, {exact} exact: at most {megabytes:.0f} MB, and {children_cpu():.0f} s in all"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minefield", help="a release build of the minefield command")
    tasks = parser.add_subparsers(dest="task", required=True)
    tasks.add_parser("speed", help="CPU beside the peer").add_argument("peer")
    tasks.add_parser("memory", help="the most that a lattice of numbers takes, on Linux")
    wins = tasks.add_parser("wins", help="win rates on boards that no tuning has seen")
    wins.add_argument("--games", type=int, default=200_000)
    wins.add_argument("--effort", choices=["normal", "high"], default="normal")
    args = parser.parse_args()
    if args.task == "speed":
        speed(args.minefield, args.peer)
    elif args.task == "memory":
        memory(args.minefield)
    else:
        win_rates(args.minefield, args.games, args.effort)


if __name__ == "__main__":
    main()
