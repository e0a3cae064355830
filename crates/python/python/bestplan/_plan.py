"""What a planner gives."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._errors import Error, library_errors
from ._types import Path
from ._wording import keyword_of, value_of, worded
from ._write import disk, display
from ._write.sheets import Sheet

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Remedy:
    """A change that would mend a plan that is "impossible" or "unknown".

    Attributes:
        text: What to do.
        keywords: What to call the planner with, as {"rule": "sides"}. It is empty if no one keyword does it.
    """

    text: str
    keywords: dict[str, Any]

    def __str__(self) -> str:
        return self.text


class Plan:
    """A seating, a batting order, a route or a scan; or the reason why there is none. Only the planners make one.

    Print it for a summary. A notebook shows its picture and its tables.
    """

    def __init__(self, native: _native.NativePlan, warnings: Sequence[str], input_paths: Sequence[str]) -> None:
        self._native = native
        self._own_warnings = list(warnings)
        self._input_paths = list(input_paths)
        with library_errors():
            self._summary: dict[str, Any] = json.loads(native.summary())

    @property
    def status(self) -> Literal["optimal", "best_found", "impossible", "unknown"]:
        """What is known. "optimal" and "impossible" are proved; with the other two, the search stopped early."""
        status: Literal["optimal", "best_found", "impossible", "unknown"] = self._summary["status"]
        return status

    @property
    def reason(self) -> str | None:
        """Why there is no plan, if there is none."""
        parts = self._summary["reason"]
        return None if parts is None else worded(parts)

    @property
    def remedies(self) -> list[Remedy]:
        """If there is no plan, the changes that would give one, the likeliest first."""
        return [_remedy(fields) for fields in self._summary["remedies"]]

    @property
    def warnings(self) -> list[str]:
        """What was guessed, who was left out, and whatever else needs a second look."""
        return self._own_warnings + [worded(parts) for parts in self._summary["warnings"]]

    def to_dict(self) -> dict[str, Any]:
        """The plan with its whole problem, just as the command line's JSON has it."""
        fields: dict[str, Any] = json.loads(self._write("plan.json"))
        return fields

    def to_df(self, table: str | None = None) -> "pandas.DataFrame":
        """One of the plan's tables, as a pandas DataFrame. Ids are text.

        Args:
            table: The name of a sheet of the plan's workbook, such as "Best orders". By default it is the main table:
                the students' seats, the batting order, the steps of the best route, or a scan's attacks.

        Raises:
            Error: If there is no plan, or it has no such table.
        """
        self._require_plan()
        for sheet in self._sheets:
            if table is None or sheet.name.casefold() == str(table).casefold():
                return sheet.to_df()
        names = ", ".join(f'"{sheet.name}"' for sheet in self._sheets)
        raise Error(f"this plan has no table {table!r}", kind="not_found", hint=f"choose from {names}")

    def save(self, path: Path) -> None:
        """Saves the plan as .json, .csv, .xlsx, .svg or .html, or a scan as .xml, by the ending of `path`.

        No input is overwritten, except the plan given as `keep`. Where there is no plan, only a new .json file is
        written, which records the reason.

        Raises:
            Error: If the file is not written.
        """
        name = os.path.expanduser(os.fsdecode(path))
        if not name.lower().endswith(".json") or os.path.exists(name):
            self._require_plan(name)
        if any(_is_same_file(name, source) for source in self._input_paths):
            raise Error("is an input, and would be overwritten", file=name, hint="give another name")
        disk.save(name, self._write(name))

    def __bool__(self) -> bool:
        """Whether there is a plan to use: the status is "optimal" or "best_found"."""
        return self.status in ("optimal", "best_found")

    def __repr__(self) -> str:
        count = len(self.warnings)
        warnings = f", {count} warning{'s' if count > 1 else ''}" if count else ""
        return f"<bestplan.Plan ({self.status}{warnings}) {self._headline()}>"

    def __str__(self) -> str:
        return self._display().text()

    def _repr_html_(self) -> str:
        return self._display().html(self._write("plan.svg") if self else None)

    def __getstate__(self) -> dict[str, Any]:
        saved = self._write("plan.json")
        return {"saved": saved, "summary": self._summary, "warnings": self._own_warnings, "paths": self._input_paths}

    def __setstate__(self, state: dict[str, Any]) -> None:
        with library_errors():
            self._native = _native.open_plan("pickle", {"pickle": state["saved"]})
        self._summary = state["summary"]
        self._own_warnings = state["warnings"]
        self._input_paths = state["paths"]

    def _write(self, name: str) -> bytes:
        with library_errors():
            return self._native.write(name.encode(errors="replace").decode())

    @cached_property
    def _sheets(self) -> list[Sheet]:
        with library_errors():
            sheets = json.loads(self._native.sheets())
        return [Sheet(name, rows[0], rows[1:]) for name, rows in sheets]

    def _headline(self) -> str:
        # The library's own headline would word the reason with flags.
        if not self and self.reason is not None:
            return f"{self.status.capitalize()}: {self.reason}."
        return str(self._summary["headline"])

    def _display(self) -> display.Display:
        alerts = [f"Remedy: {remedy}" for remedy in self.remedies] + [f"Warning: {text}" for text in self.warnings]
        return display.Display(self._headline(), alerts, self._sheets if self else [], display.notes(self.to_dict()))

    def _require_plan(self, file: str | None = None) -> None:
        if not self:
            hint = "; or ".join(map(str, self.remedies)) or None
            raise Error(f"there is no plan: {self.reason}", file=file, hint=hint)


def _remedy(fields: dict[str, Any]) -> Remedy:
    if "flag" not in fields:
        return Remedy(worded(fields["parts"]), {})
    keyword = keyword_of(fields["flag"])
    return Remedy(worded(fields["parts"]), {keyword: value_of(keyword, fields.get("value"))})


def _is_same_file(one: str, other: str) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)
