//! Every item that the second release added: problems built from values, notes, hosts and the JSON calls.

use super::*;
use bestplan::api::{self, Call};
use bestplan::attack::{self, ActionRow, Cause, Defenders, Ending, Play, Positions, Sample};
use bestplan::attack::{ScanPlan, ScannedAttack, UnratedAttack};
use bestplan::lineup::{self, Bench, Confidence, FieldArea, FieldPosition, Fielding, Outcomes, Rotation};
use bestplan::lineup::{Running, Team, Transition};
use bestplan::seats::{Exam, Front, Order, Packet, Printout, Room, Rule, Seat, Sitting, SittingsPlan, Student};
use bestplan::{ErrorKind, Gap, Host, Location, Note, NoteKind, Notes, Phrase, Remedy, Setting};
use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;

// What all the planners share.

implement!([Data + Copy + Eq + Serialize] ErrorKind, NoteKind, Setting);
implement!([Data + Copy + PartialEq + Serialize] Gap);
implement!([Data + Default + Eq + Serialize] ErrorKind, Location, Phrase);
implement!([Data + Default + PartialEq] Notes);
implement!([Data + Eq + Display] Note, Phrase, Remedy);
implement!([Saved] Remedy);
implement!([Hash] Setting);

fields!(Gap { found: f64, bound: f64 });
fields!(Location { file: Option<String>, place: Option<String> });
fields!(Note {
    kind: NoteKind, phrase: Phrase, people: Vec<String>, rooms: Vec<String>, seats: Vec<[String; 2]>,
    location: Location, remedies: Vec<Remedy>,
});
fields!(Notes { reason: Option<Note>, warnings: Vec<Note> });
fields!(Remedy { phrase: Phrase, change: Option<(Setting, String)> });

const _: fn(&str, &[u8]) -> Result<Call> = Call::parse;
const _: fn(&Call) -> Option<&str> = Call::job;
const _: fn(&Call) -> Option<Duration> = Call::time_limit;
const _: fn(Call, &Limits) -> Result<String> = Call::answer;
const _: fn(Call) -> Result<String> = Call::read;
const _: fn(ErrorKind, String) -> Error = Error::of_kind;
const _: fn(&Error) -> ErrorKind = Error::kind;
const _: fn(&Error) -> Option<Phrase> = Error::hint_phrase;
const _: fn(&Error) -> Option<Setting> = Error::setting;
const _: fn(&Limits) -> Option<Gap> = Limits::gap;
const _: fn(Setting) -> &'static str = Setting::flag;
const _: fn(&str) -> Option<Setting> = Setting::of_flag;
const _: fn(&Plan) -> &[Remedy] = Plan::remedies;
const _: fn(&Plan) -> &Notes = Plan::notes;
const _: fn(&Plan) -> String = Plan::headline;
const _: fn(&[u8]) -> Result<String> = api::open;
const _: fn(&str, &[u8]) -> Result<Vec<u8>> = api::export;
const _: fn(&Error) -> String = api::refusal;
const _: fn(&Phrase) -> String = |phrase| phrase.worded(|_: Setting, _: Option<&str>| String::new());
const _: fn(&Phrase) -> Vec<Setting> = |phrase| phrase.settings().collect();
const _: fn(&dyn Request, Format) -> Result<()> = |request, format| request.check_format(format);
const _: fn(SittingsPlan) -> Plan = Plan::Sittings;
const _: fn(ScanPlan) -> Plan = Plan::Scan;
const _: fn(Call) -> Box<dyn Debug + Send + Sync> = |call| Box::new(call);

/// A host need not have any method of its own.
struct Plain;
impl Host for Plain {}

const _: fn(Plain) -> Limits = Limits::hosted_by;
const _: fn(&Plain) -> Duration = Host::now;
const _: fn(&Plain) -> u64 = Host::fresh_seed;
const _: fn(&Plain, f64) = Host::show_progress;
const _: fn(&Plain, Gap) = Host::show_gap;
const _: fn(&Plain) -> bool = Host::should_stop;

// Seats.

implement!([Data] Exam, Room, Seat, Student);
implement!([Saved + Copy + Eq] Front, Order, Printout);
implement!([Saved + Copy + PartialEq + Display + TryFrom<String> + Into<String>] Rule);
implement!([Default] Front, Order, Rule);
implement!([Saved + Eq] Packet);
implement!([Saved + PartialEq] Sitting, SittingsPlan);

fields!(SeatsRequest {
    order: Option<Order>, sittings: Option<String>, print: Vec<Printout>, add: Vec<String>, drop: Vec<String>,
    swap: Vec<String>, place: Vec<String>, avoid: Vec<String>, columns: Vec<String>,
});
fields!(SeatPlan { remedies: Vec<Remedy>, notes: Notes, repeats: Option<usize>, packets: Vec<Packet> });
fields!(Assignment { subject: Option<String> });
fields!(Packet { room: String, subject: String, count: usize, first: String, last: String });
fields!(SittingsPlan {
    status: Status, reason: Option<String>, warnings: Vec<String>, remedies: Vec<Remedy>, notes: Notes,
    sittings: Vec<Sitting>, inputs: Vec<Reading>,
});
fields!(Sitting { name: String, plan: SeatPlan });

const _: fn(Vec<Room>) -> Exam = Exam::new;
const _: fn(Exam, Vec<Student>) -> Exam = Exam::with_students;
const _: fn(Exam, Vec<Student>) -> Exam = Exam::with_wishes;
const _: fn(Exam, &SeatPlan) -> Exam = Exam::keeping;
const _: fn(Exam, &SittingsPlan) -> Exam = Exam::keeping_sittings;
const _: fn(Exam, &SeatPlan) -> Exam = Exam::avoiding;
const _: fn(Exam, Student) -> Exam = Exam::adding;
const _: fn(Exam, String) -> Exam = Exam::dropping;
const _: fn(Exam, String, String) -> Exam = Exam::swapping;
const _: fn(Exam, String, String) -> Exam = Exam::placing;
const _: fn(Exam, Order) -> Exam = Exam::with_order;
const _: fn(Exam, Vec<Printout>) -> Exam = Exam::with_printouts;
const _: fn(Exam, f64) -> Exam = Exam::with_apart_distance;
const _: fn(Exam, Vec<String>) -> Exam = Exam::with_reserved;
const _: fn(Exam, Fill) -> Exam = Exam::with_fill;
const _: fn(Exam, bool) -> Exam = Exam::with_spread;
const _: fn(Exam, u32) -> Exam = Exam::with_versions;
const _: fn(Exam, bool) -> Exam = Exam::with_mix;
const _: fn(Exam, DoorList) -> Exam = Exam::with_door_list;
const _: fn(Exam, String) -> Exam = Exam::with_title;
const _: fn(Exam, u64) -> Exam = Exam::with_seed;
const _: fn(String, String, f64, f64) -> Seat = Seat::new;
const _: fn(String) -> Seat = Seat::movable;
const _: fn(&Exam, &Limits) -> Result<SeatPlan> = Exam::solve;
const _: fn(String, usize, usize) -> Room = Room::rectangle;
const _: fn(String, usize, usize) -> Room = Room::of_capacity;
const _: fn(String, Vec<Vec<bool>>) -> Room = Room::map;
const _: fn(String, Vec<Seat>) -> Room = Room::of_seats;
const _: fn(&SeatPlan) -> Vec<Room> = Room::all_in;
const _: fn(&Room) -> &str = Room::name;
const _: fn(Room, Rule) -> Room = Room::with_rule;
const _: fn(Room, f64, f64) -> Room = Room::with_pitch;
const _: fn(Room, Front) -> Room = Room::with_front;
const _: fn(Room, usize) -> Room = Room::with_free_rows;
const _: fn(Room, usize) -> Room = Room::with_spare;
const _: fn(Room, Vec<String>) -> Room = Room::with_broken;
const _: fn(Room, Vec<String>) -> Room = Room::with_mended;
const _: fn(Room, &str, Vec<String>) -> Room = Room::with_tag;
const _: fn(&Exam, &Limits) -> Result<SittingsPlan> = Exam::solve_sittings;
const _: fn(String, String) -> Student = Student::new;
const _: fn(Student, String) -> Student = Student::with_email;
const _: fn(Student, Vec<String>) -> Student = Student::with_needs;
const _: fn(Student, Vec<String>) -> Student = Student::with_apart;
const _: fn(Student, String) -> Student = Student::with_room;
const _: fn(Student, String) -> Student = Student::with_seat;
const _: fn(Student, String) -> Student = Student::with_subject;
const _: fn(Student, String) -> Student = Student::with_sitting;
const _: [Rule; 6] = [Rule::None, Rule::Sides, Rule::Diagonals, Rule::Around, Rule::Distance(1.5), Rule::Cross];

// Lineups.

implement!([Data] Team, Rotation);
implement!([Data + PartialEq] lineup::Player, Outcomes, Running, Transition);
implement!([Default] Bench, Outcomes, Rotation, Running);
implement!([Copy] Bench, Outcomes);
implement!([Saved + Eq] Bench);
implement!([Saved + Copy + Ord + Hash + Display] FieldPosition);
implement!([Saved + Eq + Display + From<FieldPosition>] FieldArea);
implement!([Saved + PartialEq] Confidence, Fielding);

fields!(Fielding { innings: Vec<BTreeMap<FieldPosition, String>>, preferred: usize, bound: usize });
fields!(Confidence { runs: [f64; 2], beats_listed: f64 });
fields!(LineupPlan {
    remedies: Vec<Remedy>, notes: Notes, confidence: Option<Confidence>, most_played: Option<ScoredOrder>,
    positions: BTreeMap<String, FieldPosition>, fielding: Option<Fielding>,
});
fields!(LineupRequest {
    more_stats: Vec<String>, add: Vec<String>, roles: Option<String>, positions: Option<String>, choose: Option<usize>,
    wheel: bool, walk_to_second: Option<String>, automatic_out: Vec<usize>, open_innings: Option<usize>, field: bool,
    bench: Option<String>, at_least: Vec<String>, at_most: Vec<String>, on_field: Vec<String>, assign: Vec<String>,
});

const _: fn(&Fielding, &str) -> Vec<Option<FieldPosition>> = Fielding::positions_of;
const _: fn(&str) -> Option<FieldPosition> = FieldPosition::named;
const _: fn(FieldPosition) -> &'static str = FieldPosition::code;
const _: fn(Vec<lineup::Player>) -> Team = Team::new;
const _: fn(Team, Vec<String>) -> Team = Team::with_batters;
const _: fn(Team, usize) -> Team = Team::with_batter_count;
const _: fn(Team) -> Team = Team::with_everyone_batting;
const _: fn(Team, String) -> Team = Team::with_added;
const _: fn(Team, usize) -> Team = Team::with_choice_of;
const _: fn(Team, Vec<FieldPosition>) -> Team = Team::with_positions;
const _: fn(Team, Rotation) -> Team = Team::with_rotation;
const _: fn(Team, String) -> Team = Team::without;
const _: fn(Team, String, String) -> Team = Team::with_group;
const _: fn(Team, String, usize) -> Team = Team::with_in_a_row;
const _: fn(Team, String, RangeInclusive<usize>) -> Team = Team::with_pin;
const _: fn(Team, usize) -> Team = Team::with_innings;
const _: fn(Team, Running) -> Team = Team::with_running;
const _: fn(Team, usize) -> Team = Team::with_run_cap;
const _: fn(Team, usize) -> Team = Team::with_home_run_cap;
const _: fn(Team, usize) -> Team = Team::with_open_innings;
const _: fn(Team, bool) -> Team = Team::with_wheel;
const _: fn(Team, String) -> Team = Team::with_walk_to_second;
const _: fn(Team, usize) -> Team = Team::with_automatic_out;
const _: fn(Team, f64) -> Team = Team::with_shrink;
const _: fn(Team, bool) -> Team = Team::with_as_listed;
const _: fn(Team, usize) -> Team = Team::with_top;
const _: fn(Team, bool) -> Team = Team::with_quick;
const _: fn(Team, u64) -> Team = Team::with_seed;
const _: fn() -> Outcomes = Outcomes::new;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::outs;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::strikeouts;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::errors;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::walks;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::singles;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::doubles;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::triples;
const _: fn(Outcomes, f64) -> Outcomes = Outcomes::home_runs;
const _: fn(String, Outcomes) -> lineup::Player = lineup::Player::from_counts;
const _: fn(String) -> lineup::Player = lineup::Player::newcomer;
const _: fn(String, Outcomes, f64) -> lineup::Player = lineup::Player::from_rates;
const _: fn(lineup::Player, String) -> lineup::Player = lineup::Player::with_group;
const _: fn(lineup::Player, Vec<FieldPosition>) -> lineup::Player = lineup::Player::with_positions;
const _: fn(lineup::Player, Vec<FieldPosition>) -> lineup::Player = lineup::Player::with_preferred;
const _: fn(&lineup::Player) -> &str = lineup::Player::name;
const _: fn(&Team, &Limits) -> Result<LineupPlan> = Team::solve;
const _: fn() -> Rotation = Rotation::new;
const _: fn(Rotation, Bench) -> Rotation = Rotation::with_bench;
const _: fn(Rotation, FieldArea, usize) -> Rotation = Rotation::with_at_least;
const _: fn(Rotation, FieldArea, usize) -> Rotation = Rotation::with_at_most;
const _: fn(Rotation, String, usize, FieldArea) -> Rotation = Rotation::with_on_field;
const _: fn(Rotation, String, FieldPosition, RangeInclusive<usize>) -> Rotation = Rotation::with_assignment;
const _: fn(Rotation, String, RangeInclusive<usize>) -> Rotation = Rotation::with_benched;
const _: fn(String, f64) -> Transition = Transition::new;
const _: fn(Transition, String, u32) -> Transition = Transition::before;
const _: fn(Transition, String, u32) -> Transition = Transition::after;
const _: fn(Transition, u32) -> Transition = Transition::runs;
const _: [&[FieldPosition]; 3] = [FieldPosition::BASEBALL, FieldPosition::SOFTBALL, FieldPosition::WITH_DH];
const _: [&[FieldPosition]; 2] = [FieldPosition::INFIELD, FieldPosition::OUTFIELD];
const _: [FieldArea; 4] = [FieldArea::Infield, FieldArea::Outfield, FieldArea::Field, FieldArea::Each];
const _: fn(Vec<FieldPosition>) -> FieldArea = FieldArea::Positions;
const _: [Running; 3] = [Running::Mlb, Running::Slowpitch, Running::Station];
const _: fn(Vec<Transition>) -> Running = Running::Table;

// Attacks.

implement!([Data] Play);
implement!([Data + Default] Positions);
implement!([Data + PartialEq] ActionRow, attack::Player);
implement!([Data + Copy + PartialEq + From<[f64; 3]>] Sample);
implement!([Saved + Copy + Eq] Cause, Defenders);
implement!([Default] Defenders, bestplan::request::Defenders);
implement!([Saved + Copy + PartialEq] Ending);
implement!([Saved + PartialEq] ScanPlan, ScannedAttack, UnratedAttack);

fields!(Ending { cause: Cause, time: f64 });
fields!(AttackPlan { remedies: Vec<Remedy>, notes: Notes, keep: Option<Route>, ends: Option<Ending> });
fields!(Step { header: bool, lost: bool });
fields!(Route { value: Option<f64>, ends: Option<Ending>, receiver_guessed: bool, given_away: bool });
fields!(ScannedAttack { period: u32, from: f64, to: f64, team: String, played: f64, best: f64, missed: f64 });
fields!(ScannedAttack { clock: String, clock_seconds: f64, running_seconds: f64, ends: Ending, plan: AttackPlan });
fields!(UnratedAttack { period: u32, from: f64, to: f64, team: String, clock: String, reason: String });
fields!(ScanPlan {
    status: Status, reason: Option<String>, warnings: Vec<String>, remedies: Vec<Remedy>, notes: Notes,
    attacks: Vec<ScannedAttack>, below_top: usize, unrated: Vec<UnratedAttack>, empty_part: Option<String>,
    detected: Vec<String>, inputs: Vec<Reading>,
});
fields!(AttackRequest { play: Option<String>, scan: bool, defenders: Option<Defenders>, match_clock: bool });

const _: fn(&AttackPlan) -> Option<&Route> = AttackPlan::keep_if_better;
const _: fn(Vec<ActionRow>) -> Result<Play> = Play::from_chances;
const _: fn(Vec<ActionRow>) -> Result<Play> = Play::from_difficulties;
const _: fn(Positions) -> Play = Play::from_positions;
const _: fn(Play, usize) -> Play = Play::with_max_passes;
const _: fn(Play, usize) -> Play = Play::with_top;
const _: fn(Play, u64) -> Play = Play::with_seed;
const _: fn(Play, f64) -> Play = Play::with_options_at;
const _: fn(&Play, &Limits) -> Result<AttackPlan> = Play::solve;
const _: fn(&Play, &Limits) -> Result<ScanPlan> = Play::scan;
const _: fn() -> Positions = Positions::new;
const _: fn(Positions, attack::Player) -> Positions = Positions::with_player;
const _: fn(Positions, Vec<Sample>) -> Positions = Positions::with_ball;
const _: fn(Positions, String) -> Positions = Positions::with_attack;
const _: fn(Positions, Toward) -> Positions = Positions::with_toward;
const _: fn(Positions, Coords) -> Positions = Positions::with_coords;
const _: fn(Positions, YAxis) -> Positions = Positions::with_y;
const _: fn(Positions, f64, f64) -> Positions = Positions::with_pitch;
const _: fn(Positions, Defenders) -> Positions = Positions::with_defenders;
const _: fn(Positions, u32) -> Positions = Positions::with_period;
const _: fn(Positions, f64) -> Positions = Positions::starting_at;
const _: fn(Positions, f64) -> Positions = Positions::ending_at;
const _: fn(Positions, &str, f64) -> Positions = Positions::with_param;
const _: fn(u32, String, String, f64) -> ActionRow = ActionRow::new;
const _: fn(ActionRow, u32) -> ActionRow = ActionRow::arriving_at;
const _: fn(f64, f64, f64) -> Sample = Sample::new;
const _: fn(Sample, u32) -> Sample = Sample::in_period;
const _: fn(Sample) -> Sample = Sample::dead;
const _: fn(Sample, f64) -> Sample = Sample::at_height;
const _: fn(String, String, Vec<Sample>) -> attack::Player = attack::Player::new;
const _: fn(attack::Player, String) -> attack::Player = attack::Player::with_full_name;
const _: fn(attack::Player, String) -> attack::Player = attack::Player::with_shirt;

#[test]
fn released_variants_keep_their_numbers() {
    variants!(Cause: Shot Goal BallLost Stoppage WindowEnd BallUnseen PlayerUnseen);
    variants!(Defenders: Reacting Recorded);
    variants!(Coords: Centre Corner Percent Unit Centimetres Statsbomb);
    variants!(ErrorKind: Unreadable Malformed Invalid NotFound Ambiguous TooLarge Unwritable Other);
    variants!(NoteKind:
        Stopped IdleSetting EncodingGuessed PartLeftOut DoubtfulRows ErrorCells ColumnGuessed DoubtfulReading FixedSeat
        TooManyStudents NoSuchSeat TooFewSuitableSeats GroupTooLarge NeedCrowdsOthersOut WishesClash RoomsGuessed
        SeatsPlacedByPosition LabelsLikeDates ColumnMissing IdleApartValue NoSubject SubjectsAlike NamesakeAdded
        TooFewSpareSeats ApartOnMovableChairs MixOnMovableChairs MovesNotProved RepeatsNotProved RoomsNotProved
        NoEarlierSeat EarlierSeatGone SeatsRenumbered NeedsNotKept SubjectsNotMixed VersionsKept VersionChanged
        NothingToAvoid UnknownSeatsToAvoid RulesClash PositionsNotCovered FieldRulesClash SeveralTeamsOrYears
        BlanksTakenAsZero CountsAssumed Namesakes DoubtfulJoin NoNumbers DoubtfulPositions GroupReplaced NoLimitCounts
        ListedOrderBreaksRules LooseBound SitsTwiceRunning NeverFields NoRoute LooseEnds OddPositions PlayersLeftOut
        TooManyPlayers TrackingGap SingleMoment KeeperAssumed NoTurnover AttacksNotRated
    );
    variants!(FieldPosition:
        Pitcher Catcher FirstBase SecondBase ThirdBase Shortstop Left LeftCenter Center RightCenter Right ShortFielder
        DesignatedHitter
    );
    variants!(Bench: Fair Any);
    variants!(Format: Text Json Csv Xlsx Svg Html Xml);
    variants!(DoorList: Name Id FullId);
    variants!(Order: Shuffle Id Roster);
    variants!(Printout: Map Door SignIn Notice Packing Labels Changes);
    variants!(Front: Top Bottom);
    variants!(Setting:
        TimeLimit Seed Top Sheet Encoding Column Add Pitch Rooms Roster Needs Keep Apart Reserve Fill Order Sittings
        Spread Versions Mix Print DoorList Title Drop Swap Place Avoid Rule Front Broken Mend Tag FreeRows Spare Columns
        Stats Team Year Player Without Batters Roles Positions Choose Innings Running Shrink Pin Group Groups InARow
        Wheel WalkToSecond AutomaticOut RunCap OpenInnings HomeRunCap Field Bench AtLeast AtMost OnField Assign AsListed
        Quick Files MaxPasses Play Scan OptionsAt Defenders Attack Toward Coords Y Fps Squads Period From To Params
    );
}

// Testing a solution to one of the three problems.

implement!([Data] judge::Run);
implement!([Data + Eq] judge::Ending);
implement!([Data + Display] judge::Report);

type Solution = fn(&str, Duration) -> Result<judge::Run>;
const _: fn(Problem, &Options, Option<u64>, &Limits, Solution) -> Result<judge::Report> = judge::test;
const _: fn(judge::Ending, String, &'static str) -> judge::Run = judge::Run::new;
const _: fn(String) -> judge::Ending = judge::Ending::Crashed;
const _: [judge::Ending; 3] = [judge::Ending::Finished, judge::Ending::TimedOut, judge::Ending::Flooded];
const _: [fn(&judge::Report) -> bool; 2] = [judge::Report::passed, judge::Report::is_abridged];
const _: fn(&judge::Report) -> Option<&str> = judge::Report::failing_input;
const _: fn(&judge::Report) -> String = judge::Report::to_json;
