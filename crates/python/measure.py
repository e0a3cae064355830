"""Measures the installed package at usual sizes and at ten times those, on invented data. It needs Linux.

Usage: python crates/python/measure.py
"""

import random
import re
import sys
import time
import warnings
from dataclasses import replace
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path

import pandas

import bestplan

sys.path.append(str(Path(__file__).parent / "tests"))


def exam(students):
    rooms = pandas.DataFrame({"room": [f"Hall {hall}" for hall in range(students // 200)], "rows": 20, "columns": 24})
    roster = pandas.DataFrame({"id": range(10_000, 10_000 + students)})
    roster["name"] = [f"Student {number}" for number in roster.id]
    return lambda: bestplan.seats(rooms, roster, versions=2, seed=1)


def league(players):
    draw = random.Random(1).randint
    rows = [
        (f"Player {player}", f"T{player // 15}", draw(400, 600), draw(90, 170), draw(10, 30), 2, draw(3, 35), 50)
        for player in range(players)
    ]
    stats = pandas.DataFrame(rows, columns=["Name", "Team", "AB", "H", "2B", "3B", "HR", "BB"])
    return lambda: bestplan.lineup(stats, team="T7")


def match(minutes):
    """The tests' short match, played over and over in two halves."""
    import invented_match

    short = invented_match.load()
    frames = []
    for lap in range(minutes * 30 // invented_match.SECONDS):
        start = timedelta(seconds=lap * invented_match.SECONDS)
        frames += [replace(frame, timestamp=start + frame.timestamp) for frame in short.frames]
    dataset = replace(short, records=sorted(frames, key=lambda frame: frame.period.id))
    return lambda: bestplan.attack(dataset, scan=True, time_limit=600)


def megabytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def measure(make, size):
    warnings.simplefilter("ignore", bestplan.PlanWarning)
    call = make(size)
    # This sets the peak back to the present size.
    Path("/proc/self/clear_refs").write_text("5")
    before = megabytes("VmRSS")
    start = time.process_time()
    rows = len(call().to_df())
    seconds = time.process_time() - start
    print(f"{make.__name__} {size}: {rows} rows, {seconds:.2f} s, {megabytes('VmHWM') - before:.0f} MB more")


if __name__ == "__main__":
    for case in [(exam, 1200), (exam, 12_000), (league, 1500), (league, 15_000), (match, 9), (match, 90)]:
        process = get_context("spawn").Process(target=measure, args=case)
        process.start()
        process.join()
