"""The seats planner."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Literal

from ._plan import Plan
from ._read import values
from ._read.files import Files
from ._solve import announced, solve
from ._types import Name, Names, Pairs, Size, Table, Time

# The most students that the library seats, and as many rows again as it skips.
MOST_ROSTER_ROWS = 200_000
PAGES = ("map", "door", "sign-in", "notice", "packing", "labels", "changes")


def seats(
    rooms: Table | Iterable[Table] | Mapping[Any, Table] | None = None,
    roster: Table | None = None,
    *,
    needs: Table | None = None,
    keep: Plan | Table | None = None,
    apart: float | None = None,
    reserve: Names | None = None,
    fill: Literal["even", "order"] | None = None,
    order: Literal["shuffle", "id", "roster"] | None = None,
    sittings: str | None = None,
    spread: bool | None = None,
    versions: int | None = None,
    mix: str | None = None,
    print: str | Iterable[str] | None = None,
    door_list: Literal["name", "id", "full-id"] | None = None,
    title: str | None = None,
    seed: int | None = None,
    add: Pairs | None = None,
    drop: Names | None = None,
    swap: Pairs | None = None,
    place: Pairs | None = None,
    avoid: Plan | Table | Iterable[Plan | Table] | None = None,
    rule: str | Iterable[str] | Mapping[Any, str] | None = None,
    pitch: Size | Mapping[Any, Size] | None = None,
    front: str | Iterable[str] | Mapping[Any, str] | None = None,
    broken: Names | Mapping[Any, Names] | None = None,
    mend: Names | Mapping[Any, Names] | None = None,
    tag: Pairs | None = None,
    free_rows: Names | Mapping[Any, int] | None = None,
    spare: Names | Mapping[Any, int] | None = None,
    columns: Names | Mapping[Any, int] | None = None,
    sheet: Name | None = None,
    encoding: str | None = None,
    column: Pairs | None = None,
    time_limit: Time = 60,
    threads: int | None = None,
) -> Plan:
    """Seats an exam so that nobody can copy. Without a roster, finds how many the rooms can hold.

        plan = bestplan.seats(["north.txt", "annex.csv"], roster=students, versions=2)

    A table is a path, a DataFrame or an open file. A student is an id, an e-mail or a name. The keywords from `rule` to
    `columns` hold for all rooms; for single rooms give a dict, as rule={"north": "sides"}.

    Args:
        rooms: One or more text maps, grids of seat labels, seat lists or tables of rooms. A dict gives each DataFrame
            its room's name. It may be left out with `keep`.
        roster: The students, as their course system exports them.
        needs: A second table with the columns needs, apart, room or seat, keyed by any id.
        keep: An earlier plan, or its file or table. Whoever can keeps their seat and version.
        apart: How far apart students who share an apart value sit; by default 3 seat widths.
        reserve: Rooms or tags that are only for students who ask for them.
        fill: How to share students among rooms; by default "even", or "order" if they sit in order.
        order: Who sits where; by default "shuffle".
        sittings: Make a plan for each value of this column of the roster, in the same rooms.
        spread: Make the least distance between two students as large as possible.
        versions: Deal this many papers so that the nearest students get different ones; 0 for none.
        mix: The rule holds only between students who share this column's value.
        print: The pages of the saved HTML, of "map", "door", "sign-in", "notice", "packing", "labels" and "changes".
            By default all that apply, but "labels".
        door_list: What the printed door lists show; by default names, or whole ids if there are none.
        title: A heading for the printed pages.
        seed: The seed of the shuffle; by default a fresh one, which the plan records, or 0 if they sit in order.
        add: Students to add: names, or {id: name}.
        drop: Students to take out.
        swap: Students who take each other's seats in the plan that is kept, as {"Ada": "Bo"}.
        place: Seats to give in this plan, as {"Ada": "B3"} or {"Ada": "north:B3"}.
        avoid: Earlier plans whose seats and neighbours as few as possible have again.
        rule: Which seats clash: "diagonals" (the default), "sides", "cross", "around", "distance=D" or "none".
        pitch: Seat width and row depth, in the unit of D; by default (1, 1).
        front: Which side of the table is the front: "top" (the default) or "bottom".
        broken: Seats to take out.
        mend: Broken seats to put back in use.
        tag: Seats to tag, as {"left": ["A1", "north:B1"]}, or as {"left": path} with a file that lists them.
        free_rows: Leave every Nth row empty for proctors.
        spare: Keep this many safe seats free for late adds, in each room.
        columns: How many seats wide to lay out a room that has only a capacity; by default 6.
        sheet: The sheet of a workbook, by name or by number from 1.
        encoding: The encoding of text files, such as "cp949". By default it is detected.
        column: The header to read a field from, as {"FIELD": "HEADER"}. "#3" is the third column, and None is none.
        time_limit: After this many seconds, give the best plan so far.
        threads: By default, one for each core.

    Raises:
        Error: If a table or a keyword is wrong. A problem that has no plan is not an error: see `Plan.status`.
    """
    given = dict(locals())
    files = Files()
    texts = values.several(values.text)
    request = values.request(
        given,
        rooms=files.rooms,
        roster=partial(files.one, "roster", most_rows=MOST_ROSTER_ROWS),
        needs=partial(files.one, "needs", most_rows=MOST_ROSTER_ROWS),
        keep=partial(files.replaceable_plan, "keep"),
        apart=values.number,
        reserve=texts,
        fill=values.choice("even", "order"),
        order=values.choice("shuffle", "id", "roster"),
        sittings=values.text,
        spread=values.switch,
        versions=values.whole,
        mix=values.text,
        print=_pages,
        door_list=values.choice("name", "id", "full-id"),
        title=values.text,
        seed=values.seed,
        add=_added,
        drop=texts,
        swap=values.pairs(),
        place=values.pairs(),
        avoid=partial(files.plans, "avoid"),
        rule=values.by_room(texts),
        pitch=values.by_room(_pitches),
        front=values.by_room(texts),
        broken=values.by_room(texts),
        mend=values.by_room(texts),
        tag=partial(_tags, files),
        free_rows=values.by_room(texts),
        spare=values.by_room(texts),
        columns=values.by_room(texts),
    )
    return announced(solve("seats", request, files, given))


def _added(value: Any) -> object:
    is_series = hasattr(value, "iloc") and value.ndim == 1
    if not is_series or value.index.name is not None:
        return values.pairs()(value)
    # An index with no name holds no ids. It counts the rows or, in one row of a frame, has the headers.
    if value.index.inferred_type != "integer":
        raise TypeError('name the Series\' index if it has ids, as in frame.set_index("id")["name"]')
    return values.pairs()(list(value))


def _pages(value: object) -> list[str]:
    return [values.choice(*PAGES)(page.strip()) for page in values.commas(value).split(",") if page]


def _pitches(value: object) -> list[Any]:
    listed = values.items(value)
    return listed if all(isinstance(item, str) for item in listed) else [values.size(listed)]


def _tags(files: Files, value: object) -> object:
    def file_of(seats: Any) -> str:
        if isinstance(seats, Iterable) and not isinstance(seats, str) and not hasattr(seats, "read"):
            return files.lines("tag", map(values.text, values.items(seats)))
        return files.one("tag", seats)

    return values.pairs(file_of)(value)
