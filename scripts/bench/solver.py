#!/usr/bin/env python3
"""Checks and times the solver and the computer player beside a peer, and measures win rates.

The peer is a command that reads standard input. `PEER positions` plays game IDs and prints each
position where no cell is provably safe. `PEER probabilities` reads positions and prints lines like
those of `minefield analyze --json`.
"""

import argparse
import json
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
    their_games, positions = run([peer, "positions"], ids, REPEATS)
    our_games, _ = run([minefield, "autoplay", "-", "--json"], ids, REPEATS)
    theirs, expected = run([peer, "probabilities"], positions, REPEATS)
    ours, found = run([minefield, "analyze", "-", "--json"], positions, REPEATS)
    count = len(expected.splitlines())
    error = max(abs(a - b) for a, b in zip(chances(found), chances(expected), strict=True))

    print("| CPU | ours | peer | ours / peer |")
    print("|---" * 4 + "|")
    for name, our, their in [
        (f"a position, of {count}", ours / count, theirs / count),
        (f"a game, of {GAMES}", our_games / GAMES, their_games / GAMES),
    ]:
        print(f"| {name} | {our:.3f} ms | {their:.3f} ms | {our / their:.3f} |")
    print(f"\nThe chances differ by at most {error:.1e}.")


def win_rates(minefield: str, games: int, effort: str) -> None:
    for name, size, first, start in STARTS:
        ids = deal(minefield, size, first, start, games)
        cpu, summary = run([minefield, "autoplay", "-", f"--effort={effort}"], ids)
        print(f"{name}. {summary.strip()}, {cpu / games:.2f} ms a game", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minefield", help="a release build of the minefield command")
    tasks = parser.add_subparsers(dest="task", required=True)
    tasks.add_parser("speed", help="CPU beside the peer").add_argument("peer")
    wins = tasks.add_parser("wins", help="win rates on boards that no tuning has seen")
    wins.add_argument("--games", type=int, default=200_000)
    wins.add_argument("--effort", choices=["normal", "high"], default="normal")
    args = parser.parse_args()
    if args.task == "speed":
        speed(args.minefield, args.peer)
    else:
        win_rates(args.minefield, args.games, args.effort)


if __name__ == "__main__":
    main()
