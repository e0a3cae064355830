//! The rules as clauses. There is a variable for each cohort and each seat that it may have.
//!
//! Some counts follow from the others, and are stated all the same. A solver cannot see in any time that 47 people do
//! not fit in 46 pairs of clashing seats, but it sees at once that 46 literals do not count to 47. So each *crowd* that
//! a rule keeps apart is also counted over a partition of its seats into cliques.

use super::cohorts::Cohort;
use crate::base::Meter;
use crate::base::solvers::Formula;
use crate::seats::assign::task::Task;
use crate::seats::assign::venue::{GroupId, PersonId, SeatId, SubjectId, TagId};
use crate::seats::capacity::{self, Graph, Node, cliques};
use crate::seats::model::RoomIndex;
use batsat::Lit;
use std::collections::BTreeMap;

/// A count that only repeats others is left out if it would take more clauses than this.
const LARGEST_EXTRA_COUNT: usize = 400_000;
/// Adding a clause takes about as long as a look at so many seats.
const WORK_OF_A_CLAUSE: usize = 20;

/// For each seat that some people may have, the literal that one of them does.
pub(super) type Seated = BTreeMap<SeatId, Lit>;

/// People who are counted together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Crowd {
    Subject(SubjectId),
    Need(SubjectId, TagId),
    Group(GroupId),
    Everyone,
}

pub(super) struct Encoder<'a, 'b> {
    pub task: Task<'a>,
    pub cohorts: &'b [Cohort],
    pub formula: &'b mut Formula<'a>,
    /// For each cohort, a literal for each of its seats.
    pub sits: Vec<Vec<Lit>>,
    pub meter: Meter<'a>,
}

impl Encoder<'_, '_> {
    /// `None` if the time ran out.
    pub(super) fn add_rules(&mut self) -> Option<()> {
        let mut crowds: BTreeMap<Crowd, Vec<usize>> = BTreeMap::new();
        for (at, cohort) in self.cohorts.iter().enumerate() {
            let lits: Vec<Lit> = cohort.seats.iter().map(|_| self.formula.fresh()).collect();
            if cohort.must_sit {
                self.spend(Formula::size_of_count(lits.len(), cohort.members.len()).saturating_add(lits.len()))?;
                self.formula.at_least(&lits, cohort.members.len());
            }
            self.sits.push(lits);
            for crowd in self.crowds_of(cohort.members[0]) {
                crowds.entry(crowd).or_default().push(at);
            }
        }
        for lits in self.by_seat(0..self.cohorts.len()).values() {
            self.spend(3 * lits.len())?;
            self.formula.at_most_one(lits);
        }
        crowds.into_iter().try_for_each(|(crowd, cohorts)| self.add_crowd(crowd, &cohorts))
    }

    /// `None` once the time is over.
    pub(super) fn spend(&mut self, clauses: usize) -> Option<()> {
        self.meter.allows(clauses * WORK_OF_A_CLAUSE).then_some(())
    }

    fn crowds_of(&self, person: PersonId) -> Vec<Crowd> {
        let venue = self.task.venue;
        let class = venue.class_of(person);
        let mut crowds = vec![Crowd::Subject(class.subject)];
        let needs = venue.tags.ids().filter(|&tag| class.wishes.needs.has(tag));
        crowds.extend(needs.map(|tag| Crowd::Need(class.subject, tag)));
        let groups = venue.people[person].groups.iter().filter(|&&group| venue.groups[group].members.len() > 1);
        crowds.extend(groups.map(|&group| Crowd::Group(group)));
        crowds.extend(venue.is_mixed().then_some(Crowd::Everyone));
        crowds
    }

    fn by_seat(&self, cohorts: impl IntoIterator<Item = usize>) -> BTreeMap<SeatId, Vec<Lit>> {
        let mut by_seat: BTreeMap<SeatId, Vec<Lit>> = BTreeMap::new();
        for at in cohorts {
            for (&seat, &lit) in self.cohorts[at].seats.iter().zip(&self.sits[at]) {
                by_seat.entry(seat).or_default().push(lit);
            }
        }
        by_seat
    }

    pub(super) fn seated(&mut self, cohorts: impl IntoIterator<Item = usize>) -> Seated {
        self.by_seat(cohorts).into_iter().map(|(seat, lits)| (seat, self.formula.any(&lits))).collect()
    }

    fn add_crowd(&mut self, crowd: Crowd, cohorts: &[usize]) -> Option<()> {
        let Task { venue, graphs, limits, .. } = self.task;
        let seated = self.seated(cohorts.iter().copied());
        let mut rooms: Vec<RoomIndex> = seated.keys().map(|&seat| venue.seats.room_of(seat)).collect();
        rooms.dedup();
        let mut parts = Vec::new();
        for room in rooms {
            let graph = match crowd {
                Crowd::Subject(_) | Crowd::Need(..) => &graphs[room],
                Crowd::Group(_) => venue.apart_graph(room, limits)?,
                Crowd::Everyone => {
                    parts.extend(seated.range(venue.seats.in_room(room)).map(|(_, &lit)| lit));
                    continue;
                }
            };
            // A need's clashes are among those of its subject.
            if !matches!(crowd, Crowd::Need(..)) {
                self.add_clashes(room, graph, &seated)?;
            }
            let in_room = self.cliques_in_use(room, graph, &seated);
            if matches!(crowd, Crowd::Subject(_)) {
                self.add_capacity(room, &in_room);
            }
            parts.extend(in_room);
        }
        let people = cohorts.iter().map(|&at| &self.cohorts[at]).filter(|cohort| cohort.must_sit);
        let people: usize = people.map(|cohort| cohort.members.len()).sum();
        let size = Formula::size_of_count(parts.len(), people);
        if size <= LARGEST_EXTRA_COUNT && people > 1 {
            self.spend(size)?;
            self.formula.at_least(&parts, people);
        }
        Some(())
    }

    fn add_clashes(&mut self, room: RoomIndex, graph: &Graph, seated: &Seated) -> Option<()> {
        let seats = &self.task.venue.seats;
        for (&seat, &lit) in seated.range(seats.in_room(room)) {
            for other in seats.near(graph, seat).filter(|&other| other > seat) {
                self.spend(1)?;
                if let Some(&other) = seated.get(&other) {
                    self.formula.add([!lit, !other]);
                }
            }
        }
        Some(())
    }

    /// For each of as few cliques as can be found to cover the crowd's seats, the literal that it has one of the crowd.
    fn cliques_in_use(&mut self, room: RoomIndex, graph: &Graph, seated: &Seated) -> Vec<Lit> {
        let seats = &self.task.venue.seats;
        let nodes: Vec<Node> = seated.range(seats.in_room(room)).map(|(&seat, _)| seats.local(seat).1).collect();
        let mut parts = cliques(graph, &nodes);
        if parts.iter().all(|clique| clique.len() <= 2) {
            let pairs = capacity::most(graph, &nodes, 0, self.task.limits).pairs;
            if nodes.len() - pairs.len() < parts.len() {
                let is_paired = graph.marks(pairs.as_flattened());
                let single = nodes.iter().filter(|&&seat| !is_paired[seat]).map(|&seat| vec![seat]);
                parts = pairs.iter().map(Vec::from).chain(single).collect();
            }
        }
        let lits = |clique: &Vec<Node>| Vec::from_iter(clique.iter().map(|&seat| seated[&seats.global(room, seat)]));
        parts.iter().map(|clique| self.formula.any(&lits(clique))).collect()
    }

    /// Where cliques do not show a room's capacity, the sweep's proof of it is handed on.
    fn add_capacity(&mut self, room: RoomIndex, cliques: &[Lit]) {
        let bound = self.task.capacities[room].bound;
        if Formula::size_of_count(cliques.len(), bound) <= LARGEST_EXTRA_COUNT {
            self.formula.at_most(cliques, bound);
        }
    }

    /// No room has more people than its quota.
    pub(super) fn add_quotas(&mut self) -> Option<()> {
        let seated = self.seated(0..self.cohorts.len());
        for room in self.task.venue.rooms() {
            let lits: Vec<Lit> = seated.range(self.task.venue.seats.in_room(room)).map(|(_, &lit)| lit).collect();
            let quota = self.task.filling.quota[room];
            let size = Formula::size_of_count(lits.len(), quota);
            if size <= LARGEST_EXTRA_COUNT {
                self.spend(size)?;
                self.formula.at_most(&lits, quota);
            }
        }
        Some(())
    }

    /// For each student who could keep their seat, the literal that they do: that their cohort has it.
    pub(super) fn stays(&self) -> Vec<Lit> {
        let mut stays = Vec::new();
        for (cohort, lits) in self.cohorts.iter().zip(&self.sits) {
            let held = cohort.members.iter().filter_map(|&person| self.task.venue.people[person].held);
            stays.extend(held.filter_map(|seat| cohort.seats.binary_search(&seat).ok()).map(|at| lits[at]));
        }
        stays
    }
}
