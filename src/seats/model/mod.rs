//! What is asked and what is answered: rooms, students, settings and the plan.

pub(super) mod plan;
pub(super) mod problem;
pub(super) mod room;
pub(super) mod shape;
