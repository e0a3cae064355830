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
//! | `names` | Players' names and shirts beside their ids |
//! | `scan` | A whole match |
//! | `goal` | Has the tracked clip that they share |
//! | `invented_match` | Has the match that is scanned |

mod command;
mod goal;
mod invented_match;
mod model;
mod names;
mod notes;
mod played;
mod reading;
mod scan;
mod values;
mod wording;
