//! The attack planner.
//!
//! | file | tests |
//! | --- | --- |
//! | `command` | `bestplan attack`, as an analyst uses it |
//! | `values` | `Play`, against the request and on bad input |
//! | `notes` | Reasons, warnings and remedies as data |
//! | `goal` | Has the tracked clip that they share |

mod command;
mod goal;
mod notes;
mod values;
