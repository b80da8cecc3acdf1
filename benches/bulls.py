#!/usr/bin/env python3
"""Deals streets at each level, and grades them again with fresh dice.

Build first with cargo build --release. Usage: benches/bulls.py [SEEDS]
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import mean, median, quantiles

CLI = Path(__file__).parent.parent / "target/release/feria-cli"


def bulls(*arguments, streets=None):
    """The output, and the milliseconds of processor time."""
    spent = lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    before = spent()
    command = [CLI, "bulls", *map(str, arguments)]
    done = subprocess.run(command, input=streets, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout, (spent() - before) * 1000


for level in "easy", "normal", "hard", "expert":
    grades, dealing, solving = [], [], []
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 100):
        streets, milliseconds = bulls("generate", "--level", level, "--seed", seed)
        dealing.append(milliseconds)
        question = "-", "--level", level, "--json", "--seed"
        answer, milliseconds = bulls("solve", *question, seed, streets=streets)
        assert json.loads(answer)["escape"] == "found"
        solving.append(milliseconds)
        grades.append(json.loads(bulls("grade", *question, seed + 10**9, streets=streets)[0]))
    beeline, careful = (mean(grade[player] for grade in grades) for player in ("beeline", "careful"))
    print(
        f"{level}: beeline {beeline:.0%}, careful {careful:.0%}; a deal {median(dealing):.0f} ms,"
        f" 95% within {quantiles(dealing, n=20)[-1]:.0f} ms; 95% solved within {quantiles(solving, n=20)[-1]:.0f} ms",
        flush=True,
    )
