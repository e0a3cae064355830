"""Fit the value of keeping the ball in src/attack/params.csv, and report it on a held-out fold.

Usage: python3 tools/fit_keeping.py wyscout-possessions.csv

The counts are from Pappalardo et al. 2019, Scientific Data 6:236 (CC BY 4.0): passes and shots in open play by cell,
and how many of them a goal followed in the same possession. Their tag for counterattacks was given with hindsight, and
is not used.
"""

import csv
import math
import sys

from fitting import Group, chance, fit, print_terms, report

TERMS = ["keep_intercept", "keep_distance", "keep_log_distance", "keep_facing"]
HELD_OUT = "0"
# keep_nearest in params.csv. Nearer than this, the goals are mostly from shots that the search rates for itself.
NEAREST = 20.0


def middle(row: dict[str, str]) -> tuple[float, float]:
    """Metres from the goal line and from the pitch's long axis. A cell is 5 by 10 whole numbers."""
    return (100 - (float(row["x"]) + 2)) * 1.05, (float(row["y"]) + 4.5 - 50) * 0.68


def cell(row: dict[str, str]) -> Group:
    ahead, aside = middle(row)
    distance = math.hypot(ahead, aside)
    return Group([1.0, distance, math.log(distance), ahead / distance], int(row["actions"]), int(row["goals"]))


def main(path: str) -> None:
    with open(path, encoding="utf-8") as source:
        rows = [row for row in csv.DictReader(source) if math.hypot(*middle(row)) >= NEAREST]
    weights = fit([cell(row) for row in rows if row["fold"] != HELD_OUT])
    print_terms(TERMS, weights)
    test = [cell(row) for row in rows if row["fold"] == HELD_OUT]
    report("held-out actions", weights, test)
    for near, far in [(20, 30), (30, 45), (45, 70), (70, 120)]:
        band = [group for group in test if near <= group.features[1] < far]
        predicted = sum(group.trials * chance(weights, group.features) for group in band)
        print(f"# {near} to {far} m: {predicted:.0f} goals predicted, {sum(group.successes for group in band)} scored")


if __name__ == "__main__":
    main(sys.argv[1])
