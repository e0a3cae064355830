//! Who sits where, against brute force on small rooms.

use super::exam::{Exam, Seat, distance, exam};
use crate::common::seeded;
use bestplan::Status;
use proptest::collection::vec;
use proptest::prelude::*;

/// An earlier seat for each student who has a place, unless another has it already.
fn earlier_seats(exam: &Exam, places: &[Option<usize>]) -> Vec<Option<Seat>> {
    let seats = exam.seats();
    let mut earlier = Vec::new();
    for place in &places[..exam.students.len()] {
        let seat = place.map(|at| seats[at % seats.len()]);
        earlier.push(if earlier.contains(&seat) { None } else { seat });
    }
    earlier
}

fn earlier_plan(exam: &Exam, earlier: &[Option<Seat>]) -> String {
    let mut table = String::from("id,room,seat\n");
    for (id, seat) in earlier.iter().enumerate() {
        if let Some(seat) = seat {
            table += &format!("s{id},r0,{}\n", exam.label(*seat));
        }
    }
    table
}

fn moves(earlier: &[Option<Seat>], chosen: &[Seat]) -> usize {
    earlier.iter().zip(chosen).filter(|&(was, &now)| was.is_some_and(|was| was != now)).count()
}

fn least_distance(seats: &[Seat]) -> f64 {
    (0..seats.len()).flat_map(|a| (0..a).map(move |b| distance(seats[a], seats[b]))).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn everyone_is_seated_exactly_when_that_can_be_done(exam in exam(2, 7)) {
        let possible = exam.any_seating(|_| true);
        let plan = exam.solve(None, false);
        prop_assert_eq!(plan.status, if possible { Status::Optimal } else { Status::Impossible });
        prop_assert_eq!(exam.valid_seats(&plan).len(), if possible { exam.students.len() } else { 0 });
        prop_assert_eq!(plan.reason.is_none(), possible);
        prop_assert_eq!(plan.remedies.is_empty(), possible);
    }

    #[test]
    fn keeping_moves_the_fewest(exam in exam(1, 5), places in vec(prop::option::weighted(0.8, 0..15usize), 5)) {
        let earlier = earlier_seats(&exam, &places);
        let mut fewest: Option<usize> = None;
        exam.any_seating(|chosen| {
            let moves = moves(&earlier, chosen);
            fewest = Some(fewest.map_or(moves, |fewest| fewest.min(moves)));
            moves == 0
        });
        let plan = exam.solve(Some(&earlier_plan(&exam, &earlier)), false);
        let chosen = exam.valid_seats(&plan);
        prop_assert_eq!(plan.status.has_plan().then(|| moves(&earlier, &chosen)), fewest);
    }

    #[test]
    fn spreading_reaches_the_largest_least_distance(mut exam in exam(1, 4)) {
        exam.mix = false;
        let mut best = 0.0;
        exam.any_seating(|chosen| {
            best = least_distance(chosen).max(best);
            false
        });
        let plan = exam.solve(None, true);
        let chosen = exam.valid_seats(&plan);
        if best > 0.0 && best.is_finite() {
            for found in [least_distance(&chosen), plan.least_distance.unwrap(), plan.least_distance_bound.unwrap()] {
                prop_assert!((found - best).abs() < 1e-9, "{found} against {best}");
            }
        } else {
            prop_assert_eq!(plan.least_distance, None);
        }
    }
}
