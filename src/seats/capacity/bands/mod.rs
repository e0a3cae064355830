//! A bound on a room, and on the rest of it from any point of a sweep, from overlapping *bands* that run along it.
//!
//! A band is a few rows wide, so all its seatings can be listed in a small diagram. Each seat is worth 1. A seat that
//! lies in two bands gives each a *share* of that, and the two shares add up to 1:
//!
//! ```text
//!           first band        second band
//! row A     1   1   1   1
//! row B     .6  .9  .5  .7    .4  .1  .5  .3
//! row C     .2  .4  .1  .5    .8  .6  .9  .5
//! row D                       1   1   1   1
//! ```
//!
//! The part of a seating that lies in a band is a seating of that band, and the shares of all the parts add up to the
//! seats taken. So no seating has more seats than the bands' best seatings are worth together. In the same way, once
//! the first seats are decided, no more can be added than the bands' best continuations are worth.
//!
//! That holds for any bands and any shares, even negative ones. Floating point only picks the shares: the bound is
//! summed in whole [`Worth`]s, and a seat's two add up to exactly [`SEAT`]. Good shares make the bands agree on where
//! people sit, and then the bound is usually within a seat or two of the capacity.
//!
//! - [`layout`] says where the bands go, [`cut`] makes them, and [`diagram`] lists the seatings of one.
//! - [`balance`] picks the shares.
//! - [`outlook`] gives the bounds that follow from them.

mod balance;
mod cut;
mod diagram;
mod layout;
mod outlook;

pub(super) use balance::Balance;
pub(super) use cut::Bands;
pub(super) use layout::{Cores, Layout};
pub(super) use outlook::{Leg, Outlook, SEAT, Worth};
