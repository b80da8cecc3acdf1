#!/usr/bin/env python3
"""Generates, reads and solves ever larger mazes. Build first with cargo build --release."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

CLI = Path(__file__).parent.parent / "target/release/feria-cli"


def maze(*arguments, output):
    started = time.perf_counter()
    process = subprocess.Popen([CLI, "maze", *map(str, arguments)], stdout=output)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return f"{time.perf_counter() - started:.3f} s, {usage.ru_maxrss >> 10} MiB"


for side in 100, 200, 500, 1000:
    with tempfile.NamedTemporaryFile() as file:
        made = maze("generate", "--rows", side, "--cols", side, "--colours", 6, "--seed", 1, output=file)
        solved = maze("solve", file.name, "--json", output=subprocess.DEVNULL)
    print(f"{side} by {side}: generated in {made}; read and solved in {solved}")
