//! A program written against every item that b272876 made public. If it stops compiling, a release promise is broken.
//!
//! Each later release has a module for the items that it adds. Never change what is here or in those.

use bestplan::attack::{Action, AttackPlan, Opening, Route, Stability, Step, Striker, StrikerRoute, TwoStrikers};
use bestplan::judge::{self, Options, Problem, Size, Style};
use bestplan::lineup::{KnownGame, KnownOrder, LineupPlan, ScoredOrder};
use bestplan::request::{AttackRequest, Coords, LineupRequest, Request, SeatsRequest, TableOptions, Toward, YAxis};
use bestplan::seats::{Assignment, Change, ChangeKind, ChosenSeat, DoorList, Fill, Grid, GridSeating};
use bestplan::seats::{RoomPlan, SeatPlan};
use bestplan::{Error, Files, Format, Limits, Plan, Reading, Result, Status, Verdict};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::Read;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

/// Each type has these traits, beside those that all have.
macro_rules! implement {
    ([$($traits:tt)*] $($type:ty),+) => {
        const _: () = {
            const fn has<T: Debug + Clone + Send + Sync + Unpin + $($traits)*>() {}
            $(has::<$type>();)+
        };
    };
}

/// The type has these public fields, of exactly these types.
macro_rules! fields {
    ($type:ty { $($field:ident: $held:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $held = |value| &mut value.$field;)+
    };
}

trait Data: UnwindSafe + RefUnwindSafe {}
impl<T: UnwindSafe + RefUnwindSafe> Data for T {}
trait Saved: Data + Serialize + DeserializeOwned {}
impl<T: Data + Serialize + DeserializeOwned> Saved for T {}

implement!([Default] Limits);
implement!([Data + Eq + Serialize + std::error::Error] Error);
implement!([Data + PartialEq] Plan);
implement!([Data] KnownGame, Grid);
implement!([Data + Default] Options, Style);
implement!([Data + Copy] Striker<'static>, TwoStrikers<'static>);
implement!([Data + Copy + Eq] Format, Problem, Size, Style);
implement!([Data + Eq] KnownOrder, GridSeating, StrikerRoute);
implement!([Data + Default + Eq + Serialize] Verdict);
implement!([Saved + Copy + Eq] Status, Action, Stability, ChangeKind, Fill, DoorList, Coords, Toward, YAxis);
implement!([Saved + Eq] Reading);
implement!([Saved + Default] Reading, Route, Fill, DoorList, TableOptions);
implement!([Saved + PartialEq] SeatPlan, RoomPlan, ChosenSeat, Assignment, Change, LineupPlan, ScoredOrder);
implement!([Saved + PartialEq] AttackPlan, Route, Step, Opening);
implement!([Saved + Default + Request] SeatsRequest, LineupRequest, AttackRequest);
implement!([Files] BTreeMap<&str, &str>, BTreeMap<String, Vec<u8>>);

fields!(Reading {
    file: String, sheet: Option<String>, headers: Vec<String>, columns: Vec<(String, Option<String>)>,
    skipped: Vec<(usize, String)>,
});
fields!(Verdict { checked: Vec<String>, faults: Vec<String>, not_checked: Vec<String> });
fields!(TableOptions { sheet: Option<String>, encoding: Option<String>, column: Vec<String> });

fields!(SeatsRequest {
    rooms: Vec<String>, roster: Option<String>, needs: Option<String>, keep: Option<String>, apart: Option<f64>,
    reserve: Vec<String>, fill: Option<Fill>, spread: Option<bool>, versions: Option<u32>, mix: Option<String>,
    door_list: Option<DoorList>, title: Option<String>, seed: Option<u64>, rule: Vec<String>, pitch: Vec<String>,
    front: Vec<String>, broken: Vec<String>, mend: Vec<String>, tag: Vec<String>, free_rows: Vec<String>,
    spare: Vec<String>, table: TableOptions,
});
fields!(SeatPlan {
    status: Status, reason: Option<String>, warnings: Vec<String>, capacity: usize, bound: usize,
    least_distance: Option<f64>, least_distance_bound: Option<f64>, same_version_pairs: Option<usize>,
    seed: Option<u64>, rooms: Vec<RoomPlan>, assignments: Vec<Assignment>, changes: Option<Vec<Change>>,
    inputs: Vec<Reading>,
});
fields!(RoomPlan { name: String, capacity: usize, bound: usize, seats: Vec<ChosenSeat>, spare: Vec<String> });
fields!(ChosenSeat { label: String, x: Option<f64>, y: Option<f64> });
fields!(Assignment {
    id: String, name: String, email: String, room: String, seat: String, x: Option<f64>, y: Option<f64>,
    version: Option<u32>,
});
fields!(Change {
    change: ChangeKind, id: String, name: String, from: Option<[String; 2]>, to: Option<[String; 2]>,
    why: Option<String>,
});
fields!(GridSeating { seats: Vec<[u32; 2]>, pairs: Vec<[[u32; 2]; 2]> });

fields!(LineupRequest {
    stats: String, team: Option<String>, year: Option<String>, player: Vec<String>, without: Vec<String>,
    batters: Option<String>, innings: Option<usize>, running: Option<String>, shrink: Option<f64>, pin: Vec<String>,
    group: Vec<String>, groups: Option<String>, in_a_row: Vec<String>, run_cap: Option<usize>,
    home_run_cap: Option<usize>, as_listed: bool, top: Option<usize>, quick: bool, seed: Option<u64>,
    table: TableOptions,
});
fields!(LineupPlan {
    status: Status, reason: Option<String>, warnings: Vec<String>, order: Vec<String>, expected_runs: Option<f64>,
    bound: Option<f64>, as_listed: ScoredOrder, alternatives: Vec<ScoredOrder>, without_rules: Option<ScoredOrder>,
    run_chances: Vec<f64>, left_out: Vec<String>, inputs: Vec<Reading>,
});
fields!(ScoredOrder { order: Vec<String>, expected_runs: f64 });
fields!(KnownOrder { order: [usize; 9], runs: u32, runs_by_inning: Vec<u32> });

fields!(AttackRequest {
    files: Vec<String>, max_passes: Option<usize>, top: Option<usize>, options_at: Option<f64>,
    attack: Option<String>, toward: Option<Toward>, coords: Option<Coords>, pitch: Option<String>, y: Option<YAxis>,
    fps: Option<f64>, squads: Option<String>, period: Option<u32>, from: Option<f64>, to: Option<f64>,
    params: Option<String>, seed: Option<u64>, table: TableOptions,
});
fields!(AttackPlan {
    status: Status, reason: Option<String>, warnings: Vec<String>, best: Route, alternatives: Vec<Route>,
    played: Option<Route>, window: Option<[f64; 2]>, stability: Option<Stability>, holder: Option<String>,
    options: Vec<Opening>, detected: Vec<String>, inputs: Vec<Reading>,
});
fields!(Route { route: Vec<Step>, difficulty: Option<f64>, goal_probability: Option<f64> });
fields!(Step {
    action: Action, from: String, to: String, time: f64, arrives: f64, difficulty: Option<f64>, success: Option<f64>,
});
fields!(Opening { action: Action, to: String, success: f64, offside: bool });
fields!(Stability { survived: usize, trials: usize });
fields!(StrikerRoute { difficulty: u64, carriers: Vec<u8> });

type Row = &'static [u32];

const _: fn(&'static str) -> Error = Error::new;
const _: fn(String) -> Error = Error::new;
const _: fn(Error, &'static str) -> Error = Error::with_hint;
const _: fn(Error, String) -> Error = Error::with_hint;
const _: fn(Error, &str) -> Error = Error::in_file;
const _: fn(&Error) -> &str = Error::message;
const _: [fn(&Error) -> Option<&str>; 4] = [Error::hint, Error::file, Error::place, Error::flag];
const _: fn(Limits, Duration) -> Limits = Limits::with_time;
const _: fn(Limits, usize) -> Limits = Limits::with_threads;
const _: fn(&Limits) = Limits::cancel;
const _: fn(&Limits) -> bool = Limits::is_over;
const _: fn(&Limits) -> f64 = Limits::progress;
const _: fn(Status) -> bool = Status::has_plan;
const _: fn(&Verdict) -> bool = Verdict::passed;
const _: fn(&str) -> Result<Format> = Format::of_file;
const _: fn(Box<dyn Read>) -> Result<Plan> = Plan::read;
const _: fn(&Plan, Format) -> Result<Vec<u8>, Error> = Plan::write;
const _: fn(&Plan) -> Verdict = Plan::check;
const _: fn(&Plan) -> Status = Plan::status;
const _: fn(&Plan) -> &[String] = Plan::warnings;
const _: fn(&Plan) -> &[Reading] = Plan::inputs;
const _: fn(SeatPlan) -> Plan = Plan::Seats;
const _: fn(LineupPlan) -> Plan = Plan::Lineup;
const _: fn(AttackPlan) -> Plan = Plan::Attack;
const _: fn(&dyn Request, &dyn Files, &Limits) -> Result<Plan> = |request, files, limits| request.run(files, limits);
const _: fn(Options, Style) -> Options = Options::with_style;
const _: fn(Options, usize) -> Options = Options::with_threads;
const _: fn(Problem, Box<dyn Read + Send>, &Options) -> Result<String> = judge::solve;
const _: fn(Problem, Size, Option<u64>, Vec<u8>) -> std::io::Result<()> = judge::generate;
const _: fn(Vec<[u8; 9]>) -> Result<KnownGame> = KnownGame::new;
const _: fn(&KnownGame) -> KnownOrder = KnownGame::best_order;
const _: fn(usize, usize, Vec<bool>) -> Result<Grid> = Grid::new;
const _: fn(&Grid) -> usize = Grid::most_seats;
const _: fn(&Grid) -> GridSeating = Grid::seating;
const _: fn(u32, Row, Row, u32) -> Striker<'static> = Striker::new;
const _: fn([Striker<'static>; 2]) -> Result<TwoStrikers<'static>> = TwoStrikers::new;
const _: fn(&TwoStrikers<'static>) -> u64 = TwoStrikers::least_difficulty;
const _: fn(&TwoStrikers<'static>) -> StrikerRoute = TwoStrikers::best_route;
const _: () = assert!(KnownGame::MOST_INNINGS >= 1_000_000 && Grid::MOST_SEATS >= 16_000_000);
const _: () = assert!(TwoStrikers::MOST_POINTS >= 15_000_000);

// These three enums are exhaustive, so a new variant would break a match.
const _: fn(Status, Toward, YAxis) = |status, toward, axis| {
    let (Status::Optimal | Status::BestFound | Status::Impossible | Status::Unknown) = status;
    let (Toward::Left | Toward::Right) = toward;
    let (YAxis::Up | YAxis::Down) = axis;
};

macro_rules! variants {
    ($type:ident: $($variant:ident)+) => {
        let numbers = [$($type::$variant as usize),+];
        assert!(numbers.into_iter().eq(0..numbers.len()), "{} is numbered anew", stringify!($type));
    };
}

// Declared here, so that it has the macros above.
mod second;

#[test]
fn released_variants_keep_their_numbers() {
    variants!(Status: Optimal BestFound Impossible Unknown);
    variants!(Format: Text Json Csv Xlsx Svg Html);
    variants!(Problem: Baseball Cheating Counterattack);
    variants!(Style: Judge CodeJam Json Explain);
    variants!(Size: Small Max);
    variants!(Fill: Even Order);
    variants!(DoorList: Name Id);
    variants!(ChangeKind: Added Moved Dropped);
    variants!(Action: LongPass Dribble Pass Shot);
    variants!(Coords: Centre Corner Percent Unit);
    variants!(Toward: Left Right);
    variants!(YAxis: Up Down);
}

#[test]
fn a_program_may_bring_its_own_files_and_gets_back_the_plan_that_it_saved() {
    struct Lab;
    impl Files for Lab {
        fn open(&self, name: &str) -> Result<Box<dyn Read + '_>> {
            Ok(Box::new(if name == "lab" { &b"...\n"[..] } else { &b"name,apart\nAda,lone\nBo,\nCy,\n"[..] }))
        }
    }
    let mut request = SeatsRequest::default();
    request.rooms = vec!["lab".into()];
    request.roster = Some("class".into());
    let plan = request.run(&Lab, &Limits::default()).unwrap();
    assert_eq!((plan.status(), plan.warnings().len()), (Status::Impossible, 1));
    assert_eq!(Plan::read(&plan.write(Format::Json).unwrap()[..]).unwrap(), plan);
}
