"""A keyword's value as its request has it. Each function raises TypeError or Error, and `request` names the keyword."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from .._errors import Error

Convert = Callable[[Any], object]

MOST_WHOLE = 2**32 - 1
MOST_SEED = 2**64 - 1
MOST_THREADS = 1024
CLOCK = re.compile(r"(-?)(?:(?:(\d+):)?(\d+):)?(\d+(?:\.\d+)?)")


def request(given: Mapping[str, Any], **converters: Convert) -> dict[str, Any]:
    """Converts each keyword that has a converter and is not None."""
    converted = {}
    for keyword, convert in converters.items():
        if given[keyword] is None:
            continue
        try:
            converted[keyword] = convert(given[keyword])
        except TypeError as error:
            raise TypeError(f"{keyword}: {error}") from None
        except Error as error:
            error.keyword = keyword
            raise
    return converted


def wrong_type(value: object, wanted: str) -> TypeError:
    return TypeError(f"give {wanted}, not {type(value).__name__}")


def number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise wrong_type(value, "a number")
    if not -1e300 < float(min(max(value, -1e300), 1e300)) < 1e300:
        raise Error(f"{value} is out of range", hint="give a finite number")
    return float(value)


def whole(value: Any, most: int = MOST_WHOLE) -> int:
    if not number(value).is_integer() or not 0 <= int(value) <= most:
        raise Error(f"{value} is out of range", hint=f"give a whole number from 0 to {most}")
    return int(value)


def seed(value: object) -> int:
    return whole(value, MOST_SEED)


def threads(value: object) -> int:
    return whole(value, MOST_THREADS)


def switch(value: Any) -> bool:
    # numpy's booleans are not bool, but equal one.
    if not isinstance(value, str) and value in (True, False):
        return bool(value)
    raise wrong_type(value, "True or False")


def text(value: Any) -> str:
    """A name or an id. pandas makes 1001.0 of the id 1001 in a column that has a blank."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            raise Error(f"{value!r} is not valid Unicode") from None
        return value
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise wrong_type(value, "text or a number")
    if isinstance(value, Integral):
        return str(value)
    return f"{number(value):.0f}" if number(value).is_integer() else str(value)


def seconds(value: object) -> float:
    """A number, a timedelta, or a clock such as 6:40."""
    if isinstance(value, timedelta):
        return value.total_seconds()
    if not isinstance(value, str):
        return number(value)
    clock = CLOCK.fullmatch(value.strip())
    if clock is None:
        raise Error(f"{value!r} is not a time", hint='give seconds, or a clock such as "6:40"')
    sign, hours, minutes, rest = clock.groups("0")
    # Decimals add up exactly, so that "1:01.1" is the same time as 61.1.
    size = number(3600 * Decimal(hours) + 60 * Decimal(minutes) + Decimal(rest))
    return -size if sign else size


def time_limit(value: object) -> float:
    limit = math.inf if value == math.inf else seconds(value)
    if limit < 0:
        raise Error(f"{value} is out of range", hint="give seconds, such as 2.5")
    return min(limit, 1e9)


def choice(*names: str, **aliases: str) -> Callable[[Any], str]:
    def convert(value: object) -> str:
        name = text(value)
        if name not in (*names, *aliases):
            raise Error(f"{name!r} is not a choice", hint="choose from " + ", ".join(f'"{one}"' for one in names))
        return aliases.get(name, name)

    return convert


def span(value: object) -> str:
    """One number, or a range of them as `1-3`."""
    if isinstance(value, range):
        if not value or value.step != 1:
            raise Error(f"{value} is not a run of numbers", hint="give one such as range(1, 4), which is 1 to 3")
        return f"{value[0]}-{value[-1]}"
    if isinstance(value, tuple | list):
        # (1, 3) could be 1 to 3, or 1 and 3.
        raise wrong_type(value, 'a number, a range or text such as "1-3"')
    return text(value)


def size(value: object) -> str:
    """Two lengths, as `105x68`."""
    if isinstance(value, str):
        return value
    return "x".join(text(number(length)) for length in items(value))


def commas(value: object) -> str:
    return ",".join(map(text, items(value)))


def items(value: Any) -> list[Any]:
    """One value or several, as a list."""
    if isinstance(value, Mapping) or len(getattr(value, "shape", ())) > 1:
        raise wrong_type(value, "one value or a list")
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return [value]
    # A set's order changes from run to run, and a plan must not.
    return sorted(value, key=str) if isinstance(value, set | frozenset) else list(value)


def several(convert: Convert) -> Convert:
    return lambda value: [convert(item) for item in items(value)]


def pairs(right: Callable[[Any], str] = text, left: Callable[[Any], str] = text) -> Convert:
    """For a flag of the form NAME=VALUE."""

    def pair(item: object) -> str:
        if isinstance(item, tuple | list) and len(item) == 2:
            return f"{left(item[0])}={right(item[1])}"
        return text(item)

    def convert(value: Any) -> list[str]:
        # A DataFrame has items too, but they are its columns.
        if len(getattr(value, "shape", ())) > 1:
            raise wrong_type(value, "a dict, a list or a Series")
        # A pandas Series with names for its index serves as a dict.
        return [pair(item) for item in (value.items() if hasattr(value, "items") else items(value))]

    return convert


def columns(value: object) -> object:
    """A field's header, or None for no column."""
    return pairs(lambda header: "" if header is None else text(header))(value)


def by_room(convert: Convert) -> Convert:
    """For a flag that holds for all rooms, or as ROOM:VALUE for one. In a dict, the room None is all the others."""

    def scoped(value: object) -> list[str]:
        rooms = value.items() if isinstance(value, Mapping) else [(None, value)]
        settings = []
        for room, own in rooms:
            scope = "" if room is None else f"{text(room)}:"
            settings += [f"{scope}{setting}" for setting in items(convert(own))]
        return settings

    return scoped


def table_options(given: Mapping[str, Any]) -> dict[str, Any]:
    return request(given, sheet=text, encoding=text, column=columns)
