//! `bestplan seats` as a head TA uses it, and `Exam` as a program does.

mod check;
mod exam;
mod files;
mod grids;
mod jobs;
mod notes;
mod replan;
mod room_tables;
mod rooms;
mod seating;

use serde_json::Value;

pub(crate) fn hall(rows: usize, columns: usize) -> String {
    format!("{}\n", ".".repeat(columns)).repeat(rows)
}

pub(crate) fn roster(students: usize, more: impl Fn(usize) -> &'static str) -> String {
    let lines = (0..students).map(|at| format!("{at:05},Student {at},{}\n", more(at)));
    format!("id,name,needs,apart,room,seat,paper\n{}", lines.collect::<String>())
}

pub(crate) fn column(plan: &Value, key: &str) -> Vec<String> {
    let text = |given: &Value| given[key].as_str().map_or(given[key].to_string(), str::to_owned);
    plan["assignments"].as_array().unwrap().iter().map(text).collect()
}

/// The labels of the first room's safe seats.
fn labels(plan: &Value) -> Vec<&str> {
    plan["rooms"][0]["seats"].as_array().unwrap().iter().map(|seat| seat["label"].as_str().unwrap()).collect()
}

/// Each room's capacity, by its name.
fn sizes(plan: &Value) -> Value {
    let size = |room: &Value| (room["name"].as_str().unwrap().to_owned(), room["capacity"].clone());
    plan["rooms"].as_array().unwrap().iter().map(size).collect()
}

fn warnings(plan: &Value) -> String {
    plan["warnings"].as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
}
