//! `bestplan._native`, the compiled part of the Python package. Requests come in as JSON, and every name that a user
//! sees is in `python/bestplan/`, where `_native.pyi` describes this module.
//!
//! | file | job |
//! | --- | --- |
//! | `worker` | Runs the library without the interpreter lock, until it ends, panics or is interrupted |
//! | `sources` | A call's files: tables in memory, or paths |
//! | `plan` | A plan, and what can be had from it |

mod plan;
mod sources;
mod worker;

use pyo3::pymodule;

#[pymodule]
mod _native {
    use crate::sources::{Sources, Tables};
    use crate::worker;
    use bestplan::judge::{Options, Problem, Size, Style};
    use bestplan::request::{AttackRequest, LineupRequest, Request, SeatsRequest};
    use bestplan::{Error, ErrorKind, Limits, Plan, Result};
    use pyo3::prelude::{Bound, PyModule, PyResult, Python, pyfunction};
    use serde::de::DeserializeOwned;
    use std::time::Duration;

    #[pymodule_export]
    use crate::{plan::NativePlan, worker::Refusal};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        // A panic is raised as an error, so it need not be printed too. Other extensions have hooks of their own.
        std::panic::set_hook(Box::new(|_| {}));
        Ok(())
    }

    #[pyfunction]
    fn solve(
        py: Python<'_>,
        planner: String,
        request: String,
        tables: Tables,
        time_limit: f64,
        threads: usize,
    ) -> PyResult<NativePlan> {
        let time = Duration::try_from_secs_f64(time_limit).unwrap_or(Duration::MAX);
        let plan = worker::run(py, move |limits| {
            let sources = Sources::new(tables, &limits);
            let limits = limits.with_time(time).with_threads(threads);
            match planner.as_str() {
                "seats" => run::<SeatsRequest>(&request, &sources, &limits),
                "lineup" => run::<LineupRequest>(&request, &sources, &limits),
                "attack" => run::<AttackRequest>(&request, &sources, &limits),
                _ => Err(unknown("planner", &planner)),
            }
        });
        plan.map(NativePlan::from)
    }

    #[pyfunction]
    fn open_plan(py: Python<'_>, file: String, tables: Tables) -> PyResult<NativePlan> {
        let plan = worker::run(py, move |limits| {
            Plan::read(Sources::new(tables, &limits).reader(&file)?).map_err(|error| error.in_file(&file))
        });
        plan.map(NativePlan::from)
    }

    #[pyfunction]
    fn judge(
        py: Python<'_>,
        problem: u32,
        file: String,
        tables: Tables,
        style: String,
        threads: usize,
    ) -> PyResult<String> {
        worker::run(py, move |limits| {
            let options = Options::default().with_style(style_called(&style)?).with_threads(threads);
            let sources = Sources::new(tables, &limits);
            let answers = bestplan::judge::solve(problem_numbered(problem)?, sources.reader(&file)?, &options);
            answers.map_err(|error| error.in_file(&file))
        })
    }

    #[pyfunction]
    fn generate(py: Python<'_>, problem: u32, is_largest: bool, seed: Option<u64>) -> PyResult<String> {
        worker::run(py, move |_| {
            let size = if is_largest { Size::Max } else { Size::Small };
            let mut input = Vec::new();
            bestplan::judge::generate(problem_numbered(problem)?, size, seed, &mut input)
                .map_err(|cause| Error::new(cause.to_string()))?;
            Ok(String::from_utf8_lossy(&input).into_owned())
        })
    }

    fn run<R: Request + DeserializeOwned>(request: &str, sources: &Sources, limits: &Limits) -> Result<Plan> {
        let request = serde_json::from_str::<R>(request);
        request.map_err(|cause| Error::of_kind(ErrorKind::Invalid, cause.to_string()))?.run(sources, limits)
    }

    fn problem_numbered(number: u32) -> Result<Problem> {
        match number {
            17281 => Ok(Problem::Baseball),
            1014 => Ok(Problem::Cheating),
            3976 => Ok(Problem::Counterattack),
            _ => Err(unknown("problem", &number.to_string())),
        }
    }

    fn style_called(name: &str) -> Result<Style> {
        match name {
            "judge" => Ok(Style::Judge),
            "codejam" => Ok(Style::CodeJam),
            "json" => Ok(Style::Json),
            "explain" => Ok(Style::Explain),
            _ => Err(unknown("style", name)),
        }
    }

    fn unknown(what: &str, name: &str) -> Error {
        Error::of_kind(ErrorKind::NotFound, format!("there is no {what} {name}"))
    }
}
