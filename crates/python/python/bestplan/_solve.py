"""What the three planners share: the limits, the call of the library, and the warnings."""

import json
import warnings
from collections.abc import Mapping
from typing import Any

from . import _native
from ._errors import PlanWarning, library_errors
from ._plan import Plan
from ._read import values
from ._read.files import Files


def solve(planner: str, request: Mapping[str, Any], files: Files, given: Mapping[str, Any]) -> Plan:
    """`given` has all the keywords of the user's call."""
    limits = values.request(given, time_limit=values.time_limit, threads=values.threads)
    body = json.dumps({**request, "table": values.table_options(given)})
    with library_errors():
        native = _native.solve(planner, body, files.tables, limits.get("time_limit", 60), limits.get("threads", 0))
    return Plan(native, files.warnings, files.paths)


def announced(plan: Plan) -> Plan:
    """Issues the plan's warnings, at the line that called the planner."""
    for text in plan.warnings:
        warnings.warn(text, PlanWarning, stacklevel=3)
    return plan
