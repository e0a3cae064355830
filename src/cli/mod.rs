//! The commands.

mod check;
mod disk;
mod judge;
mod plan;
mod progress;
mod terminal;
mod wildcards;

use bestplan::Result;
use bestplan::request::{AttackRequest, LineupRequest, SeatsRequest};
use clap::{CommandFactory, Parser};
use std::process::ExitCode;
use wildcards::{Inputs, expand_one};

/// Finds the best plan and proves it
#[derive(Parser)]
#[command(version, name = "bestplan", max_term_width = 110)]
#[command(after_help = "Example:\n  bestplan lineup examples/lineup/braves-2023.csv")]
enum Command {
    /// Find the batting order that scores the most runs
    #[command(after_help = "Example:\n  bestplan lineup examples/lineup/rec-league.csv --batters all \
            --running slowpitch \\\n    --innings 7 --in-a-row M=2 --run-cap 5 -o card.html")]
    Lineup(Box<plan::Planner<LineupRequest>>),
    /// Seat an exam so that nobody can copy
    #[command(after_help = "Example:\n  bestplan seats examples/seats/north.txt examples/seats/annex.csv \\\n    \
            --roster examples/seats/roster.csv --versions 2 -o plan.html -o plan.json")]
    Seats(Box<plan::Planner<SeatsRequest>>),
    /// Find the counterattack most likely to score
    #[command(after_help = "Example:\n  bestplan attack examples/attack/three-on-two.csv -o replay.html")]
    Attack(Box<plan::Planner<AttackRequest>>),
    /// Score a saved plan again, and test its rules and its proof
    #[command(after_help = "Example:\n  bestplan check plan.json")]
    Check(check::Check),
    /// Solve Baekjoon 17281, 1014 or 3976, or test your own solution
    #[command(after_help = "Example:\n  bestplan judge 1014 examples/judge/1014.in --explain\n  \
            bestplan judge 1014 --test -- python3 solution.py")]
    Judge(judge::Judge),
    /// Open a local web page with all three planners
    #[cfg(feature = "serve")]
    #[command(after_help = "Example:\n  bestplan serve --port 8080 --no-open")]
    Serve(crate::serve::Serve),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  bestplan completions bash > ~/.local/share/bash-completion/completions/bestplan"
    )]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// Setting up every command's flags takes as long as `judge` needs to solve a problem, so it is parsed on its own.
fn parse() -> Command {
    #[derive(Parser)]
    enum JudgeAlone {
        Judge(judge::Judge),
    }
    if std::env::args_os().nth(1).is_some_and(|word| word == "judge")
        && let Ok(JudgeAlone::Judge(judge)) = JudgeAlone::try_parse()
    {
        return Command::Judge(judge);
    }
    Command::parse()
}

impl Inputs for Command {
    fn expand_wildcards(&mut self) -> Result<()> {
        match self {
            Self::Lineup(lineup) => lineup.request.expand_wildcards(),
            Self::Seats(seats) => seats.request.expand_wildcards(),
            Self::Attack(attack) => attack.request.expand_wildcards(),
            Self::Check(check) => expand_one(&mut check.plan),
            Self::Judge(judge) => judge.expand_wildcards(),
            _ => Ok(()),
        }
    }
}

fn run(mut command: Command) -> Result<ExitCode> {
    command.expand_wildcards()?;
    match command {
        Command::Lineup(lineup) => lineup.run(None),
        Command::Seats(seats) => seats.run(seats.request.keep.as_deref()),
        Command::Attack(attack) => attack.run(None),
        Command::Check(check) => check.run(),
        Command::Judge(judge) => judge.run(),
        #[cfg(feature = "serve")]
        Command::Serve(serve) => serve.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "bestplan", &mut script);
            terminal::print(&script)
        }
    }
}

pub(crate) fn main() -> ExitCode {
    run(parse()).unwrap_or_else(|error| {
        terminal::refuse(&error);
        ExitCode::from(2)
    })
}
