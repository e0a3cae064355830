//! Calls as the page makes them: the text of every flag, several files at once, and `given` values.
//!
//! An input is a call with one more key, `planner`. Its files are plain text, so that they are changed as text.

#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use bestplan::api::Call;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((planner, body)) = planner_and_body(input) else { return };
    let call = || Call::parse(&planner, body.as_bytes());
    // A refusal is as good as an answer.
    let _ = call().and_then(Call::read);
    if let Ok(answer) = call().and_then(|call| call.answer(&bestplan_fuzz::limits())) {
        let answer: Value = serde_json::from_str(&answer).unwrap();
        bestplan_fuzz::check_and_write(answer["plan"].to_string().as_bytes());
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    bestplan_fuzz::mutate_json(data, size, max_size, seed)
});

fn planner_and_body(input: &[u8]) -> Option<(String, String)> {
    let mut call: Value = serde_json::from_slice(input).ok()?;
    let planner = call.as_object_mut()?.remove("planner")?;
    for file in call.get_mut("files")?.as_object_mut()?.values_mut() {
        *file = BASE64_STANDARD.encode(file.as_str()?).into();
    }
    Some((planner.as_str()?.into(), call.to_string()))
}
