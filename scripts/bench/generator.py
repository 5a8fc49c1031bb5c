#!/usr/bin/env python3
"""Times the no-guess generator beside Simon Tatham's, and measures how natural the boards are."""

import argparse
import hashlib
import re
import resource
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean, median

Cell = tuple[int, int]

# Mines on 30x16, then how many boards we and the peer each deal.
RACES = [(99, 3000, 500), (170, 3000, 100), (200, 2000, 10)]
# Each grade, and how many boards of each size.
GRADES = [("easy", 500), ("medium", 500), ("hard", 300), ("fiendish", 100)]
GRADED_SIZES = ["beginner", "intermediate", "21x13/55", "expert", "master"]
# A Fiendish Master board takes about half a second.
FEWER = {("master", "fiendish"): 50}
SHAPES = ["hex", "triangle", "square-wrap", "hex-wrap", "triangle-wrap"]
# Each level of puzzle, and how many of 7x7.
LEVELS = [(3, 41), (4, 41), (5, 41)]
# Sizes of one density, and how many boards of each.
SCALES = [(32, 205, 3000), (64, 819, 800), (100, 2000, 300), (180, 6480, 100), (255, 13000, 50)]
# Sizes for which no board is found.
HOPELESS = ["2x2/1", "30x16/450", "100x100/6000", "255x255/40000", "255x255/60000"]
HOPELESS += ["2x9/3 --grade=easy", "5x5/3 --grade=fiendish", "100x100/2000 --grade=medium"]
# Shapes are measured on at most this many boards of a run.
SAMPLE = 500


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    first: Cell
    mines: frozenset[Cell]

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        x, y = cell
        for row in range(max(y - 1, 0), min(y + 2, self.height)):
            for column in range(max(x - 1, 0), min(x + 2, self.width)):
                if (column, row) != cell:
                    yield column, row

    def buried(self) -> float:
        """The share of mines that touch no safe cell."""
        return mean(self.mines.issuperset(self.neighbours(mine)) for mine in self.mines)

    def far_density(self) -> float:
        """The density of the quarter of the cells furthest from the start, over the board's."""
        x, y = self.first
        cells = [(column, row) for column in range(self.width) for row in range(self.height)]
        cells.sort(key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)
        far = cells[-len(cells) // 4 :]
        return mean(cell in self.mines for cell in far) * len(cells) / len(self.mines)


def parse(game_id: str) -> Board:
    *numbers, code = re.split("[x:,]", game_id)
    width, height, x, y = map(int, numbers)
    bitmap = bytes.fromhex(code[1:] + "0" * (len(code[1:]) % 2))
    if code[0] == "m":
        bitmap = unmask(bitmap)
    mines = (i for i in range(width * height) if bitmap[i // 8] & 0x80 >> i % 8)
    return Board(width, height, (x, y), frozenset((i % width, i // width) for i in mines))


def unmask(bitmap: bytes) -> bytes:
    """Reads Tatham's masked form, for a board whose cells fill whole bytes."""

    def xor(target: bytes, key: bytes) -> bytes:
        blocks = (hashlib.sha1(key + b"%d" % n).digest() for n in range(len(target) // 20 + 1))
        return bytes(a ^ b for a, b in zip(target, b"".join(blocks), strict=False))

    front, back = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    back = xor(back, front)
    return xor(front, back) + back


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str]) -> tuple[float, list[str]]:
    """The milliseconds of CPU for each board that the command prints, and their IDs."""
    before = children_cpu()
    ids = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    return 1000 * (children_cpu() - before) / len(ids), ids


def deal(minefield: str, size: str, count: int, grade: str = "any") -> tuple[float, list[str]]:
    options = ["--first=random", "--seed=1", f"--count={count}", f"--grade={grade}"]
    return run([minefield, "generate", size, *options])


def shape(ids: list[str]) -> str:
    boards = [parse(game_id) for game_id in ids[:SAMPLE]]
    return f"{mean(map(Board.buried, boards)):.2%} | {mean(map(Board.far_density, boards)):.2f}"


def race(minefield: str, sgt_mines: str) -> None:
    print("| mines | ours | buried | far | Tatham's | buried | far | speed-up |")
    print("|---" * 8 + "|")
    for mines, our_count, their_count in RACES:
        ours, our_ids = deal(minefield, f"30x16/{mines}", our_count)
        theirs, their_ids = run([sgt_mines, "--generate", str(their_count), f"30x16n{mines}"])
        print(
            f"| {mines} | {ours:.2f} ms | {shape(our_ids)} "
            f"| {theirs:.1f} ms | {shape(their_ids)} | {theirs / ours:.1f}x |"
        )


def each(command: list[str], count: int) -> tuple[list[float], list[str]]:
    """The milliseconds and the output of a run for each seed, the start of the process included."""
    runs = [run([*command, f"--seed={seed}"]) for seed in range(count)]
    return [it[0] for it in runs], [it[1][0] for it in runs]


def tatham(sgt_mines: str) -> float:
    return run([sgt_mines, "--generate", "500", "30x16n99"])[0]


def grades(minefield: str, sgt_mines: str) -> None:
    print("| size | grade | a board | of Tatham's | slowest | buried | far |")
    print("|---" * 7 + "|")
    for size in GRADED_SIZES:
        # A shared machine's speed drifts, so the peer is timed again beside each size.
        theirs = tatham(sgt_mines)
        for grade, usual in GRADES:
            count, slowest = FEWER.get((size, grade), usual), ""
            if grade == "fiendish":
                options = ["--first=random", f"--grade={grade}"]
                times, ids = each([minefield, "generate", size, *options], count)
                ours, slowest = mean(times), f"{max(times) / theirs:.0f}x"
            else:
                ours, ids = deal(minefield, size, count, grade)
            print(
                f"| {size} | {grade} | {ours:.2f} ms | {ours / theirs:.2f}x "
                f"| {slowest} | {shape(ids)} |"
            )


def shapes(minefield: str, sgt_mines: str) -> None:
    theirs = tatham(sgt_mines)
    print(f"| shape | Expert | of Tatham's, {theirs:.1f} ms | a cell at 32, 100 and 254 a side |")
    print("|---" * 4 + "|")
    for name in SHAPES:
        ours, _ = deal(minefield, f"{name}-expert", 300)
        cells = (
            deal(minefield, f"{name}-{side}x{side}/{side**2 // 4}", count)[0] / side**2
            for side, count in [(32, 300), (100, 40), (254, 8)]
        )
        scaled = ", ".join(f"{1e6 * it:.0f}" for it in cells)
        print(f"| {name} | {ours:.2f} ms | {ours / theirs:.2f}x | {scaled} ns |")


def puzzles(minefield: str, sgt_mines: str) -> None:
    theirs = tatham(sgt_mines)
    print(f"| level | median | of Tatham's, {theirs:.1f} ms | slowest |")
    print("|---" * 4 + "|")
    for level, count in LEVELS:
        times, _ = each([minefield, "puzzle", f"--level={level}", "--size=7x7"], count)
        middle = median(times)
        print(f"| {level} | {middle:.0f} ms | {middle / theirs:.1f}x | {max(times):.0f} ms |")


def scale(minefield: str) -> None:
    print("| size | a board | a cell |")
    print("|---" * 3 + "|")
    for side, mines, count in SCALES:
        size = f"{side}x{side}/{mines}"
        milliseconds, _ = deal(minefield, size, count)
        print(f"| {size} | {milliseconds:.2f} ms | {1e6 * milliseconds / side**2:.0f} ns |")


def refuse(minefield: str) -> None:
    print("| size | refused in |")
    print("|---" * 2 + "|")
    for size in HOPELESS:
        before = children_cpu()
        command = [minefield, "generate", *size.split(), "--seed=1"]
        message = subprocess.run(command, check=False, capture_output=True, text=True).stderr
        if "Found no" not in message:
            raise SystemExit(f"{size} was not refused. {message}")
        print(f"| {size} | {1000 * (children_cpu() - before):.0f} ms |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minefield", help="a release build of the minefield command")
    parser.add_argument("sgt_mines", help="Tatham's Mines, from Debian's sgt-puzzles")
    args = parser.parse_args()
    for table in [race, grades, shapes, puzzles]:
        table(args.minefield, args.sgt_mines)
        print()
    scale(args.minefield)
    print()
    refuse(args.minefield)


if __name__ == "__main__":
    main()
