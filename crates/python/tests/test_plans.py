"""What can be had from a plan."""

import base64
import pickle
import re
import shutil
import subprocess
import sys

import pandas
import pytest
from common import ATTACK, LINEUP, SEATS, command, hall

import bestplan

CLASS = [SEATS / "north.txt", SEATS / "class.csv"]


@pytest.fixture(scope="module")
def seating():
    return bestplan.seats(*CLASS, seed=1, versions=2)


@pytest.fixture(scope="module")
def impossible():
    return bestplan.seats(hall(1, 2), pandas.Series(["Ada Elm", "Bo Fir"], name="name"))


def dtypes(table):
    return {header: str(dtype) for header, dtype in table.dtypes.items()}


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx", "svg", "html"])
def test_each_saved_file_is_the_commands(seating, tmp_path, ending):
    ours = tmp_path / f"ours.{ending}"
    theirs = tmp_path / f"theirs.{ending}"
    seating.save(ours)
    command("seats", CLASS[0], "--roster", CLASS[1], "--seed", 1, "--versions", 2, "-o", theirs)
    assert ours.read_bytes() == theirs.read_bytes()
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("name", "message"),
    [("plan.pdf", "names no format"), ("plan.xml", "only a scan has"), ("none/plan.csv", "cannot be written")],
)
def test_a_file_that_cannot_be_made_is_refused(seating, tmp_path, name, message):
    with pytest.raises(bestplan.Error, match=message) as raised:
        seating.save(tmp_path / name)
    assert raised.value.file == str(tmp_path / name)
    assert "--" not in raised.value.hint
    assert not list(tmp_path.iterdir())


def test_no_input_is_overwritten_but_the_plan_that_is_kept(seating, tmp_path):
    roster = shutil.copy(CLASS[1], tmp_path / "class.csv")
    kept = tmp_path / "plan.json"
    seating.save(kept)
    plan = bestplan.seats(CLASS[0], roster, keep=kept, add="Zed Oak")
    with pytest.raises(bestplan.Error, match="is an input"):
        plan.save(roster)
    plan.save(kept)
    assert roster.read_bytes() == CLASS[1].read_bytes()
    assert "Zed Oak" in kept.read_text(encoding="utf-8")


def test_a_read_only_file_stays(seating, tmp_path):
    file = tmp_path / "plan.csv"
    file.write_text("mine")
    file.chmod(0o444)
    with pytest.raises(bestplan.Error, match="read-only"):
        seating.save(file)
    assert file.read_text() == "mine"


def test_no_plan_saves_only_its_reason_and_overwrites_nothing(impossible, tmp_path):
    impossible.save(tmp_path / "plan.json")
    for name in ("plan.json", "plan.csv"):
        with pytest.raises(bestplan.Error, match="there is no plan"):
            impossible.save(tmp_path / name)
    assert [file.name for file in tmp_path.iterdir()] == ["plan.json"]
    with pytest.raises(bestplan.Error, match=r'there is no plan: (?s:.*)hint: .*rule="none"'):
        impossible.to_df()


def test_no_plan_shows_its_reason_and_remedies_with_keywords(impossible):
    assert (impossible.status, bool(impossible)) == ("impossible", False)
    assert impossible.reason.startswith('2 don\'t fit; 1 do, or 2 with rule="none"')
    assert impossible.remedies[0].keywords == {"rule": "none"}
    for shown in (str(impossible), repr(impossible), impossible._repr_html_()):
        assert "Impossible: 2 don" in shown
        assert "--" not in shown


@pytest.mark.parametrize(
    ("planner", "arguments", "keywords"),
    [
        (bestplan.seats, CLASS, {"rule": "distance=3"}),
        (bestplan.lineup, [LINEUP / "rec-league.csv"], {"batters": 7, "in_a_row": {"M": 1, "F": 1}}),
    ],
)
def test_a_remedy_mends_the_call(planner, arguments, keywords):
    plan = planner(*arguments, **keywords)
    remedy = next(remedy for remedy in plan.remedies if remedy.keywords)
    assert plan.status == "impossible"
    assert planner(*arguments, **keywords | remedy.keywords).status == "optimal"


def test_a_warning_is_issued_at_the_call_and_shown_with_the_plan():
    roster = pandas.DataFrame({"Uczeń": ["Ola Lis", "Jan Sowa"], "Indeks": [4401, 4402]})
    with pytest.warns(bestplan.PlanWarning) as issued:
        plan = bestplan.seats(hall(2, 3), roster)
    assert [str(warning.message) for warning in issued] == plan.warnings
    assert issued[0].filename == __file__
    assert 'column={"name": "HEADER"}' in plan.warnings[0]
    assert f"Warning: {plan.warnings[0]}" in str(plan)
    assert "Warning: roster.DataFrame" in plan._repr_html_()
    assert "1 warning" in repr(plan)


def test_a_seatings_table_has_text_and_whole_numbers():
    table = bestplan.seats([SEATS / "north.txt", SEATS / "annex.csv"], SEATS / "roster.csv").to_df()
    assert dtypes(table) == dict.fromkeys(["id", "name", "email", "room", "seat"], "string") | {"version": "Int64"}
    assert table.id.min() == "004100"


def test_a_lineups_tables():
    plan = bestplan.lineup(LINEUP / "youth.csv", batters=10, innings=2, field=True, as_listed=True)
    table = plan.to_df()
    assert table.name.tolist() == plan.to_dict()["order"]
    expected = {"slot": "Int64", "group": "string", "triple": "float64", "inning_1": "string", "bench": "Int64"}
    assert expected.items() <= dtypes(table).items()
    assert dtypes(plan.to_df("field"))["bench"] == "string"
    assert plan.to_df("Best orders").expected_runs[0] == plan.to_dict()["expected_runs"]
    with pytest.raises(bestplan.Error, match='choose from "Lineup", "Best orders", "Runs", "Field"'):
        plan.to_df("Order")


def test_a_routes_table_has_its_steps():
    plan = bestplan.attack(ATTACK / "three-on-two.csv")
    assert plan.to_df().success.tolist() == [step["success"] for step in plan.to_dict()["route"]]
    assert dtypes(plan.to_df())["time"] == "float64"


def test_the_text_says_who_was_left_out_and_what_was_read():
    text = str(bestplan.lineup(LINEUP / "braves-2023.csv", as_listed=True))
    assert "Left out: Travis d'Arnaud." in text
    assert "Read braves-2023.csv: Player as name, PA" in text
    assert re.search(r"^ +1  Ronald Acuña +735 +0\.420", text, flags=re.MULTILINE)


def test_the_html_has_the_picture_and_neither_styles_nor_scripts(tmp_path):
    plan = bestplan.seats(hall(1, 1), pandas.Series(["<script>Ada</script> Elm"], name="name"))
    html = plan._repr_html_()
    plan.save(tmp_path / "plan.svg")
    assert base64.b64encode((tmp_path / "plan.svg").read_bytes()).decode() in html
    assert "&lt;script&gt;Ada" in html
    assert not re.search("<(script|style|link)", html)


def test_a_plan_is_pickled_whole(seating, impossible):
    for plan in (seating, impossible):
        copy = pickle.loads(pickle.dumps(plan))
        assert (copy.to_dict(), str(copy), copy.remedies) == (plan.to_dict(), str(plan), plan.remedies)


def test_check_passes_a_plan_in_any_form_and_finds_a_fault(seating, tmp_path):
    seating.save(tmp_path / "plan.json")
    for plan in (seating, seating.to_dict(), tmp_path / "plan.json"):
        assert f"{bestplan.check(plan)}\n" == command("check", tmp_path / "plan.json")
    edited = seating.to_dict()
    edited["assignments"][0]["seat"] = edited["assignments"][1]["seat"]
    verdict = bestplan.check(edited)
    assert (bool(verdict), verdict.passed) == (False, False)
    assert f"FAULT: {verdict.faults[0]}" in str(verdict)


def test_only_a_table_needs_pandas():
    program = f"""
import sys
sys.modules["pandas"] = None
import bestplan
plan = bestplan.attack({str(ATTACK / "actions.csv")!r})
str(plan), plan._repr_html_()
assert not {{"numpy", "polars", "kloppy"}} & set(sys.modules)
plan.to_df()
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert run.stderr.splitlines()[-1].startswith("ImportError: to_df needs pandas")
