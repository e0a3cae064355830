//! When and why routes end.

use serde::{Deserialize, Serialize};

/// What brought an attack to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The real shot is struck.
    Shot,
    /// The real shot is struck, and the ball is seen to go in.
    Goal,
    /// The defenders win the ball.
    BallLost,
    /// The ball leaves the pitch, or the file calls it dead.
    Stoppage,
    /// The window or the file ends.
    WindowEnd,
    /// Only of what was played, and of a scan's attack: the ball is not tracked from here on.
    BallUnseen,
    /// Only of those too: whoever has the ball is not tracked.
    PlayerUnseen,
}

/// When and why an attack ends.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// Why.
    pub cause: Cause,
    /// In seconds, by the file's clock.
    pub time: f64,
}
