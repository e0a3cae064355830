//! Which entries of several files are one person's: those with one id, or else those with one name.

use super::doubts::{Doubt, Doubts};
use super::ids::are_of_one_kind;
use super::member::{At, Person};
use crate::read::lineup::entry::{Entry, Source};
use crate::read::lineup::names::{Spelling, plain};
use rustc_hash::{FxHashMap, FxHashSet};

/// No more pairs of names than this are compared for slips in the second file, half as many in the third, and so on.
const MOST_PAIRS: usize = 1_000_000;
/// No more namesakes than this are told apart.
const MOST_NAMESAKES: usize = 20;

pub(super) fn people(sources: &[Source], doubts: &mut Doubts) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        let shares_ids = sources[..file].iter().map(|earlier| are_of_one_kind(earlier, source)).collect();
        let found = vec![None; source.entries.len()];
        let mut join = Join { sources, people: &people, file, shares_ids, found, taken: FxHashSet::default(), doubts };
        join.match_ids();
        join.match_names();
        join.warn_of_near_names();
        for (entry, person) in join.found.into_iter().enumerate() {
            match person {
                Some(person) => people[person].push(At { file, entry }),
                None => people.push(vec![At { file, entry }]),
            }
        }
    }
    people
}

/// One more file, against the people of those before it.
struct Join<'a> {
    sources: &'a [Source],
    people: &'a [Person],
    file: usize,
    /// For each earlier file, whether its ids are of this one's kind.
    shares_ids: Vec<bool>,
    /// The person of each entry.
    found: Vec<Option<usize>>,
    taken: FxHashSet<usize>,
    doubts: &'a mut Doubts,
}

impl<'a> Join<'a> {
    fn entry(&self, entry: usize) -> &'a Entry {
        &self.sources[self.file].entries[entry]
    }

    fn take(&mut self, entry: usize, person: usize) {
        self.found[entry] = Some(person);
        self.taken.insert(person);
    }

    fn unmatched(&self) -> Vec<usize> {
        (0..self.found.len()).filter(|&entry| self.found[entry].is_none()).collect()
    }

    /// A person's entries that have an id of this file's kind.
    fn identified(&self, person: usize) -> impl Iterator<Item = At> {
        self.people[person].iter().copied().filter(|at| self.shares_ids[at.file] && !at.of(self.sources).id.is_empty())
    }

    fn is_loose(&self, at: At) -> bool {
        self.sources[at.file].has_loose_ids || self.sources[self.file].has_loose_ids
    }

    fn match_ids(&mut self) {
        let identified = (0..self.people.len()).flat_map(|person| self.identified(person).map(move |at| (person, at)));
        let by_id: FxHashMap<&str, _> = identified.map(|found| (found.1.of(self.sources).id.as_str(), found)).collect();
        for entry in self.unmatched() {
            let own = self.entry(entry);
            let Some(&(person, at)) = by_id.get(own.id.as_str()).filter(|(person, _)| !self.taken.contains(person))
            else {
                continue;
            };
            let known = at.of(self.sources);
            let is_nameless = known.name == known.id || own.name == own.id;
            let is_near = is_nameless || Spelling::of(&known.name).is_near(&Spelling::of(&own.name));
            if is_near || !self.is_loose(at) {
                self.take(entry, person);
            }
            if !is_near {
                let doubt = if self.is_loose(at) { Doubt::NumberReused } else { Doubt::OneIdTwoNames };
                self.doubts.note(doubt, self.file, [&known.name, &own.name]);
            }
        }
    }

    fn match_names(&mut self) {
        let mut by_name: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (person, entries) in self.people.iter().enumerate() {
            for name in entries.iter().map(|at| plain(&at.of(self.sources).name)).collect::<FxHashSet<_>>() {
                by_name.entry(name).or_default().push(person);
            }
        }
        let mut rivals: FxHashMap<String, usize> = FxHashMap::default();
        for entry in self.unmatched() {
            *rivals.entry(plain(&self.entry(entry).name)).or_default() += 1;
        }
        for entry in self.unmatched() {
            let own = self.entry(entry);
            let name = plain(&own.name);
            let Some(namesakes) = by_name.get(&name) else { continue };
            let is_possible = |person: &usize| !self.taken.contains(person) && !self.is_another(own, *person);
            let possible: Vec<usize> = namesakes.iter().copied().take(MOST_NAMESAKES).filter(is_possible).collect();
            match self.choose(own, &possible, rivals[&name] > 1) {
                Some(person) => {
                    self.take(entry, person);
                    if own.id.is_empty() && own.name.chars().all(char::is_numeric) {
                        self.doubts.note(Doubt::ByShirt, self.file, [&own.name]);
                    }
                }
                None => self.doubts.note(Doubt::Namesakes, self.file, [&own.name]),
            }
        }
    }

    /// Whether an id or a year of birth shows that the entry is not this person's.
    fn is_another(&self, own: &Entry, person: usize) -> bool {
        let has_other_id = |at: At| !own.id.is_empty() && !self.is_loose(at) && at.of(self.sources).id != own.id;
        let year = |entry: &Entry| entry.born.parse::<u32>().ok().filter(|year| (1800..3000).contains(year));
        // Sites reckon a season's age on different days.
        let is_older =
            |at: &At| year(own).zip(year(at.of(self.sources))).is_some_and(|(one, two)| one.abs_diff(two) > 1);
        self.identified(person).any(has_other_id) || self.people[person].iter().any(is_older)
    }

    /// Among namesakes, the only one with the entry's counts, date of birth or team.
    fn choose(&self, own: &Entry, possible: &[usize], has_rivals: bool) -> Option<usize> {
        let is_listed = |person: usize| self.people[person].iter().all(|at| self.sources[at.file].is_list);
        // A list has no counts to give to the wrong one, so its namesakes go in order.
        if possible.len() == 1 && !has_rivals || self.sources[self.file].is_list || is_listed(*possible.first()?) {
            return possible.first().copied();
        }
        let signs: [fn(&Entry, &Entry) -> bool; 3] = [
            |one, other| one.counts() == other.counts(),
            |one, other| !one.born.is_empty() && one.born == other.born,
            |one, other| !one.team.is_empty() && one.team == other.team,
        ];
        signs.into_iter().find_map(|is_shared| {
            let has_sign = |person: &&usize| self.people[**person].iter().any(|at| is_shared(at.of(self.sources), own));
            let mut signed = possible.iter().filter(has_sign);
            let rivals = self.sources[self.file].entries.iter().filter(|rival| rival.name == own.name);
            let is_telling = rivals.take(MOST_NAMESAKES).filter(|rival| is_shared(rival, own)).count() == 1;
            signed.next().copied().filter(|_| is_telling && signed.next().is_none())
        })
    }

    fn warn_of_near_names(&mut self) {
        let absent: Vec<usize> = (0..self.people.len()).filter(|person| !self.taken.contains(person)).collect();
        let new = self.unmatched();
        if absent.len().saturating_mul(new.len()) > MOST_PAIRS / self.file.max(1) {
            return;
        }
        let name = |person: usize| &self.people[person][0].of(self.sources).name;
        let absent: Vec<_> =
            absent.into_iter().map(|person| (person, name(person), Spelling::of(name(person)))).collect();
        for entry in new {
            let own = self.entry(entry);
            let spelling = Spelling::of(&own.name);
            for (person, name, known) in &absent {
                if spelling.is_near(known) && plain(name) != plain(&own.name) && !self.is_another(own, *person) {
                    self.doubts.note(Doubt::NearNames, self.file, [name, &own.name]);
                }
            }
        }
    }
}
