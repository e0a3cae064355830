"""What the fits of src/attack/params.csv share: logistic regression, and the scores of chances."""

import math
from typing import NamedTuple


class Group(NamedTuple):
    """Some trials with the same features, and how many came off."""

    features: list[float]
    trials: int
    successes: int


def chance(weights: list[float], features: list[float]) -> float:
    return 1 / (1 + math.exp(-sum(weight * value for weight, value in zip(weights, features, strict=True))))


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination on an augmented, positive definite matrix."""
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[value - row[at] * part for value, part in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]


def fit(groups: list[Group]) -> list[float]:
    """Logistic regression by Newton's method."""
    weights = [0.0] * len(groups[0].features)
    for _ in range(12):
        system = [[0.0] * (len(weights) + 1) for _ in weights]
        for features, trials, successes in groups:
            p = chance(weights, features)
            for row, value in zip(system, features, strict=True):
                for at, other in enumerate(features):
                    row[at] += trials * p * (1 - p) * value * other
                row[-1] += (successes - trials * p) * value
        weights = [weight + step for weight, step in zip(weights, solve(system), strict=True)]
    return weights


def report(label: str, weights: list[float], groups: list[Group]) -> None:
    """Prints the scores as a comment. Trials with the same chance tie."""
    by_chance: dict[float, tuple[int, int]] = {}
    for features, trials, successes in groups:
        p = chance(weights, features)
        hits, misses = by_chance.get(p, (0, 0))
        by_chance[p] = (hits + successes, misses + trials - successes)
    all_hits, all_misses, pairs, squares, predicted = 0, 0, 0.0, 0.0, 0.0
    for p, (hits, misses) in sorted(by_chance.items()):
        pairs += hits * (all_misses + misses / 2)
        squares += hits * (1 - p) ** 2 + misses * p**2
        predicted += (hits + misses) * p
        all_hits += hits
        all_misses += misses
    count = all_hits + all_misses
    rate = all_hits / count
    print(
        f"# {label}: {count}, AUC {pairs / (all_hits * all_misses):.3f}, Brier {squares / count:.5f} "
        f"(constant {rate * (1 - rate):.5f}), predicted {predicted / count:.2%}, scored {rate:.2%}"
    )


def print_terms(names: list[str], values: list[float]) -> None:
    for name, value in zip(names, values, strict=True):
        print(f"{name},{value:.4f}")
