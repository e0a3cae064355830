"""A dataset from kloppy's own loaders gives the same answer however it was loaded or transformed."""

import os
from dataclasses import replace
from pathlib import Path

import invented_match
import kloppy
import pandas
import pytest
from common import PROJECT
from kloppy import metrica, secondspectrum, skillcorner, sportec, sportscode, statsperform, tracab
from kloppy.domain import Orientation, Point, SkillCornerCoordinateSystem

import bestplan
from bestplan._read import coordinates

SHIPPED = Path(kloppy.__file__).parent / "tests" / "files"
FOOTBALL = PROJECT / os.environ.get("BESTPLAN_DATA", "../shared/data") / "football"
SYSTEMS = ["kloppy", "tracab", "secondspectrum", "sportec", "opta", "statsbomb", "wyscout", "sportvu"]
ORIENTATIONS = ["HOME_AWAY", "STATIC_HOME_AWAY", "STATIC_AWAY_HOME", "BALL_OWNING_TEAM"]
AWAY_WINDOW = {"period": 1, "from_": 9, "to": 17}


@pytest.fixture(scope="module")
def match():
    return invented_match.load()


@pytest.fixture(scope="module")
def scan(match):
    return bestplan.attack(match, scan=True)


def assert_same_attacks(one, other):
    # The two halves mirror each other, so their attacks tie.
    tables = [plan.to_df().drop(columns="rank").sort_values(["period", "from"]) for plan in (one, other)]
    pandas.testing.assert_frame_equal(*(table.reset_index(drop=True) for table in tables), rtol=1e-6)


def clip(plan):
    return plan.to_dict()["problem"]["positions"]


def test_a_scan_has_the_teams_pitch_names_and_keepers(scan, tmp_path):
    attacks = scan.to_df().sort_values(["period", "from"])
    assert attacks.team.tolist() == ["Birch, United", "Alder Town"] * 2
    assert attacks["from"].tolist() == pytest.approx([8.8, 19.8] * 2, abs=0.5)
    assert scan.warnings == []
    assert bestplan.check(scan)
    first = next(attack for attack in scan.to_dict()["attacks"] if attack["team"] == "Alder Town")["plan"]
    assert "110 x 72 m" in " ".join(first["detected"])
    assert "Away Aström (GK), by name" in " ".join(first["detected"])
    assert first["problem"]["positions"]["attackers"][5].items() >= {"name": "105", "shirt": "25"}.items()
    scan.save(tmp_path / "scan.xml")
    assert len(sportscode.load(str(tmp_path / "scan.xml")).codes) == 4


def test_a_scan_with_no_attack_has_the_same_columns(match, scan):
    empty = bestplan.attack(match, scan=True, from_=29).to_df()
    assert empty.empty
    assert empty.dtypes.equals(scan.to_df().dtypes)


def test_an_attack_is_that_of_the_vendors_own_numbers(match):
    teams = {0: "", 1: "home", 2: "away"}
    rows = [
        (tick / 10, teams[who // 100], "ball" if who == invented_match.BALL else who, x, y, 1 if who == 100 else None)
        for tick in range(320)
        for who, x, y in invented_match.sightings(1, tick / 10)
    ]
    table = pandas.DataFrame(rows, columns=["time", "team", "player", "x", "y", "shirt"])
    expected = bestplan.attack(table, from_=9, to=17, pitch=(110, 72), coords="centre", attack="away", toward="right")
    plan = bestplan.attack(match, **AWAY_WINDOW)
    assert plan.to_dict()["route"] == expected.to_dict()["route"]
    assert clip(plan)["ball"] == clip(expected)["ball"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_coordinate_system_gives_the_same_scan(system):
    dataset = invented_match.load(coordinates=system, limit=170)
    # kloppy forgets the pitch's size for some of its fixed grids.
    pitch = None if dataset.metadata.pitch_dimensions.pitch_length else invented_match.PITCH
    expected = bestplan.attack(invented_match.load(limit=170), scan=True)
    assert len(expected.to_df()) == 1
    assert_same_attacks(bestplan.attack(dataset, scan=True, pitch=pitch), expected)


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_every_orientation_gives_the_same_scan_and_route(match, orientation):
    # kloppy cannot turn a frame in which nobody has the ball.
    owned = replace(match, records=[frame for frame in match.frames if frame.ball_owning_team])
    datasets = [owned, owned.transform(to_orientation=orientation)]
    assert_same_attacks(*(bestplan.attack(dataset, scan=True) for dataset in datasets))
    window = {"period": 2, "from_": 9, "to": 22, "attack": "away"}
    pandas.testing.assert_frame_equal(*(bestplan.attack(dataset, **window).to_df() for dataset in datasets))


def test_a_frame_whose_way_round_is_unknown_is_refused(match):
    turned = replace(match, metadata=replace(match.metadata, orientation=Orientation.BALL_OWNING_TEAM))
    with pytest.raises(bestplan.Error, match="nobody has it in frame 1080"):
        bestplan.attack(turned, scan=True)


@pytest.mark.parametrize(("start", "team", "side"), [(9, "Birch, United", "right"), (20, "Alder Town", "left")])
def test_the_direction_is_the_datasets_for_either_team(match, start, team, side):
    text = str(bestplan.attack(match, period=1, from_=start, to=start + 6))
    assert f"Team {team} attacks" in text
    assert f"It attacks to the {side}, as given" in text


def test_the_direction_is_detected_if_the_dataset_has_none(match):
    unknown = replace(match, metadata=replace(match.metadata, orientation=Orientation.NOT_SET))
    assert bestplan.attack(unknown, **AWAY_WINDOW).to_df().equals(bestplan.attack(match, **AWAY_WINDOW).to_df())


def test_an_unknown_pitch_gets_a_warning_until_it_is_given(match):
    endless = replace(match, metadata=replace(match.metadata, coordinate_system=SkillCornerCoordinateSystem()))
    with pytest.warns(bestplan.PlanWarning, match="taken to be 105 x 68 m.*give pitch="):
        bestplan.attack(endless, **AWAY_WINDOW)
    plan = bestplan.attack(endless, pitch=invented_match.PITCH, **AWAY_WINDOW)
    assert (plan.warnings, clip(plan)) == ([], clip(bestplan.attack(match, **AWAY_WINDOW)))


@pytest.mark.parametrize("system", ["opta", "statsbomb", "wyscout", "tracab"])
def test_points_on_and_off_the_pitch_are_where_kloppy_puts_them(system):
    metadata = invented_match.load(coordinates=system, limit=1).metadata
    grid = metadata.pitch_dimensions
    ours = coordinates.of(metadata, invented_match.PITCH)
    for step in range(-5, 106):
        point = Point(grid.x_dim.from_base(step / 100), grid.y_dim.from_base(step / 100))
        theirs = grid.to_metric_base(point, *invented_match.PITCH)
        assert (ours.x(point.x), abs(ours.y(point.y))) == pytest.approx((theirs.x - 55, abs(theirs.y - 36)), abs=1e-6)


@pytest.mark.parametrize(
    ("load", "files"),
    [
        (tracab.load, ["tracab_meta.xml", "tracab_raw.dat"]),
        (secondspectrum.load, ["second_spectrum_fake_metadata.xml", "second_spectrum_fake_data.jsonl"]),
        (skillcorner.load, ["skillcorner_meta_data.json", "skillcorner_v3_raw_data.jsonl"]),
        (sportec.load_tracking, ["sportec_meta.xml", "sportec_positional_w_referee.xml"]),
        (statsperform.load_tracking, ["statsperform_tracking_ma1.xml", "statsperform_tracking_ma25.txt"]),
        (metrica.load_tracking_csv, ["metrica_home.csv", "metrica_away.csv"]),
        (metrica.load_tracking_epts, ["epts_metrica_metadata.xml", "epts_metrica_tracking_with_empty_values.txt"]),
    ],
)
@pytest.mark.filterwarnings("ignore:The pitch dimensions are required")
def test_each_vendors_sample_is_read(load, files):
    dataset = load(*(str(SHIPPED / file) for file in files))
    plan = bestplan.attack(dataset, scan=True, pitch=(105, 68)).to_dict()
    assert plan["status"] == "optimal"
    assert [reading["skipped"] for reading in plan["inputs"]] == [[], []]


def test_events_are_refused():
    events = sportec.load_event(str(SHIPPED / "sportec_events.xml"), str(SHIPPED / "sportec_meta.xml"))
    with pytest.raises(bestplan.Error, match=r"data: is a kloppy EventDataset.*\nhint: load the match's tracking"):
        bestplan.attack(events, scan=True)


@pytest.mark.parametrize("keywords", [{"coords": "unit"}, {"y": "down"}, {"fps": 25}, {"pitch": "wide"}])
def test_a_keyword_that_would_misread_a_dataset_is_refused(match, keywords):
    with pytest.raises(bestplan.Error, match=f"^{next(iter(keywords))}: "):
        bestplan.attack(match, scan=True, **keywords)


def test_a_dataset_past_the_limit_is_refused(match):
    with pytest.raises(bestplan.Error, match="more than 12,000,000 positions"):
        bestplan.attack(replace(match, records=match.frames * 900), scan=True)


@pytest.mark.skipif(not FOOTBALL.is_dir(), reason="needs the real data")
def test_a_real_match_is_scanned_and_its_top_attack_opens_alone():
    files = [FOOTBALL / "skillcorner-match-meta.json", FOOTBALL / "skillcorner-match.json.gz"]
    dataset = skillcorner.load(*map(str, files), coordinates="skillcorner")
    scan = bestplan.attack(dataset, scan=True)
    attacks = scan.to_df()
    assert set(attacks.team) == {team.name for team in dataset.metadata.teams}
    assert 145 <= len(attacks) <= 160
    assert bestplan.check(scan)

    top = attacks.iloc[0]
    alone = bestplan.attack(dataset, period=top.period, from_=top["from"], to=top.to, attack=top.team)
    assert alone.to_dict()["route"] == scan.to_dict()["attacks"][0]["plan"]["route"]
