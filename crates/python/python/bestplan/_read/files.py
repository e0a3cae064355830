"""A request names its files. A path is its own name, and anything in memory is given one."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from .._errors import Error
from .._plan import Plan
from . import frames, values
from .cells import BYTE_ORDER_MARK

MOST_OPEN_FILE = 1 << 30


class Files:
    """The files of one call."""

    def __init__(self) -> None:
        self.tables: dict[str, bytes] = {}
        # What a plan must not be saved over.
        self.paths: list[str] = []
        self.warnings: list[str] = []

    def add(self, name: str, content: bytes) -> str:
        self.tables[name] = content
        return name

    def one(self, label: str, source: Any, most_rows: int = frames.MOST_ROWS) -> str:
        """The name of a path, a frame or an open file. The library names a room after the part before the last dot."""
        if isinstance(source, str | os.PathLike):
            path = values.text(os.path.expanduser(os.fsdecode(source)))
            self.paths.append(os.path.realpath(path) if "\0" not in path else path)
            return path
        if frames.is_frame(source):
            return self._frame(self._unused(label, "DataFrame"), source, most_rows)
        if hasattr(source, "read"):
            return self._open_file(self._unused(label, "file"), source)
        raise values.wrong_type(source, "a path, a DataFrame or an open file")

    def lines(self, label: str, lines: Iterable[str]) -> str:
        return self.add(self._unused(label, "list"), BYTE_ORDER_MARK + "\n".join(lines).encode())

    def several(self, label: str, sources: Any) -> list[str]:
        listed = _listed(sources)
        if len(listed) == 1:
            return [self.one(label, listed[0])]
        return [self.one(f"{label}{number}", source) for number, source in enumerate(listed, 1)]

    def rooms(self, sources: Any) -> list[str]:
        if not isinstance(sources, Mapping):
            return self.several("room", sources)
        names = []
        for key, source in sources.items():
            room = values.text(key)
            if not room or "/" in room or "\\" in room:
                raise Error(f"{room!r} cannot be a room's name", hint="give one that has no slash")
            if isinstance(source, str | os.PathLike):
                raise TypeError("a room in a file is named after the file; give it in a list, or open it")
            names.append(self.one(room, source))
        return names

    def plan(self, label: str, source: Any) -> str:
        if isinstance(source, Plan):
            return self.add(self._unused(label, "Plan"), BYTE_ORDER_MARK + source._write("plan.json"))
        return self.one(label, source)

    def plans(self, label: str, sources: Any) -> list[str]:
        return [self.plan(label, source) for source in _listed(sources)]

    def replaceable_plan(self, label: str, source: Any) -> str:
        """A plan that the new one may be saved over."""
        protected = list(self.paths)
        name = self.plan(label, source)
        self.paths = protected
        return name

    def _unused(self, label: str, ending: str) -> str:
        name = f"{label}.{ending}"
        number = 1
        while name in self.tables:
            number += 1
            name = f"{label}.{ending}{number}"
        return name

    def _frame(self, name: str, frame: Any, most_rows: int) -> str:
        try:
            content = frames.to_csv(frame, lambda text: self.warnings.append(f"{name}: {text}"), most_rows)
        except Error as error:
            error.file = name
            raise
        return self.add(name, content)

    def _open_file(self, name: str, file: Any) -> str:
        pieces: list[bytes] = []
        size = 0
        while piece := file.read(1 << 24):
            if isinstance(piece, str):
                start = b"" if pieces or piece.startswith("\ufeff") else BYTE_ORDER_MARK
                piece = start + piece.encode(errors="backslashreplace")
            size += len(piece)
            if size > MOST_OPEN_FILE:
                raise Error("is larger than 1 GB, the limit", kind="too_large", file=name, hint="give its path")
            pieces.append(piece)
        return self.add(name, b"".join(pieces))


def _listed(sources: Any) -> list[Any]:
    is_one = frames.is_frame(sources) or hasattr(sources, "read") or not isinstance(sources, Collection | Iterator)
    return [sources] if is_one else values.items(sources)
