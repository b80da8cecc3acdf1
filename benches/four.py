#!/usr/bin/env python3
"""Measures the Four in a Row engine from outside. Build it first: cargo build --release

    benches/four.py speed FOLDER    beside BitBully (pip install bitbully==0.0.79)
    benches/four.py proof FOLDER    every published score and sign
    benches/four.py replies         the perfect player's time for a move

FOLDER holds Pascal Pons's six Test_* files and John Tromp's 8-ply positions as tromp-8-ply.txt.
"""

import random
import resource
import subprocess
import sys
import time
from pathlib import Path

CLI = Path(__file__).parent.parent / "target/release/feria-cli"
# How many positions of each set are timed.
SAMPLES = {"L3_R1": 1000, "L2_R1": 1000, "L2_R2": 1000, "L1_R1": 1000, "L1_R2": 200, "L1_R3": 30}


def read(path):
    return [(moves, int(score)) for moves, score in map(str.split, path.read_text().splitlines())]


def solve(cases, *options):
    """The scores, and the seconds that the whole process took."""
    positions = "".join(f"{moves}\n" for moves, _ in cases)
    started = time.perf_counter()
    done = subprocess.run(
        [CLI, "four", "solve", *options], input=positions, stdout=subprocess.PIPE, text=True, check=True
    )
    return [int(line.split()[1]) for line in done.stdout.splitlines()], time.perf_counter() - started


def quickest(run, expected):
    """A run of under a second is made five times, because it is mostly noise."""
    times = []
    while not times or (times[0] < 1 and len(times) < 5):
        scores, seconds = run()
        assert scores == expected
        times.append(seconds)
    return min(times)


def speed(folder):
    import bitbully

    for name, count in SAMPLES.items():
        cases = read(Path(folder, f"Test_{name}"))[:count]
        expected = [score for _, score in cases]
        boards = [bitbully.Board([int(column) - 1 for column in moves]) for moves, _ in cases]

        def baseline():
            started = time.perf_counter()
            solver = bitbully.BitBully(opening_book=None)
            return [solver.mtdf(board) for board in boards], time.perf_counter() - started

        theirs = quickest(baseline, expected)
        one, two = (quickest(lambda: solve(cases, "--no-book", "--threads", n), expected) for n in "12")
        print(
            f"{name} ({count}): BitBully {theirs:.2f} s, Feria {one:.2f} s, {theirs / one:.1f}x;"
            f" two threads {one / two:.2f}x over one",
            flush=True,
        )


def proof(folder):
    for path in sorted(Path(folder).iterdir()):
        cases = read(path)
        scores, seconds = solve(cases)
        if path.name.startswith("tromp"):
            scores = [(score > 0) - (score < 0) for score in scores]
        assert scores == [score for _, score in cases], path
        print(f"{path.name}: all {len(cases)} agree, in {seconds:.1f} s", flush=True)
    print(f"most memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10} MiB")


class Player:
    def __init__(self, level, seed):
        self.process = subprocess.Popen(
            [CLI, "four", "move", "--level", level, "--seed", str(seed)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
        )

    def move(self, moves):
        print(moves or "-", file=self.process.stdin, flush=True)
        return self.process.stdout.readline().split()[1]


def is_over(moves):
    shown = subprocess.run([CLI, "four", "play"], input=moves, capture_output=True, text=True)
    return "to move" not in shown.stdout.splitlines()[-1]


def replies():
    """Each game has a new process, so the table starts cold."""
    times = []
    for game in range(400):
        perfect = Player("perfect", game)
        other = Player(random.Random(game).choice(["beginner", "easy", "medium", "hard"]), game)
        moves = ""
        while len(moves) < 7 or not is_over(moves):
            is_perfects_turn = len(moves) % 2 == game % 2
            started = time.perf_counter()
            moves += (perfect if is_perfects_turn else other).move(moves)
            if is_perfects_turn:
                times.append((time.perf_counter() - started, moves[:-1]))
        for player in perfect, other:
            player.process.communicate()
    times.sort()
    quick = sum(seconds < 0.1 for seconds, _ in times) / len(times)
    print(f"{len(times)} replies: {quick:.1%} under 100 ms; slowest {times[-1][0]:.2f} s, at {times[-1][1]}")


if __name__ == "__main__":
    command = {"speed": speed, "proof": proof, "replies": replies}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
