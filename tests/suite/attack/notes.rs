//! Reasons, warnings and remedies as data.

use super::goal;
use super::values::{requested, solved, tracked};
use bestplan::attack::{ActionRow, AttackPlan, Play};
use bestplan::{Limits, NoteKind, Setting, Status};
use serde_json::json;
use std::time::Duration;

fn kinds(plan: &AttackPlan) -> Vec<NoteKind> {
    plan.notes.warnings.iter().map(|warning| warning.kind).collect()
}

#[test]
fn the_remedy_for_too_few_passes_is_the_least_cap_that_gives_a_route() {
    let play = Play::from_chances([
        ActionRow::new(0, "start", "Kim", 1.0),
        ActionRow::new(1, "Kim", "Lee", 0.5),
        ActionRow::new(2, "Lee", "Sol", 0.5),
        ActionRow::new(3, "Sol", "goal", 0.1),
        ActionRow::new(3, "Sol", "Kim", 1.0),
        ActionRow::new(4, "Kim", "goal", 1.0),
    ])
    .unwrap();
    let capped = |passes: usize| solved(&play.clone().with_max_passes(passes));
    let plan = capped(0);
    assert_eq!(plan.notes.reason.as_ref().unwrap().kind, NoteKind::NoRoute);
    let (setting, value) = plan.remedies[0].change.clone().unwrap();
    assert_eq!(setting, Setting::MaxPasses);
    let least: usize = value.parse().unwrap();
    assert_eq!(capped(least).status, Status::Optimal);
    assert_eq!(capped(least - 1).status, Status::Impossible);
}

#[test]
fn a_ball_that_sticks_has_remedies_that_no_setting_gives() {
    for (opening, holders) in [(1.0, vec!["Kim"]), (0.0, vec![])] {
        let rows = [ActionRow::new(0, "start", "Kim", opening), ActionRow::new(2, "Kim", "goal", 1.0)];
        let plan = solved(&Play::from_chances(rows).unwrap().with_max_passes(0));
        assert_eq!(plan.status, Status::Impossible);
        assert_eq!(plan.notes.reason.unwrap().people, holders);
        assert!(!plan.remedies.is_empty() && plan.remedies.iter().all(|remedy| remedy.change.is_none()));
    }
}

#[test]
fn loose_ends_name_their_players() {
    let plan = requested("step,from,to,success\n0,start,Sool,1\n1,Sol,goal,0.5\n", json!({}));
    assert_eq!(kinds(&plan), [NoteKind::LooseEnds; 2]);
    assert_eq!(plan.notes.warnings[0].people, ["Sool"]);
    assert_eq!(plan.notes.warnings[1].people, ["Sol"]);
    assert_eq!(plan.notes.warnings[1].location.file.as_deref(), Some("play.csv"));
}

#[test]
fn warnings_about_positions_have_kinds_people_and_places() {
    let file = goal::long(|frame, name| name != "1" || frame < 10).replace("\n3,away,4,", "\n3,away,4,9");
    let plan = requested(&file, json!({"fps": 10, "toward": "right"}));
    let expected = [NoteKind::OddPositions, NoteKind::PlayersLeftOut, NoteKind::TrackingGap, NoteKind::KeeperAssumed];
    assert_eq!(kinds(&plan), expected);
    let people: Vec<String> = plan.notes.warnings.iter().map(|warning| warning.people.concat()).collect();
    assert_eq!(people, ["4", "R", "1", ""]);
    let off_pitch = &plan.notes.warnings[0];
    assert_eq!(off_pitch.location.place.as_deref(), Some("row 22"));
    assert!(off_pitch.phrase.settings().eq([Setting::Coords, Setting::Pitch]));
}

#[test]
fn a_single_moment_and_a_stopped_search_say_what_would_help() {
    let instant = solved(&Play::from_positions(tracked().ending_at(0.0).with_attack("home")));
    let warning = instant.notes.warnings.iter().find(|warning| warning.kind == NoteKind::SingleMoment).unwrap();
    assert!(warning.remedies[0].phrase.settings().eq([Setting::OptionsAt]));

    let stopped = Play::from_positions(tracked()).solve(&Limits::default().with_time(Duration::ZERO)).unwrap();
    let warning = stopped.notes.warnings.iter().find(|warning| warning.kind == NoteKind::Stopped).unwrap();
    assert_eq!(warning.remedies[0].change, Some((Setting::TimeLimit, "60".into())));
}

#[test]
fn a_drawn_slip_is_named_by_its_time_and_is_on_the_page() {
    let play =
        include_str!("../../../examples/attack/three-on-two.csv").replace("0,attack,Sol,-14,", "0,attack,Sol,-50,");
    let plan = requested(&play, json!({}));
    let warning = "faster than anyone can run: Sol (at 3 s)";
    assert_eq!(plan.warnings, [warning]);
    let page = bestplan::Plan::Attack(plan).write(bestplan::Format::Html).unwrap();
    assert!(String::from_utf8(page).unwrap().contains(warning));
}
