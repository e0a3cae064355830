//! What the model makes of invented plays: closing down, keeping the ball, the keeper, headers and offside.

use super::values::{requested, solved, tracked};
use bestplan::attack::{Action, AttackPlan, Coords, Defenders, Opening, Play, Player, Positions, Toward};
use bestplan::{Format, Plan};
use serde_json::{Value, json};

/// A name, and waypoints of time, x and y.
type Run<'a> = (&'a str, &'a [[f64; 3]]);

/// The first attacker has the ball.
fn drawn(attackers: &[Run<'_>], defenders: &[Run<'_>]) -> Positions {
    let mut positions = Positions::new().with_ball([attackers[0].1[0]]);
    for (team, players) in [("attack", attackers), ("defence", defenders)] {
        for &(name, run) in players {
            positions = positions.with_player(Player::new(name, team, run.iter().copied()));
        }
    }
    positions.with_coords(Coords::Centre).with_toward(Toward::Right)
}

fn plan(positions: Positions) -> AttackPlan {
    solved(&Play::from_positions(positions))
}

fn options(positions: Positions) -> AttackPlan {
    solved(&Play::from_positions(positions).with_options_at(0.0))
}

fn option(plan: &AttackPlan, to: &str) -> Opening {
    plan.options.iter().find(|option| option.to == to).unwrap().clone()
}

fn shot_past(shooter: [f64; 2], defenders: &[Run<'_>]) -> f64 {
    option(&options(drawn(&[("Kim", &[[0.0, shooter[0], shooter[1]]])], defenders)), "goal").success
}

const SET_KEEPER: Run<'static> = ("GK", &[[0.0, 50.5, 0.0]]);

#[test]
fn recorded_defenders_give_the_figures_of_format_1() {
    let saved = Plan::read(&include_bytes!("../../saved/attack-positions-1.json")[..]).unwrap();
    let Plan::Attack(saved) = saved else { panic!() };
    let example = include_str!("../../../examples/attack/three-on-two.csv");
    let recorded = requested(example, json!({"defenders": "recorded"}));
    assert_eq!(recorded.best, saved.best);
    assert_eq!(recorded.alternatives, saved.alternatives);
    assert!(requested(example, json!({})).best.goal_probability < saved.best.goal_probability);
}

#[test]
fn a_defender_who_could_get_there_makes_a_long_carry_cost() {
    let play = drawn(
        &[("Kim", &[[0.0, 10.0, 0.0], [8.0, 44.0, 0.0]])],
        &[("Ash", &[[0.0, 26.0, 14.0], [8.0, 26.0, 14.0]]), SET_KEEPER],
    );
    let carry = |plan: AttackPlan| plan.best.route[0].clone();
    let ignored = carry(plan(play.clone().with_defenders(Defenders::Recorded).with_param("dribble_risk", 0.0)));
    let pressed = carry(plan(play));
    assert_eq!((ignored.action, pressed.action), (Action::Dribble, Action::Dribble));
    assert!(ignored.success.unwrap() > 0.9 && pressed.success.unwrap() < 0.6, "{ignored:?} {pressed:?}");
}

#[test]
fn closing_down_starts_with_the_pass_and_bears_on_what_follows() {
    // Ash hides none of the goal from Lee, and has only the pass's flight in which to close in.
    let play = drawn(
        &[("Kim", &[[0.0, 38.0, -32.0], [5.0, 38.0, -32.0]]), ("Lee", &[[0.0, 38.0, 0.0]])],
        &[("Ash", &[[0.0, 46.0, 4.5]]), SET_KEEPER],
    );
    let shot = |play: Positions| plan(play).best.route.last().unwrap().clone();
    let (pressed, free) = (shot(play.clone()), shot(play.with_param("closing_speed", 0.001)));
    assert_eq!((pressed.from.as_str(), free.from.as_str()), ("Lee", "Lee"));
    assert!(pressed.success.unwrap() < 0.9 * free.success.unwrap());

    let played_pass = |pass_pressure: f64| {
        let played = plan(tracked().with_param("pass_pressure", pass_pressure)).played.unwrap();
        played.route.iter().find(|step| step.from != step.to).unwrap().success.unwrap()
    };
    assert!(played_pass(0.5) < 0.95 * played_pass(0.0));
}

#[test]
fn a_hand_over_does_not_shake_a_presser_off() {
    let standing: [Run<'_>; 2] = [("Kim", &[[0.0, 36.0, 0.0], [4.0, 36.0, 0.0]]), ("Lee", &[[0.0, 38.0, 2.0]])];
    let passes = |attackers: &[Run<'_>], shortest: f64| {
        let plan = plan(drawn(attackers, &[SET_KEEPER]).with_param("shortest_pass", shortest));
        plan.alternatives.iter().chain([&plan.best]).any(|route| route.route[0].to == "Lee")
    };
    assert!(passes(&standing, 0.0) && !passes(&standing, 4.0));
}

#[test]
fn far_from_goal_the_ball_is_kept_and_near_it_shot() {
    let standing = |x: f64| plan(drawn(&[("Kim", &[[0.0, x, 0.0], [1.0, x, 0.0]])], &[SET_KEEPER]));
    let values = [-40.0, -10.0, 10.0, 20.0].map(|x| {
        let plan = standing(x);
        assert_eq!(plan.best.route.last().unwrap().action, Action::Shot);
        let keep = plan.keep_if_better().unwrap();
        assert!(keep.route.is_empty() && keep.goal_probability.is_none());
        keep.value.unwrap()
    });
    assert!(values.is_sorted() && values[0] > 0.001 && values[3] < 0.03, "{values:?}");
    assert!(standing(36.0).keep_if_better().is_none() && standing(49.0).keep_if_better().is_none());
}

#[test]
fn a_route_that_keeps_the_ball_ends_within_the_window() {
    let attackers: [Run<'_>; 2] = [("Kim", &[[0.0, -40.0, 0.0], [2.0, -40.0, 0.0]]), ("Lee", &[[0.0, -2.0, 0.0]])];
    assert_eq!(plan(drawn(&attackers, &[SET_KEEPER])).keep.unwrap().route, []);
}

#[test]
fn what_was_played_is_one_of_the_routes_searched() {
    // With so long to control the ball, the real pass is played on far sooner than the model's could be.
    for control_time in [0.3, 3.0] {
        let plan = plan(tracked().with_param("control_time", control_time));
        let played = plan.played.unwrap();
        assert_eq!(played.value, played.goal_probability);
        assert!(played.value.unwrap() <= plan.best.goal_probability.unwrap() + 1e-12);
    }
}

#[test]
fn a_keeper_out_of_place_raises_a_shot_and_one_who_comes_out_does_not() {
    let shooter = [41.5, 0.0];
    let set = shot_past(shooter, &[SET_KEEPER]);
    let keeper_at = |x: f64, y: f64| shot_past(shooter, &[("GK", &[[0.0, x, y]])]);
    assert!(keeper_at(45.0, 12.0) > 1.5 * set);
    assert!(keeper_at(38.0, 0.0) > 1.5 * set, "rounded");
    assert!((set..keeper_at(45.0, 12.0)).contains(&keeper_at(51.0, 4.0)));
    assert!(keeper_at(50.5, 0.8) < 1.02 * set && keeper_at(45.0, 0.0) == set);
}

#[test]
fn a_keeper_off_the_line_gets_back_for_a_long_shot() {
    assert!(shot_past([26.0, -30.0], &[("GK", &[[0.0, 44.0, -2.0]])]) < 0.01);
    assert!((0.005..0.05).contains(&shot_past([-5.0, 20.0], &[("GK", &[[0.0, 20.0, -10.0]])])));
}

#[test]
fn a_covering_defender_is_not_made_the_keeper() {
    let shooter = [34.0, 0.0];
    let cover: Run<'_> = ("Ash", &[[0.0, 39.0, 0.0]]);
    assert_eq!(shot_past(shooter, &[cover]), shot_past(shooter, &[cover, SET_KEEPER]));
    let kim: Run<'_> = ("Kim", &[[0.0, 34.0, 0.0], [4.0, 44.0, 0.0]]);
    let running_back = plan(drawn(&[kim], &[("Ash", &[[0.0, 39.0, 0.0], [4.0, 49.0, 0.0]])]));
    assert!(running_back.warnings.concat().contains("unseen keeper"));

    // Whoever is taken for the keeper is named.
    let rushing_out = plan(drawn(&[kim], &[cover, ("Dee", &[[0.0, 51.0, 0.0], [1.0, 46.0, 0.0], [4.0, 42.0, 6.0]])]));
    assert!(rushing_out.detected.concat().contains("keeper is Dee") && rushing_out.warnings.is_empty());
}

#[test]
fn offside_counts_the_keeper_once_wherever_they_are() {
    let is_offside = |runner: f64, defenders: &[Run<'_>]| {
        let attackers: [Run<'_>; 2] = [("Kim", &[[0.0, 10.0, 20.0]]), ("Lee", &[[0.0, runner, -8.0]])];
        option(&options(drawn(&attackers, defenders)), "Lee").offside
    };
    let backs: [Run<'_>; 2] = [("Ash", &[[0.0, 38.0, 2.0]]), ("Bo", &[[0.0, 30.0, 5.0]])];
    assert!(!is_offside(36.0, &backs) && is_offside(39.0, &backs), "out of view");
    let gone_up = [backs[0], backs[1], ("Keeper", &[[0.0, 20.0, 0.0]])];
    assert!(is_offside(36.0, &gone_up) && !is_offside(29.0, &gone_up), "behind both backs");
    let sweeping = [backs[0], backs[1], ("Keeper", &[[0.0, 33.0, -20.0]])];
    assert!(is_offside(36.0, &sweeping) && !is_offside(32.0, &sweeping), "between them");
}

#[test]
fn a_lofted_pass_is_headed_in_front_of_goal_and_brought_down_farther_out() {
    let cross_to = |x: f64| {
        let attackers: [Run<'_>; 2] = [("Kim", &[[0.0, 51.0, 26.0], [5.0, 51.0, 26.0]]), ("Lee", &[[0.0, x, 0.0]])];
        let route = plan(drawn(&attackers, &[SET_KEEPER]).with_param("ground_accuracy", 0.0)).best.route;
        assert_eq!(route[0].action, Action::LongPass);
        (route[1].header, route[1].success.unwrap() / shot_past([x, 0.0], &[SET_KEEPER]))
    };
    let (is_header, share_of_shot) = cross_to(44.0);
    assert!(is_header && share_of_shot < 0.5);
    assert_eq!(cross_to(38.0), (false, 1.0));
}

#[test]
fn check_refuses_a_value_an_option_or_a_header_that_is_not_the_models() {
    let passes = |plan: &AttackPlan, pointer: &str, change: &dyn Fn(&mut Value)| {
        let mut saved: Value =
            serde_json::from_slice(&Plan::Attack(plan.clone()).write(Format::Json).unwrap()).unwrap();
        change(saved.pointer_mut(pointer).unwrap());
        Plan::read(saved.to_string().as_bytes()).unwrap().check().passed()
    };
    let raise = |value: &mut Value| *value = json!(value.as_f64().unwrap() * 1.01);
    let routes = plan(tracked());
    assert!(passes(&routes, "", &|_| ()));
    assert!(!passes(&routes, "/keep/value", &raise) && !passes(&routes, "/played/value", &raise));
    assert!(!passes(&routes, "/route/0", &|step| step["header"] = json!(true)));
    assert!(!passes(&routes, "/route/0", &|step| step["lost"] = json!(true)));
    assert!(!passes(&routes, "/problem/positions/defending", &|model| *model = json!("recorded")));

    let moment = options(tracked());
    assert!(!passes(&moment, "/options/0/success", &raise) && !passes(&moment, "/options/1/success", &raise));
    assert!(!passes(&moment, "/options/0/offside", &|offside| *offside = json!(true)));
    assert!(!passes(&moment, "/options", &|options| _ = options.as_array_mut().unwrap().remove(0)));
}
