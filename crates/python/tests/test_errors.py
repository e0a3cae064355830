"""Bad input is an exception that says where, and what would mend it."""

import pickle

import pandas
import pytest
from common import ATTACK, LINEUP, SEATS, hall

import bestplan

YOUTH = LINEUP / "youth.csv"


def error_of(function, *arguments, **keywords):
    with pytest.raises(bestplan.Error) as raised:
        function(*arguments, **keywords)
    return raised.value


def test_a_bad_cell_has_its_frame_and_place():
    stats = pandas.read_csv(YOUTH, skiprows=1).astype({"H": object})
    stats.loc[1, "H"] = "many"
    error = error_of(bestplan.lineup, stats)
    assert (error.kind, error.file) == ("malformed", "stats.DataFrame")
    assert error.place.startswith("line 3")
    assert str(error).startswith(f"stats.DataFrame, {error.place}: {error.message}")
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


def test_a_hint_names_keywords():
    error = error_of(bestplan.attack, pandas.DataFrame({"time": [0], "player": ["ball"], "x": [1], "wide": [2]}))
    assert error.hint.endswith('name a column with column={"y": "HEADER"}')
    assert str(error).endswith(f"\nhint: {error.hint}")


def test_the_keyword_at_fault_is_named():
    error = error_of(bestplan.lineup, YOUTH, run_cap=0)
    assert (error.keyword, str(error)[:9]) == ("run_cap", "run_cap: ")
    assert error_of(bestplan.lineup, YOUTH, pin={"Amra": 1}).hint == 'did you mean "Amara"?'


@pytest.mark.parametrize("name", ["none.csv", ".", "nul\0.csv", ""])
def test_a_path_that_cannot_be_read_is_named(name):
    error = error_of(bestplan.seats, name)
    assert (error.kind, error.file) == ("unreadable", name)


@pytest.mark.parametrize(
    "keywords",
    [
        {"innings": -1},
        {"innings": 6.5},
        {"innings": 10**400},
        {"shrink": float("nan")},
        {"seed": 2**64},
        {"threads": 5000},
        {"time_limit": -1},
        {"time_limit": "soon"},
        {"pin": {"Ben": range(1, 9, 2)}},
        {"team": "\ud800"},
        {"without": [float("nan")]},
    ],
)
def test_a_value_out_of_range_is_refused(keywords):
    assert error_of(bestplan.lineup, YOUTH, **keywords).keyword == next(iter(keywords))


@pytest.mark.parametrize("keywords", [{"innings": True}, {"quick": "no"}, {"pin": {"Ben": (1, 3)}}, {"roles": ["P"]}])
def test_a_value_that_could_be_mistaken_is_refused(keywords):
    with pytest.raises(TypeError, match=f"^{next(iter(keywords))}: give"):
        bestplan.lineup(YOUTH, **keywords)


@pytest.mark.parametrize("nothing", [None, []])
@pytest.mark.parametrize("planner", [bestplan.seats, bestplan.lineup, bestplan.attack])
def test_no_table_at_all_is_refused(planner, nothing):
    assert error_of(planner, nothing).kind == "invalid"


def test_a_room_cannot_lose_part_of_its_name():
    assert error_of(bestplan.seats, {"A/B": hall(1, 1)}).keyword == "rooms"


def test_what_is_no_plan_cannot_be_checked():
    assert error_of(bestplan.check, SEATS / "roster.csv").file == str(SEATS / "roster.csv")
    assert error_of(bestplan.check, {"format": 1}).kind == "malformed"
    assert error_of(bestplan.check, bestplan.attack(ATTACK / "actions.csv").to_df()).keyword == "plan"


def test_judge_refuses_bad_input_and_bad_keywords():
    assert error_of(bestplan.judge, "Cheating", "1\n2 3\n...\n.?.\n").place == "line 4, column 2"
    assert error_of(bestplan.judge, 1000, "1").keyword == "problem"
    assert error_of(bestplan.judge, 1014).keyword == "text"
    assert "together" in error_of(bestplan.judge, 1014, "1", json=True, explain=True).message
