//! The flags of `bestplan seats`. Their comments are its help.

use crate::read::TableOptions;
use crate::seats::{DoorList, Fill, Order, Printout};
use serde::{Deserialize, Serialize};

/// Rooms and perhaps a roster. A room option holds for all rooms, or for one as `ROOM:VALUE`. To give values
/// in place of files, build an [`Exam`](crate::seats::Exam).
///
/// ```
/// use bestplan::request::{Request, SeatsRequest};
/// use bestplan::{Limits, Plan};
/// use std::collections::BTreeMap;
///
/// let files = BTreeMap::from([("lab.txt", ".L..\n"), ("class.csv", "name,needs\nAda,left\nBo,\n")]);
/// let mut request = SeatsRequest::default();
/// request.rooms = vec!["lab.txt".into()];
/// request.roster = Some("class.csv".into());
/// let Plan::Seats(plan) = request.run(&files, &Limits::default())? else { unreachable!() };
/// assert_eq!([&plan.assignments[0].seat, &plan.assignments[1].seat], ["A2", "A4"]);
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeatsRequest {
    /// Text maps, grids of seat labels, seat lists, tables of rooms, or workbooks with a sheet for each room
    #[cfg_attr(feature = "cli", arg(value_name = "ROOM", required_unless_present = "keep"))]
    pub rooms: Vec<String>,
    /// The students, as their course system exports them
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub roster: Option<String>,
    /// A second table with the columns needs, apart, room or seat, keyed by any id
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub needs: Option<String>,
    /// An earlier .json or .csv plan: whoever can keeps their seat and version
    #[cfg_attr(feature = "cli", arg(long, value_name = "PLAN"))]
    pub keep: Option<String>,
    /// How far apart students who share an apart value sit; by default 3 seat widths
    #[cfg_attr(feature = "cli", arg(long, value_name = "D"))]
    pub apart: Option<f64>,
    /// A room or tag that is only for students who ask for it; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "ROOM|TAG"))]
    pub reserve: Vec<String>,
    /// How to share students among rooms; by default even, or order if they sit in order
    #[cfg_attr(feature = "cli", arg(long))]
    pub fill: Option<Fill>,
    /// Who sits where; by default shuffle
    #[cfg_attr(feature = "cli", arg(long))]
    pub order: Option<Order>,
    /// Make a plan for each value of this column, in the same rooms
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMN"))]
    pub sittings: Option<String>,
    /// Make the least distance between two students as large as possible
    #[cfg_attr(feature = "cli", arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true"))]
    #[cfg_attr(feature = "cli", arg(value_name = "false", hide_possible_values = true))]
    pub spread: Option<bool>,
    /// Deal N papers so that the nearest students get different ones; 0 for none
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub versions: Option<u32>,
    /// The rule holds only between students who share this column's value
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMN"))]
    pub mix: Option<String>,
    /// Which pages the HTML has; by default all that apply, but labels
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", value_delimiter = ','))]
    pub print: Vec<Printout>,
    /// What the printed door lists show; by default names, or whole ids if there are none
    #[cfg_attr(feature = "cli", arg(long, value_name = "BY"))]
    pub door_list: Option<DoorList>,
    /// A heading for the printed pages
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
    /// The seed of the shuffle; by default a fresh one, which the plan records, or 0 if they sit in order
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// Add a student; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "[ID=]NAME", help_heading = EDIT_FLAGS))]
    pub add: Vec<String>,
    /// Take a student out; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "STUDENT", help_heading = EDIT_FLAGS))]
    pub drop: Vec<String>,
    /// Give two students each other's seats in the plan that is kept; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "STUDENT=STUDENT", help_heading = EDIT_FLAGS))]
    pub swap: Vec<String>,
    /// Give a student a seat in this plan; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "STUDENT=[ROOM:]SEAT", help_heading = EDIT_FLAGS))]
    pub place: Vec<String>,
    /// An earlier plan whose seats and neighbours as few as possible have again; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "PLAN", help_heading = EDIT_FLAGS))]
    pub avoid: Vec<String>,
    /// Which seats clash: diagonals (the default), sides, cross, around, distance=D or none
    #[cfg_attr(feature = "cli", arg(long, help_heading = ROOM_FLAGS))]
    pub rule: Vec<String>,
    /// Seat width and row depth, in the unit of D; by default 1x1
    #[cfg_attr(feature = "cli", arg(long, value_name = "WxD", help_heading = ROOM_FLAGS))]
    pub pitch: Vec<String>,
    /// Which side of the file is the front; by default top
    #[cfg_attr(feature = "cli", arg(long, value_name = "top|bottom", help_heading = ROOM_FLAGS))]
    pub front: Vec<String>,
    /// Take a seat out; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEAT", help_heading = ROOM_FLAGS))]
    pub broken: Vec<String>,
    /// Put a broken seat back in use; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEAT", help_heading = ROOM_FLAGS))]
    pub mend: Vec<String>,
    /// Tag the seats that a file lists; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "TAG=FILE", help_heading = ROOM_FLAGS))]
    pub tag: Vec<String>,
    /// Leave every Nth row empty for proctors
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = ROOM_FLAGS))]
    pub free_rows: Vec<String>,
    /// Keep N safe seats free for late adds, in each room
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = ROOM_FLAGS))]
    pub spare: Vec<String>,
    /// How many seats wide to lay out a room that has only a capacity; by default 6
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = ROOM_FLAGS))]
    pub columns: Vec<String>,
    /// How to read the tables
    #[cfg_attr(feature = "cli", command(flatten))]
    pub table: TableOptions,
}

#[cfg(feature = "cli")]
const ROOM_FLAGS: &str = "Rooms (for all, or for one as ROOM:VALUE)";
#[cfg(feature = "cli")]
const EDIT_FLAGS: &str = "Changes (STUDENT is an id, an e-mail or a name)";
