//! The bases and outs, as one number that the kernels index their rows by.
//!
//! A *state* is `8 * outs` plus the place of its bases in [`BASES`]. In that order, every move between plate
//! appearances leads to a later state.

/// The bases that have a runner, first base being bit 0.
pub(crate) type Bases = u8;

const BASES: [Bases; 8] = [0b111, 0b011, 0b101, 0b110, 0b001, 0b010, 0b100, 0b000];

pub(crate) const STATES: usize = 24;
/// Nobody on and nobody out.
pub(crate) const START: usize = 7;
/// The third out.
pub(crate) const OVER: usize = STATES;
/// Two who are out and three on base.
pub(crate) const MOST_NOT_HOME: usize = 5;

pub(crate) fn state_of(bases: Bases, outs: usize) -> usize {
    if outs >= 3 {
        return OVER;
    }
    8 * outs + BASES.iter().position(|&known| known == bases).unwrap_or(START)
}

#[inline]
pub(crate) fn bases_in(state: usize) -> Bases {
    BASES[state % 8]
}

#[inline]
pub(crate) fn outs_in(state: usize) -> usize {
    state / 8
}

/// The inning's batters who are out or on base.
#[inline]
pub(crate) fn not_home(state: usize) -> usize {
    outs_in(state) + bases_in(state).count_ones() as usize
}

/// The state after an out that moves nobody.
#[inline]
pub(crate) fn after_plain_out(state: usize) -> usize {
    (state + 8).min(OVER)
}
