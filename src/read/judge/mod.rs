//! The input formats of the three Baekjoon problems. Nothing is allocated on a header's word alone.
//!
//! 17281 and 3976 are lines of numbers: `pieces` cuts the input, `scan` finds the numbers in each piece, `grammar`
//! holds them to the problem's format, and `pipeline` runs the three on one thread or two.

mod baseball;
mod cheating;
mod counterattack;
mod faults;
mod grammar;
mod pieces;
mod pipeline;
mod scan;

pub(crate) use {baseball::baseball, cheating::cheating, counterattack::counterattack};
