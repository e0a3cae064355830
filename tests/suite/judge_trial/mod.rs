//! `judge --test`: in the `library` with a clock of our own, and as a `command` with real processes.
//!
//! `program.rs` is no module. `command` compiles it, round the same `solutions` that `library` calls.

mod command;
mod library;
mod solutions;
