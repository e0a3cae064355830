//! Saved plans, which `check` and the page's downloads take from outside.

#![no_main]

use bestplan::Plan;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(plan) = Plan::read(input) {
        plan.check();
        bestplan_fuzz::write(&plan);
    }
});
