//! A first deal of versions: the best of some regular patterns, a colouring by backtracking, and a hint.

use super::score::{Deal, Scorer, Sitter, Version};
use crate::seats::capacity::Node;
use crate::seats::model::Shape;
use index_vec::{IndexVec, index_vec};

/// Columns are counted round from this, so that none is negative. Every small period divides it.
const COLUMN_CYCLE: f64 = 5040.0;
/// The colouring gives up after so many steps for each student, and so many besides.
const STEPS_PER_SITTER: usize = 100;
const EXTRA_STEPS: usize = 10_000;

#[derive(Clone, Copy)]
struct Cell {
    column: usize,
    row: usize,
}

#[derive(Clone, Copy)]
enum Pattern {
    /// Four versions in every block of 2 x 2.
    Blocks,
    /// The next version after every `width` columns, with each row moved on by `shift` versions.
    Stripes { width: usize, shift: usize },
}

/// Stripes two columns wide suit a room where every other column is empty.
const PATTERNS: [Pattern; 6] = [
    Pattern::Blocks,
    Pattern::Stripes { width: 1, shift: 1 },
    Pattern::Stripes { width: 2, shift: 1 },
    Pattern::Stripes { width: 1, shift: 2 },
    Pattern::Stripes { width: 2, shift: 2 },
    Pattern::Stripes { width: 1, shift: 3 },
];

impl Pattern {
    fn version(self, Cell { column, row }: Cell, versions: usize) -> Version {
        let number = match self {
            Self::Blocks => column % 2 * 2 + row % 2,
            Self::Stripes { width, shift } => column / width + shift * row,
        };
        Version::new(number % versions)
    }
}

pub(super) fn best(
    scorer: &Scorer,
    shape: &Shape<'_>,
    seats: &IndexVec<Sitter, Node>,
    hint: &IndexVec<Sitter, Option<Version>>,
) -> Deal {
    let versions = scorer.targets.len();
    let cells: IndexVec<Sitter, Cell> =
        seats.iter_enumerated().map(|(sitter, &seat)| cell(shape, sitter, seat)).collect();
    let lay = |pattern: Pattern| -> Deal {
        let version = |sitter: Sitter| scorer.kept[sitter].unwrap_or(pattern.version(cells[sitter], versions));
        scorer.sitters().map(version).collect()
    };
    let hinted = scorer.sitters().map(|sitter| scorer.kept[sitter].or(hint[sitter]).unwrap_or(Version::new(0)));
    let starts = PATTERNS.into_iter().map(lay).chain(colour(scorer)).chain([hinted.collect()]);
    starts.min_by(|a, b| scorer.cost(a).total_cmp(&scorer.cost(b))).unwrap_or_default()
}

fn cell(shape: &Shape<'_>, sitter: Sitter, seat: Node) -> Cell {
    let seat = &shape.room.seats[seat.in_room()];
    match seat.at {
        Some(point) => {
            let column = (point.x / shape.spacing.width).round().rem_euclid(COLUMN_CYCLE);
            Cell { column: column as usize, row: seat.row }
        }
        // Movable chairs are taken as one long row.
        None => Cell { column: sitter.index(), row: 0 },
    }
}

/// Versions with no touching pair alike, by backtracking outward from student to student, within a fixed effort.
fn colour(scorer: &Scorer) -> Option<Deal> {
    let mut order = outward(scorer);
    order.retain(|&sitter| scorer.kept[sitter].is_none());
    let mut deal = scorer.kept.clone();
    let mut depth = 0;
    for _ in 0..STEPS_PER_SITTER * deal.len() + EXTRA_STEPS {
        let Some(&sitter) = order.get(depth) else { return deal.into_iter().collect() };
        // A student who has a version was backtracked to, and tries those after it.
        let first_untried = deal[sitter].map_or(0, |version| version.index() + 1);
        let is_unshared = |&version: &Version| scorer.touching(sitter).all(|other| deal[other] != Some(version));
        deal[sitter] = (first_untried..scorer.targets.len()).map(Version::new).find(is_unshared);
        depth = if deal[sitter].is_some() { depth + 1 } else { depth.checked_sub(1)? };
    }
    None
}

/// Everyone, breadth first through touching seats, so that a dead end shows soon after the choice that made it.
fn outward(scorer: &Scorer) -> Vec<Sitter> {
    let mut is_listed: IndexVec<Sitter, bool> = index_vec![false; scorer.kept.len()];
    let mut order = Vec::new();
    let mut next = 0;
    for first in scorer.sitters() {
        if !is_listed[first] {
            is_listed[first] = true;
            order.push(first);
        }
        while let Some(&sitter) = order.get(next) {
            next += 1;
            for other in scorer.touching(sitter) {
                if !is_listed[other] {
                    is_listed[other] = true;
                    order.push(other);
                }
            }
        }
    }
    order
}
