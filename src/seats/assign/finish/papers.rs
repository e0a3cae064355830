//! Chooses seats and versions together, so that as few students as can be have the same paper as someone beside them,
//! and then as anyone whose seat touches theirs.
//!
//! The versions are first dealt to the seats as they are. If some that touch are left alike, two things are tried. One
//! starts afresh in *layers* of seats that don't touch, a layer for each version. The other lets each student carry
//! their version while the local search moves them.

use super::versions::{Dealer, Sitter, Version};
use crate::base::{Random, Result};
use crate::seats::assign::board::{Board, Carried};
use crate::seats::assign::local::{polish, repair};
use crate::seats::assign::score::{Rank, Score};
use crate::seats::assign::start;
use crate::seats::assign::task::{Seating, Task};
use crate::seats::assign::venue::{ByRoom, PersonId, SeatId, SubjectId};
use crate::seats::capacity::{Graph, Node};
use crate::seats::model::{RoomIndex, Rule};
use index_vec::{IndexVec, index_vec};
use std::collections::BTreeMap;

type BySeat = IndexVec<SeatId, Option<Version>>;

pub(super) struct Papers {
    /// They go with the seats, so that students can still change places.
    pub versions: BySeat,
    /// The touching pairs who have the same paper.
    pub pairs_alike: usize,
    /// Those of them who sit side by side.
    pairs_beside: usize,
}

/// Changes the seating only if it `may_move` anyone.
pub(super) fn deal(task: Task<'_>, seating: &mut Seating, versions: usize, may_move: bool) -> Result<Papers> {
    let venue = task.venue;
    let touching = venue.seats.shapes.iter().map(|shape| Graph::under(shape, Rule::Around)).collect::<Result<_>>()?;
    let office = Office { task, versions, touching };
    let mut random = Random::new(task.seed);
    let mut best = office.deal(seating, &index_vec![None; venue.seats.len()]);
    for from_layers in [true, false] {
        if best.pairs_alike == 0 || versions == 1 || !may_move || task.limits.is_over() {
            break;
        }
        let other = match from_layers {
            true => office.in_layers(seating, &mut random),
            false => Some(office.moved_apart(seating, &best, &mut random)),
        };
        let Some((other, hint)) = other else { continue };
        let papers = office.deal(&other, &hint);
        if (papers.pairs_beside, papers.pairs_alike) < (best.pairs_beside, best.pairs_alike) {
            best = papers;
            *seating = other;
        }
    }
    Ok(best)
}

struct Office<'a> {
    task: Task<'a>,
    versions: usize,
    touching: ByRoom<Graph>,
}

impl Office<'_> {
    /// Deals packet by packet. The `hint` is one more deal to start from.
    fn deal(&self, seating: &Seating, hint: &BySeat) -> Papers {
        let Task { venue, seed, limits, .. } = self.task;
        let mut packets: BTreeMap<(SubjectId, RoomIndex), BTreeMap<SeatId, PersonId>> = BTreeMap::new();
        for (person, &seat) in seating.seat_of.iter_enumerated().take(venue.problem.students().len()) {
            let packet = (venue.class_of(person).subject, venue.seats.room_of(seat));
            packets.entry(packet).or_default().insert(seat, person);
        }
        let mut papers = Papers { versions: index_vec![None; venue.seats.len()], pairs_alike: 0, pairs_beside: 0 };
        let mut dealers = BTreeMap::new();
        for ((subject, room), sitters) in packets {
            let dealer = dealers.entry(subject).or_insert_with(|| Dealer::new(self.versions, seed, limits));
            let seats: IndexVec<Sitter, Node> = sitters.keys().map(|&seat| venue.seats.local(seat).1).collect();
            let kept = sitters.iter().map(|(&seat, &person)| dealer.version(self.earlier_version(person, seat)?));
            let hinted = sitters.keys().map(|&seat| hint[seat]).collect();
            let deal = dealer.deal(&venue.seats.shapes[room], &seats, kept.collect(), hinted);
            for (&seat, version) in sitters.keys().zip(deal) {
                // Each pair is counted when its second is dealt.
                let near = venue.seats.near(&self.touching[room], seat).filter(|other| sitters.contains_key(other));
                for other in near.filter(|&other| papers.versions[other] == Some(version)) {
                    papers.pairs_alike += 1;
                    papers.pairs_beside += usize::from(venue.seats.is_beside(seat, other));
                }
                papers.versions[seat] = Some(version);
            }
        }
        papers
    }

    /// The version that a student had, if they had this very seat.
    fn earlier_version(&self, person: PersonId, seat: SeatId) -> Option<u32> {
        let own = &self.task.venue.people[person];
        own.student()?.earlier.as_ref()?.version.filter(|_| own.earlier == Some(seat))
    }

    /// Another seating that is as good as this one, and a version for most of its seats.
    fn in_layers(&self, seating: &Seating, random: &mut Random) -> Option<(Seating, BySeat)> {
        let task = Task { ceiling: seating.score.as_ceiling(Rank::Distance), ..self.task };
        let venue = task.venue;
        if venue.is_mixed() || venue.classes.iter().any(|class| class.holds) {
            return None;
        }
        let mut hint: BySeat = index_vec![None; venue.seats.len()];
        for room in venue.rooms().filter(|&room| task.filling.is_open[room]) {
            let safe = task.graphs[room].greedy(task.capacities[room].seats.iter().copied());
            for (version, layer) in self.touching[room].layers(safe, self.versions).into_iter().enumerate() {
                for seat in layer {
                    hint[venue.seats.global(room, seat)] = Some(Version::new(version));
                }
            }
        }
        let offers = hint.iter().map(|version| version.map(|_| SubjectId::new(0))).collect();
        let mut board = start::in_seats(task, &offers, random);
        repair(&mut board, 1, random).then(|| (board.seating(), hint))
    }

    /// The same, by local search from this seating and its `papers`.
    fn moved_apart(&self, seating: &Seating, papers: &Papers, random: &mut Random) -> (Seating, BySeat) {
        let versions = seating.seat_of.iter().map(|&seat| papers.versions[seat].map(Version::raw)).collect();
        let carried = Carried { versions, touching: &self.touching };
        let mut board = Board::carrying(self.task, seating, &carried);
        polish(&mut board, Rank::Versions..=Rank::Versions, Score::default(), random);
        let moved = board.seating();
        let mut hint: BySeat = index_vec![None; papers.versions.len()];
        for (&was, &now) in seating.seat_of.iter().zip(&moved.seat_of) {
            hint[now] = papers.versions[was];
        }
        (moved, hint)
    }
}
