//! The most seats of a room that can be used at once.

pub(super) mod flow;
pub(super) mod graph;
pub(super) mod grid;
pub(super) mod matching;
pub(super) mod most;
pub(super) mod sweep;

pub(super) use most::*;
