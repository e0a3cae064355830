//! Whether the open rooms are too few, before anyone's wishes are looked at.

use super::capacities::most_people;
use super::score::Rank;
use super::task::Task;
use super::venue::{ByRoom, SubjectId, Venue};
use crate::seats::capacity::shared_bound;
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};
use std::cmp::Reverse;

/// The states that the close count may have in all rooms together. They take about a second.
const MOST_STATES: usize = 1_500_000;

pub(super) fn most_in_each_room(task: Task<'_>) -> ByRoom<usize> {
    let must_meet_quotas = task.ceiling.limit(Rank::Unevenness) == Some(0);
    let most = |room: RoomIndex| {
        let most = most_people(task.venue, room, &task.graphs[room], &task.capacities[room]);
        if must_meet_quotas { most.min(task.filling.quota[room]) } else { most }
    };
    task.venue.rooms().map(|room| if task.filling.is_open[room] { most(room) } else { 0 }).collect()
}

/// Whether rooms that hold the `most` are too few for everyone, or for one subject.
pub(super) fn is_overfull(task: Task<'_>, most: &ByRoom<usize>) -> bool {
    let venue = task.venue;
    let for_one_subject: usize = venue.rooms().map(|room| most[room].min(task.capacities[room].bound)).sum();
    most.iter().sum::<usize>() < venue.people.len() || takers(venue).iter().any(|&takers| takers > for_one_subject)
}

/// How many of the people at most fit, if a close count of mixed subjects proves that to be fewer than all.
pub(crate) fn most_of_a_mixed_crowd(task: Task<'_>) -> Option<usize> {
    let venue = task.venue;
    if !venue.is_mixed() {
        return None;
    }
    let most = most_in_each_room(task);
    let open: Vec<RoomIndex> = venue.rooms().filter(|&room| most[room] > 0).collect();
    let (subjects, people) = tightest_subjects(task, &open)?;
    let bounds = task.limits.map(&open, |&room| {
        let seats = venue.seats.usable_in(room);
        let close = shared_bound(&task.graphs[room], &seats, subjects, MOST_STATES / open.len(), task.limits);
        close.unwrap_or(usize::MAX).min(subjects * task.capacities[room].bound).min(most[room])
    });
    let left_over = people.saturating_sub(bounds.into_iter().sum());
    (left_over > 0).then(|| venue.people.len() - left_over)
}

/// The number of largest subjects that a plain layout leaves the most of without a seat, with the number of their
/// people. `None` if it seats all, and so there is nothing to prove.
fn tightest_subjects(task: Task<'_>, open: &[RoomIndex]) -> Option<(usize, usize)> {
    let takers = takers(task.venue);
    let mut lanes = vec![0; takers.len()];
    for &room in open.iter().take_while(|_| !task.limits.is_over()) {
        let layers = task.graphs[room].layers(task.venue.seats.usable_in(room), takers.len());
        lanes.iter_mut().zip(layers).for_each(|(seats, layer)| *seats += layer.len());
    }
    let people = |subjects: usize| takers[..subjects].iter().sum::<usize>();
    let left_over = |subjects: usize| people(subjects).saturating_sub(lanes[..subjects].iter().sum());
    let candidates = (2..=takers.len()).take_while(|&subjects| lanes[subjects - 1] > 0);
    let subjects =
        candidates.max_by_key(|&subjects| left_over(subjects)).filter(|&subjects| left_over(subjects) > 0)?;
    Some((subjects, people(subjects)))
}

/// How many take each subject, the largest first.
fn takers(venue: &Venue<'_>) -> Vec<usize> {
    let mut takers: IndexVec<SubjectId, usize> = index_vec![0; venue.subjects.len()];
    for person in venue.everyone() {
        takers[venue.class_of(person).subject] += 1;
    }
    takers.sort_unstable_by_key(|&takers| Reverse(takers));
    takers.raw
}
