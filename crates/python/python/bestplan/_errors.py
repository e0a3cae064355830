"""The package's exception and its warning."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from . import _native
from ._wording import keyword_of, worded


class Error(ValueError):
    """Bad input. A problem that has no plan is not an error: its plan is "impossible".

    Attributes:
        message: What is wrong.
        kind: "unreadable", "malformed", "invalid", "not_found", "ambiguous", "too_large", "unwritable" or "other".
        file: The file or DataFrame at fault, if any.
        place: Where in it, such as "line 3, column 5". A DataFrame's header is line 1.
        keyword: The keyword at fault, if any.
        hint: What would mend it, if that is known.
    """

    def __init__(
        self,
        message: str,
        *,
        kind: str = "invalid",
        file: str | None = None,
        place: str | None = None,
        keyword: str | None = None,
        hint: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.kind = kind
        self.file = file
        self.place = place
        self.keyword = keyword
        self.hint = hint

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.file, self.place])) or self.keyword
        text = f"{where}: {self.message}" if where else self.message
        return f"{text}\nhint: {self.hint}" if self.hint else text


class PlanWarning(UserWarning):
    """Something was guessed, someone was left out, or the plan needs a second look. See also `Plan.warnings`."""


@contextmanager
def library_errors() -> Iterator[None]:
    """Raises the library's refusals as `Error`."""
    try:
        yield
    except _native.Refusal as refusal:
        fields = json.loads(refusal.args[0])["error"]
        raise Error(
            fields["message"],
            kind=fields["kind"],
            file=fields["file"],
            place=fields["place"],
            keyword=fields["flag"] and keyword_of(fields["flag"]),
            hint=worded(fields["hint_parts"]) if "hint_parts" in fields else fields["hint"],
        ) from None
