//! Why there is no plan, and what a plan leaves to the staff.

pub(super) mod cautions;
pub(super) mod reasons;
