//! The seat planner's engines against answers that are known without them.
//!
//! - `exam`: small exams, solved by the planner and by brute force
//! - `capacity`: the most seats, against brute force and a plain sweep
//! - `seatings`: who sits where, against brute force
//! - `papers`: rooms, packets, the roll and versions, against brute force
//! - `reasons`: each reason and warning as data, and that its remedies work

mod capacity;
mod exam;
mod papers;
mod reasons;
mod seatings;
