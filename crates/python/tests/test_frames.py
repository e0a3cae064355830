"""A DataFrame is read as its user means it, or else refused or warned of."""

import io

import numpy
import pandas
import polars
import pytest
from common import ATTACK, LINEUP, SEATS, hall, outcome

import bestplan

NAMES = ["Ada Elm", "Bo Fir", "Cy Oak"]


def seated(roster, **keywords):
    return bestplan.seats(hall(4, 5), roster, order="roster", **keywords).to_df()


def order_of(stats):
    plan = bestplan.lineup(stats, batters=5).to_dict()
    return plan["order"], plan["expected_runs"]


def capacity(room):
    return bestplan.seats(room, rule="none").to_df().seat.tolist()


@pytest.fixture
def stats():
    return pandas.read_csv(LINEUP / "youth.csv", skiprows=1)


@pytest.fixture
def play():
    return pandas.read_csv(ATTACK / "three-on-two.csv")


@pytest.mark.parametrize("read", [pandas.read_csv, polars.read_csv])
def test_a_frame_gives_the_plan_of_its_file(read):
    play = ATTACK / "three-on-two.csv"
    assert outcome(bestplan.attack(read(play))) == outcome(bestplan.attack(play))
    for file in ("annex", "halls"):
        room = SEATS / f"{file}.csv"
        assert outcome(bestplan.seats({file: read(room)})) == outcome(bestplan.seats(room))


@pytest.mark.parametrize("dtype", ["float64", "float32", "Float64", "Int64", "object", "category"])
def test_ids_stay_whole_in_a_column_with_a_blank(dtype):
    roster = pandas.DataFrame({"id": pandas.Series([1001, None, 1003]).astype(dtype), "name": NAMES})
    assert seated(roster).id.fillna("").tolist() == ["1001", "", "1003"]


@pytest.mark.parametrize("dtype", [polars.Float64, polars.Float32, polars.Int64])
def test_so_they_do_in_polars(dtype):
    roster = polars.DataFrame({"id": polars.Series([1001, None, 1003]).cast(dtype), "name": NAMES})
    assert seated(roster).id.fillna("").tolist() == ["1001", "", "1003"]


@pytest.mark.parametrize(("dtype", "first"), [("float64", 2.0**53), ("float32", 20_260_000)])
def test_ids_that_a_float_cannot_hold_get_a_warning(dtype, first):
    roster = pandas.DataFrame({"id": numpy.array([first, first + 2, first + 4], dtype=dtype), "name": NAMES})
    with pytest.warns(bestplan.PlanWarning, match='roster.DataFrame: the column "id" has floats too large'):
        bestplan.seats(hall(4, 5), roster)


@pytest.mark.parametrize("blank", [None, numpy.nan, pandas.NA, pandas.NaT])
def test_no_kind_of_blank_becomes_text(blank):
    emails = pandas.Series(["ada@example.edu", blank, blank], dtype=object)
    roster = pandas.DataFrame({"name": NAMES, "email": emails})
    assert seated(roster).email.isna().tolist() == [False, True, True]


@pytest.mark.parametrize("index", ["id", "name", ["id", "name"]])
def test_a_named_index_is_a_column(index):
    roster = pandas.DataFrame({"id": [7, 8, 9], "name": NAMES})
    assert seated(roster.set_index(index)).equals(seated(roster))
    assert seated(roster.set_index(index, drop=False)).equals(seated(roster))


def test_row_numbers_are_no_ids_even_after_a_sort():
    roster = pandas.DataFrame({"name": NAMES}).sort_values("name", ascending=False)
    assert seated(roster).id.isna().all()


def test_an_index_of_names_is_read_though_it_has_no_name(stats):
    assert order_of(stats.set_index("Name").rename_axis(None)) == order_of(stats)
    roster = pandas.DataFrame({"id": [7, 8, 9]}, index=NAMES)
    assert seated(roster).name.tolist() == NAMES


@pytest.mark.parametrize("make", [pandas.Series, polars.Series])
def test_a_series_is_a_list_of_names(make):
    assert seated(make(NAMES)).name.tolist() == NAMES


@pytest.mark.parametrize("make", [pandas.DataFrame, polars.DataFrame])
def test_any_text_comes_back_as_it_was_whatever_the_encoding_of_the_files(make):
    names = ["Elm, Ada", 'Bo "Bee" Fir', "박하늘", "Léa; Oak", "=1+1 Ash", "x;-2|@3 Yew"]
    ids = ["007", "08", "1e5", "1.50", "A,1", "+44"]
    table = seated(make({"id": ids, "name": names}), encoding="cp949")
    assert (table.id.tolist(), table.name.tolist()) == (ids, names)
    assert seated(make({"name": names})).name.tolist() == names
    kept = bestplan.seats(hall(4, 5), make({"name": names}), order="roster")
    assert bestplan.seats(keep=kept, encoding="cp949").to_df().name.tolist() == names


@pytest.mark.parametrize("dtype", ["bool", "boolean", "object", "float64"])
def test_a_boolean_is_a_yes_or_a_no(dtype):
    roster = pandas.DataFrame({"name": NAMES, "left": pandas.Series([False, True, False]).astype(dtype)})
    assert bestplan.seats(io.StringIO("......L\n"), roster).to_df().set_index("name").seat["Bo Fir"] == "A7"


def test_a_list_in_a_cell_is_its_items(stats):
    roles = pandas.read_csv(LINEUP / "youth-roles.csv", skiprows=1)
    as_lists = roles.assign(positions=roles.positions.str.split(";"))
    plans = [bestplan.lineup(stats, roles=one, field=True, as_listed=True, innings=2) for one in (roles, as_lists)]
    assert outcome(plans[0]) == outcome(plans[1])


def test_three_decimals_are_never_taken_for_thousands(stats):
    projected = stats.astype({"AB": float, "PA": float})
    projected.loc[0, ["AB", "PA"]] = [22.125, 29.125]
    assert bestplan.lineup(projected, batters=4).to_df().set_index("name").plate_appearances["Amara"] == 29


@pytest.mark.parametrize("header", ["time", "time (ms)"])
@pytest.mark.parametrize("shift", [0, -2])
def test_a_timedelta_is_its_seconds(play, header, shift):
    play["time"] += shift
    timed = play.assign(time=pandas.to_timedelta(play.time, unit="s")).rename(columns={"time": header})
    expected = bestplan.attack(play).to_df()
    assert bestplan.attack(timed).to_df().equals(expected)
    assert bestplan.attack(timed.set_index(header)).to_df().equals(expected)


def test_a_timestamp_is_its_time_of_day(play):
    timed = play.assign(time=pandas.Timestamp("2026-05-01 15:00") + pandas.to_timedelta(play.time, unit="s"))
    assert bestplan.attack(timed).to_df().equals(bestplan.attack(play.assign(time=play.time + 54_000)).to_df())


def test_categoricals_and_narrow_floats_change_nothing(play):
    play["x"] += 0.1
    narrow = play.round(1).astype({"team": "category", "player": "category", "x": "float32"})
    assert outcome(bestplan.attack(narrow)) == outcome(bestplan.attack(play.round(1)))


def test_several_levels_of_headers_are_refused(stats):
    stats.columns = pandas.MultiIndex.from_product([["Batting"], stats.columns])
    with pytest.raises(bestplan.Error, match=r"stats.DataFrame: has several levels of headers\nhint: .*droplevel"):
        bestplan.lineup(stats)


def test_the_hint_drops_the_level_that_says_least(stats):
    stats.columns = pandas.MultiIndex.from_product([stats.columns, ["sum"]])
    with pytest.raises(bestplan.Error, match=r"droplevel\(1, axis=1\)"):
        bestplan.lineup(stats)


def test_several_frames_are_one_team(stats):
    assert order_of([stats[:3], stats[3:]]) == order_of(stats)


@pytest.mark.parametrize(
    "room",
    [
        pandas.DataFrame(["L._.", ".x.."]),
        pandas.DataFrame([["L", ".", None, "."], [".", "x", ".", "."]]),
        pandas.DataFrame([["L", ".", None, "."], [".", "x", ".", "."]], columns=[1, 2, 3, 4], index=["A", "B"]),
        pandas.read_csv(io.StringIO("L,.,,.\n.,x,.,.\n")),
        polars.DataFrame([["L", ".", None, "."], [".", "x", ".", "."]], orient="row"),
    ],
)
def test_a_map_may_be_a_frame(room):
    assert capacity(room) == ["A1", "A2", "A3", "B1", "B3", "B4"]


@pytest.mark.parametrize("header", [None, 0])
def test_a_grid_keeps_the_row_that_pandas_took_for_its_header(header):
    room = pandas.read_csv(io.StringIO("A1,x,,x,A5\nB1,B2,,B3,B4\n"), header=header)
    assert capacity(room) == ["A1", "A5", "B1", "B2", "B3", "B4"]


@pytest.mark.parametrize("dtype", [bool, int])
def test_a_grid_of_yes_and_no_is_refused(dtype):
    with pytest.raises(bestplan.Error, match=r"room.DataFrame"):
        bestplan.seats(pandas.DataFrame(numpy.array([[1, 0, 1], [1, 1, 1]], dtype=dtype)))


def test_a_dict_names_the_rooms():
    rooms = {"Lab 1.2": pandas.DataFrame(["..."]), 101: hall(1, 1)}
    assert bestplan.seats(rooms).to_df().room.tolist() == ["Lab 1.2", "Lab 1.2", "101"]


def test_the_frame_is_left_as_it_was():
    roster = pandas.DataFrame({"name": NAMES, "email": ["ada@example.edu", numpy.nan, pandas.NA]}, dtype=object)
    seated(roster)
    assert [str(email) for email in roster.email[1:]] == ["nan", "<NA>"]


def test_an_empty_frame_is_refused(stats):
    with pytest.raises(bestplan.Error, match=r"stats.DataFrame: is empty"):
        bestplan.lineup(stats[stats.AB < 0])


@pytest.mark.parametrize(
    ("shape", "keyword", "limit"),
    [
        ((200_001, 1), "roster", "200,000 rows"),
        ((12_000_001, 1), "rooms", "12,000,000 rows"),
        ((1, 16_385), "rooms", "16,384 columns"),
        ((1_000_000, 251), "rooms", "250,000,000 cells"),
    ],
)
def test_a_frame_past_a_limit_is_refused(shape, keyword, limit):
    frame = pandas.DataFrame(numpy.broadcast_to(1.5, shape), copy=False)
    with pytest.raises(bestplan.Error, match=f"has more than {limit}") as raised:
        bestplan.seats(**{"rooms": hall(1, 1), keyword: frame})
    assert raised.value.kind == "too_large"
