"""kloppy's coordinates as metres from the centre spot, with y growing up.

Some vendors' grids put the pitch's markings at fixed numbers, and so stretch each zone between them differently. kloppy
converts those a point at a time, which takes minutes for a match. Here it is asked only where the markings are.
"""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._errors import Error

Axis = Callable[[float], float]

USUAL_PITCH = (105.0, 68.0)
GOAL_HEIGHT = 2.44
# In metres from the goal line: the goal area, the penalty spot, the penalty area and its arc.
DEPTHS = (5.5, 11.0, 16.5, 20.15)
CIRCLE_RADIUS = 9.15
# In metres: the penalty area, the goal area and the goal.
WIDTHS = (40.32, 18.32, 7.32)


@dataclass
class Coordinates:
    x: Axis
    y: Axis
    # Metres for each unit of the ball's height.
    z_scale: float
    pitch: tuple[float, float]
    is_pitch_assumed: bool


def of(metadata: Any, given_pitch: tuple[float, float] | None) -> Coordinates:
    from kloppy.domain import Origin, Point, Unit, VerticalOrientation

    system = metadata.coordinate_system
    grid = metadata.pitch_dimensions
    has_size = bool(grid.pitch_length and grid.pitch_width)
    own_pitch = (float(grid.pitch_length), float(grid.pitch_width)) if has_size else USUAL_PITCH
    pitch = given_pitch or own_pitch
    # kloppy fills in the usual size for a standardized grid whose real size it was not told.
    is_assumed = given_pitch is None and (not has_size or (grid.standardized and own_pitch == USUAL_PITCH))
    y_sign = -1 if system is not None and system.vertical_orientation == VerticalOrientation.TOP_TO_BOTTOM else 1
    z_scale = GOAL_HEIGHT / grid.goal_height if grid.goal_height else 1.0

    if None in (grid.x_dim.min, grid.x_dim.max, grid.y_dim.min, grid.y_dim.max):
        if system is None or system.origin != Origin.CENTER or grid.unit == Unit.NORMED:
            raise Error("the dataset does not say where its pitch ends", hint="load it with the pitch's size")
        metre = grid.unit.convert(Unit.METERS, 1.0)
        return Coordinates(lambda x: metre * x, lambda y: y_sign * metre * y, z_scale, pitch, is_assumed)

    # Real lengths stay as they are on a pitch of another size. Only shares of the pitch are stretched.
    length, width = pitch if grid.standardized or grid.unit == Unit.NORMED else own_pitch
    along = _mirrored([0.0, *DEPTHS, length / 2 - CIRCLE_RADIUS], length)
    across = _mirrored([0.0, *((width - marking) / 2 for marking in WIDTHS)], width)
    xs = [grid.from_metric_base(Point(x, 0), length, width).x for x in along]
    ys = [grid.from_metric_base(Point(0, y), length, width).y for y in across]
    x_axis = _through(xs, [x - length / 2 for x in along])
    y_axis = _through(ys, [y_sign * (y - width / 2) for y in across])
    return Coordinates(x_axis, y_axis, z_scale, pitch, is_assumed)


def _mirrored(first_half: list[float], whole: float) -> list[float]:
    """The markings from end to end. A small pitch has no room for some."""
    markings = {marking for marking in first_half if 0 <= marking < whole / 2}
    return sorted({*markings, whole / 2, *(whole - marking for marking in markings)})


def _through(given: list[float], metres: list[float]) -> Axis:
    """Straight lines between the markings. Off the pitch, the scale is that of the whole side, as in kloppy."""
    scale = (metres[-1] - metres[0]) / (given[-1] - given[0])
    offset = metres[0] - scale * given[0]
    if all(abs(scale * value + offset - metre) < 1e-6 for value, metre in zip(given, metres, strict=True)):
        return lambda value: scale * value + offset

    zones = [(scale, offset)]
    for end in range(1, len(given)):
        own_scale = (metres[end] - metres[end - 1]) / (given[end] - given[end - 1])
        zones.append((own_scale, metres[end] - own_scale * given[end]))
    zones.append((scale, offset))

    def convert(value: float) -> float:
        own_scale, own_offset = zones[bisect(given, value)]
        return own_scale * value + own_offset

    return convert
