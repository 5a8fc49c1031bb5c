#!/usr/bin/env python3
"""Numbers the functions of a wasm file so that those with code in common come side by side.

Bevy has many near copies of each generic function, and gzip finds a repeat only within 32 KB.
The numbers are added as names, and `wasm-opt --reorder-functions-by-name` does the moving.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

CUSTOM_SECTION, IMPORT_SECTION, CODE_SECTION = 0, 2, 10
FUNCTION_NAMES = 1
SNIPPET_BYTES = 8
# A snippet that more functions have says little, and is slow to count.
MOST_HOLDERS = 200
FEWEST_SHARED = 4


def read_number(stream: BytesIO) -> int:
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * read_number(stream)


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + number(value // 128)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def sections(wasm: bytes) -> Iterator[tuple[int, BytesIO]]:
    stream = BytesIO(wasm[8:])
    while kind := stream.read(1):
        yield kind[0], BytesIO(stream.read(read_number(stream)))


def in_order(bodies: list[bytes]) -> Iterator[int]:
    """After each function comes the one that shares most with it, or else the first one left."""
    snippets = [{body[at : at + SNIPPET_BYTES] for at in range(len(body))} for body in bodies]
    holders: defaultdict[bytes, set[int]] = defaultdict(set)
    for index, own in enumerate(snippets):
        for snippet in own:
            holders[snippet].add(index)
    left = set(range(len(bodies)))
    for index in range(len(bodies)):
        while index in left:
            left.remove(index)
            yield index
            shared: Counter[int] = Counter()
            for snippet in snippets[index]:
                holders[snippet].remove(index)
                if len(holders[snippet]) <= MOST_HOLDERS:
                    shared.update(holders[snippet])
            best = max(sorted(shared), key=shared.__getitem__, default=index)
            if shared[best] >= FEWEST_SHARED:
                index = best


def main(path: Path) -> None:
    wasm = path.read_bytes()
    parts = dict(sections(wasm))
    # wasm-bindgen imports nothing but functions, and those are counted before the file's own.
    imports, code = read_number(parts[IMPORT_SECTION]), parts[CODE_SECTION]
    bodies = [code.read(read_number(code)) for _ in range(read_number(code))]
    places = sorted((index, place) for place, index in enumerate(in_order(bodies)))
    names = b"".join(number(imports + index) + sized(b"%07d" % place) for index, place in places)
    section = sized(b"name") + bytes([FUNCTION_NAMES]) + sized(number(len(places)) + names)
    path.write_bytes(wasm + bytes([CUSTOM_SECTION]) + sized(section))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
