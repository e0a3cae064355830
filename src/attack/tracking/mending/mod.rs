//! Makes one track of each player, where broadcast tracking has several or has holes.
//!
//! Such tracking follows bodies well and names them badly. A winger may be `anon_6290` for ten seconds, `10` for one
//! and then `27`, while the real `27` is out of view. So traces are cut wherever they break or jump, the pieces are
//! linked by how they move, and each chain of pieces is then given one name.
//!
//! | file | holds |
//! | --- | --- |
//! | `pieces` | The unbroken pieces of a trace |
//! | `links` | Which piece carries on which |
//! | `names` | One name for each chain, and so the new traces |
//! | `gaps` | Positions for the moments at which a route needs someone who is not tracked |
//! | `labels` | Keeps two players from being called the same |

mod gaps;
mod labels;
mod links;
mod names;
mod pieces;

pub(super) use gaps::{bridge_blackouts, place_carriers};
pub(super) use labels::tell_apart;
pub(super) use names::{Joined, join_renamed};
pub(super) use pieces::is_within_reach;
