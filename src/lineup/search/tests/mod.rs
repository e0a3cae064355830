//! Holds the screen, the proofs and the bounds to exact scores.

mod proofs;
mod screen;
