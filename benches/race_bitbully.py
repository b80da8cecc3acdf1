#!/usr/bin/env python3
"""Races the Four in a Row solver against BitBully, each on one thread with no book.

First: cargo build --release --no-default-features && pip install bitbully==0.0.79
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import bitbully  # type: ignore[import-untyped]

CLI = Path(__file__).parent.parent / "target/release/feria-cli"
# How many positions of each set are timed. cli/four.rs takes the same ones.
TEST_SETS = {
    "Test_L3_R1": 1000,
    "Test_L2_R1": 1000,
    "Test_L2_R2": 1000,
    "Test_L1_R1": 1000,
    "Test_L1_R2": 200,
    "Test_L1_R3": 30,
}

# Gives the scores of some positions, and the seconds that they took.
Solver = Callable[[list[str]], tuple[list[int], float]]


def solve_with_feria(positions: list[str]) -> tuple[list[int], float]:
    """The time includes starting the process."""
    started = time.perf_counter()
    done = subprocess.run(
        [CLI, "four", "solve", "--no-book", "--threads", "1"],
        input="\n".join(positions),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    seconds = time.perf_counter() - started
    return [int(line.split()[1]) for line in done.stdout.splitlines()], seconds


def solve_with_bitbully(positions: list[str]) -> tuple[list[int], float]:
    boards = [
        bitbully.Board([int(column) - 1 for column in moves]) for moves in positions
    ]
    started = time.perf_counter()
    solver = bitbully.BitBully(opening_book=None)
    return [solver.mtdf(board) for board in boards], time.perf_counter() - started


def quickest(solve: Solver, positions: list[str], expected: list[int]) -> float:
    """A run of under a second is made five times, because it is mostly noise."""
    times: list[float] = []
    while not times or (times[0] < 1 and len(times) < 5):
        scores, seconds = solve(positions)
        if scores != expected:
            sys.exit(f"{solve.__name__} disagrees with the published scores")
        times.append(seconds)
    return min(times)


def race(path: Path, count: int) -> None:
    rows = [line.split() for line in path.read_text().splitlines()[:count]]
    positions = [moves for moves, _ in rows]
    expected = [int(score) for _, score in rows]
    theirs = quickest(solve_with_bitbully, positions, expected)
    ours = quickest(solve_with_feria, positions, expected)
    print(
        f"{path.name} ({len(rows)}): BitBully {theirs:.2f} s,"
        f" Feria {ours:.2f} s, {theirs / ours:.1f}x",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="holds Pascal Pons's six Test_* files"
    )
    parser.add_argument(
        "--at-most",
        type=int,
        default=sys.maxsize,
        metavar="N",
        help="take no more than this many positions from each file",
    )
    arguments = parser.parse_args()
    for name, count in TEST_SETS.items():
        race(arguments.folder / name, min(count, arguments.at_most))


if __name__ == "__main__":
    main()
