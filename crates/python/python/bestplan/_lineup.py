"""The lineup planner."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from ._errors import Error
from ._plan import Plan
from ._read import values
from ._read.files import Files
from ._solve import announced, solve
from ._types import Name, Names, Pairs, Table, Time


def lineup(
    stats: Table | Iterable[Table],
    *,
    team: Name | None = None,
    year: int | range | str | None = None,
    player: Names | None = None,
    without: Names | None = None,
    batters: int | Literal["all"] | None = None,
    add: Names | None = None,
    roles: Table | None = None,
    positions: str | Iterable[str] | None = None,
    choose: int | None = None,
    innings: int | None = None,
    running: Table | None = None,
    shrink: float | None = None,
    pin: Pairs | None = None,
    group: Pairs | None = None,
    groups: Table | None = None,
    in_a_row: Pairs | None = None,
    wheel: bool = False,
    walk_to_second: Name | None = None,
    automatic_out: int | Iterable[int] | None = None,
    run_cap: int | None = None,
    open_innings: int | None = None,
    home_run_cap: int | None = None,
    field: bool = False,
    bench: Literal["fair", "any"] | None = None,
    at_least: Pairs | None = None,
    at_most: Pairs | None = None,
    on_field: Pairs | None = None,
    assign: Pairs | None = None,
    as_listed: bool = False,
    top: int | None = None,
    quick: bool = False,
    seed: int | None = None,
    sheet: Name | None = None,
    encoding: str | None = None,
    column: Pairs | None = None,
    time_limit: Time = 60,
    threads: int | None = None,
) -> Plan:
    """Finds the batting order that scores the most runs, and perhaps who plays and who fields where.

        plan = bestplan.lineup(stats, innings=7, pin={"Ada": 1}, in_a_row={"M": 2})

    A table is a path, a DataFrame or an open file. To give one name twice, use a list of pairs in place of a dict.

    Args:
        stats: A table with at least Name, AB, H, 2B, 3B, HR and BB, or of names alone. Several tables are added up, by
            player id or else by name.
        team: Take only this team's rows from a league table.
        year: Take only this year's rows, or those of a range such as range(2021, 2024) or "2021-2023".
        player: Who bats, in the listed order.
        without: Who is absent.
        batters: Without `player`, this many with the most plate appearances bat, or "all"; by default 9.
        add: More batters, with no numbers, each taken as the team's average.
        roles: A table of name and any of group, positions and prefers.
        positions: The positions to fill: "baseball" (the default), "softball", "dh" (the default with `choose`), or a
            list.
        choose: Find this many of those present who score most while covering the positions.
        innings: By default 9.
        running: How runners move: "mlb" (the default), "slowpitch", "station", or a table of transition counts.
        shrink: Pull each batter toward the average by this many plate appearances; by default 50.
        pin: Fixed slots, as {"Ada": 4}, {"Ada": range(1, 4)} or {"Ada": "1-3"}.
        group: Players' groups, as {"Ada": "F"}.
        groups: A table of name and group.
        in_a_row: The most of a group in a row, also from the last slot to the first, as {"M": 2}.
        wheel: Two groups bat in turn, each going round its own order.
        walk_to_second: A walk takes a batter of this group to second.
        automatic_out: Extra slots that are always an out.
        run_cap: An inning ends at this many runs.
        open_innings: This many last innings have no run cap.
        home_run_cap: After this many home runs in the game, each further one is an out.
        field: Also plan who fields where in each inning.
        bench: With "fair" (the default), nobody sits again before all have sat as often.
        at_least: Each player's fewest innings in an area, as {"infield": 2}. An area is "infield", "outfield", "field",
            "each", a position or a tuple of positions.
        at_most: Each player's most innings in an area, as {"P": 3}.
        on_field: The fewest of a group in the field in every inning, as {"F": 4}, or in an area, as {"F": "2@infield"}.
        assign: Fixed positions or the bench, as {"Ada": "P@1-2", "Bo": "bench@5-6"}; without innings, the whole game.
        as_listed: Score the listed order and don't search.
        top: Give this many orders in all; by default 5.
        quick: Stop at a good order and a close bound, and don't try for a proof.
        seed: Another seed gives another rotation, and other random draws; by default 0.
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
        stats=partial(files.several, "stats"),
        team=values.text,
        year=values.span,
        player=texts,
        without=texts,
        batters=values.text,
        add=texts,
        roles=partial(files.one, "roles"),
        positions=values.commas,
        choose=values.whole,
        innings=values.whole,
        running=partial(files.one, "running"),
        shrink=values.number,
        pin=values.pairs(values.span),
        group=values.pairs(),
        groups=partial(files.one, "groups"),
        in_a_row=values.pairs(),
        wheel=values.switch,
        walk_to_second=values.text,
        automatic_out=values.several(values.whole),
        run_cap=values.whole,
        open_innings=values.whole,
        home_run_cap=values.whole,
        field=values.switch,
        bench=values.text,
        at_least=values.pairs(left=values.commas),
        at_most=values.pairs(left=values.commas),
        on_field=values.pairs(),
        assign=values.pairs(),
        as_listed=values.switch,
        top=values.whole,
        quick=values.switch,
        seed=values.seed,
    )
    if not request.get("stats"):
        raise Error("there is no team to plan", keyword="stats", hint="give at least one table")
    return announced(solve("lineup", request, files, given))
