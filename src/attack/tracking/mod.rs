//! A stream of positions to a clip. Only the window is kept; the rest goes into a few running sums from which units
//! and direction are told. What the user does not say is detected and stated, or else asked for.
//!
//! | file | holds |
//! | --- | --- |
//! | `framing` | What the user may say: the attackers, their direction, the coordinates and the pitch |
//! | `window` | The part of the stream that is wanted |
//! | `trace` | What is kept of one player or the ball |
//! | `recording` | What is kept of the whole stream; readers and values both fill one |
//! | `units` | What the coordinates mean |
//! | `marks` | Positions that only stand for "not seen" |
//! | `mending` | One track for each player, where tracking renames or loses them |
//! | `resample` | Traces to tracks on the model's clock |
//! | `possession` | Who has the ball when |
//! | `teams` | The two teams, and which attacks |
//! | `direction` | Which goal is under attack |
//! | `warnings` | Odd positions, crowded teams, and gaps |
//! | `prepare` | All of these in turn |
//! | `survey` | For a scan, who is at the ball all through a match |

mod direction;
mod framing;
mod marks;
mod mending;
pub(super) mod possession;
mod prepare;
mod recording;
mod resample;
mod survey;
mod teams;
mod trace;
mod units;
mod warnings;
mod window;

pub use framing::{Coords, Toward, YAxis};

pub(crate) use framing::Framing;
pub(crate) use prepare::{Prepared, prepare};
pub(crate) use recording::{Conventions, Label, Recorder, Recording};
pub(crate) use survey::{Frame, PeriodSurvey, Side, Survey};
pub(crate) use trace::{Identity, Role, Sighting, TraceId};
pub(crate) use window::{FrameTime, Window};
