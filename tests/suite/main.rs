//! Every test that drives the library or the real binary from outside, in one executable so that it links once.

mod api;
mod attack;
mod attack_oracle;
mod common;
mod editing;
mod field_oracle;
mod host;
#[cfg(unix)]
mod interrupt;
mod judge;
mod judge_oracles;
mod judge_trial;
mod lineup;
mod lineup_oracle;
mod release;
mod seats;
mod seats_oracle;
#[cfg(feature = "serve")]
mod serve;
mod tables;
