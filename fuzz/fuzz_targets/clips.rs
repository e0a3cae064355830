//! Tables of actions, positions in every layout, plays, scans and squads.

#![no_main]

use bestplan::request::AttackRequest;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut attack = AttackRequest::default();
    attack.files = vec!["input".into()];
    attack.fps = Some(10.0);
    attack.options_at = input.len().is_multiple_of(4).then_some(0.0);
    attack.scan = input.len() % 4 == 1;
    attack.play = input.len().is_multiple_of(3).then(|| "1".into());
    bestplan_fuzz::run(&attack, input);

    let mut with_squads = AttackRequest::default();
    with_squads.files = vec!["clip".into()];
    with_squads.squads = Some("input".into());
    bestplan_fuzz::run(&with_squads, input);
});
