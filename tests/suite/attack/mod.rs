//! The attack planner.
//!
//! | file | tests |
//! | --- | --- |
//! | `command` | `bestplan attack`, as an analyst uses it |
//! | `reading` | Tracking files in their units, clocks, layouts and languages |
//! | `values` | `Play`, against the request and on bad input |
//! | `model` | Closing down, keeping the ball, the keeper, headers and offside |
//! | `notes` | Reasons, warnings and remedies as data |
//! | `wording` | Reports, pictures, sheets and timelines |
//! | `played` | What was played, and where routes end |
//! | `goal` | Has the tracked clip that they share |

mod command;
mod goal;
mod model;
mod notes;
mod played;
mod reading;
mod values;
mod wording;
