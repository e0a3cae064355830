"""The attack planner."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Literal

from . import _dataset
from ._plan import Plan
from ._read import tracking, values
from ._read.cells import cell
from ._read.files import Files
from ._solve import announced, solve
from ._types import Name, Pairs, Size, Table, Time, TrackingDataset

COORDS = ("centre", "corner", "percent", "unit", "centimetres", "statsbomb")


def attack(
    data: Table | Iterable[Table] | TrackingDataset,
    *,
    max_passes: int | None = None,
    top: int | None = None,
    play: Name | None = None,
    scan: bool = False,
    options_at: Time | None = None,
    defenders: Literal["reacting", "recorded"] | None = None,
    attack: Name | None = None,
    toward: Literal["left", "right"] | None = None,
    coords: Literal["centre", "corner", "percent", "unit", "centimetres", "statsbomb"] | None = None,
    pitch: Size | None = None,
    y: Literal["up", "down"] | None = None,
    fps: float | None = None,
    squads: Table | None = None,
    period: int | None = None,
    from_: Time | None = None,
    to: Time | None = None,
    params: Table | dict[str, float] | None = None,
    seed: int | None = None,
    sheet: Name | None = None,
    encoding: str | None = None,
    column: Pairs | None = None,
    time_limit: Time = 60,
    threads: int | None = None,
) -> Plan:
    """Finds the counterattack most likely to score or, with `scan`, ranks a match's missed chances.

        plan = bestplan.attack(match, scan=True)

    A table is a path, a DataFrame or an open file. A time is seconds, a timedelta or a clock such as "6:40". What is
    not given is detected, or asked for by an error.

    Args:
        data: A table of actions (step, from, to), one or more tables of positions, or a kloppy TrackingDataset. A
            dataset brings its own pitch, coordinates, directions, squads and possession.
        max_passes: Passes between attackers; by default 3 for positions, and no limit for a table of actions.
        top: Give this many routes in all, which differ in who gets the ball; by default 3. Of a scan, so many attacks.
        play: One play of a table that has a play column, by its name or else by its number from 1.
        scan: No window: find every attack that starts with a turnover, and rank the missed chances.
        options_at: No route: rate each pass and the shot that the holder has at this time.
        defenders: How the defenders behave on a route; by default "reacting".
        attack: The attacking team. For a kloppy dataset, "home" and "away" serve too.
        toward: The goal that it attacks; "left" is at low x.
        coords: What x and y mean. It is not for a kloppy dataset.
        pitch: Length and width in metres; by default as the data has them, or (105, 68).
        y: Which way y grows; by default as the format has it. It is not for a kloppy dataset.
        fps: Frames a second, for a table with frames and no times. It is not for a kloppy dataset.
        squads: A table of player and team, for positions that lack teams. It may also have name and shirt.
        period: The period of a whole match.
        from_: The window's start, by the data's own clock.
        to: The window's end.
        params: Overrides of the model's parameters: a dict, or a table of name and value.
        seed: The seed of the noise in the trials of stability; by default 0.
        sheet: The sheet of a workbook, by name or by number from 1.
        encoding: The encoding of text files, such as "cp949". By default it is detected.
        column: The header to read a field from, as {"FIELD": "HEADER"}. "#3" is the third column, and None is none.
        time_limit: After this many seconds, give the best plan so far.
        threads: By default, one for each core.

    Raises:
        Error: If a table or a keyword is wrong. A problem that has no plan is not an error: see `Plan.status`.
    """
    given = dict(locals())
    files = Files()
    request = values.request(
        given,
        max_passes=values.whole,
        top=values.whole,
        play=values.text,
        scan=values.switch,
        options_at=values.seconds,
        defenders=values.choice("reacting", "recorded"),
        attack=values.text,
        toward=values.choice("left", "right"),
        coords=values.choice(*COORDS, center="centre", centimeters="centimetres", cm="centimetres"),
        pitch=values.size,
        y=values.choice("up", "down"),
        fps=values.number,
        squads=partial(files.one, "squads"),
        period=values.whole,
        from_=values.seconds,
        to=values.seconds,
        params=partial(_params, files),
        seed=values.seed,
    )
    request["from"] = request.pop("from_", None)
    if tracking.is_dataset(data):
        return announced(_dataset.plan(data, request, files, given))
    request["files"] = values.request(given, data=partial(files.several, "data")).get("data", [])
    return announced(solve("attack", request, files, given))


def _params(files: Files, value: Any) -> str:
    if not isinstance(value, dict):
        return files.one("params", value)
    rows = [f"{cell(values.text(name))},{cell(values.number(number))}" for name, number in value.items()]
    return files.lines("params", ["name,value", *rows])
