//! Proofs that those who must sit apart cannot: one group with the rooms to itself, or several together.

use super::shortage::shortfall;
use crate::seats::assign::{ByRoom, GroupId, PersonId, Task, Venue, each};
use crate::seats::capacity::{Capacity, Graph, cliques};
use crate::seats::explain::cause::{Cause, GroupTooLarge, GroupsTooMany};
use index_vec::{IndexVec, index_vec};
use std::cmp::Reverse;

/// Only this many of the largest groups are counted by themselves, since each count goes through all the rooms.
const GROUPS_COUNTED: usize = 20;

pub(super) fn groups(task: Task<'_>) -> Option<Cause> {
    let venue = task.venue;
    let size = |group: GroupId| venue.groups[group].members.len();
    let mut groups: Vec<GroupId> = venue.groups.indices().filter(|&group| size(group) > 1).collect();
    if groups.is_empty() {
        return None;
    }
    groups.sort_by_key(|&group| Reverse(size(group)));
    let graphs = &venue.rooms().map(|room| venue.clashes_in_group(room, task.limits)).collect::<Option<_>>()?;
    let alone = one_too_large(Task { graphs, ..task }, &groups).map(Cause::GroupTooLarge);
    alone.or_else(|| too_many(venue, graphs, &groups).map(Cause::GroupsTooMany))
}

/// The task's graphs are those that hold within a group.
fn one_too_large(task: Task<'_>, largest_first: &[GroupId]) -> Option<GroupTooLarge> {
    let venue = task.venue;
    // A group of several subjects is not held to what one subject can use.
    let unbounded = |room| Capacity { bound: each(venue.seats.in_room(room)).len(), ..task.capacities[room].clone() };
    let task = Task { capacities: &venue.rooms().map(unbounded).collect(), ..task };
    largest_first.iter().take(GROUPS_COUNTED).take_while(|_| !task.limits.is_over()).find_map(|&group| {
        let most = shortfall(task, &venue.groups[group].members)?;
        Some(GroupTooLarge { group, most })
    })
}

/// A block of 3 x 3 seats holds one of each group that must sit 3 apart, so seven teams cannot fill it.
fn too_many(venue: &Venue<'_>, graphs: &ByRoom<Graph>, largest_first: &[GroupId]) -> Option<GroupsTooMany> {
    let blocks = venue.rooms().flat_map(|room| cliques(&graphs[room], &venue.seats.usable_in(room)));
    let mut sizes: Vec<usize> = blocks.map(|block| block.len()).collect();
    let mut is_counted: IndexVec<PersonId, bool> = index_vec![false; venue.people.len()];
    let mut counted = GroupsTooMany { groups: Vec::new(), most: 0 };
    let mut people = 0;
    for &group in largest_first {
        let members = &venue.groups[group].members;
        // Nobody may be counted twice.
        if members.iter().any(|&member| is_counted[member]) {
            continue;
        }
        for &member in members {
            is_counted[member] = true;
        }
        counted.groups.push(group);
        people += members.len();
        // Each block that is not yet full takes one more.
        sizes.retain(|&size| size >= counted.groups.len());
        counted.most += sizes.len();
        if counted.most < people {
            return Some(counted);
        }
    }
    None
}
