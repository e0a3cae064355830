"""A value as the text of a CSV cell, written so that the library can take it in only one way."""

import re
from collections.abc import Iterable, Mapping
from datetime import timedelta
from decimal import Decimal
from enum import Enum
from math import isnan
from numbers import Integral, Real

# The reader tries each of these marks as the separator.
NEEDS_QUOTES = re.compile(r'[,;|\t"\r\n]')
# Text that was made here starts with this, so that its encoding is never guessed.
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def cell(value: object) -> str:
    text = value if isinstance(value, str) else _text(value)
    return '"' + text.replace('"', '""') + '"' if NEEDS_QUOTES.search(text) else text


def float_cell(value: float) -> str:
    if isnan(value):
        return ""
    # An id or a count becomes a float as soon as its column has a blank.
    if value.is_integer():
        return str(int(value))
    text = repr(value)
    # Where a count is expected, 1.234 would be read as 1,234.
    return text + "0" if text[-4:-3] == "." else text


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, Enum):
        return _text(value.value)
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, Integral):
        return str(value)
    if isinstance(value, Real | Decimal):
        return float_cell(float(value))
    if isinstance(value, timedelta):
        # A duration carries its unit, whatever the header says.
        sign = "-" if value < timedelta() else ""
        return f"{sign}PT{abs(value).total_seconds():.6f}S"
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, Iterable) and not isinstance(value, str | Mapping):
        texts = [_text(item) for item in value]
        return ";".join(sorted(texts) if isinstance(value, set | frozenset) else texts)
    return str(value)
