//! `bestplan judge`.

use super::{disk, print};
use bestplan::Result;
use bestplan::judge::{self, Options, Problem, Size, Style};
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("style"))]
pub(super) struct Judge {
    /// The problem, by number or as baseball, cheating or counterattack
    #[arg(ignore_case = true)]
    problem: Problem,
    /// The judge's input [default: standard input]
    #[arg(conflicts_with = "generate")]
    file: Option<String>,
    /// Print `Case #1: 4`
    #[arg(long, group = "style")]
    codejam: bool,
    /// Print the plan behind each answer as JSON
    #[arg(long, group = "style")]
    json: bool,
    /// Show the plan behind each answer
    #[arg(long, group = "style")]
    explain: bool,
    /// Print a random valid input, to test your own solution
    #[arg(long, value_name = "SIZE", group = "style")]
    generate: Option<Size>,
    /// The same seed generates the same input
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// With 1, a long input is read on one thread
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Accepted as by the planners; these problems are always solved to the end
    #[arg(long, value_name = "SECONDS", hide = true)]
    time_limit: Option<f64>,
    /// Also save the plans as .json; repeatable
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["generate", "explain"])]
    output: Vec<String>,
}

impl Judge {
    pub(super) fn run(self) -> Result<ExitCode> {
        if let Some(size) = self.generate {
            return super::printed(judge::generate(self.problem, size, self.seed, std::io::stdout().lock()));
        }
        let file = self.file.as_deref().unwrap_or("-");
        let style = match (self.codejam, self.json, self.explain) {
            (true, ..) => Style::CodeJam,
            (_, true, _) => Style::Json,
            (.., true) => Style::Explain,
            _ => Style::Judge,
        };
        let solve = |input: Box<dyn std::io::Read + Send + '_>, style: Style| {
            judge::solve(
                self.problem,
                input,
                &Options::default().with_style(style).with_threads(self.threads.unwrap_or(0)),
            )
            .map_err(|error| error.in_file(if file == "-" { "standard input" } else { file }))
        };
        if self.output.is_empty() {
            return print(solve(disk::open(file)?, style)?.as_bytes());
        }
        for output in &self.output {
            disk::refuse_input(output, file)?;
            if !output.to_lowercase().ends_with(".json") {
                return Err(bestplan::Error::new("judge saves its plans only as .json").in_file(output));
            }
        }
        let input = disk::read_whole(file)?;
        let plans = solve(Box::new(&input[..]), Style::Json)?;
        self.output.iter().try_for_each(|output| disk::save(output, plans.as_bytes()))?;
        print(solve(Box::new(&input[..]), style)?.as_bytes())
    }
}
