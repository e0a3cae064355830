"""Pool Retrosheet's base-out transitions into the table behind `--running mlb`.

Usage: python3 tools/pool_running.py retrosheet-2019-transitions.csv > src/lineup/mlb.csv
"""

import csv
import sys
from collections import Counter

NOTICE = """\
# How runners moved in the 2019 major-league season, pooled from Retrosheet's event files.
# The information used here was obtained free of charge from and is copyrighted by
# Retrosheet. Interested parties may contact Retrosheet at www.retrosheet.org."""

POOLS = {
    "K": "K",
    "OUT_IN_PLAY": "OUT_IN_PLAY SAC_BUNT FC",
    "ROE": "ROE",
    "BB": "BB IBB HBP CI",
    "1B": "1B",
    "2B": "2B",
    "3B": "3B",
    "HR": "HR",
    "BETWEEN": "SB CS PO WP PB BK DI OA FOUL_ERR",
}
COLUMNS = ["bases", "outs", "bases_after", "outs_after", "runs"]


def main(path: str) -> None:
    pool_of = {event: pool for pool, events in POOLS.items() for event in events.split()}
    counts: Counter[tuple[str, ...]] = Counter()
    with open(path, encoding="utf-8") as source:
        for row in csv.DictReader(source):
            play = tuple(row[column] for column in COLUMNS)
            if pool_of[row["event"]] != "BETWEEN" or play[:2] != play[2:4]:
                counts[(pool_of[row["event"]], *play)] += int(row["n"])
    print(NOTICE)
    print("event", *COLUMNS, "n", sep=",")
    for key in sorted(counts, key=lambda key: (list(POOLS).index(key[0]), key[2], key[1], -counts[key])):
        print(*key, counts[key], sep=",")


if __name__ == "__main__":
    main(sys.argv[1])
