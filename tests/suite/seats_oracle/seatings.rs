//! Who sits where, against brute force on small rooms: whether they fit, the moves, the repeats and the spread.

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

/// The nearest student on either side in their row.
fn neighbours(seats: &[Option<Seat>], student: usize) -> Vec<usize> {
    let Some(own) = seats[student] else { return Vec::new() };
    let nearest = |side: i32| {
        let in_row = seats.iter().zip(0..).filter_map(|(seat, other)| Some((seat.filter(|s| s.y == own.y)?, other)));
        in_row.map(|(seat, other)| (side * (seat.x - own.x), other)).filter(|&(away, _)| away > 0).min()
    };
    [-1, 1].into_iter().filter_map(nearest).map(|(_, other)| other).collect()
}

fn repeats(earlier: &[Option<Seat>], chosen: &[Seat]) -> usize {
    let now: Vec<Option<Seat>> = chosen.iter().copied().map(Some).collect();
    let has_again = |&student: &usize| {
        let before = neighbours(earlier, student);
        earlier[student] == now[student] || neighbours(&now, student).iter().any(|other| before.contains(other))
    };
    (0..chosen.len()).filter(has_again).count()
}

fn places() -> impl Strategy<Value = Vec<Option<usize>>> {
    vec(prop::option::weighted(0.8, 0..15usize), 5)
}

fn least_distance(seats: &[Seat]) -> f64 {
    (0..seats.len()).flat_map(|a| (0..a).map(move |b| distance(seats[a], seats[b]))).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn everyone_is_seated_exactly_when_that_can_be_done(exam in exam(2, 7)) {
        let possible = exam.any_seating(|_| true);
        let plan = exam.solve();
        prop_assert_eq!(plan.status, if possible { Status::Optimal } else { Status::Impossible });
        prop_assert_eq!(exam.valid_seats(&plan).len(), if possible { exam.students.len() } else { 0 });
        prop_assert_eq!(plan.reason.is_none(), possible);
        prop_assert_eq!(plan.remedies.is_empty(), possible);
    }

    #[test]
    fn keeping_moves_the_fewest(exam in exam(1, 5), places in places()) {
        let earlier = earlier_seats(&exam, &places);
        let fewest = exam.least(|chosen| Some(moves(&earlier, chosen)));
        let plan = exam.solve_with(&earlier_plan(&exam, &earlier), |request| request.keep = Some("earlier".into()));
        let chosen = exam.valid_seats(&plan);
        prop_assert_eq!(plan.status.has_plan().then(|| moves(&earlier, &chosen)), fewest);
    }

    #[test]
    fn a_place_moves_the_fewest_others(mut exam in exam(1, 5), places in places(), seat in 0..15usize) {
        // To be given a reserved seat is to ask for it.
        exam.reserve_wheelchair = false;
        let earlier = earlier_seats(&exam, &places);
        let seat = exam.seats()[seat % exam.seats().len()];
        let fewest = exam.least(|chosen| (chosen[0] == seat).then(|| moves(&earlier, chosen)));
        let plan = exam.solve_with(&earlier_plan(&exam, &earlier), |request| {
            request.keep = Some("earlier".into());
            request.place = vec![format!("s0={}", exam.label(seat))];
        });
        let chosen = exam.valid_seats(&plan);
        prop_assert_eq!(chosen.starts_with(&[seat]).then(|| moves(&earlier, &chosen)), fewest);
        prop_assert_eq!(plan.status.has_plan(), fewest.is_some());
    }

    #[test]
    fn a_swap_moves_the_fewest_others(mut exam in exam(1, 5), places in places()) {
        exam.reserve_wheelchair = false;
        let earlier = earlier_seats(&exam, &places);
        let [Some(first), Some(second), ..] = earlier[..] else { return Ok(()) };
        let fewest = exam.least(|chosen| chosen.starts_with(&[second, first]).then(|| moves(&earlier, chosen)));
        let plan = exam.solve_with(&earlier_plan(&exam, &earlier), |request| {
            request.keep = Some("earlier".into());
            request.swap = vec!["s0=s1".into()];
        });
        let chosen = exam.valid_seats(&plan);
        prop_assert_eq!(chosen.starts_with(&[second, first]).then(|| moves(&earlier, &chosen)), fewest);
    }

    #[test]
    fn avoiding_repeats_the_fewest(exam in exam(1, 5), places in places()) {
        let earlier = earlier_seats(&exam, &places);
        if earlier.iter().all(Option::is_none) {
            return Ok(());
        }
        let fewest = exam.least(|chosen| Some(repeats(&earlier, chosen)));
        let plan = exam.solve_with(&earlier_plan(&exam, &earlier), |request| request.avoid = vec!["earlier".into()]);
        let chosen = exam.valid_seats(&plan);
        prop_assert_eq!(plan.status.has_plan().then(|| repeats(&earlier, &chosen)), fewest);
        prop_assert_eq!(plan.repeats, fewest);
    }

    #[test]
    fn spreading_reaches_the_largest_least_distance(mut exam in exam(1, 4)) {
        exam.mix = false;
        let mut best = 0.0;
        exam.any_seating(|chosen| {
            best = least_distance(chosen).max(best);
            false
        });
        let plan = exam.solve_with("", |request| request.spread = Some(true));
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
