//! The most seats that several subjects can use together, when a clash counts only within a subject.
//!
//! That is less than the subjects times the capacity. Each would like the corners and the seats along the walls, which
//! rule out the fewest others, and only one can have them.
//!
//! [`pack`] finds many such seats, and [`bound`](mod@bound) proves that there are no more, by way of a [`diagram`].

mod bound;
mod diagram;
mod pack;

pub(crate) use bound::bound;
pub(crate) use pack::packed_lanes;

#[cfg(test)]
mod tests {
    use super::{bound, packed_lanes};
    use crate::base::{Limits, Random};
    use crate::seats::capacity::{Graph, Node};
    use crate::seats::model::{Rule, Shape};
    use crate::seats::{Exam, Room};

    /// Gives each seat in turn to each subject that may have it, or to none.
    fn brute_force(graph: &Graph, seats: &[Node], lanes: &mut [Vec<Node>]) -> usize {
        let Some((&seat, rest)) = seats.split_first() else { return 0 };
        let mut most = brute_force(graph, rest, lanes);
        for lane in 0..lanes.len() {
            if graph.near(seat).iter().all(|other| !lanes[lane].contains(other)) {
                lanes[lane].push(seat);
                most = most.max(1 + brute_force(graph, rest, lanes));
                lanes[lane].pop();
            }
        }
        most
    }

    #[test]
    fn the_packing_is_the_best_and_the_bound_is_at_most_one_above() {
        let (mut random, limits) = (Random::new(1), &Limits::default());
        let room = &Exam::new([Room::rectangle("hall", 4, 5)]).resolve_rooms().unwrap().rooms[0];
        for case in 0..120 {
            let rule = [Rule::Around, Rule::Distance(2.1), Rule::Distance(2.5)][case % 3];
            let graph = &Graph::under(&Shape::new(room), rule).unwrap();
            let mut seats = Vec::from_iter(graph.seats());
            random.shuffle(&mut seats);
            seats.truncate(8 + random.below(6));
            seats.sort_unstable();
            let subjects = 2 + random.below(2);
            let most = brute_force(graph, &seats, &mut vec![Vec::new(); subjects]);

            let bound = bound(graph, &seats, subjects, 10_000, limits).unwrap();
            assert!((most..=most + 1).contains(&bound), "case {case}: {bound} against {most}");
            let lanes = packed_lanes(graph, &seats, subjects, 20_000, &mut random, limits);
            assert!(lanes.iter().all(|lane| graph.greedy(lane.iter().copied()) == *lane));
            let mut used = lanes.concat();
            used.sort_unstable();
            assert!(used.iter().all(|seat| seats.contains(seat)) && used.is_sorted_by(|a, b| a < b));
            assert_eq!(used.len(), most, "case {case}");
        }
    }
}
