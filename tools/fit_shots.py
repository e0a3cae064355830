"""Fit the terms of shots and headers in src/attack/params.csv, and report them on held-out matches.

Usage: python3 tools/fit_shots.py wyscout-shots.csv

The shots are from Pappalardo et al. 2019, Scientific Data 6:236 (CC BY 4.0). Blocked shots are left out, since the
model blocks shots by geometry.
"""

import csv
import math
import sys

from fitting import Group, fit, print_terms, report

SHOT_TERMS = ["shot_intercept", "shot_distance", "shot_angle", "shot_counterattack"]
# Too few headers end a counterattack to give that a term.
HEADER_TERMS = ["header_intercept", "header_distance", "header_angle"]


def shot(row: dict[str, str], terms: int) -> Group:
    ahead, aside = (100 - float(row["x"])) * 1.05, (float(row["y"]) - 50) * 0.68
    angle = math.atan2(aside + 3.66, ahead) - math.atan2(aside - 3.66, ahead)
    features = [1.0, math.hypot(ahead, aside), angle, float(row["counterattack"])]
    return Group(features[:terms], 1, int(row["goal"]))


def fit_kind(kind: str, names: list[str], rows: list[dict[str, str]]) -> None:
    held_out = set(sorted({row["match"] for row in rows})[::5])
    weights = fit([shot(row, len(names)) for row in rows if row["match"] not in held_out])
    print_terms(names, weights)
    test = [row for row in rows if row["match"] in held_out]
    report(f"held-out {kind}", weights, [shot(row, len(names)) for row in test])
    report("of them in counterattacks", weights, [shot(row, len(names)) for row in test if row["counterattack"] == "1"])


def main(path: str) -> None:
    with open(path, encoding="utf-8") as source:
        rows = [row for row in csv.DictReader(source) if row["blocked"] == "0"]
    fit_kind("shots", SHOT_TERMS, [row for row in rows if row["head"] == "0"])
    fit_kind("headers", HEADER_TERMS, [row for row in rows if row["head"] == "1"])


if __name__ == "__main__":
    main(sys.argv[1])
