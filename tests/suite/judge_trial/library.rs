//! The inputs, the shrinking and the waiting, with programs that are closures and take no real time.

use super::solutions::answers;
use bestplan::judge::{self, Ending, Options, Problem, Report, Run, Style};
use bestplan::{Host, Limits};
use serde_json::Value;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[derive(Clone, Default)]
struct Clock(Arc<Mutex<Duration>>);

impl Host for Clock {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }
}

/// Tests for ten seconds a `program` that says how many seconds it takes. Also gives the time that all of it took.
fn timed(problem: Problem, style: Style, seed: u64, mut program: impl FnMut(&str) -> (f64, String)) -> (Report, f64) {
    let clock = Clock::default();
    let limits = Limits::hosted_by(clock.clone()).with_time(Duration::from_secs(10));
    let report = judge::test(problem, &Options::default().with_style(style), Some(seed), &limits, |input, patience| {
        let (seconds, output) = program(input);
        let time = Duration::from_secs_f64(seconds);
        *clock.0.lock().unwrap() += time.min(patience);
        Ok(if time > patience { Run::new(Ending::TimedOut, "", "") } else { Run::new(Ending::Finished, output, "") })
    });
    (report.unwrap(), clock.now().as_secs_f64())
}

fn right(problem: Problem, input: &str) -> String {
    judge::solve(problem, input.as_bytes(), &Options::default()).unwrap()
}

fn student(problem: Problem, slip: &str, input: &str) -> String {
    let number = match problem {
        Problem::Baseball => "17281",
        Problem::Cheating => "1014",
        _ => "3976",
    };
    answers(number, slip, input).iter().map(|answer| format!("{answer}\n")).collect()
}

fn with_slip(problem: Problem, slip: &str, seconds: f64) -> Report {
    timed(problem, Style::Judge, 1, |input| (seconds, student(problem, slip, input))).0
}

fn json(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap()
}

/// The numbers on a line of the input, counted from 0.
fn line(input: &str, at: usize) -> Vec<usize> {
    input.lines().nth(at).unwrap().split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn right_programs_pass_on_valid_inputs_up_to_the_largest() {
    for (problem, reach) in
        [(Problem::Baseball, "50 innings"), (Problem::Cheating, "100 cases, and rooms of up to 10 x 10")]
    {
        let report = with_slip(problem, "", 0.2);
        let text = report.to_string();
        assert!(report.passed() && text.contains(reach) && text.contains("as large as the judge allows"), "{text}");
    }
    // Only the header of the largest inputs is read here, since the student's way would take seconds.
    let mut largest = (0, 0);
    let problem = Problem::Counterattack;
    let (report, _) = timed(problem, Style::Judge, 1, |input| {
        largest = largest.max((line(input, 1)[0], line(input, 0)[0]));
        (0.1, if input.len() > 5 << 20 { right(problem, input) } else { student(problem, "", input) })
    });
    assert!(report.passed());
    assert_eq!(largest, (100_000, 100));
}

#[test]
fn typical_slips_are_shrunk_to_a_few_lines() {
    for (problem, slip, smallest) in [
        (Problem::Cheating, "one-diagonal", "1\n2 2\n.x\nx.\n"),
        (Problem::Cheating, "alternate-columns", "1\n1 4\n.xx.\n"),
        (Problem::Cheating, "best-not-reset", "2\n2 1\n.\n.\n1 1\n.\n"),
        (Problem::Counterattack, "passes-swapped", "1\n2 0 1 1 0\n0\n1\n1\n0\n"),
    ] {
        let report = with_slip(problem, slip, 0.001);
        let input = report.failing_input().unwrap();
        // Its mirror image is as small.
        assert_eq!(input.len(), smallest.len(), "{slip}: {report}");
        assert_eq!(json(&report)["expected"], right(problem, input));
        assert_eq!(json(&report)["got"], student(problem, slip, input));
        assert_eq!(report.to_string().contains("left over"), slip == "best-not-reset");
    }
    for slip in ["lead-off-reset", "runners-stay", "bats-first"] {
        let report = with_slip(Problem::Baseball, slip, 0.001);
        let input = report.failing_input().unwrap();
        assert_eq!(input.lines().count(), 3, "{slip}: {report}");
        let fails = |input: &str| student(Problem::Baseball, slip, input) != right(Problem::Baseball, input);
        assert!(fails(input), "{slip}: {report}");
        // Every hit is needed. The first match is the number of innings.
        for (at, _) in input.match_indices(['1', '2', '3', '4']).skip(1) {
            assert!(!fails(&format!("{}0{}", &input[..at], &input[at + 1..])), "{slip}: {report}");
        }
    }
}

#[test]
fn no_single_value_of_a_shrunk_input_can_be_lowered() {
    let problem = Problem::Counterattack;
    let is_hit = |input: &str| right(problem, input).lines().any(|answer| answer.parse::<u32>().unwrap() >= 777);
    let program = |input: &str| (0.001, if is_hit(input) { "0".into() } else { right(problem, input) });
    let (report, _) = timed(problem, Style::Judge, 1, program);
    let mut numbers: Vec<usize> = (1..6).flat_map(|at| line(report.failing_input().unwrap(), at)).collect();
    assert_eq!((numbers.remove(0), json(&report)["expected"].as_str()), (2, Some("777\n")));
    for at in (0..8).filter(|&at| numbers[at] > 0) {
        let mut lower = numbers.clone();
        lower[at] -= 1;
        let [l1, l2, s1, s2, p1, d1, p2, d2] = lower[..] else { panic!("{report}") };
        assert!(!is_hit(&format!("1\n2 {l1} {l2} {s1} {s2}\n{p1}\n{d1}\n{p2}\n{d2}\n")), "{report}");
    }
}

#[test]
fn slips_that_need_large_inputs_are_found() {
    let wide = with_slip(Problem::Cheating, "nine-columns", 0.001);
    assert_eq!(line(wide.failing_input().unwrap(), 1), [1, 10]);
    let long = with_slip(Problem::Counterattack, "short-array", 0.001);
    assert_eq!(line(long.failing_input().unwrap(), 1)[0], 1002);

    let high_score = with_slip(Problem::Baseball, "ten-bits", 0.3);
    assert!(line(high_score.failing_input().unwrap(), 0)[0] >= 43);
    let huge = with_slip(Problem::Counterattack, "small-infinity", 0.2);
    let text = huge.to_string();
    assert!(huge.is_abridged() && text.len() < 2000 && text.contains("cut short"), "{text}");
    assert_eq!(json(&huge)["input"].as_str(), huge.failing_input());
    assert_eq!(json(&huge)["shrunk"], false);
}

#[test]
fn a_seed_repeats_the_inputs() {
    let inputs = |seed| {
        let mut inputs = Vec::new();
        timed(Problem::Cheating, Style::Judge, seed, |input| {
            inputs.push(input.to_owned());
            (0.05, student(Problem::Cheating, "", input))
        });
        inputs
    };
    assert_eq!(inputs(1), inputs(1));
    assert_ne!(inputs(1), inputs(2));
}

#[test]
fn output_is_compared_as_the_judge_does() {
    type Layout = fn(String) -> String;
    let report = |style, layout: Layout| {
        timed(Problem::Cheating, style, 1, |input| (0.1, layout(right(Problem::Cheating, input)))).0
    };
    let harmless: [Layout; 3] =
        [|text| text.replace('\n', " \t\r\n"), |text| text.trim().into(), |text| text + "\n \n"];
    for layout in harmless {
        assert!(report(Style::Judge, layout).passed());
    }
    let near_misses: [(Layout, &str); 9] = [
        (|_| String::new(), "printed nothing"),
        (|text| text.replace('\n', " "), "line breaks"),
        (|text| text.replace('\n', ""), "line breaks"),
        (|text| format!(" {text}"), "line breaks"),
        (|text| format!("Case #1: {text}"), "add --codejam"),
        (|text| format!("How many? {text}"), "\"How many? 1\""),
        (|text| text.replace('\n', ".0\n"), "whole number"),
        (|text| text + "0\n", "2 numbers, and should print 1"),
        (|text| format!("-{text}"), "printed -1, and the right answer is 1"),
    ];
    for (layout, words) in near_misses {
        let text = report(Style::Judge, layout).to_string();
        assert!(text.contains(words), "{text}");
    }
    assert!(report(Style::CodeJam, |text| text).to_string().contains("must be like \"Case #1: 4\""));
}

#[test]
fn a_slow_program_is_not_a_hang_and_too_little_is_not_a_pass() {
    // A brute force that takes half a second an inning.
    let problem = Problem::Baseball;
    let (report, time) =
        timed(problem, Style::Judge, 1, |input| (line(input, 0)[0] as f64 / 2.0, right(problem, input)));
    assert_eq!(json(&report)["verdict"], "incomplete");
    assert!(report.to_string().starts_with("Too little") && time < 12.0, "{time}: {report}");

    // Reading the largest input would take this one 30 seconds.
    let problem = Problem::Counterattack;
    let (report, time) =
        timed(problem, Style::Judge, 1, |input| (0.03 + input.len() as f64 / 5e6, right(problem, input)));
    assert!(report.passed() && report.to_string().contains("was not reached") && time < 12.0, "{time}: {report}");
}

#[test]
fn a_hang_is_shrunk_but_never_to_an_input_that_is_just_slow() {
    let problem = Problem::Cheating;
    let widest = |input: &str| input.lines().filter(|row| row.starts_with(['.', 'x'])).map(str::len).max().unwrap();
    let hang = |seconds: fn(usize) -> f64| {
        timed(problem, Style::Judge, 1, |input| (seconds(widest(input)), right(problem, input)))
    };
    let (report, time) = hang(|columns| if columns >= 3 { 1e6 } else { 0.001 });
    assert_eq!((json(&report)["verdict"].as_str(), report.failing_input()), (Some("hang"), Some("1\n1 3\n...\n")));
    assert!(time < 15.0, "{time}");

    // Three columns never come up before four do.
    let (report, _) = hang(|columns| [0.001, 0.001, 0.001, 1.0].get(columns).copied().unwrap_or(1e6));
    assert!(widest(report.failing_input().unwrap()) >= 4, "{report}");
}

#[test]
fn a_run_that_is_cancelled_counts_for_nothing() {
    let limits = Limits::default();
    let report = judge::test(Problem::Cheating, &Options::default(), None, &limits, |_, _| {
        limits.cancel();
        Ok(Run::new(Ending::TimedOut, "", ""))
    });
    let report = report.unwrap();
    assert!(!report.passed() && report.failing_input().is_none());
    assert!(report.to_string().starts_with("Nothing was tested"));
}
