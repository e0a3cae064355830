//! The counts that two files both have.
//!
//! One batter may well have the same line in two games, but a whole team does not. So rows are repeats if most of those
//! that could be are, or if they are one year's. Whatever else may overlap is added up, with a warning.

use super::doubts::{Doubt, Doubts};
use super::member::Person;
use crate::lineup::Rates;
use crate::read::lineup::entry::{Entry, MOST_IN_A_GAME, Source, Stretch};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// Sites differ by this share of a season's plate appearances, since some leave out sacrifices and hit batters.
const UNCOUNTED: f64 = 0.08;
/// So many batters seldom all have at least as much of everything by chance, unless the other file is far smaller.
const FEWEST_TO_GROW: usize = 5;
/// Fewer will do if every line is too long for one game. It is short lines that so often differ in nothing.
const FEWEST_SEASONS_TO_GROW: usize = 4;
const FAR_SMALLER: f64 = 0.4;
/// Fewer batters than these may be the sums of their other rows by chance.
const FEWEST_SUMS: usize = 4;
/// A row is compared with no more of the other file's rows for its game than this.
const MOST_COMPARED: usize = 200;

pub(super) fn count_once(sources: &mut [Source], people: &[Person], doubts: &mut Doubts) {
    drop_sums_of_files(sources, people, doubts);
    // For each two files, the entries that one person has in them.
    let mut shared = BTreeMap::<_, Vec<_>>::new();
    for person in people {
        for (place, later) in person.iter().enumerate() {
            for earlier in &person[..place] {
                shared.entry((later.file, earlier.file)).or_default().push((earlier.entry, later.entry));
            }
        }
    }
    for ((file, earlier_file), pairs) in shared {
        let (before, rest) = sources.split_at_mut(file);
        let (earlier, later) = (&before[earlier_file].entries, &mut rest[0].entries);
        let mut note = |doubt, name: &String| doubts.note(doubt, file, [name]);
        let mut pairs: Vec<(&Entry, usize)> = pairs.into_iter().map(|(one, other)| (&earlier[one], other)).collect();
        pairs.retain(|&(one, other)| !one.stretches.is_empty() && !later[other].stretches.is_empty());

        let repeats: Vec<Repeats> = pairs.iter().map(|&(one, other)| Repeats::of(one, &later[other])).collect();
        let is_copy = are_most(&repeats);
        let has_grown = !is_copy && has_grown(pairs.iter().map(|&(one, other)| (one, &later[other])));
        for ((one, other), Repeats { mut rows, .. }) in pairs.into_iter().zip(repeats) {
            let other = &mut later[other];
            rows.retain(|&row| is_copy || shares_a_year(one, &other.stretches[row]) && is_long(&other.stretches[row]));
            if !rows.is_empty() {
                note(Doubt::Repeated, &other.name);
            }
            let all = std::mem::take(&mut other.stretches).into_iter().enumerate();
            other.stretches = all.filter(|(row, _)| !rows.contains(row)).map(|(_, stretch)| stretch).collect();
            if other.stretches.iter().any(|stretch| shares_a_year(one, stretch)) {
                note(Doubt::SameYear, &other.name);
            } else if has_grown {
                note(Doubt::Grown, &other.name);
            }
        }
    }
}

/// Empties a file that is the sum of several others, as a season's is beside those of its games.
fn drop_sums_of_files(sources: &mut [Source], people: &[Person], doubts: &mut Doubts) {
    for file in 0..sources.len() {
        let mut sums = Vec::new();
        let mut shared = 0;
        let mut has_several_parts = false;
        for person in people {
            let Some(&own) = person.iter().find(|at| at.file == file) else { continue };
            let others = person.iter().filter(|at| at.file != file).map(|at| at.of(sources).counts());
            let parts: Vec<Rates> = others.filter(|counts| counts.total() > 0.0).collect();
            shared += usize::from(!parts.is_empty());
            let (whole, sum) = (own.of(sources).counts(), parts.iter().copied().fold(Rates::default(), Rates::plus));
            if !parts.is_empty() && are_alike(whole, sum) {
                has_several_parts |= parts.len() > 1;
                sums.push(own.entry);
            }
        }
        if has_several_parts && sums.len() >= FEWEST_SUMS && 4 * sums.len() >= 3 * shared {
            for entry in sums {
                let entry = &mut sources[file].entries[entry];
                entry.stretches.clear();
                doubts.note(Doubt::Repeated, file, [&entry.name]);
            }
        }
    }
}

/// The rows of a later entry that an earlier one has too.
struct Repeats {
    rows: FxHashSet<usize>,
    /// How many could have been, by their years and games.
    possible: usize,
    appearances: f64,
}

impl Repeats {
    fn of(earlier: &Entry, later: &Entry) -> Self {
        // A log of games and the season's table have the same sum.
        let are_of_one_time = later.stretches.iter().all(|row| may_share_a_year(&earlier.stretches[0], row));
        if are_of_one_time && later.counts().total() > MOST_IN_A_GAME && are_alike(earlier.counts(), later.counts()) {
            let rows = (0..later.stretches.len()).collect();
            return Self { rows, possible: later.stretches.len(), appearances: later.counts().total() };
        }
        let mut by_game: FxHashMap<&str, Vec<&Stretch>> = FxHashMap::default();
        for stretch in &earlier.stretches {
            by_game.entry(&stretch.game).or_default().push(stretch);
        }
        let mut repeats = Self { rows: FxHashSet::default(), possible: 0, appearances: 0.0 };
        for (row, stretch) in later.stretches.iter().enumerate() {
            let of_game = by_game.get(stretch.game.as_str()).into_iter().flatten().take(MOST_COMPARED);
            let mut rivals = of_game.filter(|rival| may_share_a_year(rival, stretch)).peekable();
            repeats.possible += usize::from(rivals.peek().is_some());
            if rivals.any(|rival| are_alike(rival.counts, stretch.counts)) {
                repeats.rows.insert(row);
                repeats.appearances += stretch.counts.total();
            }
        }
        repeats.possible = repeats.possible.min(earlier.stretches.len());
        repeats
    }
}

/// Three in four, and more than one batter's game.
fn are_most(repeats: &[Repeats]) -> bool {
    let found: usize = repeats.iter().map(|repeats| repeats.rows.len()).sum();
    let possible: usize = repeats.iter().map(|repeats| repeats.possible).sum();
    4 * found >= 3 * possible && repeats.iter().map(|repeats| repeats.appearances).sum::<f64>() > MOST_IN_A_GAME
}

fn is_long(stretch: &Stretch) -> bool {
    stretch.counts.total() > MOST_IN_A_GAME
}

fn may_share_a_year(one: &Stretch, other: &Stretch) -> bool {
    one.year.is_empty() || other.year.is_empty() || one.year == other.year
}

/// Whether the entry has a row of that year, and neither is just for some other game.
fn shares_a_year(entry: &Entry, stretch: &Stretch) -> bool {
    let is_season = |row: &Stretch| row.game.is_empty() && is_long(row);
    let overlaps =
        |own: &Stretch| is_season(own) || is_season(stretch) || !own.game.is_empty() && own.game == stretch.game;
    !stretch.year.is_empty()
        && entry.stretches.iter().take(MOST_COMPARED).any(|own| own.year == stretch.year && overlaps(own))
}

fn hits(counts: Rates) -> [f64; 4] {
    [counts.single, counts.double, counts.triple, counts.home_run]
}

fn are_alike(one: Rates, other: Rates) -> bool {
    let slack = (UNCOUNTED * one.total()).floor();
    hits(one) == hits(other) && (one.total() - other.total()).abs() <= slack && (one.walk - other.walk).abs() <= slack
}

/// Whether one file looks like the other, saved again later in the season.
fn has_grown<'e>(pairs: impl Iterator<Item = (&'e Entry, &'e Entry)>) -> bool {
    let undated = pairs.filter(|(one, other)| may_share_a_year(&one.stretches[0], &other.stretches[0]));
    let counts: Vec<[Rates; 2]> = undated.map(|(one, other)| [one.counts(), other.counts()]).collect();
    let parts = |all: Rates| hits(all).into_iter().chain([all.walk, all.strikeout + all.out_in_play + all.error]);
    let total = |side: usize| counts.iter().map(|pair| pair[side].total()).sum::<f64>();
    let is_within = |small: usize, large: usize| {
        let has_all = |pair: &[Rates; 2]| parts(pair[small]).zip(parts(pair[large])).all(|(part, whole)| part <= whole);
        counts.iter().all(has_all) && total(small) >= FAR_SMALLER * total(large)
    };
    let are_seasons = counts.iter().flatten().all(|line| line.total() > MOST_IN_A_GAME);
    let fewest = if are_seasons { FEWEST_SEASONS_TO_GROW } else { FEWEST_TO_GROW };
    counts.len() >= fewest && (is_within(0, 1) || is_within(1, 0))
}
