//! Which input comes next, and what has been covered.
//!
//! A fixed list comes first: small edge cases, random inputs that grow, large edge cases, and the judge's largest
//! input. After it, random inputs never end. An input that there is no time for is passed over.

use super::edges;
use super::mix::Mix;
use crate::judge::input::Input;
use crate::judge::problem::Problem;

/// Enough to catch most slips before a slow program has spent its time on large inputs.
const SMALL_RANDOM_INPUTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Edge,
    Growing,
    Heaviest,
    Endless,
}

pub(super) struct Step {
    pub input: Input,
    stage: Stage,
}

#[derive(Debug, Clone)]
pub(super) struct Coverage {
    pub problem: Problem,
    pub tried: usize,
    pub edges_tried: usize,
    pub edges: usize,
    /// The random inputs up to the largest case that are still to be tried.
    growing_left: usize,
    /// The inputs of many of the largest cases that are still to be tried.
    heaviest_left: usize,
    /// The most innings or cases in an input.
    pub most_cases: usize,
    /// The rows and columns of the largest case.
    pub largest_case: (usize, usize),
}

impl Coverage {
    /// Whether every edge case was tried, and random inputs up to the largest case.
    pub(super) fn is_enough(&self) -> bool {
        self.edges_tried == self.edges && self.growing_left == 0
    }

    pub(super) fn has_largest_input(&self) -> bool {
        self.is_enough() && self.heaviest_left == 0
    }
}

pub(super) struct Schedule {
    listed: Vec<Step>,
    mix: Mix,
    coverage: Coverage,
}

impl Schedule {
    pub(super) fn new(problem: Problem, seed: u64) -> Self {
        let mut mix = Mix::new(problem, seed);
        let mut listed = Vec::new();
        let mut add = |stage, inputs: Vec<Input>| listed.extend(inputs.into_iter().map(|input| Step { input, stage }));
        add(Stage::Edge, edges::small(problem));
        add(Stage::Growing, (0..SMALL_RANDOM_INPUTS).map(|_| mix.small()).collect());
        add(Stage::Growing, mix.growing());
        add(Stage::Edge, edges::large(problem));
        add(Stage::Heaviest, mix.heaviest());

        let count = |stage| listed.iter().filter(|step| step.stage == stage).count();
        let coverage = Coverage {
            problem,
            tried: 0,
            edges_tried: 0,
            edges: count(Stage::Edge),
            growing_left: count(Stage::Growing),
            heaviest_left: count(Stage::Heaviest),
            most_cases: 0,
            largest_case: (0, 0),
        };
        Self { listed, mix, coverage }
    }

    /// `fits` must allow the smallest inputs.
    pub(super) fn next(&mut self, fits: impl Fn(&Input) -> bool) -> Step {
        if let Some(at) = self.listed.iter().position(|step| fits(&step.input)) {
            return self.listed.remove(at);
        }
        loop {
            let input = self.mix.any();
            if fits(&input) {
                return Step { input, stage: Stage::Endless };
            }
        }
    }

    /// Counts a step whose run came to an end.
    pub(super) fn count(&mut self, step: &Step) {
        let coverage = &mut self.coverage;
        coverage.tried += 1;
        match step.stage {
            Stage::Edge => coverage.edges_tried += 1,
            Stage::Growing => coverage.growing_left -= 1,
            Stage::Heaviest => coverage.heaviest_left -= 1,
            Stage::Endless => {}
        }
        coverage.most_cases = coverage.most_cases.max(step.input.cases.len());
        let shapes = step.input.cases.iter().map(|case| (case.rows.len(), case.columns()));
        let largest = shapes.chain([coverage.largest_case]).max_by_key(|(rows, columns)| rows * columns);
        coverage.largest_case = largest.unwrap_or_default();
    }

    pub(super) fn coverage(self) -> Coverage {
        self.coverage
    }
}
