//! The exam, and the methods that build it. None of them fails: all is validated when the exam is solved.

use super::options::Options;
use super::room::Room;
use super::students::{Edits, Roster, Student};
use crate::base::Note;
use crate::seats::model::plan::SeatPlan;
use crate::seats::model::plan::SittingsPlan;
use crate::seats::model::problem::{DoorList, Fill, Order, Printout};
use crate::seats::replan::{Avoided, Earlier, EarlierSittings};

/// The column in which a later roster is expected to give the subjects that were given as values.
const SUBJECT_COLUMN: &str = "subject";

/// Some rooms and perhaps the students to seat in them. Without students, the plan gives the rooms' capacity.
///
/// ```
/// use bestplan::seats::{Exam, Room, Rule, Student};
/// use bestplan::{Limits, Status};
///
/// let lab = Room::rectangle("lab", 2, 3).with_rule(Rule::Sides).with_tag("left", ["B3"]);
/// let class = [Student::new("1", "Ada").with_needs(["left-handed"]), Student::new("2", "Bo")];
/// let plan = Exam::new([lab.clone()]).with_students(class).with_seed(7).solve(&Limits::default())?;
/// assert_eq!((plan.status, plan.capacity), (Status::Optimal, 4));
/// assert_eq!(plan.assignments[0].seat, "B3");
///
/// // Bo's seat breaks. Ada stays where she is.
/// let lab = lab.with_broken([&plan.assignments[1].seat]);
/// let next = Exam::new([lab]).keeping(&plan).solve(&Limits::default())?;
/// let moved: Vec<&str> = next.changes.iter().flatten().map(|change| change.name.as_str()).collect();
/// assert_eq!(moved, ["Bo"]);
/// # Ok::<(), bestplan::Error>(())
/// ```
///
/// To check, save or print the plan, wrap it in [`Plan::Seats`](crate::Plan::Seats).
#[derive(Debug, Clone)]
#[must_use]
pub struct Exam {
    pub(crate) rooms: Vec<Room>,
    pub(crate) roster: Option<Roster>,
    /// More wishes for those on the roster or, without one, for the earlier plan's students.
    pub(crate) wishes: Option<Roster>,
    pub(crate) options: Options,
    pub(crate) seed: Option<u64>,
    pub(crate) edits: Edits,
    /// If that had sittings, the first of them, for the rooms and settings that they share.
    pub(crate) earlier: Option<Earlier>,
    pub(crate) earlier_sittings: Option<EarlierSittings>,
    pub(crate) avoided: Avoided,
    /// What was noticed in reading the lists of tagged seats. The plan's warnings come in the order in which things are
    /// settled, so these go among the exam's own.
    pub(crate) tag_warnings: Vec<Note>,
    /// The same, of reading the students.
    pub(crate) student_warnings: Vec<Note>,
}

impl Exam {
    /// An exam in these rooms. There may be none if it is [`keeping`](Self::keeping) a plan, whose rooms it then takes.
    pub fn new(rooms: impl IntoIterator<Item = Room>) -> Self {
        Self {
            rooms: rooms.into_iter().collect(),
            roster: None,
            wishes: None,
            options: Options::default(),
            seed: None,
            edits: Edits::default(),
            earlier: None,
            earlier_sittings: None,
            avoided: Avoided::default(),
            tag_warnings: Vec::new(),
            student_warnings: Vec::new(),
        }
    }

    /// Sets the students. The plan's assignments are in this order.
    pub fn with_students(mut self, students: impl IntoIterator<Item = Student>) -> Self {
        self.roster = Some(Roster::of(students));
        self
    }

    /// Sets further wishes for some of the students, or of those in the plan that is kept. Each of these stands for
    /// the student who has its id or e-mail or, where there is no id, its name. Its needs and apart values are added to
    /// theirs, and its room, seat and subject replace theirs.
    pub fn with_wishes(mut self, wishes: impl IntoIterator<Item = Student>) -> Self {
        self.wishes = Some(Roster::of(wishes));
        self
    }

    /// Follows an earlier plan: whoever can keeps the seat and version that its `assignments` give them.
    ///
    /// What this exam does not set is as it was: the rooms, the settings of a room with the same name, the students,
    /// the exam's settings and the seed. Each student keeps their apart values, and their needs, room and seat unless
    /// they are given others.
    pub fn keeping(mut self, plan: &SeatPlan) -> Self {
        self.earlier = Some(Earlier::of_plan(plan.clone()));
        self.earlier_sittings = None;
        self
    }

    /// The same for [`solve_sittings`](Self::solve_sittings): each sitting follows the one of its name.
    pub fn keeping_sittings(mut self, plan: &SittingsPlan) -> Self {
        self.follow_sittings(EarlierSittings::of_plan(plan.clone()));
        self
    }

    pub(crate) fn follow_sittings(&mut self, sittings: EarlierSittings) {
        self.earlier = sittings.list.first().map(|(_, earlier)| earlier.clone());
        self.earlier_sittings = Some(sittings);
    }

    /// Adds a plan whose seats and neighbours as few students as possible are to have again. A student's neighbours are
    /// the nearest student on either side in their row.
    pub fn avoiding(mut self, plan: &SeatPlan) -> Self {
        self.avoided.add(Earlier::of_plan(plan.clone()));
        self
    }

    /// Adds a student to the others, or to those of the plan that is kept.
    pub fn adding(mut self, student: Student) -> Self {
        self.edits.added.push(student);
        self
    }

    /// Takes out the student who has this id, e-mail or name.
    pub fn dropping(mut self, student: impl Into<String>) -> Self {
        self.edits.dropped.push(student.into());
        self
    }

    /// Gives two students each other's seats in the plan that is kept. Later plans may move them again.
    pub fn swapping(mut self, one: impl Into<String>, other: impl Into<String>) -> Self {
        self.edits.swapped.push([one.into(), other.into()]);
        self
    }

    /// Gives a student a seat, as `SEAT` or `ROOM:SEAT`. Later plans may move them again.
    pub fn placing(mut self, student: impl Into<String>, seat: impl Into<String>) -> Self {
        self.edits.placed.push([student.into(), seat.into()]);
        self
    }

    /// Sets who sits where. By default they are shuffled; in any other order, the rooms are by default filled in order.
    pub fn with_order(mut self, order: Order) -> Self {
        self.options.order = Some(order);
        self
    }

    /// Sets which pages the plan has as HTML. By default, all that apply but the labels.
    pub fn with_printouts(mut self, printouts: impl IntoIterator<Item = Printout>) -> Self {
        self.options.print = printouts.into_iter().collect();
        self
    }

    /// Sets how far apart students who share an apart value sit, in the unit of the pitch. By default, 3 seat widths.
    pub fn with_apart_distance(mut self, distance: f64) -> Self {
        self.options.apart = Some(distance);
        self
    }

    /// Sets the rooms and tags that are only for the students who ask for them.
    pub fn with_reserved(mut self, rooms_or_tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.options.reserved = Some(rooms_or_tags.into_iter().map(Into::into).collect());
        self
    }

    /// Sets how the students are shared among the rooms. By default, evenly.
    pub fn with_fill(mut self, fill: Fill) -> Self {
        self.options.fill = Some(fill);
        self
    }

    /// Sets whether to make the least distance between two students as large as possible.
    pub fn with_spread(mut self, spread: bool) -> Self {
        self.options.spread = Some(spread);
        self
    }

    /// Deals so many versions of the paper, up to 1,000, so that the nearest students get different ones; 0 for none.
    pub fn with_versions(mut self, versions: u32) -> Self {
        self.options.versions = Some(versions);
        self
    }

    /// Sets whether the rule holds only between students who have the same [subject](Student::with_subject).
    pub fn with_mix(mut self, mix: bool) -> Self {
        self.options.mix = Some(if mix { SUBJECT_COLUMN.to_owned() } else { String::new() });
        self
    }

    /// Sets what the printed door lists show. By default, names, or whole ids if there are no names.
    pub fn with_door_list(mut self, door_list: DoorList) -> Self {
        self.options.door_list = Some(door_list);
        self
    }

    /// Sets a heading for the printed pages.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.options.title = Some(title.into());
        self
    }

    /// Sets the seed of the shuffle. By default the host gives a fresh one, which the plan records.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }
}
