"""Which way each team plays in a kloppy dataset.

Two of kloppy's orientations turn the pitch round whenever the ball changes hands, so that every player seems to leap
across it. Those frames are turned back, and the home team then always attacks to the right.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from .coordinates import Coordinates

FOLLOWS_THE_BALL = ("BALL_OWNING_TEAM", "ACTION_EXECUTING_TEAM")
# The periods in which the home team attacks to the right, of the four that have a direction.
HOME_RIGHTWARD = {
    "HOME_AWAY": (1, 3),
    "AWAY_HOME": (2, 4),
    "STATIC_HOME_AWAY": (1, 2, 3, 4),
    "STATIC_AWAY_HOME": (),
    **dict.fromkeys(FOLLOWS_THE_BALL, (1, 2, 3, 4)),
}


def toward(metadata: Any, period: int, is_home: bool) -> str | None:
    """The goal that a team attacks, if the dataset says."""
    rightward = HOME_RIGHTWARD.get(metadata.orientation.name)
    if rightward is None or not 1 <= period <= 4:
        return None
    return "right" if (period in rightward) == is_home else "left"


def turns(dataset: Any, frames: Sequence[Any], coordinates: Coordinates) -> list[int]:
    """For each of `frames`, -1 if it must be turned round, and else 1."""
    if dataset.metadata.orientation.name not in FOLLOWS_THE_BALL:
        return [1] * len(frames)
    unowned = _turns_without_owner(dataset.frames, coordinates)
    return [_turn(frame) or unowned.get(frame.period.id, 1) for frame in frames]


def _turn(frame: Any) -> int | None:
    owner = frame.ball_owning_team
    if owner is None:
        return None
    return 1 if owner.ground.value == "home" else -1


def _turns_without_owner(frames: Sequence[Any], coordinates: Coordinates) -> dict[int, int]:
    """kloppy leaves a frame with no owner as the vendor had it, and forgets which way round that was. It shows where
    such a frame meets an owned one, since the players cannot have moved far."""
    agreement: dict[int, float] = defaultdict(float)
    for one, other in pairwise(frames):
        if (one.ball_owning_team is None) != (other.ball_owning_team is None) and one.period.id == other.period.id:
            turn = _turn(one) or _turn(other) or 1
            agreement[one.period.id] += turn * _likeness(one, other, coordinates)
    return {period: 1 if total >= 0 else -1 for period, total in agreement.items()}


def _likeness(one: Any, other: Any, coordinates: Coordinates) -> int:
    """How many more players are on the same side of the centre spot in both frames than on opposite sides."""
    likeness = 0
    for player in one.players_data.keys() & other.players_data.keys():
        first = one.players_data[player].coordinates
        second = other.players_data[player].coordinates
        if first is not None and second is not None:
            along = coordinates.x(first.x) * coordinates.x(second.x)
            across = coordinates.y(first.y) * coordinates.y(second.y)
            likeness += (along + across > 0) - (along + across < 0)
    return likeness
