//! Names and shirts beside the players' ids, and the ball's height beside its place.

use super::goal::{self, FRAMES, Place};
use crate::common::Folder;
use bestplan::attack::{Play, Player, Positions, Sample};
use bestplan::{Format, Limits, Plan};
use serde_json::{Value, json};

/// Each attacker's id, name and shirt.
fn attackers(plan: &Value) -> Value {
    let tracks = plan["problem"]["positions"]["attackers"].as_array().unwrap();
    tracks.iter().map(|track| json!([track["name"], track["full_name"], track["shirt"]])).collect()
}

fn table(header: &str, row: impl Fn(u32, &Place) -> String) -> String {
    let row = &row;
    let rows = (0..FRAMES).flat_map(|frame| goal::places(frame).map(|place| row(frame, &place) + "\n"));
    format!("{header}\n{}", rows.collect::<String>())
}

#[test]
fn squads_may_give_names_and_shirts() {
    let teamless = table("frame,player,x,y", |frame, Place { name, x, y, .. }| format!("{frame},{name},{x},{y}"));
    let folder = Folder::with(&[
        ("clip.csv", &teamless),
        ("full.csv", "name,player,team,shirt\nKim,7,home,17.0\n,9.0,home,\nAsh,4,away,4\nDee,1,away,1\nRef,R,referee,"),
        ("by-id.csv", "id,name,team\n7,Kim,home\n9,Lee,home\n4,Ash,away\n1,Dee,away\nR,Ref,referee\n"),
        ("plain.csv", "name,team\n7,home\n9,home\n4,away\n1,away\nR,referee\n"),
    ]);
    let full = folder.plan("attack clip.csv --fps 10 --squads full.csv");
    assert_eq!(attackers(&full), json!([["7", "Kim", "17"], ["9", null, null]]));
    let by_id = folder.plan("attack clip.csv --fps 10 --squads by-id.csv");
    assert_eq!(attackers(&by_id), json!([["7", "Kim", null], ["9", "Lee", null]]));
    let plain = folder.plan("attack clip.csv --fps 10 --squads plain.csv");
    assert_eq!(attackers(&plain), json!([["7", null, null], ["9", null, null]]));
    assert_eq!(full["route"], plain["route"]);
}

#[test]
fn a_long_file_may_have_a_name_beside_the_id() {
    let row = |frame, Place { team, name, x, y }: &Place| {
        format!("{frame},{team},{name},{x},{y},{}", if *name == "7" { "Kim" } else { "NaN" })
    };
    let folder = Folder::with(&[("squads.csv", "player,team,shirt\n9,home,19\n")]);
    for header in ["player,x,y,name", "player_id,x,y,player_name", "선수,x,y,이름"] {
        folder.write("clip.csv", table(&format!("frame,team,{header}"), row));
        let plan = folder.plan("attack clip.csv --fps 10 --squads squads.csv");
        assert_eq!(attackers(&plan), json!([["7", "Kim", null], ["9", null, "19"]]), "{header}");
    }
    let plan = folder.plan("attack clip.csv --fps 10 --column full_name=");
    assert_eq!(attackers(&plan), json!([["7", null, null], ["9", null, null]]));
}

/// The ball is at head height for half a second, and otherwise bounces along.
fn height(frame: u32) -> f64 {
    if (35..40).contains(&frame) { 1.8 } else { 0.4 }
}

fn high_moments(plan: &Value) -> &Value {
    &plan["problem"]["positions"]["high_ball"]
}

#[test]
fn the_balls_height_is_read_in_its_own_unit() {
    let folder = Folder::with(&[]);
    // The header, and what a metre is along the pitch and above it.
    let units = [("z", 1.0, 1.0), ("z", 100.0, 100.0), ("z", 1.0, 100.0), ("z (m)", 100.0, 1.0), ("z (ft)", 1.0, 3.28)];
    for (z, along, above) in units {
        let row = |frame, Place { team, name, x, y }: &Place| {
            format!("{frame},{team},{name},{},{},{}", x * along, y * along, height(frame) * above)
        };
        folder.write("clip.csv", table(&format!("frame,team,player,x,y,{z}"), row));
        let coords = if along == 1.0 { "centre" } else { "centimetres" };
        let plan = folder.plan(&format!("attack clip.csv --fps 10 --coords {coords}"));
        assert_eq!(high_moments(&plan), &json!([35, 36, 37, 38, 39]), "{z} {along} {above}");
    }
}

#[test]
fn values_may_give_a_name_and_a_height() {
    let sample = |frame, name| {
        let Place { x, y, .. } = goal::place(frame, name);
        Sample::new(goal::time(frame), x, y)
    };
    let player = |name, team| Player::new(name, team, (0..FRAMES).map(|frame| sample(frame, name)));
    let positions = Positions::new()
        .with_ball((0..FRAMES).map(|frame| sample(frame, "ball").at_height(height(frame))))
        .with_player(player("7", "home").with_full_name("Kim"))
        .with_player(player("9", "home"))
        .with_player(player("4", "away"))
        .with_player(player("1", "away"));
    let plan = Plan::Attack(Play::from_positions(positions.clone()).solve(&Limits::default()).unwrap());
    let plan: Value = serde_json::from_slice(&plan.write(Format::Json).unwrap()).unwrap();
    assert_eq!(attackers(&plan), json!([["7", "Kim", null], ["9", null, null]]));
    assert_eq!(high_moments(&plan), &json!([35, 36, 37, 38, 39]));

    let unknown = positions.with_ball([Sample::new(11.0, 0.0, 0.0).at_height(f64::NAN)]);
    let error = Play::from_positions(unknown).solve(&Limits::default()).unwrap_err();
    assert!(error.to_string().contains("not a height"), "{error}");
}

#[test]
fn squads_of_other_players_are_warned_of_and_a_renamed_player_keeps_the_name() {
    let row = |frame, Place { team, name, x, y }: &Place| {
        let id = if *name == "9" && frame >= 10 { "999" } else { name };
        format!("{frame},{team},{id},{x},{y}")
    };
    let folder = Folder::with(&[
        ("clip.csv", &table("frame,team,player,x,y", row)),
        ("ours.csv", "player,team,name\n9,home,Lee\n"),
        ("others.csv", "player,team,name\n55,home,Sol\n"),
    ]);
    let is_warned = |plan: &Value| plan["warnings"].to_string().contains("none of these players");
    assert!(is_warned(&folder.plan("attack clip.csv --fps 10 --squads others.csv")));
    let ours = folder.plan("attack clip.csv --fps 10 --squads ours.csv");
    assert!(!is_warned(&ours));
    assert_eq!(attackers(&ours), json!([["7", null, null], ["9", "Lee", null]]));
}
