//! What an exam office asks for, against brute force on small rooms: few rooms, few packets, the roll and versions.

use super::exam::{Exam, Seat, clash, exam};
use crate::common::seeded;
use bestplan::seats::{Fill, Order};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// A room that is asked for is open out of turn, which would only blur what is counted here.
fn in_any_room(most_rooms: usize, most_students: usize) -> impl Strategy<Value = Exam> {
    exam(most_rooms, most_students).prop_map(|mut exam| {
        exam.students.iter_mut().for_each(|student| student.room = None);
        exam
    })
}

fn last_room(chosen: &[Seat]) -> Option<usize> {
    chosen.iter().map(|seat| seat.room).max()
}

fn packets(exam: &Exam, chosen: &[Seat]) -> usize {
    chosen.iter().zip(&exam.students).map(|(seat, one)| (seat.room, one.subject)).collect::<BTreeSet<_>>().len()
}

/// The pairs of students who sit side by side, and all those whose seats touch.
fn touching(chosen: &[Seat]) -> [Vec<(usize, usize)>; 2] {
    let pairs = || (0..chosen.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    ["sides", "around"].map(|rule| pairs().filter(|&(a, b)| clash(rule, chosen[a], chosen[b])).collect())
}

/// The fewest of each that share one of two versions, those side by side counting first.
fn fewest_alike(chosen: &[Seat]) -> Option<[usize; 2]> {
    let [beside, all] = touching(chosen);
    let alike =
        |pairs: &[(usize, usize)], deal: usize| pairs.iter().filter(|(a, b)| deal >> a & 1 == deal >> b & 1).count();
    (0..1 << chosen.len()).map(|deal| [alike(&beside, deal), alike(&all, deal)]).min()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn filling_in_order_opens_the_fewest_rooms(exam in in_any_room(3, 4)) {
        let plan = exam.solve_with("", |request| request.fill = Some(Fill::Order));
        prop_assert_eq!(last_room(&exam.valid_seats(&plan)), exam.least(last_room));
    }

    #[test]
    fn no_seating_with_the_same_fill_has_fewer_packets(mut exam in exam(2, 5), is_even: bool) {
        exam.mix = true;
        let plan = exam.solve_with("", |request| request.fill = Some(if is_even { Fill::Even } else { Fill::Order }));
        let chosen = exam.valid_seats(&plan);
        let in_first_room = |seats: &[Seat]| seats.iter().filter(|seat| seat.room == 0).count();
        let fill = in_first_room(&chosen);
        let fewest = exam.least(|other| (in_first_room(other) == fill).then(|| packets(&exam, other)));
        prop_assert_eq!([packets(&exam, &chosen), plan.packets.len()], [fewest.unwrap_or(0); 2]);
    }

    #[test]
    fn each_subject_goes_through_the_rooms_and_down_the_columns(exam in exam(3, 7), is_by_id: bool) {
        let order = if is_by_id { Order::Id } else { Order::Roster };
        let plan = exam.solve_with("", |request| request.order = Some(order));
        prop_assert_eq!(plan.status, exam.solve().status);
        let seated = exam.students.iter().zip(exam.valid_seats(&plan));
        let on_roll: Vec<_> = seated.filter(|(one, _)| (one.need, one.group, one.room) == (None, None, None)).collect();
        for subject in 0..2 {
            let takers = on_roll.iter().filter(|(one, _)| !exam.mix || one.subject == subject);
            prop_assert!(takers.map(|(_, seat)| (seat.room, seat.x, seat.y)).is_sorted());
        }
    }

    #[test]
    fn seats_and_versions_together_leave_the_fewest_alike_beside_and_then_touching(mut exam in exam(1, 5)) {
        exam.mix = false;
        let plan = exam.solve_with("", |request| request.versions = Some(2));
        let chosen = exam.valid_seats(&plan);
        let version = |student: usize| plan.assignments[student].version;
        let alike = touching(&chosen).map(|pairs| pairs.iter().filter(|&&(a, b)| version(a) == version(b)).count());
        prop_assert_eq!(Some(alike), fewest_alike(&chosen));
        prop_assert_eq!(plan.same_version_pairs, plan.status.has_plan().then_some(alike[1]));
        // Where any seat may be used, the local search can miss a seating with fewer pairs ahead or diagonal.
        if exam.rule != "none" {
            prop_assert_eq!(plan.status.has_plan().then_some(alike), exam.least(fewest_alike));
        }
    }
}
