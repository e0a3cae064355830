"""Fit how defenders close down, and the risk of a carry, on the first half of a match. Report them on the second.

Usage: python3 tools/fit_carries.py skillcorner-match.json.gz skillcorner-match-meta.json

The terms are those of src/attack/params.csv. A carry counts as lost whenever the possession ends with it, even by a
pass that is cut out. Real players give the ball up before the tackle comes, and a route that carries on cannot.
"""

import math
import statistics
import sys
from typing import NamedTuple

from fitting import print_terms
from skillcorner import Frame, Spell, opponents, read_frames, spells_of

TICK = 0.1
# reaction_time in params.csv.
REACTION_TICKS = 7
# Closing down is measured where there were this many frames for it, and counts if it ends within so many metres.
LONG_ENOUGH = 10
CLOSED_DOWN = 3.0
# A defender who starts nearer than this many metres need not run.
FAR = 6.0
LOSSES = ("lost", "intercepted")
RANGES = [tenths / 10 for tenths in range(5, 31)]


class Closing(NamedTuple):
    speed: float
    distance: float


class Instant(NamedTuple):
    """One frame of a carry."""

    distances: list[float]
    is_lost: bool


class Risk(NamedTuple):
    alone: float
    tackle: float
    range: float

    def of(self, instant: Instant) -> float:
        return self.alone + self.tackle * pressure(instant.distances, self.range)


def pressure(distances: list[float], half_range: float) -> float:
    return sum(1 / (1 + (distance / half_range) ** 2) for distance in distances)


def distances_at(frames: list[Frame], spell: Spell, then: int, now: int) -> dict[int, float]:
    """From where each defender was in one frame to where the carrier is in another."""
    carrier = frames[now].players[spell.team].get(spell.player)
    return {who: math.dist(at, carrier) for who, at in opponents(frames[then], spell).items()} if carrier else {}


def fit_closing(frames: list[Frame], spells: list[Spell]) -> Closing:
    """The medians over the defenders who did close a carrier down."""
    speeds, distances = [], []
    for spell in spells:
        sets_off = spell.since + REACTION_TICKS
        at_end = distances_at(frames, spell, spell.last, spell.last)
        if spell.last - sets_off < LONG_ENOUGH or not at_end:
            continue
        distance, who = min((distance, who) for who, distance in at_end.items())
        start = distances_at(frames, spell, sets_off, spell.last).get(who)
        if distance < CLOSED_DOWN and start is not None:
            distances.append(distance)
            if start > FAR:
                speeds.append((start - distance) / ((spell.last - sets_off) * TICK))
    return Closing(statistics.median(speeds), statistics.median(distances))


def model_distances(frames: list[Frame], spell: Spell, now: int, closing: Closing | None) -> list[float]:
    """The real distances, or with `closing` those that the model has with its presser."""
    distances = distances_at(frames, spell, now, now)
    if closing is None:
        return list(distances.values())
    nearest, presser = min(distances.values(), default=math.inf), None
    for then in reversed(range(spell.since + REACTION_TICKS, now)):
        for who, distance in distances_at(frames, spell, then, now).items():
            left = max(closing.distance, distance - closing.speed * (now - then) * TICK)
            if left < nearest:
                nearest, presser = left, who
    if presser is not None:
        distances[presser] = nearest
    return list(distances.values())


def instants_of(frames: list[Frame], spells: list[Spell], closing: Closing | None) -> list[Instant]:
    instants = [
        Instant(model_distances(frames, spell, now, closing), now == spell.last and spell.end in LOSSES)
        for spell in spells
        for now in range(spell.first, spell.last + 1)
    ]
    return [instant for instant in instants if instant.distances]


def log_likelihood(risk: Risk, instants: list[Instant]) -> float:
    return sum(instant.is_lost * math.log(risk.of(instant)) - risk.of(instant) * TICK for instant in instants)


def fit_rates(instants: list[Instant], half_range: float) -> Risk:
    """The likeliest two rates, by sharing each loss between them over and over (expectation-maximisation)."""
    exposure = sum(pressure(instant.distances, half_range) for instant in instants) * TICK
    at_losses = [pressure(instant.distances, half_range) for instant in instants if instant.is_lost]
    alone, tackle = 0.05, 0.5
    for _ in range(2000):
        tackled = sum(tackle * pressed / (alone + tackle * pressed) for pressed in at_losses)
        alone, tackle = (len(at_losses) - tackled) / (len(instants) * TICK), tackled / exposure
    return Risk(alone, tackle, half_range)


def passes_of(frames: list[Frame], spells: list[Spell], half_range: float) -> list[tuple[float, float]]:
    """For each pass, the pressure of the nearest defender, and 1 if it arrived."""
    passes = []
    for spell in spells:
        distances = distances_at(frames, spell, spell.last, spell.last).values()
        if spell.end in ("passed", "intercepted") and distances:
            passes.append((pressure([min(distances)], half_range), float(spell.end == "passed")))
    return passes


def fit_pass_pressure(passes: list[tuple[float, float]]) -> float:
    slope, unpressed = statistics.linear_regression(*zip(*passes, strict=True))
    return -slope / unpressed


def report_losses(risk: Risk, instants: list[Instant]) -> None:
    for near, far in [(0, 2.5), (2.5, 5), (5, math.inf)]:
        band = [instant for instant in instants if near <= min(instant.distances) < far]
        predicted, lost = sum(risk.of(instant) for instant in band) * TICK, sum(instant.is_lost for instant in band)
        print(f"# nearest from {near} m: {len(band) * TICK:.0f} s of carries, {predicted:.0f} losses predicted, {lost}")


def main(match_path: str, meta_path: str) -> None:
    frames = read_frames(match_path, meta_path)
    spells = spells_of(frames)
    first, second = ([spell for spell in spells if frames[spell.first].period == half] for half in (1, 2))
    closing = fit_closing(frames, first)
    instants = instants_of(frames, first, None)
    risk = max((fit_rates(instants, half_range) for half_range in RANGES), key=lambda one: log_likelihood(one, instants))
    pass_pressure = fit_pass_pressure(passes_of(frames, first, risk.range))
    names = ["closing_speed", "closing_distance", "dribble_risk", "tackle_risk", "press_range", "pass_pressure"]
    print_terms(names, [*closing, *risk, pass_pressure])

    held_out = fit_closing(frames, second)
    print(f"# {len(first)} spells fitted, {len(second)} held out")
    print(f"# held out, defenders close at {held_out.speed:.2f} m/s to {held_out.distance:.2f} m")
    print(f"# held out, pass_pressure would be {fit_pass_pressure(passes_of(frames, second, risk.range)):.3f}")
    report_losses(risk, instants_of(frames, second, None))
    pressed = sum(risk.of(instant) for instant in instants_of(frames, second, closing)) * TICK
    print(f"# with a presser on every carrier, {pressed:.0f} losses predicted in all")


if __name__ == "__main__":
    main(*sys.argv[1:3])
