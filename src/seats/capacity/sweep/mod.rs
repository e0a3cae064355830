//! The most seats without a clash under any rule, exactly, for rooms that are narrow in some direction.
//!
//! Seats are put in order along the room. All that matters about the seats already decided is which later seats they
//! rule out, as in the row masks of problem 1014. Of equally large seatings the sweep seeks the one whose seats come
//! earliest, and that lets two rules drop nearly every state:
//!
//! - A free seat is left empty only if two later seats that it clashes with are taken. With none it could be added,
//!   and with one that student could move up.
//! - A state goes if another is worth as much and rules out no seat that it leaves free.
//!
//! [`order`] picks the direction and [`run`] goes through the room, a few seats at a time. [`stride`] decides those
//! seats under the first rule, and [`dominance`] applies the second. [`state`] is what they pass on, in [`mask`]s.
//! In a wide room, a [`guide`] also drops the states that can't beat a known seating.

mod dominance;
mod guide;
mod mask;
mod order;
mod run;
mod state;
mod stride;

pub(super) use guide::Guide;
pub(super) use order::Order;
