//! A match in which the same minute is played over and over. Home attacks to the right in the first half.
//!
//! | second | what happens |
//! | --- | --- |
//! | 0 | Home kicks off |
//! | 8.8 | Away intercepts, and keeps the ball |
//! | 14.8 | Home has it for a second, deep in its own half |
//! | 16.8 | Away wins it back |
//! | 22.8 | Home wins it, and at 30 plays it out |
//! | 38 | Away throws it in |
//! | 46.8 | Home's 9 intercepts outside the box, and at 48 scores |
//! | 55 | The ball is on the centre spot |

use std::fmt::Write;

/// The attacks of each minute, each with the second at which the ball is won.
pub(super) const ATTACKS: [(&str, f64); 4] = [("away", 8.8), ("away", 16.8), ("home", 22.8), ("home", 46.8)];

/// Where each shirt from 1 stands, in a team that attacks to the right.
const FORMATION: [[f64; 2]; 11] = [
    [-49.0, 0.0],
    [-30.0, -24.0],
    [-32.0, 9.0],
    [-32.0, -9.0],
    [-28.0, 24.0],
    [-14.0, 3.0],
    [-6.0, -20.0],
    [-10.0, 14.0],
    [27.0, 0.0],
    [4.0, 6.0],
    [6.0, 26.0],
];
/// The seconds that each pass takes.
const FLIGHT: f64 = 0.8;

#[derive(Clone, Copy)]
enum Place {
    With(&'static str, usize),
    At([f64; 2]),
}

/// When the ball leaves for each place.
const SCRIPT: [(f64, Place); 14] = [
    (-10.0, Place::At([0.0, 0.2])),
    (0.0, Place::With("home", 6)),
    (4.0, Place::With("home", 8)),
    (8.0, Place::With("away", 10)),
    (14.0, Place::With("home", 6)),
    (16.0, Place::With("away", 10)),
    (22.0, Place::With("home", 8)),
    (26.0, Place::With("home", 11)),
    (30.0, Place::At([12.0, 36.0])),
    (38.0, Place::With("away", 7)),
    (42.0, Place::With("away", 4)),
    (46.0, Place::With("home", 9)),
    (48.0, Place::At([54.0, 2.5])),
    (54.2, Place::At([0.0, 0.2])),
];

pub(super) struct Match {
    /// Of each half.
    pub minutes: u32,
    pub hertz: u32,
    /// The file's clock at the second half's kick-off.
    pub second_half: f64,
    /// What a column of possession calls home and away.
    pub labels: Option<[&'static str; 2]>,
}

impl Default for Match {
    fn default() -> Self {
        Self { minutes: 1, hertz: 10, second_half: 0.0, labels: None }
    }
}

pub(super) struct Frame {
    pub period: u32,
    pub time: f64,
    /// Empty if the match has no labels.
    pub label: &'static str,
    pub ball: [f64; 2],
    /// Each with a team and a shirt.
    pub players: Vec<(&'static str, usize, [f64; 2])>,
}

fn players() -> impl Iterator<Item = (&'static str, usize)> {
    ["home", "away"].into_iter().flat_map(|team| (1..=11).map(move |shirt| (team, shirt)))
}

fn position(place: Place, second: f64) -> [f64; 2] {
    let (team, shirt) = match place {
        Place::With(team, shirt) => (team, shirt),
        Place::At(at) => return at,
    };
    let [x, y] = FORMATION[shirt - 1].map(|metres| if team == "home" { metres } else { -metres });
    let turn = std::f64::consts::TAU * second / 12.0 + shirt as f64;
    [x + 1.5 * turn.cos(), y + 1.5 * turn.sin()]
}

fn ball(second: f64) -> [f64; 2] {
    let step = SCRIPT.iter().rposition(|&(leaves, _)| leaves <= second).unwrap();
    let (leaves, to) = SCRIPT[step];
    if second >= leaves + FLIGHT {
        return position(to, second);
    }
    let from = position(SCRIPT[step - 1].1, leaves);
    let to = position(to, leaves + FLIGHT);
    [0, 1].map(|axis| from[axis] + (second - leaves) / FLIGHT * (to[axis] - from[axis]))
}

/// The team that had the ball last.
fn owner(second: f64) -> &'static str {
    let team = |&(leaves, place): &(f64, Place)| match place {
        Place::With(team, _) if leaves + FLIGHT <= second + 1e-9 => Some(team),
        _ => None,
    };
    // As some vendors have it, a throw-in is the thrower's from the moment the ball is out.
    if (31.0..39.0).contains(&second) { "away" } else { SCRIPT.iter().rev().find_map(team).unwrap_or("home") }
}

impl Match {
    pub(super) fn frames(&self) -> impl Iterator<Item = Frame> {
        let half = move |period| (0..self.minutes * 60 * self.hertz).map(move |frame| self.frame(period, frame));
        half(1).chain(half(2))
    }

    fn frame(&self, period: u32, frame: u32) -> Frame {
        let second = f64::from(frame % (60 * self.hertz)) / f64::from(self.hertz);
        let kick_off = if period == 1 { 0.0 } else { self.second_half };
        let at_this_end = |at: [f64; 2]| at.map(|metres| if period == 1 { metres } else { -metres });
        let player = |(team, shirt)| (team, shirt, at_this_end(position(Place::With(team, shirt), second)));
        Frame {
            period,
            time: kick_off + f64::from(frame) / f64::from(self.hertz),
            label: self.labels.map_or("", |labels| labels[usize::from(owner(second) == "away")]),
            ball: at_this_end(ball(second)),
            players: players().map(player).collect(),
        }
    }

    /// A row for each player and frame, in metres from the centre spot.
    pub(super) fn long(&self) -> String {
        let mut table = String::from("period,time,team,player,x,y,possession\n");
        for Frame { period, time, label, ball: [x, y], players } in self.frames() {
            writeln!(table, "{period},{time:.2},,ball,{x:.2},{y:.2},{label}").unwrap();
            for (team, shirt, [x, y]) in players {
                writeln!(table, "{period},{time:.2},{team},{team}_{shirt},{x:.2},{y:.2},{label}").unwrap();
            }
        }
        table
    }

    /// A row for each frame, from 0 to 1, as kloppy saves it.
    pub(super) fn wide(&self) -> String {
        let mut table = String::from("period_id,timestamp,ball_owning_team_id,ball_x,ball_y");
        for (team, shirt) in players() {
            write!(table, ",{team}_{shirt}_x,{team}_{shirt}_y").unwrap();
        }
        for Frame { period, time, label, ball, players } in self.frames() {
            write!(table, "\n{period},{time:.2},{label}").unwrap();
            for [x, y] in [ball].into_iter().chain(players.into_iter().map(|(_, _, at)| at)) {
                write!(table, ",{:.5},{:.5}", 0.5 + x / 105.0, 0.5 - y / 68.0).unwrap();
            }
        }
        table
    }
}
