"""What the keywords take. Frames and datasets are told by their shape, so that typing needs none of their packages."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from os import PathLike
from typing import IO, Any, Protocol, TypeAlias


class DataFrame(Protocol):
    """A DataFrame or a Series, of pandas or polars."""

    @property
    def shape(self) -> tuple[int, ...]: ...


class TrackingDataset(Protocol):
    """A match or a clip, as kloppy loads it."""

    @property
    def frames(self) -> Any: ...

    @property
    def metadata(self) -> Any: ...


Path: TypeAlias = str | PathLike[str]
Table: TypeAlias = Path | DataFrame | IO[str] | IO[bytes]
Name: TypeAlias = str | int
Names: TypeAlias = Name | Iterable[Name]
# A dict, a list of pairs, or text as it is typed after the flag.
Pairs: TypeAlias = Mapping[Any, Any] | str | Iterable[str | tuple[Any, Any]]
Size: TypeAlias = str | Sequence[float]
Time: TypeAlias = float | str | timedelta
