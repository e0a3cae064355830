//! What the three planners' commands share: limits, Ctrl-C and output.

use super::disk::{self, Disk};
use super::progress::with_progress;
use super::terminal::{print, warn};
use bestplan::request::Request;
use bestplan::{Format, Limits, Plan, Result};
use clap::value_parser;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

const HEADING: &str = "Output and limits";
/// What shells take for "ended by Ctrl-C".
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
pub(super) struct Planner<R: clap::Args> {
    #[command(flatten)]
    pub request: R,
    /// Print the plan as JSON
    #[arg(long, help_heading = HEADING)]
    json: bool,
    /// Save as .json, .csv, .xlsx, .svg or .html, or a scan as .xml; repeatable
    #[arg(short, long, value_name = "FILE", help_heading = HEADING)]
    output: Vec<String>,
    /// Then give the best plan so far, as Ctrl-C does
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, help_heading = HEADING)]
    time_limit: Duration,
    /// By default, one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=1024), help_heading = HEADING)]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds @ 0.0..) => Ok(Duration::from_secs_f64(seconds.min(1e9))),
        _ => Err("give seconds, such as 2.5"),
    }
}

impl<R: clap::Args + Request> Planner<R> {
    /// `replaceable` is the one input that an output may overwrite.
    pub(super) fn run(&self, replaceable: Option<&str>) -> Result<ExitCode> {
        // A wrong name is refused now, and not after a long search.
        let formats: Vec<Format> = self.output.iter().map(|name| Format::of_file(name)).collect::<Result<_>>()?;
        for (name, &format) in self.output.iter().zip(&formats) {
            self.request.check_format(format).map_err(|error| error.in_file(name))?;
        }
        self.output.iter().try_for_each(|name| disk::check_writable(name))?;

        let limits = Limits::default().with_time(self.time_limit).with_threads(self.threads.unwrap_or(0).into());
        stop_on_ctrl_c(limits.clone());
        let files = Disk::new(&self.output, replaceable);
        let plan = with_progress(&limits, || self.request.run(&files, &limits))?;

        for warning in plan.warnings() {
            warn(warning);
        }
        self.save(&plan, &formats)?;
        print(&plan.write(if self.json { Format::Json } else { Format::Text })?)?;
        Ok(if plan.status().has_plan() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Lays out every file before it saves any, so that one that cannot be made leaves them all as they were.
    fn save(&self, plan: &Plan, formats: &[Format]) -> Result<()> {
        let mut files = Vec::new();
        for (name, &format) in self.output.iter().zip(formats) {
            // A run without a plan may record its reason, but must not replace a good plan.
            if plan.status().has_plan() || format == Format::Json && !Path::new(name).exists() {
                files.push((name, plan.write(format).map_err(|error| error.in_file(name))?));
            } else {
                warn(&format!("{name} was not written, since there is no plan"));
            }
        }
        files.iter().try_for_each(|(name, bytes)| disk::save(name, bytes))
    }
}

/// The first Ctrl-C asks for the best plan so far; a second one ends the program.
fn stop_on_ctrl_c(limits: Limits) {
    // Where no handler can be set, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || {
        if limits.is_over() {
            std::process::exit(INTERRUPTED);
        }
        limits.cancel();
    });
}
