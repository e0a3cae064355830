"""Plans an attack or a scan from a kloppy dataset, which answers what a file would leave to keywords."""

import re
from collections.abc import Mapping
from typing import Any

from ._errors import Error
from ._plan import Plan
from ._read import coordinates, orientation, tracking
from ._read.files import Files
from ._solve import solve

PITCH = re.compile(r"\s*(\d+(?:[.,]\d+)?)\s*[xX\u00d7]\s*(\d+(?:[.,]\d+)?)\s*")


def plan(dataset: Any, request: dict[str, Any], files: Files, given: Mapping[str, Any]) -> Plan:
    tracking.check(dataset)
    for keyword in ("coords", "y", "fps"):
        if keyword in request:
            raise Error("a kloppy dataset says this itself", keyword=keyword, hint="leave it out")
    teams = tracking.team_names(dataset.metadata)
    if "attack" in request:
        request["attack"] = teams.get(request["attack"].lower(), request["attack"])

    window = _window(dataset, request)
    _add_tables(dataset.metadata, window or dataset.frames, request, files)
    if not window or "toward" in request:
        return solve("attack", request, files, given)

    def solve_for(is_home: bool) -> Plan:
        toward = orientation.toward(dataset.metadata, window[0].period.id, is_home)
        return solve("attack", {**request, "toward": toward}, files, given)

    if "attack" in request:
        return solve_for(is_home=request["attack"].strip().casefold() == teams["home"].casefold())
    # The library tells who attacks whichever way they are said to run, so a wrong guess costs one more short search.
    guess = solve_for(is_home=True)
    attackers = {player["name"] for player in guess.to_dict()["problem"]["positions"]["attackers"]}
    return guess if attackers & tracking.home_players(window) else solve_for(is_home=False)


def _window(dataset: Any, request: Mapping[str, Any]) -> list[Any]:
    """The frames of one attack. There are none if the library needs them all, as it does to detect the direction."""
    if request.get("scan"):
        return []
    start = request.get("from")
    end = request.get("to")
    if start is None and end is None:
        start = end = request.get("options_at")
    frames = tracking.frames_round(dataset, request.get("period"), start, end)
    has_direction = frames and orientation.toward(dataset.metadata, frames[0].period.id, is_home=True)
    return frames if has_direction else []


def _add_tables(metadata: Any, frames: list[Any], request: dict[str, Any], files: Files) -> None:
    metres = coordinates.of(metadata, _given_pitch(request))
    length, width = metres.pitch
    if metres.is_pitch_assumed:
        assumed = f"the pitch is taken to be {length:g} x {width:g} m, since the dataset may not have its real size"
        files.warnings.append(f"{assumed}; every distance depends on it, so give pitch= if you know it")
    request["files"] = [files.add("data.kloppy", tracking.positions(metadata, frames, metres))]
    request.update(coords="centre", y="up", pitch=f"{length}x{width}")
    if "squads" not in request and (squads := tracking.squads(metadata)):
        request["squads"] = files.add("squads.kloppy", squads)


def _given_pitch(request: Mapping[str, Any]) -> tuple[float, float] | None:
    if "pitch" not in request:
        return None
    sides = PITCH.fullmatch(request["pitch"])
    length, width = [float(side.replace(",", ".")) for side in sides.groups()] if sides else [0.0, 0.0]
    if not (1 <= length <= 1000 and 1 <= width <= 1000):
        raise Error(f"{request['pitch']!r} is not a pitch's length and width", keyword="pitch", hint="as in (105, 68)")
    return length, width
