"""A DataFrame as CSV, so that it is read by the same rules, and with the same warnings, as a file.

Neither pandas nor polars is imported here: whoever has a frame has imported its package already.
"""

import io
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from math import isnan
from numbers import Integral
from typing import Any

from .._errors import Error
from .cells import BYTE_ORDER_MARK, cell, float_cell

MOST_ROWS = 12_000_000
MOST_COLUMNS = 16_384
MOST_CELLS = 250_000_000
# Only so many cells are Python strings at one time.
CELLS_AT_ONCE = 500_000
# From here on, a float of so many bytes no longer holds every whole number.
INEXACT_FROM = {2: 2**11, 4: 2**24, 8: 2**53}


@dataclass
class Column:
    header: str
    # The values from one row up to another, with None or NaN for a blank.
    values: Callable[[int, int], list[Any]]
    is_float: bool = False
    has_lost_digits: bool = False

    def cells(self, start: int, end: int) -> list[str]:
        values = self.values(start, end)
        if self.is_float:
            # Most cells of broadcast tracking are blank, and are spared the call.
            return ["" if isnan(value) else float_cell(value) for value in values]
        return [cell(value) for value in values]


def is_frame(value: object) -> bool:
    return _is_of("pandas", value) or _is_of("polars", value)


def to_csv(frame: Any, warn: Callable[[str], None], most_rows: int = MOST_ROWS) -> bytes:
    if len(frame.shape) == 1:
        frame = frame.to_frame()
    _check_size(len(frame), len(frame.columns), most_rows)
    columns = _pandas_columns(frame) if _is_of("pandas", frame) else _polars_columns(frame)
    if len(frame) == 0 or not columns:
        raise Error("is empty", kind="malformed", hint="check the filter that made it")
    for column in columns:
        if column.has_lost_digits:
            warn(f'the column "{column.header}" has floats too large to keep every digit; if they are ids, use text')

    output = io.BytesIO()
    output.write(BYTE_ORDER_MARK)
    if any(column.header for column in columns):
        output.write(_lines([[cell(column.header)] for column in columns]))
    rows_at_once = CELLS_AT_ONCE // len(columns)
    for start in range(0, len(frame), rows_at_once):
        output.write(_lines([column.cells(start, start + rows_at_once) for column in columns]))
    return output.getvalue()


def _is_of(package: str, value: object) -> bool:
    module = sys.modules.get(package)
    return module is not None and isinstance(value, module.DataFrame | module.Series)


def _check_size(rows: int, columns: int, most_rows: int) -> None:
    limits = [(rows, most_rows, "rows"), (columns, MOST_COLUMNS, "columns"), (rows * columns, MOST_CELLS, "cells")]
    for count, most, what in limits:
        if count > most:
            raise Error(f"has more than {most:,} {what}, the limit", kind="too_large", hint="give only what is needed")


def _lines(columns: list[list[str]]) -> bytes:
    text = "\n".join(map(",".join, zip(*columns, strict=True))) + "\n"
    return text.encode(errors="backslashreplace")


def _pandas_columns(frame: Any) -> list[Column]:
    if frame.columns.nlevels > 1:
        dullest = min(range(frame.columns.nlevels), key=lambda level: frame.columns.get_level_values(level).nunique())
        hint = f'keep one level, as with frame.droplevel({dullest}, axis=1), or join them: frame.columns.map("_".join)'
        raise Error("has several levels of headers", kind="ambiguous", hint=hint)
    columns = []
    for level, name in enumerate(frame.index.names):
        labels = frame.index.get_level_values(level)
        # Whole numbers with no name only count the rows, even once a filter or a sort has mixed them up.
        if name is not None or labels.inferred_type != "integer":
            columns.append(_pandas_column("" if name is None else str(name), labels.to_series()))
    for place, header in enumerate(_pandas_headers(list(frame.columns))):
        columns.append(_pandas_column(header, frame.iloc[:, place]))
    return columns


def _pandas_headers(labels: list[Any]) -> list[str]:
    """The headers less what pandas made up: numbers for none, `Unnamed: 2` for a blank, `x.1` for a repeat."""
    if all(isinstance(label, Integral) for label in labels):
        return [""] * len(labels)
    headers = []
    repeats: dict[str, int] = {}
    for label in labels:
        is_blank = label is None or (isinstance(label, float) and isnan(label))
        header = "" if is_blank else re.sub(r"^Unnamed: \d+$", "", str(label))
        original, _, count = header.rpartition(".")
        if original in repeats and count == str(repeats[original] + 1):
            header = original
        repeats[header] = repeats.get(header, -1) + 1
        headers.append(header)
    return headers


def _pandas_column(header: str, series: Any) -> Column:
    if series.dtype.kind != "f":
        values = series.astype(object).to_numpy(copy=True)
        values[series.isna().to_numpy()] = None
        return Column(header, lambda start, end: values[start:end].tolist())
    width = getattr(series.dtype, "itemsize", 8)
    floats = series.to_numpy(dtype=f"f{width}", na_value=float("nan"))
    is_inexact = _is_inexact(abs(floats), width)
    # By way of text, a narrow 0.1 stays 0.1 and does not become 0.10000000149.
    widened = floats if width == 8 else floats.astype(str).astype(float)
    return Column(header, lambda start, end: widened[start:end].tolist(), is_float=True, has_lost_digits=is_inexact)


def _polars_columns(frame: Any) -> list[Column]:
    has_headers = not all(re.fullmatch(r"column_\d+|", name) for name in frame.columns)
    return [_polars_column(series.name if has_headers else "", series) for series in frame]


def _polars_column(header: str, series: Any) -> Column:
    if not series.dtype.is_float():
        return Column(header, lambda start, end: series[start:end].to_list())
    polars = sys.modules["polars"]
    is_narrow = series.dtype != polars.Float64
    is_inexact = _is_inexact(series.drop_nans().abs(), 4 if is_narrow else 8)
    widened = (series.cast(polars.String).cast(polars.Float64) if is_narrow else series).fill_null(float("nan"))
    return Column(header, lambda start, end: widened[start:end].to_list(), is_float=True, has_lost_digits=is_inexact)


def _is_inexact(sizes: Any, width: int) -> bool:
    return bool(((sizes >= INEXACT_FROM.get(width, 2**53)) & (sizes < float("inf"))).any())
