//! The goal as the shooter sees it, and how much of it someone hides.

use crate::attack::model::geometry::{HALF_GOAL, Point};

/// Bearings and angles are in radians.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sight {
    /// To the middle of the goal.
    pub to_goal: Point,
    pub distance: f64,
    /// Between the posts, and never zero.
    pub angle: f64,
    low_post: f64,
    high_post: f64,
}

impl Sight {
    #[inline]
    pub(super) fn of(to_goal: Point) -> Self {
        let low_post = libm::atan2(to_goal.y - HALF_GOAL, to_goal.x);
        let high_post = libm::atan2(to_goal.y + HALF_GOAL, to_goal.x);
        let angle = (high_post - low_post).max(1e-12);
        Self { to_goal, distance: to_goal.length(), angle, low_post, high_post }
    }

    /// The share of the goal that is hidden by a defender who covers `reach` metres to each side.
    #[inline]
    pub(super) fn share_covered(&self, to_defender: Point, reach: f64) -> f64 {
        let bearing = libm::atan2(to_defender.y, to_defender.x);
        let half_angle = libm::atan2(reach, to_defender.length());
        let low = (bearing - half_angle).max(self.low_post);
        let high = (bearing + half_angle).min(self.high_post);
        (high - low).max(0.0) / self.angle
    }

    /// The way to the point that is `distance` from the shooter, with as much of the goal to either side.
    pub(super) fn along_middle(&self, distance: f64) -> Point {
        let bearing = (self.low_post + self.high_post) / 2.0;
        Point::new(distance * libm::cos(bearing), distance * libm::sin(bearing))
    }
}
