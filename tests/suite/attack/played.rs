//! What was played and where routes end, on invented tracking with the faults of the real thing.

use super::goal::{self, FRAMES, Place};
use super::values::{requested, solved};
use bestplan::attack::{Action, AttackPlan, Cause, Coords, Defenders, Play, Player, Positions, Toward};
use serde_json::json;

/// Waypoints as `[seconds, x, y]`.
type Path = Vec<[f64; 3]>;

/// Paths that are tracked from their first waypoint to their last. A name may have several.
#[derive(Clone)]
struct Scene {
    paths: Vec<(&'static str, Path)>,
    frames_a_second: f64,
}

const DEFENDERS: [&str; 3] = ["Ash", "Bay", "Keeper"];

fn at(path: &[[f64; 3]], time: f64) -> Option<[f64; 3]> {
    let leg = path.windows(2).find(|leg| leg[0][0] - 1e-9 <= time && time <= leg[1][0] + 1e-9)?;
    let share = (time - leg[0][0]) / (leg[1][0] - leg[0][0]);
    Some([time, leg[0][1] + share * (leg[1][1] - leg[0][1]), leg[0][2] + share * (leg[1][2] - leg[0][2])])
}

impl Scene {
    /// For eight seconds Kim and Lee run up the pitch at 4 m/s, 20 m apart. The ball is at Kim's feet until second 2.
    fn with_ball(then: &[[f64; 3]]) -> Self {
        let paths = vec![
            ("ball", [&[[0.0, 0.0, -10.0], [2.0, 8.0, -10.0]], then].concat()),
            ("Kim", vec![[0.0, 0.0, -10.0], [8.0, 32.0, -10.0]]),
            ("Lee", vec![[0.0, 10.0, 10.0], [8.0, 42.0, 10.0]]),
            ("Ash", vec![[0.0, 44.0, -25.0], [8.0, 44.0, -25.0]]),
            ("Keeper", vec![[0.0, 51.0, 0.0], [8.0, 51.0, 0.0]]),
        ];
        Self { paths, frames_a_second: 10.0 }
    }

    /// Kim passes at second 2, and Lee has the ball from 3.5 to the end.
    fn one_pass() -> Self {
        Self::with_ball(&[[3.5, 24.0, 10.0], [8.0, 42.0, 10.0]])
    }

    /// The same pass, after which Lee carries the ball to (34, 10) at second 6.
    fn from_lee(then: &[[f64; 3]]) -> Self {
        Self::with_ball(&[&[[3.5, 24.0, 10.0], [6.0, 34.0, 10.0]], then].concat())
    }

    fn and(mut self, name: &'static str, path: &[[f64; 3]]) -> Self {
        self.paths.push((name, path.to_vec()));
        self
    }

    fn instead(mut self, name: &'static str, path: &[[f64; 3]]) -> Self {
        self.paths.retain(|(other, _)| *other != name);
        self.and(name, path)
    }

    /// `rename` gives what a name is tracked as at a time, if it is tracked then.
    fn positions(&self, rename: impl Fn(&'static str, f64) -> Option<&'static str>) -> Positions {
        let mut tracks = std::collections::BTreeMap::<_, Path>::new();
        for frame in 0..=(8.0 * self.frames_a_second) as u32 {
            let time = f64::from(frame) / self.frames_a_second;
            for (name, path) in &self.paths {
                if let (Some(sample), Some(tracked_as)) = (at(path, time), rename(name, time)) {
                    tracks.entry((tracked_as, DEFENDERS.contains(name))).or_default().push(sample);
                }
            }
        }
        let mut positions = Positions::new().with_coords(Coords::Centre).with_toward(Toward::Right);
        for ((name, defends), samples) in tracks {
            positions = match name {
                "ball" => positions.with_ball(samples),
                _ => positions.with_player(Player::new(name, if defends { "defence" } else { "attack" }, samples)),
            };
        }
        positions
    }

    fn tracked_as(&self, rename: impl Fn(&'static str, f64) -> Option<&'static str>) -> AttackPlan {
        solve(self.positions(rename))
    }

    fn hiding(&self, is_hidden: impl Fn(&str, f64) -> bool) -> AttackPlan {
        self.tracked_as(|name, time| (!is_hidden(name, time)).then_some(name))
    }

    fn plan(&self) -> AttackPlan {
        self.hiding(|_, _| false)
    }
}

fn solve(positions: Positions) -> AttackPlan {
    solved(&Play::from_positions(positions))
}

/// The played passes and shot, as in `Kim>Lee Lee>goal`. A lost pass has a `!`.
fn kicks(plan: &AttackPlan) -> String {
    let steps = plan.played.iter().flat_map(|played| &played.route).filter(|step| step.action != Action::Dribble);
    let words = steps.map(|step| format!("{}>{}{}", step.from, step.to, if step.lost { "!" } else { "" }));
    words.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_played(plan: &AttackPlan, played: &str, cause: Cause, time: f64) {
    let ends = plan.played.as_ref().and_then(|played| played.ends).unwrap();
    assert_eq!((kicks(plan).as_str(), ends.cause), (played, cause), "at {}", ends.time);
    assert!((ends.time - time).abs() < 0.25, "{ends:?}");
}

/// That the played route and all others end alike.
#[track_caller]
fn assert_ends(plan: &AttackPlan, played: &str, cause: Cause, time: f64) {
    assert_played(plan, played, cause, time);
    assert_eq!(plan.ends, plan.played.as_ref().unwrap().ends);
    assert_eq!(plan.ends.unwrap().time, plan.window.unwrap()[1]);
}

#[track_caller]
fn assert_warns(plan: &AttackPlan, words: &str) {
    assert!(plan.warnings.iter().any(|warning| warning.contains(words)), "{:?}", plan.warnings);
}

#[test]
fn routes_end_when_the_real_shot_is_struck() {
    for frames_a_second in [5.0, 10.0, 25.0] {
        let goal = Scene::from_lee(&[[7.0, 54.0, 2.5], [8.0, 54.0, 2.5]]);
        assert_ends(&Scene { frames_a_second, ..goal }.plan(), "Kim>Lee Lee>goal", Cause::Goal, 6.0);
    }
    let wide = Scene::from_lee(&[[7.0, 54.0, 5.5], [8.0, 60.0, 4.0]]);
    assert_ends(&wide.plan(), "Kim>Lee Lee>goal", Cause::Shot, 6.0);
    let over_the_bar = Scene::from_lee(&[[7.0, 54.0, 2.5], [7.5, 62.0, 0.0]]);
    assert_ends(&over_the_bar.plan(), "Kim>Lee Lee>goal", Cause::Shot, 6.0);
    let saved = Scene::from_lee(&[[6.8, 51.0, 0.0], [8.0, 51.0, 0.0]]);
    assert_ends(&saved.plan(), "Kim>Lee Lee>goal", Cause::Shot, 6.0);
}

#[test]
fn a_blocked_shot_is_one_though_it_comes_back() {
    let block = Scene::from_lee(&[[6.4, 42.0, 6.0], [7.2, 38.8, 10.0], [8.0, 42.0, 10.0]]);
    assert_ends(&block.and("Bay", &[[0.0, 42.0, 6.0], [8.0, 42.0, 6.0]]).plan(), "Kim>Lee Lee>goal", Cause::Shot, 6.0);
}

#[test]
fn a_shot_that_flies_past_a_teammate_is_not_theirs() {
    let goal = Scene::from_lee(&[[7.0, 54.0, 2.0], [8.0, 54.0, 2.0]]);
    for [x, y] in [[38.0, 8.9], [44.0, 6.3], [49.0, 4.0]] {
        let plan = goal.clone().and("Sol", &[[0.0, x, y], [8.0, x, y]]).plan();
        assert_ends(&plan, "Kim>Lee Lee>goal", Cause::Goal, 6.0);
    }
}

#[test]
fn a_first_time_finish_is_the_scorers() {
    let scene = Scene::from_lee(&[[6.8, 46.0, -2.0], [7.2, 54.0, 2.0], [8.0, 54.0, 2.0]]);
    let plan = scene.clone().and("Sol", &[[0.0, 20.0, -2.0], [6.8, 46.0, -2.0], [8.0, 49.0, -2.0]]).plan();
    assert_ends(&plan, "Kim>Lee Lee>Sol Sol>goal", Cause::Goal, 6.8);
}

#[test]
fn a_one_two_is_two_passes_though_the_ball_is_tracked_wide_of_the_wall() {
    let plan = Scene::with_ball(&[[3.5, 24.0, 7.5], [5.0, 20.0, -10.0], [8.0, 32.0, -10.0]]).plan();
    assert_ends(&plan, "Kim>Lee Lee>Kim", Cause::WindowEnd, 8.0);
}

#[test]
fn a_runner_who_comes_into_view_with_the_ball_was_onside_when_it_was_played() {
    let scene = Scene::one_pass().instead("Ash", &[[0.0, 19.0, -25.0], [8.0, 19.0, -25.0]]);
    let plan = scene.hiding(|name, time| name == "Lee" && time < 3.3);
    assert!(plan.played.unwrap().value > Some(0.0));
}

#[test]
fn a_real_pass_is_offside_only_if_every_defender_is_in_view() {
    let scene = Scene::one_pass().instead("Ash", &[[0.0, 12.0, -25.0], [8.0, 12.0, -25.0]]);
    assert_eq!(scene.plan().played.unwrap().value, Some(0.0));
    let with_a_late_defender = scene.and("Bay", &[[6.0, 30.0, -25.0], [8.0, 30.0, -25.0]]);
    assert!(with_a_late_defender.plan().played.unwrap().value > Some(0.0));
}

#[test]
fn a_window_that_opens_at_a_pass_starts_with_the_passer() {
    let plan = solve(Scene::one_pass().positions(|name, _| Some(name)).starting_at(2.0));
    assert_ends(&plan, "Kim>Lee", Cause::WindowEnd, 8.0);
}

#[test]
fn a_goal_by_someone_who_is_not_tracked_is_not_the_passers() {
    let plan = Scene::from_lee(&[[7.0, 44.0, -8.0], [7.6, 54.0, 2.5], [8.0, 54.0, 2.5]]).plan();
    assert_played(&plan, "Kim>Lee", Cause::PlayerUnseen, 6.0);
}

#[test]
fn a_teammate_who_crosses_the_carriers_path_gets_no_pass() {
    let scene = Scene::with_ball(&[[3.5, 24.0, 11.5], [8.0, 42.0, 11.5]]);
    let plan = scene.and("Sol", &[[0.0, 10.0, 26.0], [6.0, 34.0, 11.6], [8.0, 42.0, 16.4]]).plan();
    assert_ends(&plan, "Kim>Lee", Cause::WindowEnd, 8.0);
}

#[test]
fn names_are_joined_in_a_window_of_a_match_with_thousands_of_them() {
    let renamed = |name, time| Some(if name == "Lee" && time < 5.0 { "anon" } else { name });
    let mut positions = Scene::one_pass().positions(renamed).ending_at(8.0);
    for number in 0..2500 {
        positions = positions.with_player(Player::new(format!("anon_{number}"), "attack", [[60.0, 1.0, 1.0]]));
    }
    assert_ends(&solve(positions), "Kim>Lee", Cause::WindowEnd, 8.0);
}

#[test]
fn a_cross_is_no_shot() {
    let scene = Scene::with_ball(&[[3.5, 40.0, 25.0], [6.0, 48.0, 25.0], [7.2, 51.0, 0.0], [8.0, 51.0, 0.0]])
        .instead("Lee", &[[0.0, 30.0, 25.0], [3.5, 40.0, 25.0], [6.0, 48.0, 25.0], [8.0, 49.0, 25.0]])
        .instead("Kim", &[[0.0, 0.0, -10.0], [2.0, 8.0, -10.0], [8.0, 47.0, -4.0]]);
    assert_ends(&scene.plan(), "Kim>Lee Lee>Kim!", Cause::BallLost, 7.2);
}

#[test]
fn a_lost_pass_is_a_step_to_whom_it_was_meant_for() {
    let cut_out = Scene::with_ball(&[[3.0, 18.0, 2.5], [8.0, 18.0, 2.5]]);
    let plan = cut_out.and("Bay", &[[0.0, 18.0, 2.5], [8.0, 18.0, 2.5]]).plan();
    assert_ends(&plan, "Kim>Lee!", Cause::BallLost, 3.0);
    assert_eq!(plan.played.unwrap().route.last().unwrap().arrives, 3.0);

    let overhit = Scene::with_ball(&[[5.0, 38.0, 35.0], [8.0, 40.0, 38.0]]);
    assert_ends(&overhit.plan(), "Kim>Lee!", Cause::Stoppage, 4.9);

    let to_nobody = Scene::with_ball(&[[4.0, 8.0, -36.0], [8.0, 8.0, -38.0]]).plan();
    assert_ends(&to_nobody, "", Cause::Stoppage, 3.8);
    assert_warns(&to_nobody, "ends with Kim at 2.0 s: the ball is then given away");
}

#[test]
fn a_tackle_ends_routes_and_a_brush_does_not() {
    let tackle = Scene::with_ball(&[[3.0, 12.0, -10.0], [8.0, 2.0, -20.0]]);
    let plan = tackle.and("Bay", &[[0.0, 20.0, -5.0], [3.0, 12.0, -10.0], [8.0, 2.0, -20.0]]).plan();
    assert_ends(&plan, "", Cause::BallLost, 3.1);

    let deflected = Scene::with_ball(&[[2.7, 12.0, 2.0], [4.0, 26.0, 10.0], [8.0, 42.0, 10.0]]);
    let plan = deflected.and("Bay", &[[0.0, 12.0, 2.0], [8.0, 12.0, 2.0]]).plan();
    assert_ends(&plan, "Kim>Lee", Cause::WindowEnd, 8.0);
}

#[test]
fn a_marker_who_is_nearer_for_a_while_has_not_won_the_ball() {
    let ball = [[3.5, 24.0, 10.0], [4.5, 28.0, 10.0], [5.0, 30.0, 11.8], [5.8, 33.2, 11.8], [6.3, 35.2, 10.0]];
    let scene = Scene::with_ball(&[&ball[..], &[[8.0, 42.0, 10.0]]].concat());
    assert_ends(&scene.and("Bay", &[[0.0, 10.0, 12.8], [8.0, 42.0, 12.8]]).plan(), "Kim>Lee", Cause::WindowEnd, 8.0);
}

#[test]
fn a_ball_just_over_the_line_for_a_few_frames_is_in_play() {
    let along = |over: &[[f64; 3]]| {
        let ball = [&[[0.0, 0.0, 33.5], [3.0, 12.0, 33.5]], over].concat();
        Scene::one_pass().instead("Kim", &[[0.0, 0.0, 33.5], [8.0, 32.0, 33.5]]).instead("ball", &ball)
    };
    let flicker = along(&[[3.1, 12.4, 34.6], [3.3, 13.2, 34.6], [3.4, 13.6, 33.5], [8.0, 32.0, 33.5]]);
    assert_ends(&flicker.plan(), "", Cause::WindowEnd, 8.0);
    let out = along(&[[3.1, 12.4, 34.6], [6.0, 24.0, 35.0], [6.1, 24.4, 33.5], [8.0, 32.0, 33.5]]);
    assert_ends(&out.plan(), "", Cause::Stoppage, 3.0);
}

#[test]
fn a_touch_just_before_the_other_teams_ball_is_not_the_start() {
    let ball = [[0.0, 0.0, -10.0], [0.5, 0.0, -4.0], [2.5, 0.0, -4.0], [4.0, 26.0, 10.0], [8.0, 42.0, 10.0]];
    let plan = Scene::one_pass().instead("ball", &ball).and("Bay", &[[0.0, 0.0, -4.0], [8.0, 0.0, -4.0]]).plan();
    assert_eq!(plan.window, Some([4.0, 8.0]));
}

#[test]
fn nobody_passes_to_themselves_under_another_name() {
    let plan = Scene::one_pass().tracked_as(|name, time| match name {
        "Lee" if time < 4.5 => Some("anon_7"),
        "Lee" if time < 5.5 => Some("Sol"),
        "Kim" if (0.5..0.8).contains(&time) => None,
        "Kim" if time >= 0.8 => Some("anon_8"),
        _ => Some(name),
    });
    assert_ends(&plan, "Kim>Lee", Cause::WindowEnd, 8.0);
    assert!(plan.detected.iter().any(|line| line.contains("3 changes of name")), "{:?}", plan.detected);
}

#[test]
fn two_players_who_swap_names_keep_their_own() {
    let plan = Scene::one_pass().tracked_as(|name, time| match name {
        "Lee" if time > 6.0 => Some("Kim"),
        "Kim" if time > 6.0 => Some("Lee"),
        _ => Some(name),
    });
    assert_ends(&plan, "Kim>Lee", Cause::WindowEnd, 8.0);
    assert_eq!(plan.best, Scene::one_pass().plan().best);
}

#[test]
fn a_substitute_and_a_teammate_who_comes_into_view_are_other_players() {
    let scene = Scene::one_pass()
        .and("Off", &[[0.0, 0.0, 30.0], [4.0, 0.0, 34.0]])
        .and("On", &[[4.1, 0.0, 34.0], [8.0, 0.0, 30.0]])
        .and("Gone", &[[0.0, -20.0, 0.0], [3.0, -20.0, 0.0]])
        .and("Come", &[[5.0, -19.0, 0.0], [8.0, -19.0, 0.0]]);
    assert!(!scene.plan().detected.concat().contains("of name"));
}

#[test]
fn the_route_is_followed_through_gaps() {
    let scene = Scene::one_pass();
    let without_ball = scene.hiding(|name, time| name == "ball" && (1.0..5.0).contains(&time));
    assert_ends(&without_ball, "Kim>Lee", Cause::WindowEnd, 8.0);
    assert_warns(&without_ball, "not tracked for 4.0 s, from 1.0 to 4.9 s");

    let close_up = scene.hiding(|_, time| (4.0..7.0).contains(&time));
    assert_ends(&close_up, "Kim>Lee", Cause::WindowEnd, 8.0);
    assert_warns(&close_up, "nobody is tracked from 4.0 to 6.9 s");

    let receiver_off_screen = scene.hiding(|name, time| name == "Lee" && time < 3.0);
    assert_ends(&receiver_off_screen, "Kim>Lee", Cause::WindowEnd, 8.0);
}

#[test]
fn a_goal_that_is_scored_in_a_gap_is_the_last_holders() {
    let plan = Scene::from_lee(&[[7.0, 54.0, 2.5], [8.0, 54.0, 2.5]]).hiding(|_, time| (5.9..7.5).contains(&time));
    assert_ends(&plan, "Kim>Lee Lee>goal", Cause::Goal, 5.8);
}

#[test]
fn where_it_cannot_be_followed_the_plan_says_when_and_why() {
    let no_ball = Scene::one_pass().hiding(|name, time| name == "ball" && time > 5.0);
    assert_played(&no_ball, "Kim>Lee", Cause::BallUnseen, 5.0);
    assert_warns(&no_ball, "ends with Lee at 5.0 s: the ball is then out of view");
    assert_eq!(no_ball.ends.unwrap().cause, Cause::WindowEnd);

    let no_receiver = Scene::one_pass().hiding(|name, _| name == "Lee");
    assert_played(&no_receiver, "", Cause::PlayerUnseen, 2.0);
    assert_warns(&no_receiver, "whoever has the ball next is not tracked");
}

#[test]
fn with_recorded_defenders_routes_run_on_after_the_shot() {
    let scene = Scene::from_lee(&[[7.0, 54.0, 2.5], [8.0, 54.0, 2.5]]);
    let plan = solve(scene.positions(|name, _| Some(name)).with_defenders(Defenders::Recorded));
    assert_played(&plan, "Kim>Lee Lee>goal", Cause::Goal, 6.0);
    assert_eq!((plan.window, plan.ends.unwrap().cause), (Some([0.0, 6.9]), Cause::Stoppage));
}

#[test]
fn a_drawn_play_has_a_played_route_only_if_the_ball_has_waypoints() {
    let drawn = |ball: &[[f64; 3]]| {
        let mut positions = Positions::new().with_coords(Coords::Centre).with_toward(Toward::Right);
        for (name, path) in Scene::one_pass().paths.into_iter().skip(1) {
            let team = if DEFENDERS.contains(&name) { "defence" } else { "attack" };
            positions = positions.with_player(Player::new(name, team, path));
        }
        solve(positions.with_ball(ball.to_vec()))
    };
    let once = drawn(&[[0.0, 0.0, -10.0]]);
    assert_eq!((once.played, once.window), (None, Some([0.0, 8.0])));

    let passed_at_once = [[0.0, 0.0, -10.0], [2.0, 18.0, 10.0], [6.0, 34.0, 10.0], [8.0, 52.5, 0.0]];
    assert_ends(&drawn(&passed_at_once), "Kim>Lee Lee>goal", Cause::Goal, 6.0);
    assert_eq!(kicks(&drawn(&passed_at_once[..2])), "Kim>Lee");
}

#[test]
fn a_pass_that_is_on_its_way_at_the_end_is_a_step() {
    let plan = Scene::one_pass().hiding(|name, time| name == "ball" && time > 3.0);
    assert_played(&plan, "Kim>Lee", Cause::BallUnseen, 3.0);
    assert_warns(&plan, "not seen to arrive");
}

#[test]
fn a_slow_pass_arrives_when_it_really_did_and_is_among_the_routes_searched() {
    let plan = Scene::with_ball(&[[5.0, 30.0, 10.0], [6.0, 34.0, 10.0], [7.0, 54.0, 2.5], [8.0, 54.0, 2.5]]).plan();
    let played = plan.played.unwrap();
    assert_eq!((played.route[1].time, played.route[1].arrives), (2.0, 5.0));
    assert!(plan.best.goal_probability >= played.goal_probability);
}

/// The shared clip with one more column.
fn goal_with(header: &str, cell: impl Fn(u32, &str) -> &'static str) -> AttackPlan {
    let mut table = format!("time,team,player,x,y,{header}\n");
    for frame in 0..FRAMES {
        for Place { team, name, x, y } in goal::places(frame) {
            table += &format!("{},{team},{name},{x},{y},{}\n", goal::time(frame), cell(frame, name));
        }
    }
    requested(&table, json!({"coords": "centre"}))
}

#[test]
fn the_balls_height_tells_the_kind_of_pass() {
    let pass_when_high = |frames: std::ops::Range<u32>| {
        let plan = goal_with("z", |frame, name| if name == "ball" && frames.contains(&frame) { "3" } else { "0" });
        plan.played.unwrap().route[1].action
    };
    assert_eq!(pass_when_high(34..41), Action::LongPass);
    assert_eq!(pass_when_high(63..66), Action::Pass);
}

#[test]
fn two_players_with_one_shirt_are_called_by_their_ids() {
    let plan = serde_json::to_value(goal_with("shirt", |_, name| if name == "ball" { "" } else { "10" })).unwrap();
    let attackers = plan["problem"]["positions"]["attackers"].as_array().unwrap();
    assert!(attackers.iter().all(|attacker| attacker["shirt"].is_null()));
}

#[test]
fn the_report_gives_nobody_a_ball_that_they_are_not_seen_to_have() {
    let on_its_way = Scene::one_pass().hiding(|name, time| name == "ball" && time > 2.8);
    assert_warns(&on_its_way, "the pass is not seen to arrive");
    let to_nobody = Scene::with_ball(&[[4.0, 8.0, -36.0], [8.0, 8.0, -38.0]]).plan();
    for plan in [on_its_way, to_nobody] {
        let report = bestplan::Plan::Attack(plan).write(bestplan::Format::Text).unwrap();
        let report = String::from_utf8_lossy(&report);
        assert!(!report.contains("has it when"), "{report}");
    }
}
