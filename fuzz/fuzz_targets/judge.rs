//! The judge's three formats.

#![no_main]

use bestplan::judge::{Options, Problem, Style, solve};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for problem in [Problem::Baseball, Problem::Cheating, Problem::Counterattack] {
        let fault = |style: Style| solve(problem, input, &Options::default().with_style(style).with_threads(1)).err();
        assert_eq!(fault(Style::Judge), fault(Style::Explain));
    }
});
