"""Tests a plan again."""

import json
import os
from dataclasses import dataclass
from typing import IO, Any

from . import _native
from ._errors import Error, library_errors
from ._plan import Plan
from ._read import frames, values
from ._read.files import Files
from ._types import Path


@dataclass(frozen=True)
class Verdict:
    """What `check` found. It is true if the plan passed.

    Attributes:
        checked: What was checked and holds.
        faults: What is wrong with the plan.
        not_checked: The claims that only solving again could test.
    """

    checked: list[str]
    faults: list[str]
    not_checked: list[str]

    @property
    def passed(self) -> bool:
        """Whether no fault was found."""
        return not self.faults

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        findings = {"ok": self.checked, "not checked": self.not_checked, "FAULT": self.faults}
        lines = [f"{label}: {line}" for label, lines in findings.items() for line in lines]
        return "\n".join([*lines, "The plan passes." if self.passed else "The plan fails."])


def check(plan: Plan | Path | IO[str] | IO[bytes] | dict[str, Any]) -> Verdict:
    """Scores a plan again, and tests its rules and its proof. It shares no search code with the planners.

        assert bestplan.check("seats.json")

    Args:
        plan: A plan, its `to_dict()`, or the file that it was saved to as JSON.

    Raises:
        Error: If `plan` is not a plan. One that is wrong is no error: see `Verdict.faults`.
    """
    with library_errors():
        native = plan._native if isinstance(plan, Plan) else _opened(plan)
        found = json.loads(native.check())
    return Verdict(found["checked"], found["faults"], found["not_checked"])


def _opened(saved: object) -> _native.NativePlan:
    files = Files()
    if isinstance(saved, dict):
        return _native.open_plan(files.add("plan.dict", json.dumps(saved).encode()), files.tables)
    if frames.is_frame(saved):
        raise Error("a table has too little to check", keyword="plan", hint="give the plan itself, or its .json file")
    if not isinstance(saved, str | os.PathLike) and not hasattr(saved, "read"):
        raise values.wrong_type(saved, "a Plan, a dict or a path")
    return _native.open_plan(files.one("plan", saved), files.tables)
