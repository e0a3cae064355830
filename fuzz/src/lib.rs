//! What the fuzz targets share. Nothing may panic, and every plan that comes out must pass its own check.

use bestplan::request::Request;
use bestplan::{Format, Limits, Plan};
use std::collections::BTreeMap;
use std::time::Duration;

/// Runs `request` with the fuzzer's bytes as the file `input`, beside a small room called `room`.
pub fn run(request: &impl Request, input: &[u8]) {
    let files = BTreeMap::from([("input", input), ("room", b"L..W\n.x..\n_...\n")]);
    let limits = Limits::default().with_time(Duration::from_millis(20)).with_threads(1);
    if let Ok(plan) = request.run(&files, &limits) {
        let saved = Plan::read(&plan.write(Format::Json).unwrap()[..]).unwrap();
        assert!(saved.check().passed(), "{:?}", saved.check());
        write(&plan);
    }
}

/// Writes the plan in each format that is laid out here.
pub fn write(plan: &Plan) {
    for format in [Format::Text, Format::Csv, Format::Svg, Format::Html] {
        plan.write(format).unwrap();
    }
}
