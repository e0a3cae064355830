"""Which way each team plays in a kloppy dataset.

Two of kloppy's orientations turn the pitch round whenever the ball changes hands, so that every player seems to leap
across it. Those frames are turned back, and the home team then always attacks to the right.
"""

from typing import Any

from .._errors import Error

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


def turn(metadata: Any, frame: Any) -> int:
    """-1 if the frame must be turned round, and else 1."""
    if metadata.orientation.name not in FOLLOWS_THE_BALL:
        return 1
    if frame.ball_owning_team is None:
        message = f"is turned by who has the ball, but nobody has it in frame {frame.frame_id}"
        raise Error(message, keyword="data", hint="give the dataset as it was loaded")
    return 1 if frame.ball_owning_team.ground.value == "home" else -1
