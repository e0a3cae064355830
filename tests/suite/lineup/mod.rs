//! The lineup planner from outside.

mod command;
mod confidence;
mod field;
mod game_day;
mod given;
mod notes;
mod squad;
mod stats;
mod team;
