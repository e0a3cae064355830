//! What the fuzz targets share. Nothing may panic, and every plan that comes out must pass its own check.

mod json;

pub use json::mutate_json;

use bestplan::request::Request;
use bestplan::{Format, Limits, Plan};
use std::collections::BTreeMap;
use std::time::Duration;

/// Runs `request` with the fuzzer's bytes as the file `input`, beside a few small files that are sound.
pub fn run(request: &impl Request, input: &[u8]) {
    let files = BTreeMap::from([
        ("input", input),
        ("room", b"L..W\n.x..\n_...\n"),
        ("roster", b"id,name\n1,Ada\n2,Bo\n3,Cy\n"),
        ("stats", include_bytes!("../../examples/lineup/youth.csv")),
        ("clip", b"time,player,x,y\n0,ball,30,0\n0,1,30,0\n0,2,50,0\n1,1,35,0\n1,2,50,0\n"),
    ]);
    if let Ok(plan) = request.run(&files, &limits()) {
        check_and_write(&plan.write(Format::Json).unwrap());
    }
}

/// So short that many searches are cut off, which must give a sound plan too.
pub fn limits() -> Limits {
    Limits::default().with_time(Duration::from_millis(20)).with_threads(1)
}

/// Opens a plan that has just been made.
pub fn check_and_write(json: &[u8]) {
    let saved = Plan::read(json).unwrap();
    assert!(saved.check().passed(), "{:?}", saved.check());
    write(&saved);
}

/// Writes the plan in each format that is laid out here.
pub fn write(plan: &Plan) {
    for format in [Format::Text, Format::Csv, Format::Svg, Format::Html] {
        plan.write(format).unwrap();
    }
    if matches!(plan, Plan::Scan(_)) {
        plan.write(Format::Xml).unwrap();
    }
}
