"""Each flag is a keyword, and gives the plan that the flag gives."""

import inspect
import re
import shlex
from datetime import timedelta

import numpy
import pandas
import pytest
from common import ATTACK, JUDGE, LINEUP, SEATS, command, command_plan, hall, outcome

import bestplan

# to_dict() and save() do the work of these.
OUTPUT_FLAGS = {"help", "json", "output"}
# The command alone runs other programs, and so needs a time for them.
JUDGE_FLAGS_LEFT_OUT = {"help", "output", "test", "time_limit"}
ROOMS = [SEATS / "north.txt", SEATS / "annex.csv"]
ROSTER = SEATS / "roster.csv"


def flags_of(name):
    flags = re.findall(r"^ +(?:-\w, )?--([a-z-]+)", command(name, "-h"), flags=re.MULTILINE)
    return {"from_" if flag == "from" else flag.replace("-", "_") for flag in flags}


@pytest.mark.parametrize(
    ("name", "arguments", "left_out"),
    [
        ("seats", {"rooms"}, OUTPUT_FLAGS),
        ("lineup", {"stats"}, OUTPUT_FLAGS),
        ("attack", {"data"}, OUTPUT_FLAGS),
        ("check", {"plan"}, OUTPUT_FLAGS),
        ("judge", {"problem", "text"}, JUDGE_FLAGS_LEFT_OUT),
    ],
)
def test_the_keywords_are_the_flags_and_each_is_typed_and_documented(name, arguments, left_out):
    function = getattr(bestplan, name)
    parameters = inspect.signature(function).parameters
    assert set(parameters) == arguments | (flags_of(name) - left_out)
    assert all(parameter.annotation is not inspect.Parameter.empty for parameter in parameters.values())
    arguments_text = inspect.getdoc(function).split("Args:\n")[1].split("Raises:")[0]
    assert re.findall(r"^    (\w+): ", arguments_text, flags=re.MULTILINE) == list(parameters)


@pytest.mark.parametrize("planner", [bestplan.seats, bestplan.lineup, bestplan.attack])
def test_no_keyword_is_passed_over(planner):
    first, *keywords = inspect.signature(planner).parameters
    for keyword in [first, *keywords]:
        with pytest.raises(TypeError, match=f"^{keyword}: give .*, not object"):
            planner(**{first: "table.csv", keyword: object()})


@pytest.mark.parametrize(
    ("planner", "keyword", "flag"),
    [("seats", name, name) for name in ("fill", "order")]
    + [("seats", "door_list", "door-list")]
    + [("attack", name, name) for name in ("defenders", "toward", "coords", "y")],
)
def test_the_choices_are_the_flags(planner, keyword, flag):
    text = command(planner, "-h").split(f"--{flag} <")[1]
    choices = re.findall(r"[\w-]+", re.search(r"\[possible\s+values:([^\]]+)\]", text)[1])
    function = getattr(bestplan, planner)
    assert re.findall(r"'([\w-]+)'", str(inspect.signature(function).parameters[keyword].annotation)) == choices
    with pytest.raises(bestplan.Error) as raised:
        function("table.csv", **{keyword: "other"})
    assert re.findall(r'"([\w-]+)"', raised.value.hint) == choices


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        (
            {"versions": 2, "needs": SEATS / "needs.csv"},
            f"--versions 2 --needs {shlex.quote(str(SEATS / 'needs.csv'))}",
        ),
        ({"rule": {None: "cross", "annex": "sides"}, "spare": 1}, "--rule cross --rule annex:sides --spare 1"),
        ({"pitch": (0.6, 0.9), "rule": "distance=0.7"}, "--pitch 0.6x0.9 --rule distance=0.7"),
        ({"broken": {"north": ["A1", "A3"]}, "front": "bottom"}, "--broken north:A1,A3 --front bottom"),
        ({"add": {7: "Zed Oak"}, "drop": "004100"}, "--add '7=Zed Oak' --drop 004100"),
        ({"place": {"004137": "north:B2"}, "order": "id"}, "--place 004137=north:B2 --order id"),
        ({"print": ["map", "sign-in"], "title": "Quiz?"}, "--print map,sign-in --title Quiz?"),
        ({"column": {"id": "Email", "email": None}, "spread": True}, "--column id=Email --column email= --spread"),
        ({"rule": "none", "free_rows": {"north": 3}}, "--rule none --free-rows north:3"),
    ],
)
def test_a_seating_is_the_commands(keywords, flags):
    expected = command_plan("seats", *ROOMS, "--roster", ROSTER, "--seed", 5, *shlex.split(flags))
    assert bestplan.seats(ROOMS, roster=ROSTER, seed=5, **keywords).to_dict() == expected


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"pin": {"Ben": range(1, 4), "Amara": 5}, "top": 2}, "--pin Ben=1-3 --pin Amara=5 --top 2"),
        ({"without": "Ben", "shrink": 12.5, "run_cap": 5}, "--without Ben --shrink 12.5 --run-cap 5"),
        ({"add": ["Zed"], "automatic_out": 3, "as_listed": True}, "--add Zed --automatic-out 3 --as-listed"),
        (
            {"positions": ["P", "C", "1B", "LF"], "at_most": {("P", "C"): 3}, "assign": [("Amara", "P@1-2")]},
            "--positions P,C,1B,LF --at-most P,C=3 --assign Amara=P@1-2",
        ),
    ],
)
def test_a_lineup_is_the_commands(keywords, flags):
    stats = LINEUP / "youth.csv"
    expected = command_plan("lineup", stats, "--batters", 6, "--innings", 6, *shlex.split(flags))
    assert bestplan.lineup(str(stats), batters=6, innings=6, **keywords).to_dict() == expected


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"from_": "0:01.1", "to": timedelta(seconds=7), "seed": 3}, "--from 1.1 --to 7 --seed 3"),
        ({"options_at": 2, "pitch": (110, 72), "coords": "center"}, "--options-at 2 --pitch 110x72 --coords centre"),
        ({"max_passes": 1, "defenders": "recorded", "y": "down"}, "--max-passes 1 --defenders recorded --y down"),
    ],
)
def test_an_attack_is_the_commands(keywords, flags):
    play = ATTACK / "three-on-two.csv"
    assert bestplan.attack(play, **keywords).to_dict() == command_plan("attack", play, *shlex.split(flags))


def test_a_dict_of_parameters_is_their_table(tmp_path):
    play = ATTACK / "three-on-two.csv"
    (tmp_path / "params.csv").write_text("name,value\nreaction_time,1.5\n")
    slow = bestplan.attack(play, params={"reaction_time": 1.5})
    assert outcome(slow) == outcome(bestplan.attack(play, params=tmp_path / "params.csv"))
    assert outcome(slow) != outcome(bestplan.attack(play))


def test_a_list_of_seats_is_tagged_as_a_file_of_them_is(tmp_path):
    (tmp_path / "left.txt").write_text("B2\n")
    roster = pandas.DataFrame({"name": ["Ada Elm"], "needs": ["left"]})
    for seats in (["B2"], tmp_path / "left.txt"):
        assert list(bestplan.seats(hall(3, 3), roster, tag={"left": seats}).to_df().seat) == ["B2"]


def test_values_taken_from_a_frame_serve():
    roster = pandas.DataFrame({"id": [1, 2, 3], "name": ["Ada Elm", "Bo Fir", "Cy Oak"]})
    keywords = {"drop": pandas.Series([1.0]), "place": pandas.Series({2: "C3"}), "spread": numpy.True_}
    plan = bestplan.seats(hall(3, 3), roster, versions=numpy.int64(2), seed=numpy.uint64(2**63), **keywords)
    assert plan.to_df().set_index("id").seat.to_dict() == {"2": "C3", "3": "A1"}


def test_a_frame_or_its_row_is_never_added_as_its_headers():
    roster = pandas.DataFrame({"id": [1], "name": ["Ada Elm"]})
    late = pandas.DataFrame({"id": [2, 3], "name": ["Bo Fir", "Cy Oak"]})
    for added in (late, late.iloc[0]):
        with pytest.raises(TypeError, match=r"^add: "):
            bestplan.seats(hall(3, 5), roster, add=added)
    plan = bestplan.seats(hall(3, 5), roster, add=late.set_index("id")["name"])
    assert sorted(plan.to_df().id) == ["1", "2", "3"]


def test_an_added_series_gives_ids_only_by_a_named_index():
    roster = pandas.DataFrame({"id": [1], "name": ["Ada Elm"]})
    late = pandas.Series(["Bo Fir"], index=[7])
    for names, expected in [(late, ""), (late.rename_axis("id"), "7")]:
        table = bestplan.seats(hall(3, 3), roster, add=names).to_df()
        assert table.set_index("name").id.fillna("")["Bo Fir"] == expected


def test_a_plan_its_file_and_its_table_are_kept_and_avoided(tmp_path):
    first = bestplan.seats(ROOMS, roster=ROSTER, seed=1)
    first.save(tmp_path / "first.json")
    seats = first.to_df()[["id", "room", "seat"]]
    for earlier in (first, tmp_path / "first.json", first.to_df()):
        assert bestplan.seats(ROOMS, roster=ROSTER, keep=earlier, seed=2).to_df()[["id", "room", "seat"]].equals(seats)
        assert bestplan.seats(ROOMS, roster=ROSTER, avoid=earlier, seed=1).to_df().merge(seats).empty
    swapped = bestplan.seats(keep=first, swap={seats.id[0]: seats.id[1]}).to_df().set_index("id")
    assert swapped.seat[seats.id[0]] == seats.seat[1]


@pytest.mark.parametrize("problem", [17281, 1014, 3976])
def test_judge_answers_as_the_command_does(problem):
    file = JUDGE / f"{problem}.in"
    assert bestplan.judge(problem, file.read_text()) == command("judge", problem, file)
    assert bestplan.judge(str(problem), file, explain=True) == command("judge", problem, file, "--explain")
    assert bestplan.judge(problem, file.read_bytes(), codejam=True) == command("judge", problem, file, "--codejam")
    assert bestplan.judge(problem, file, json=True) == command_plan("judge", problem, file)
    generated = command("judge", problem, "--generate", "small", "--seed", 7)
    assert bestplan.judge(problem, generate="small", seed=7) == generated
