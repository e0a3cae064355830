//! `Play` gives what the request gives on the same data, and refuses what a file would be refused for.

use super::goal::{self, FRAMES, Place};
use bestplan::attack::{ActionRow, AttackPlan, Coords, Play, Player, Positions, Sample, Toward, YAxis};
use bestplan::request::{AttackRequest, Request};
use bestplan::{Error, ErrorKind, Format, Limits, Plan, Result, Setting};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The plan of a request with these keys for `play.csv`, without its record of the files.
pub(super) fn requested(play: &str, keys: Value) -> AttackPlan {
    let mut request: AttackRequest = serde_json::from_value(keys).unwrap();
    request.files = vec!["play.csv".into()];
    let files = BTreeMap::from([("play.csv", play), ("params.csv", "name,value\nnoise,2\n")]);
    let Plan::Attack(mut plan) = request.run(&files, &Limits::default()).unwrap() else { panic!() };
    plan.inputs.clear();
    plan
}

/// The plan, after it has been saved, opened, checked and drawn.
pub(super) fn solved(play: &Play) -> AttackPlan {
    let plan = play.solve(&Limits::default()).unwrap();
    let whole = Plan::Attack(plan.clone());
    let opened = Plan::read(&whole.write(Format::Json).unwrap()[..]).unwrap();
    assert_eq!(opened, whole);
    assert!(opened.check().passed(), "{:?}", opened.check());
    opened.write(Format::Html).unwrap();
    plan
}

fn samples(name: &str) -> impl Iterator<Item = Sample> {
    (0..FRAMES).map(move |frame| {
        let Place { x, y, .. } = goal::place(frame, name);
        Sample::new(goal::time(frame), x, y)
    })
}

/// The players of the shared clip, with each sample changed by `change`.
fn players(change: impl Fn(Sample) -> Sample) -> Positions {
    let mut positions = Positions::new();
    for Place { team, name, .. } in goal::places(0) {
        if name != "ball" {
            positions = positions.with_player(Player::new(name, team, samples(name).map(&change)));
        }
    }
    positions
}

pub(super) fn tracked() -> Positions {
    players(|sample| sample).with_ball(samples("ball"))
}

fn refusal(positions: Positions) -> Error {
    Play::from_positions(positions).solve(&Limits::default()).unwrap_err()
}

#[track_caller]
fn assert_refused(error: &Error, kind: ErrorKind, words: &str) {
    assert!(error.to_string().contains(words), "no {words:?} in {error}");
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.hint().is_some() && error.file().is_none(), "{error:?}");
}

#[test]
fn rows_give_the_plan_of_the_same_table() {
    let table = "0,start,Kim,0.9,\n1,Kim,goal,0.1,1\n1,kim,Lee,0.5,3\n3,Lee,goal,0.4,\n1,Kim,Sool,1,\n";
    let rows = [
        ActionRow::new(0, "start", "Kim", 0.9),
        ActionRow::new(1, "Kim", "goal", 0.1).arriving_at(1),
        ActionRow::new(1, "kim", "Lee", 0.5).arriving_at(3),
        ActionRow::new(3, "Lee", "goal", 0.4),
        ActionRow::new(1, "Kim", "Sool", 1.0),
    ];
    for (measure, play) in
        [("success", Play::from_chances(rows.clone())), ("difficulty", Play::from_difficulties(rows.clone()))]
    {
        let play = play.unwrap();
        let file = format!("step,from,to,{measure},arrives\n{table}");
        assert_eq!(solved(&play), requested(&file, json!({})));
        assert_eq!(solved(&play.clone().with_top(1)), requested(&file, json!({"top": 1})));
        assert_eq!(solved(&play.with_max_passes(0)), requested(&file, json!({"max_passes": 0})));
    }
}

#[test]
fn samples_give_the_plan_of_the_same_file() {
    let file = goal::long(|_, _| true);
    let play = Play::from_positions;
    let framed = tracked()
        .with_attack("home")
        .with_toward(Toward::Right)
        .with_coords(Coords::Centre)
        .with_y(YAxis::Down)
        .with_pitch(106.0, 70.0);
    for (play, mut keys) in [
        (play(tracked()), json!({})),
        (play(tracked()).with_options_at(2.0), json!({"options_at": 2.0})),
        (play(tracked()).with_max_passes(1).with_top(2), json!({"max_passes": 1, "top": 2})),
        (play(tracked().starting_at(1.05).ending_at(5.0)), json!({"from": 1.05, "to": 5.0})),
        (play(tracked().with_param("Noise", 2.0)).with_seed(7), json!({"params": "params.csv", "seed": 7})),
        (
            play(framed),
            json!({"attack": "home", "toward": "right", "coords": "centre", "y": "down", "pitch": "106x70"}),
        ),
    ] {
        keys["fps"] = json!(10);
        assert_eq!(solved(&play), requested(&file, keys.clone()), "{keys}");
    }
}

#[test]
fn samples_may_come_in_any_order_and_from_any_period() {
    let expected = solved(&Play::from_positions(tracked()));
    let second_half = |sample: Sample| sample.in_period(2);
    let mut ball: Vec<Sample> = samples("ball").map(second_half).collect();
    ball.reverse();
    let positions = players(second_half).with_ball(ball).with_ball([[0.0, 0.0, 0.0]]);
    assert_refused(&refusal(positions.clone()), ErrorKind::Ambiguous, "the play runs from");
    assert_eq!(solved(&Play::from_positions(positions.with_period(2))), expected);
}

#[test]
fn a_dead_ball_ends_the_routes_unless_it_only_flickers() {
    let end_with_dead = |frames: std::ops::Range<u32>| {
        let mark = |(frame, sample): (u32, Sample)| if frames.contains(&frame) { sample.dead() } else { sample };
        let positions = players(|sample| sample).with_ball((0..).zip(samples("ball")).map(mark));
        solved(&Play::from_positions(positions)).window.unwrap()[1]
    };
    assert_eq!(end_with_dead(20..60), 1.9);
    assert_eq!(end_with_dead(20..30), 6.0);
}

#[test]
fn a_shirt_is_drawn_on_its_player() {
    let positions = tracked().with_player(Player::new("Kim", "home", samples("4")).with_shirt("23"));
    let picture = Plan::Attack(solved(&Play::from_positions(positions))).write(Format::Svg).unwrap();
    assert!(String::from_utf8(picture).unwrap().contains(">23</text>"));
}

#[test]
fn bad_rows_are_refused_by_their_number() {
    let after_opening = |row: ActionRow| [ActionRow::new(0, "start", "Kim", 1.0), row];
    let pass = |value: f64| ActionRow::new(1, "Kim", "Lee", value);
    let cases: [(Result<Play>, &str); 9] = [
        (Play::from_chances(after_opening(pass(1.5))), "not a chance"),
        (Play::from_chances(after_opening(pass(f64::NAN))), "not a chance"),
        (Play::from_difficulties(after_opening(pass(-1.0))), "negative or too large"),
        (Play::from_difficulties(after_opening(pass(f64::INFINITY))), "negative or too large"),
        (Play::from_chances(after_opening(pass(1.0).arriving_at(1))), "stands still"),
        (Play::from_chances(after_opening(ActionRow::new(1, "Goal", "Kim", 1.0))), "from goal"),
        (Play::from_chances(after_opening(ActionRow::new(1, "Kim", "start", 1.0))), "to start"),
        (Play::from_chances(after_opening(ActionRow::new(1, "Kim", " ", 1.0))), "a name is empty"),
        (Play::from_chances(after_opening(ActionRow::new(u32::MAX, "Kim", "Lee", 1.0))), "out of range"),
    ];
    for (play, words) in cases {
        let error = play.unwrap_err();
        assert_refused(&error, ErrorKind::Invalid, words);
        assert_eq!(error.place(), Some("action 2"));
    }
    assert_refused(&Play::from_chances([]).unwrap_err(), ErrorKind::Invalid, "no actions");
}

#[test]
fn bad_settings_are_refused_by_name() {
    let table = Play::from_chances([ActionRow::new(0, "start", "goal", 0.1)]).unwrap();
    let play = Play::from_positions;
    for (play, setting) in [
        (table.clone().with_top(0), Setting::Top),
        (play(tracked()).with_options_at(f64::NAN), Setting::OptionsAt),
        (play(tracked().starting_at(f64::INFINITY)), Setting::From),
        (play(tracked().starting_at(5.0).ending_at(1.0)), Setting::To),
        (play(tracked().with_pitch(105.0, f64::NAN)), Setting::Pitch),
        (play(tracked().with_attack("hom")), Setting::Attack),
        (play(tracked().with_coords(Coords::Unit)), Setting::Coords),
    ] {
        let error = play.solve(&Limits::default()).unwrap_err();
        assert_eq!(error.setting(), Some(setting), "{error}");
        assert!(error.hint().is_some(), "{error}");
    }
    let error = table.with_options_at(0.0).solve(&Limits::default()).unwrap_err();
    assert_refused(&error, ErrorKind::Invalid, "the play is a table of actions");
}

#[test]
fn bad_samples_are_refused() {
    use ErrorKind::{Invalid, NotFound, TooLarge};
    let with = |name: &str, team: &str, samples: &[[f64; 3]]| {
        tracked().with_player(Player::new(name, team, samples.iter().copied()))
    };
    let still = [[0.0, 1.0, 1.0]];
    let mut crowd = tracked();
    for number in 100..300 {
        crowd = crowd.with_player(Player::new(number.to_string(), "home", still));
    }
    let alone = Positions::new().with_ball(still).with_player(Player::new("Kim", "home", still));
    for (positions, kind, words) in [
        (Positions::new(), Invalid, "no player"),
        (players(|sample| sample), Invalid, "the play has no position for the ball"),
        (alone, Invalid, "the play has only one team"),
        (with("", "home", &still), Invalid, "no name"),
        (with("Kim", "", &still), Invalid, "has no team"),
        (with("Kim", "third", &still), Invalid, "more than two teams"),
        (with("7", "Home", &still), Invalid, "two players called \"7\""),
        (with("Kim", "home", &[[f64::NAN, 1.0, 1.0]]), Invalid, "sample 1: Kim: NaN is not a time"),
        (with("Kim", "home", &[[0.0, 1.0, f64::NAN]]), Invalid, "not a position"),
        (with("Kim", "home", &[[0.0, 1.0, 1.0], [1.0, 1.0, 1.0], [0.0, 2.0, 1.0]]), Invalid, "here and on sample 1"),
        (with("Kim", "home", &[[500.0, 1.0, 1.0]]), TooLarge, "at most 120 s"),
        (crowd, TooLarge, "more than 200 players"),
        (tracked().starting_at(50.0), Invalid, "nothing in this window"),
        (tracked().with_param("nois", 1.0), NotFound, "not a parameter"),
        (tracked().with_param("win_chance", f64::NAN), Invalid, "out of range"),
    ] {
        assert_refused(&refusal(positions), kind, words);
    }
}
