//! `cargo bench`: each planner from bytes to plan, at its usual size and at ten times that.

use bestplan::attack::{Striker, TwoStrikers};
use bestplan::judge::{self, Options, Problem, Size};
use bestplan::lineup::{FieldArea, FieldPosition, KnownGame, Player, Rotation, Team};
use bestplan::request::{AttackRequest, LineupRequest, Request, SeatsRequest};
use bestplan::seats::{Grid, Order};
use bestplan::{Limits, Plan};
use divan::Bencher;
use divan::counter::ItemsCount;
use std::collections::BTreeMap;

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/suite/attack/invented_match.rs"]
mod invented_match;

fn main() {
    divan::main();
}

/// A fixed scramble of `at` that is below `end`.
fn draw(at: usize, end: usize) -> usize {
    let mixed = (at as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33) as usize % end
}

fn run(request: &impl Request, files: &BTreeMap<String, String>) -> Plan {
    let plan = request.run(files, &Limits::default()).unwrap();
    assert!(plan.status().has_plan());
    plan
}

#[divan::bench(args = [Problem::Baseball, Problem::Cheating, Problem::Counterattack], sample_count = 10)]
fn judge_largest(bencher: Bencher, problem: Problem) {
    let mut input = Vec::new();
    judge::generate(problem, Size::Max, Some(1), &mut input).unwrap();
    bencher.bench(|| judge::solve(problem, &input[..], &Options::default()).unwrap());
}

#[divan::bench(sample_count = 3)]
fn judge_10_000_innings(bencher: Bencher) {
    let inning = |at: usize| {
        std::array::from_fn(|player| if player == draw(at, 9) { 0 } else { draw(9 * at + player, 5) as u8 })
    };
    let game = KnownGame::new((0..10_000).map(inning).collect()).unwrap();
    bencher.bench(|| game.best_order());
}

#[divan::bench(sample_count = 3)]
fn judge_1000_by_1000_room(bencher: Bencher) {
    let room = Grid::new(1000, 1000, (0..1_000_000).map(|at| draw(at, 10) > 0).collect()).unwrap();
    bencher.bench(|| room.seating());
}

#[divan::bench(sample_count = 3)]
fn judge_ten_million_points(bencher: Bencher) {
    let rows =
        [0, 1, 2, 3].map(|row| (0..9_999_999).map(|at| draw(4 * at + row, 1_000_000_001) as u32).collect::<Vec<_>>());
    let attack =
        TwoStrikers::new([Striker::new(1, &rows[0], &rows[1], 1), Striker::new(1, &rows[2], &rows[3], 1)]).unwrap();
    bencher.bench(|| attack.best_route());
}

/// Six halls of 500 seats for every 1,200 students, of whom 6% are left-handed and 20% in apart groups.
#[divan::bench(args = [1_200, 12_000], sample_count = 5)]
fn seats_students(bencher: Bencher, students: usize) {
    let (mut request, mut files) = (SeatsRequest::default(), BTreeMap::new());
    for hall in 0..students / 200 {
        let seat = |at: usize| {
            ["L", "L", "L", "x"].get(draw(1000 * hall + at, 40)).unwrap_or(&".").to_string()
                + if at % 25 == 24 { "\n" } else { "" }
        };
        files.insert(format!("hall{hall}"), (0..500).map(seat).collect());
        request.rooms.push(format!("hall{hall}"));
    }
    let student = |at: usize| {
        let group = if at.is_multiple_of(5) { format!("g{}", at / 20) } else { String::new() };
        format!("{at},Student {at},{},{group}\n", if draw(at, 100) < 6 { "left" } else { "" })
    };
    files.insert("roster".into(), format!("id,name,needs,apart\n{}", (0..students).map(student).collect::<String>()));
    (request.roster, request.versions, request.seed) = (Some("roster".into()), Some(3), Some(1));
    bencher.bench(|| run(&request, &files));
}

/// Halls of 48 seats, nine tenths full, with a subject for every 40 students or so, seated in the order of the roll.
#[divan::bench(args = [1_200, 12_000], sample_count = 3)]
fn seats_mixed_in_order(bencher: Bencher, students: usize) {
    let halls: String = (0..students / 43).map(|hall| format!("Hall {hall},6,8\n")).collect();
    let roster: String = (0..students).map(|at| format!("s{at},Student {at},p{}\n", draw(at, students / 40))).collect();
    let files = BTreeMap::from([
        ("halls.csv".into(), format!("room,rows,columns\n{halls}")),
        ("roster".into(), format!("id,name,paper\n{roster}")),
    ]);
    let mut request = SeatsRequest::default();
    (request.rooms, request.roster) = (vec!["halls.csv".into()], Some("roster".into()));
    (request.mix, request.order) = (Some("paper".into()), Some(Order::Id));
    bencher.bench(|| run(&request, &files));
}

#[divan::bench(args = ["9 station", "13 station", "9 mlb", "13 mlb", "9 of 15", "9 of 25"], sample_count = 3)]
fn lineup_batters(bencher: Bencher, case: &str) {
    let players = if case.contains(" of ") { 25 } else { 13 };
    let batter = |at: usize| {
        format!(
            "P{at},500,{},{},2,{},{}\n",
            110 + draw(at, 50),
            18 + draw(at + 20, 15),
            5 + draw(at + 40, 30),
            25 + draw(at + 60, 50)
        )
    };
    let files = BTreeMap::from([(
        "team".into(),
        format!("Name,AB,H,2B,3B,HR,BB\n{}", (0..players).map(batter).collect::<String>()),
    )]);
    let mut request = LineupRequest::default();
    request.stats = "team".into();
    let (batters, rest) = case.split_once(' ').unwrap();
    match rest.strip_prefix("of ") {
        Some(candidates) => (request.batters, request.choose) = (Some(candidates.into()), batters.parse().ok()),
        None => (request.batters, request.running) = (Some(batters.into()), Some(rest.into())),
    }
    bencher.bench(|| run(&request, &files));
}

fn attack(table: String) -> (AttackRequest, BTreeMap<String, String>) {
    let mut request = AttackRequest::default();
    request.files = vec!["play".into()];
    (request, BTreeMap::from([("play".into(), table)]))
}

#[divan::bench(args = [100_000, 1_000_000], sample_count = 3)]
fn attack_rows(bencher: Bencher, rows: usize) {
    let row = |at: usize| format!("{},P{},P{},{}\n", 1 + at / 100, at % 10, at / 10 % 10, draw(at, 1000));
    let (request, files) = attack(format!(
        "step,from,to,difficulty\n0,start,P0,1\n{}{},P0,goal,1\n",
        (0..rows).map(row).collect::<String>(),
        rows / 100 + 1
    ));
    bencher.bench(|| run(&request, &files));
}

/// 22 players at 25 Hz, from text to the routes and their ten trials of noise. An item is one pass between two
/// attackers at one moment, which is rated or found to be of no use.
#[divan::bench(sample_count = 10)]
fn attack_15_seconds(bencher: Bencher) {
    let row = |at: usize| {
        let (time, player) = ((at / 23) as f64 / 25.0, at % 23 % 22);
        let who = if at % 23 == 22 {
            ",ball".into()
        } else {
            format!("{},P{player}", if player < 11 { "attack" } else { "defence" })
        };
        let x = if player < 11 { -35.0 + draw(player, 25) as f64 } else { -42.0 + 2.0 * player as f64 };
        format!(
            "{time},{who},{:.2},{:.2}\n",
            x + 3.4 * time,
            draw(player + 30, 50) as f64 - 25.0 + 3.0 * (time / 2.0 + player as f64).sin()
        )
    };
    let (request, files) = attack(format!("time,team,player,x,y\n{}", (0..376 * 23).map(row).collect::<String>()));
    bencher.counter(ItemsCount::new(11 * 151 * 110usize)).bench(|| run(&request, &files));
}

/// Two halves of so many minutes, with 22 players at 25 Hz and four attacks a minute, from text to the ranking.
#[divan::bench(args = [5, 45], sample_count = 3)]
fn attack_scan(bencher: Bencher, minutes: u32) {
    let played = invented_match::Match { minutes, hertz: 25, ..Default::default() };
    let (mut request, files) = attack(played.wide());
    request.scan = true;
    bencher.counter(ItemsCount::new(8 * minutes)).bench(|| run(&request, &files));
}

/// Fifteen players of a co-ed team over seven innings. Six can pitch or catch, and each prefers two positions.
#[divan::bench(args = [2, 3], sample_count = 10)]
fn lineup_rotation_with_infield_innings(bencher: Bencher, infield: usize) {
    let positions = FieldPosition::SOFTBALL;
    let player = |at: usize| {
        let able = if at % 5 < 2 { positions } else { &positions[2..] };
        let player = Player::newcomer(format!("P{at}")).with_group(if at < 7 { "F" } else { "M" });
        player.with_positions(able.iter().copied()).with_preferred([at, at + 20].map(|at| able[draw(at, able.len())]))
    };
    let limits = Rotation::new().with_at_least(FieldArea::Infield, infield).with_at_most(FieldArea::Each, 2);
    let rotation = limits.with_on_field("F", 4, FieldArea::Field).with_on_field("F", 2, FieldArea::Infield);
    let team = Team::new((0..15).map(player)).with_positions(positions.iter().copied()).with_innings(7);
    let team = team.with_as_listed(true).with_rotation(rotation);
    // Three infield innings each are impossible.
    bencher.bench(|| assert_eq!(team.solve(&Limits::default()).unwrap().status.has_plan(), infield == 2));
}
