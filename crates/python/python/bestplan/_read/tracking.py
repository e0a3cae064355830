"""A kloppy dataset as two tables: positions in the long layout, and squads."""

import io
import sys
from collections.abc import Sequence
from typing import Any

from .._errors import Error
from . import orientation
from .cells import BYTE_ORDER_MARK, cell
from .coordinates import Coordinates

MOST_POSITIONS = 12_000_000
HEADER = b"period,time,team,player,x,y,z (m),ball_state,possession\n"
# Speeds and gaps at the ends of a window depend on the frames round it.
MARGIN_SECONDS = 30


def is_dataset(value: object) -> bool:
    domain = sys.modules.get("kloppy.domain")
    return domain is not None and isinstance(value, domain.Dataset)


def check(dataset: Any) -> None:
    from kloppy.domain import TrackingDataset

    if not isinstance(dataset, TrackingDataset):
        message = f"is a kloppy {type(dataset).__name__}, which does not have every player's position over time"
        raise Error(message, keyword="data", hint="load the match's tracking data, which gives a TrackingDataset")
    if not dataset.frames:
        raise Error("has no frames", kind="malformed", keyword="data", hint="check how it was loaded or filtered")


def team_names(metadata: Any) -> dict[str, str]:
    """What to call the teams whose grounds are `home` and `away`: their own names, if those tell them apart."""
    names = {team.ground.value: str(team.name or "").strip() for team in metadata.teams}
    are_distinct = len({name.casefold() for name in names.values() if name}) == len(names)
    return names if are_distinct else {ground: ground for ground in names}


def home_players(frames: Sequence[Any]) -> set[str]:
    """Their ids, including those of players whom the squad does not list."""
    players = {id(player): player for frame in frames for player in frame.players_data}
    return {str(player.player_id) for player in players.values() if _ground(player) == "home"}


def frames_round(dataset: Any, period: int | None, start: float | None, end: float | None) -> list[Any]:
    """The frames that a window needs, if it is in just one period. Otherwise none."""
    first = float("-inf") if start is None else start
    last = float("inf") if end is None else end
    timed = [(frame.timestamp.total_seconds(), frame) for frame in dataset.frames if period in (None, frame.period.id)]
    periods = {frame.period.id for time, frame in timed if first <= time <= last}
    if len(periods) != 1:
        return []
    near = (frame for time, frame in timed if first - MARGIN_SECONDS <= time <= last + MARGIN_SECONDS)
    return [frame for frame in near if frame.period.id in periods]


def positions(metadata: Any, frames: Sequence[Any], coordinates: Coordinates) -> bytes:
    if sum(len(frame.players_data) + 1 for frame in frames) > MOST_POSITIONS:
        hint = "give one match, or load it with a lower sample_rate; ten frames a second are enough"
        raise Error(
            f"has more than {MOST_POSITIONS:,} positions, the limit", kind="too_large", keyword="data", hint=hint
        )
    teams = team_names(metadata)
    x_of = coordinates.x
    y_of = coordinates.y
    # By the object, since hashing a kloppy player is a call of Python code.
    players: dict[int, str] = {}
    output = io.BytesIO()
    output.write(BYTE_ORDER_MARK + HEADER)
    for frame in frames:
        turn = orientation.turn(metadata, frame)
        when = f"{frame.period.id},{frame.timestamp.total_seconds()}"
        lines = [f"{when},,ball,{_ball_cells(frame, turn, coordinates)}\n"]
        for player, data in frame.players_data.items():
            point = data.coordinates
            if point is None or point.x is None or point.y is None:
                continue
            who = players.get(id(player))
            if who is None:
                who = _player_cells(player, teams)
                players[id(player)] = who
            lines.append(f"{when},{who},{turn * x_of(point.x):.3f},{turn * y_of(point.y):.3f},,,\n")
        output.write("".join(lines).encode(errors="backslashreplace"))
    return output.getvalue()


def squads(metadata: Any) -> bytes | None:
    teams = team_names(metadata)
    lines = []
    for team in metadata.teams:
        for player in team.players:
            cells = [player.player_id, teams[team.ground.value], _name(player), player.jersey_no]
            lines.append(",".join(map(cell, cells)) + "\n")
    if not lines:
        return None
    return BYTE_ORDER_MARK + "".join(["player,team,name,shirt\n", *lines]).encode(errors="backslashreplace")


def _ball_cells(frame: Any, turn: int, coordinates: Coordinates) -> str:
    ball = frame.ball_coordinates
    place = ",,"
    if ball is not None and ball.x is not None and ball.y is not None:
        z = getattr(ball, "z", None)
        height = "" if z is None else f"{coordinates.z_scale * z:.3f}"
        place = f"{turn * coordinates.x(ball.x):.3f},{turn * coordinates.y(ball.y):.3f},{height}"
    state = "" if frame.ball_state is None else frame.ball_state.value
    owner = "" if frame.ball_owning_team is None else frame.ball_owning_team.ground.value
    return f"{place},{state},{owner}"


def _ground(player: Any) -> str:
    return "referee" if player.team is None else str(player.team.ground.value)


def _player_cells(player: Any, teams: dict[str, str]) -> str:
    ground = _ground(player)
    return f"{cell(teams.get(ground, ground))},{cell(player.player_id)}"


def _name(player: Any) -> str:
    """Blank for a player whom the tracking could not identify. The library knows a keeper by the word GK."""
    parts = [player.name] if player.name else [player.first_name, player.last_name]
    name = "" if player.first_name == "Anon" else " ".join(str(part) for part in parts if part)
    if not _is_keeper(player):
        return name
    return f"{name or player.player_id} (GK)"


def _is_keeper(player: Any) -> bool:
    from kloppy.domain import PositionType

    return PositionType.Goalkeeper in (player.starting_position, *player.positions.items.values())
