//! A first deal of versions: the best of some regular patterns, turns along each row, a colouring by
//! backtracking, and a hint.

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
    let starts =
        PATTERNS.into_iter().map(lay).chain(colour(scorer)).chain([hinted.collect()]).chain(along_rows(scorer));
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

/// Versions by turns along each run of students who sit side by side, however the rows bend. `None` if nobody does.
fn along_rows(scorer: &Scorer) -> Option<Deal> {
    let has_company = |&sitter: &Sitter| scorer.beside(sitter).next().is_some();
    scorer.sitters().find(has_company)?;
    let mut deal = scorer.kept.clone();
    let mut counts: IndexVec<Version, usize> = index_vec![0; scorer.targets.len()];
    // A run is dealt outward from a kept version, if it has one.
    let mut waiting: Vec<Sitter> = scorer.sitters().collect();
    waiting.sort_by_key(|&sitter| scorer.kept[sitter].is_some());
    let mut is_dealt: IndexVec<Sitter, bool> = index_vec![false; deal.len()];
    while let Some(sitter) = waiting.pop() {
        if is_dealt[sitter] {
            continue;
        }
        let drawbacks = |&version: &Version| {
            let alike = scorer.beside(sitter).filter(|&other| deal[other] == Some(version)).count();
            (alike, counts[version] as i64 - scorer.targets[version] as i64)
        };
        let version = deal[sitter].or_else(|| counts.indices().min_by_key(drawbacks))?;
        deal[sitter] = Some(version);
        counts[version] += 1;
        is_dealt[sitter] = true;
        waiting.extend(scorer.beside(sitter));
    }
    deal.into_iter().collect()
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
