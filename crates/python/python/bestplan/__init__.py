"""Finds the best batting order, exam seating or counterattack, and proves it.

`seats`, `lineup` and `attack` take files or DataFrames and give a `Plan`. `check` tests a plan again, and `judge`
solves the three Baekjoon problems that the planners grew from.

    plan = bestplan.seats("hall.txt", roster=students, versions=2)
    plan.to_df()
    plan.save("seats.html")
"""

from . import _native
from ._attack import attack
from ._check import Verdict, check
from ._errors import Error, PlanWarning
from ._judge import judge
from ._lineup import lineup
from ._plan import Plan, Remedy
from ._seats import seats

__all__ = ["Error", "Plan", "PlanWarning", "Remedy", "Verdict", "attack", "check", "judge", "lineup", "seats"]
__version__: str = _native.VERSION

# Tracebacks and pickles then use the public names, and so outlast any change of the files.
for _class in (Error, Plan, PlanWarning, Remedy, Verdict):
    _class.__module__ = __name__
