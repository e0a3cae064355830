//! The judge's three formats.

#![no_main]

use bestplan::judge::{Problem, Style, solve};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for problem in [Problem::Baseball, Problem::Cheating, Problem::Counterattack] {
        assert_eq!(solve(problem, input, Style::Judge, 1).err(), solve(problem, input, Style::Explain, 1).err());
    }
});
