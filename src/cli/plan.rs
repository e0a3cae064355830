//! What the three planners' commands share: limits, progress, Ctrl-C and output.

use super::disk::{self, Disk};
use super::{print, tell};
use bestplan::request::Request;
use bestplan::{Error, Format, Limits, Plan, Result};
use clap::builder::styling::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Planner<R: clap::Args> {
    #[command(flatten)]
    pub request: R,
    /// Print the plan as JSON
    #[arg(long, help_heading = "Output and limits")]
    json: bool,
    /// Save as .json, .csv, .xlsx, .svg or .html; repeatable
    #[arg(short, long, value_name = "FILE", help_heading = "Output and limits")]
    output: Vec<String>,
    /// Then give the best plan so far, as Ctrl-C does
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, help_heading = "Output and limits")]
    time_limit: Duration,
    /// By default, one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=1024), help_heading = "Output and limits")]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| *seconds >= 0.0)
        .map(|seconds: f64| Duration::from_secs_f64(seconds.min(1e9)))
        .ok_or("give seconds, such as 2.5")
}

impl<R: clap::Args + Request> Planner<R> {
    /// `replaceable` is the one input that an output may overwrite.
    pub(super) fn run(&self, replaceable: Option<&str>) -> Result<ExitCode> {
        let formats: Vec<Format> = self.output.iter().map(|name| Format::of_file(name)).collect::<Result<_>>()?;
        self.output.iter().try_for_each(|name| disk::check_folder(name))?;
        let limits = Limits::default().with_time(self.time_limit).with_threads(self.threads.unwrap_or(0).into());
        let watcher = limits.clone();
        // The first Ctrl-C asks for the best plan so far; a second one ends the program.
        let _ = ctrlc::set_handler(move || if watcher.is_over() { std::process::exit(130) } else { watcher.cancel() });

        let files = Disk::new(&self.output, replaceable);
        let plan = with_progress(&limits, || self.request.run(&files, &limits))?;
        plan.warnings().iter().for_each(|warning| tell("warning", AnsiColor::Yellow, warning));
        let has_plan = plan.status().has_plan();
        let mut saved = Vec::new();
        for (name, &format) in self.output.iter().zip(&formats) {
            // A failed run must not replace a good plan.
            if has_plan || format == Format::Json && !std::path::Path::new(name).exists() {
                saved.push((name, plan.write(format).map_err(|error| error.in_file(name))?));
            } else {
                tell("warning", AnsiColor::Yellow, &format!("{name} was not written, since there is no plan"));
            }
        }
        saved.iter().try_for_each(|(name, bytes)| disk::save(name, bytes))?;
        print(&plan.write(if self.json { Format::Json } else { Format::Text })?)?;
        Ok(ExitCode::from(u8::from(!has_plan)))
    }
}

fn with_progress<T>(limits: &Limits, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let (running, stopped) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while stopped.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
                let done = limits.progress();
                let template = if done > 0.0 {
                    "{bar:30} {percent}%, {eta} left; Ctrl-C gives the best so far"
                } else {
                    "{spinner} {elapsed}; Ctrl-C gives the best so far"
                };
                let bar = bar.get_or_insert_with(|| ProgressBar::new(10_000));
                bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
                bar.set_position((done * 10_000.0) as u64);
                bar.tick();
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let result = work();
        drop(running);
        result
    })
}

#[derive(clap::Args)]
pub(super) struct Check {
    /// A plan saved as JSON, or - for standard input
    plan: String,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(super) fn run(&self) -> Result<ExitCode> {
        let verdict = Plan::read(disk::open(&self.plan)?).map_err(|error: Error| error.in_file(&self.plan))?.check();
        let findings = [("ok", &verdict.checked), ("not checked", &verdict.not_checked), ("FAULT", &verdict.faults)];
        let lines = findings.iter().flat_map(|(label, lines)| {
            lines.iter().map(move |line| format!("{label}: {}\n", line.replace(char::is_control, " ")))
        });
        let text = match self.json {
            true => serde_json::json!({"passed": verdict.passed(), "checked": verdict.checked, "not_checked": verdict.not_checked, "faults": verdict.faults}).to_string(),
            false => lines.collect::<String>() + if verdict.passed() { "The plan passes." } else { "The plan fails." },
        };
        print((text + "\n").as_bytes())?;
        Ok(ExitCode::from(u8::from(!verdict.passed())))
    }
}
