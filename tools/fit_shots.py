"""Fit the shot terms of src/attack/params.csv, and report them on held-out matches.

Usage: python3 tools/fit_shots.py wyscout-shots.csv

The shots are from Pappalardo et al. 2019, Scientific Data 6:236 (CC BY 4.0). Headers are left out, since a route
ends with the ball at the feet, and so are blocked shots, since the model blocks shots by geometry.
"""

import csv
import math
import sys

NAMES = ["shot_intercept", "shot_distance", "shot_angle", "shot_counterattack"]
Shot = tuple[list[float], int]


def features(row: dict[str, str]) -> list[float]:
    ahead, aside = (100 - float(row["x"])) * 1.05, (float(row["y"]) - 50) * 0.68
    angle = math.atan2(aside + 3.66, ahead) - math.atan2(aside - 3.66, ahead)
    return [1.0, math.hypot(ahead, aside), angle, float(row["counterattack"])]


def chance(weights: list[float], values: list[float]) -> float:
    return 1 / (1 + math.exp(-sum(weight * value for weight, value in zip(weights, values, strict=True))))


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination on an augmented, positive definite matrix."""
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[value - row[at] * part for value, part in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]


def fit(shots: list[Shot]) -> list[float]:
    """Logistic regression by Newton's method."""
    weights = [0.0] * len(NAMES)
    for _ in range(10):
        system = [[0.0] * (len(NAMES) + 1) for _ in NAMES]
        for values, goal in shots:
            p = chance(weights, values)
            for row, value in zip(system, values, strict=True):
                for at, other in enumerate(values):
                    row[at] += p * (1 - p) * value * other
                row[-1] += (goal - p) * value
        weights = [weight + step for weight, step in zip(weights, solve(system), strict=True)]
    return weights


def report(label: str, weights: list[float], shots: list[Shot]) -> None:
    rated = sorted((chance(weights, values), goal) for values, goal in shots)
    count, goals = len(rated), sum(goal for _, goal in rated)
    ranks = sum(rank for rank, (_, goal) in enumerate(rated, 1) if goal)
    auc = (ranks - goals * (goals + 1) / 2) / (goals * (count - goals))
    brier = sum((p - goal) ** 2 for p, goal in rated) / count
    rate, predicted = goals / count, sum(p for p, _ in rated) / count
    print(
        f"# {label}: {count} shots, AUC {auc:.3f}, Brier {brier:.4f} (constant {rate * (1 - rate):.4f}), "
        f"predicted {predicted:.1%}, scored {rate:.1%}"
    )


def main(path: str) -> None:
    with open(path, encoding="utf-8") as source:
        rows = [row for row in csv.DictReader(source) if row["head"] == "0" and row["blocked"] == "0"]
    held_out = set(sorted({row["match"] for row in rows})[::5])
    train = [(features(row), int(row["goal"])) for row in rows if row["match"] not in held_out]
    test = [(features(row), int(row["goal"])) for row in rows if row["match"] in held_out]
    weights = fit(train)
    for name, weight in zip(NAMES, weights, strict=True):
        print(f"{name},{weight:.4f}")
    report("held out", weights, test)
    report("held-out counterattacks", weights, [shot for shot in test if shot[0][3]])


if __name__ == "__main__":
    main(sys.argv[1])
