"""Seat generated classes in nearly full rooms, and count those that end with neither a seating nor a proof.

Usage: python3 tools/seat_classes.py BESTPLAN [CASES [TIME_LIMIT [FIRST]]]

Each case comes from its number alone. One that ends `unknown` is named, and its files are kept.
"""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

RULES = ["diagonals", "sides", "cross", "around", "distance=2.1", "distance=2.5", "none"]
MOST_STUDENTS = 300


def room(draw: random.Random, most_seats: int) -> str:
    """A text map with some left-handed desks and broken seats, and perhaps an aisle."""
    columns = draw.randint(5, 22)
    rows = draw.randint(4, max(4, min(20, most_seats // columns)))
    aisle = draw.choice([None, columns // 2])
    marks = [draw.choices(".Lx", [89, 8, 3], k=columns) for _ in range(rows)]
    marks[0][0] = "L"
    return "".join("".join(row if aisle is None else [*row[:aisle], "_", *row[aisle:]]) + "\n" for row in marks)


def roster(draw: random.Random, students: int, subjects: int) -> str:
    """Teams of 2 to 5 sit apart. They take in a third of the class, or all of it."""
    team = draw.randint(2, 5)
    in_teams = draw.choice([students // 3, students])
    lines = ["id,name,needs,apart,paper"]
    for number, place in enumerate(draw.sample(range(students), students)):
        need = draw.choices(["", "left", "front"], [94, 4, 2])[0]
        apart = f"team {place // team}" if place < in_teams else ""
        lines.append(f"s{number},Student {number},{need},{apart},p{number % subjects}")
    return "\n".join(lines) + "\n"


def write_case(bestplan: str, number: int, folder: Path) -> list[str]:
    """Writes a class that takes 85% to 100% of what its rooms could hold at most, and gives its command."""
    draw = random.Random(number)
    rooms = draw.choice([1, 1, 2, 3])
    subjects = draw.choice([1, 1, 2, 3, 4, 5])
    command = [bestplan, "seats", *(str(folder / f"room{at}.txt") for at in range(rooms))]
    command += ["--rule", draw.choice(RULES), "--json"]
    while True:
        maps = [room(draw, 600 // rooms) for _ in range(rooms)]
        for at, text in enumerate(maps):
            (folder / f"room{at}.txt").write_text(text)
        seats = sum(text.count(".") + text.count("L") for text in maps)
        capacity = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["capacity"]
        students = round(min(seats, subjects * capacity) * draw.uniform(0.85, 1))
        if students <= MOST_STUDENTS:
            break
    (folder / "roster.csv").write_text(roster(draw, students, subjects))
    mix = ["--mix", "paper"] if subjects > 1 else []
    return [*command, "--roster", str(folder / "roster.csv"), "--seed", "1", *mix]


def main(bestplan: str, cases: str = "300", time_limit: str = "10", first: str = "0") -> None:
    statuses: Counter[str] = Counter()
    seconds = []
    for number in range(int(first), int(first) + int(cases)):
        folder = Path(tempfile.mkdtemp(prefix=f"class-{number}-"))
        command = [*write_case(bestplan, number, folder), "--time-limit", time_limit]
        start = time.perf_counter()
        plan = subprocess.run(command, capture_output=True, check=False).stdout
        seconds.append(time.perf_counter() - start)
        status = json.loads(plan)["status"]
        statuses[status] += 1
        if status == "optimal":
            subprocess.run([bestplan, "check", "-"], input=plan, capture_output=True, check=True)
        if status == "unknown":
            print(f"case {number} is unknown: {' '.join(command)}", flush=True)
        else:
            shutil.rmtree(folder)
    print(", ".join(f"{count} {status}" for status, count in statuses.most_common()))
    slow = sum(taken > 1 for taken in seconds)
    print(f"median {statistics.median(seconds):.2f} s; {slow} over a second; slowest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
