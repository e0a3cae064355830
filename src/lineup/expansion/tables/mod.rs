//! Tables over the situations of a game, in double precision, and what is done with them.
//!
//! - [`table`]: the numbers and their arithmetic. [`layout`] says which is which.
//! - [`turn`]: one batter's turn, which takes values back and masses on.
//! - [`tree`]: values as steps between alike situations.
//! - [`assignment`]: the range of a sum of tables over all orders.

mod assignment;
mod layout;
mod table;
mod tree;
mod turn;

pub(super) use assignment::{Block, range_over_orders};
pub(super) use layout::Layout;
pub(crate) use table::Table;
pub(super) use table::{QUAD, Quad, Range};
pub(super) use tree::Tree;
pub(super) use turn::{Turn, Ways};
