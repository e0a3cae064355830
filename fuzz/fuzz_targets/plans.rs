//! Saved plans of every kind and the page's documents, which `check` and the page's downloads take from outside.

#![no_main]

use bestplan::Plan;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(plan) = Plan::read(input) {
        plan.check();
        bestplan_fuzz::write(&plan);
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    bestplan_fuzz::mutate_json(data, size, max_size, seed)
});
