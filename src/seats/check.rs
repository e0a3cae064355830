//! Checks a seat plan against its own problem. It knows what the rules mean, and nothing of how plans are found.

use super::model::plan::{Assignment, Change, ChangeKind, RoomPlan, SeatPlan};
use super::model::problem::Student;
use super::model::{Room, SLACK};
use super::model::shape::Shape;
use crate::base::{Status, Verdict};
use std::collections::{BTreeMap, BTreeSet};

/// A student at a seat of the room in hand.
type Sitter<'a> = (usize, &'a Student, &'a Assignment);

/// Every pair of `items` whose seats lie within `reach` of each other along both axes.
fn pairs<'a, T: Copy + 'a>(
    room: &'a Room,
    items: &[T],
    seat: impl Fn(T) -> usize,
    reach: f64,
) -> impl Iterator<Item = (T, T)> + 'a {
    let mut placed: Vec<([f64; 2], T)> =
        items.iter().filter_map(|&item| Some((room.point(seat(item))?.into(), item))).collect();
    placed.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    (0..placed.len()).flat_map(move |at| {
        let ([x, y], item) = placed[at];
        let near = placed[at + 1..].iter().take_while(|(other, _)| other[0] - x <= reach);
        near.filter(|(other, _)| (other[1] - y).abs() <= reach).map(|&(_, other)| (item, other)).collect::<Vec<_>>()
    })
}

pub(crate) fn check(plan: &SeatPlan) -> Verdict {
    let (problem, mut verdict) = (&plan.problem, Verdict::default());
    let names: Vec<&String> = plan.rooms.iter().map(|room| &room.name).collect();
    if !problem.rooms.iter().map(|room| &room.name).eq(names.iter().copied()) {
        verdict.faults.push("the plan's rooms are not those of its problem".into());
        return verdict;
    }
    let sum = |part: fn(&RoomPlan) -> usize| plan.rooms.iter().map(part).fold(0, usize::saturating_add);
    let unproved = problem.students.is_none() && plan.status == Status::Optimal && plan.capacity != plan.bound;
    let miscounted = (plan.capacity, plan.bound) != (sum(|room| room.capacity), sum(|room| room.bound));
    verdict.test(
        "the totals",
        (miscounted || unproved).then(|| "the capacity, its bound and the status don't agree with the rooms".into()),
    );

    let students = problem.students();
    if plan.status.has_plan() {
        let differs = |(student, given): (&Student, &Assignment)| {
            ((&student.id, &student.name, &student.email) != (&given.id, &given.name, &given.email))
                .then(|| format!("the id, name or e-mail of {} is not the roster's", student.title()))
        };
        let count = (students.len() != plan.assignments.len())
            .then(|| format!("{} students have {} seats", students.len(), plan.assignments.len()));
        let lost = plan
            .assignments
            .iter()
            .filter(|given| !names.contains(&&given.room))
            .map(|given| format!("there is no room {}", given.room));
        if problem.students.is_some() || count.is_some() {
            verdict.test(
                "every student has one seat",
                count.into_iter().chain(students.iter().zip(&plan.assignments).filter_map(differs)).chain(lost),
            );
        }
    } else if problem.students.is_none() || !plan.assignments.is_empty() {
        verdict.faults.push("the status says that there is no plan, but there is one".into());
    } else {
        verdict.leave("that no plan exists");
    }

    let mut by_room: BTreeMap<&str, Vec<(&Student, &Assignment)>> = BTreeMap::new();
    students
        .iter()
        .zip(&plan.assignments)
        .for_each(|(student, given)| by_room.entry(&given.room).or_default().push((student, given)));
    let (mut alike, mut least) = (0, f64::INFINITY);
    for (room, planned) in problem.rooms.iter().zip(&plan.rooms) {
        let hall = Hall {
            plan,
            shape: Shape::new(room),
            usable: room.usable(),
            index: room.seats.iter().zip(0..).map(|(seat, at)| (seat.label.as_str(), at)).collect(),
        };
        hall.capacity(planned, &mut verdict);
        if problem.students.is_some() && plan.status.has_plan() {
            let sitters = hall.students(planned, &by_room.remove(room.name.as_str()).unwrap_or_default(), &mut verdict);
            let touching = pairs(room, &sitters, |sitter| sitter.0, hall.shape.reach(super::model::Rule::Around));
            alike += touching.filter(|(a, b)| a.2.version == b.2.version && hall.shape.touches(a.0, b.0)).count();
            let seats: Vec<usize> = sitters
                .iter()
                .map(|sitter| sitter.0)
                .chain(planned.spare.iter().filter(|_| !problem.settings.keep).filter_map(|label| hall.find(label)))
                .collect();
            let near = pairs(room, &seats, |seat| seat, plan.least_distance.unwrap_or(-1.0) + 1e-6);
            least = near.map(|(a, b)| room.distance(a, b)).fold(least, f64::min);
        }
    }
    if let Some(versions) = problem.settings.versions.filter(|_| plan.status.has_plan()) {
        let stray = plan
            .assignments
            .iter()
            .filter(|given| given.version.is_none_or(|version| !(1..=versions).contains(&version)));
        let miscounted = (plan.same_version_pairs != Some(alike))
            .then(|| format!("{alike} touching pairs share a version, which the plan does not say"));
        verdict.test(
            "the versions",
            stray.map(|given| format!("{} has no version from 1 to {versions}", given.name)).chain(miscounted),
        );
    }
    if let Some(claimed) = plan.least_distance {
        let wrong =
            (least - claimed).abs() > 1e-6 || plan.least_distance_bound.is_some_and(|bound| bound < claimed - 1e-6);
        verdict.test(
            "the least distance",
            wrong.then(|| format!("the least distance is not {claimed}, or exceeds its bound")),
        );
        verdict.leave("the bound on the least distance");
    }
    if let Some(changes) = &plan.changes {
        let listed = changes.iter().filter(|change| change.change != ChangeKind::Dropped);
        let real =
            students.iter().zip(&plan.assignments).filter_map(|(student, given)| Change::new(student, Some(given)));
        let agree = listed.map(|change| Change { why: None, ..change.clone() }).eq(real);
        verdict.test("who was added or moved", (!agree).then(|| "the list of changes is not the plan's".into()));
        verdict.leave("who was dropped, and why each move was needed");
    }
    if !plan.assignments.is_empty() {
        verdict.leave("that the moves, the fill and the versions are the best possible");
    }
    verdict
}

struct Hall<'a> {
    plan: &'a SeatPlan,
    shape: Shape<'a>,
    usable: Vec<bool>,
    index: BTreeMap<&'a str, usize>,
}

impl Hall<'_> {
    fn find(&self, label: &str) -> Option<usize> {
        self.index.get(label).copied().filter(|&seat| self.usable[seat])
    }

    /// The seats with these labels. Unknown, unusable and repeated ones are faults.
    fn seats<'b>(&self, labels: impl Iterator<Item = &'b String>, faults: &mut Vec<String>) -> Vec<usize> {
        let (name, mut seen) = (&self.shape.room.name, BTreeSet::new());
        let mut look_up = |label: &String| {
            let seat = self.find(label);
            match seat {
                None => faults.push(format!("{name} has no usable seat {label}")),
                Some(seat) if !seen.insert(seat) => faults.push(format!("{label} in {name} is used twice")),
                Some(_) => {}
            }
            seat
        };
        labels.filter_map(&mut look_up).collect()
    }

    fn clashes(&self, seats: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        let (room, rule) = (self.shape.room, self.shape.room.settings.rule);
        pairs(room, seats, |seat| seat, self.shape.reach(rule)).filter(move |&(a, b)| self.shape.clashes(rule, a, b))
    }

    fn clash_fault(&self, (a, b): (usize, usize)) -> String {
        let room = self.shape.room;
        format!(
            "{} and {} in {} clash under the rule {}",
            room.seats[a].label, room.seats[b].label, room.name, room.settings.rule
        )
    }

    fn misplaced(&self, label: &str, at: [Option<f64>; 2]) -> Option<String> {
        let real = self.shape.room.seats[self.find(label)?].at;
        (real.map_or([None; 2], |real| [real.x, real.y].map(Some)) != at)
            .then(|| format!("{label} in {} is not at the position given", self.shape.room.name))
    }

    fn capacity(&self, planned: &RoomPlan, verdict: &mut Verdict) {
        let (room, name, mut faults) = (self.shape.room, &planned.name, Vec::new());
        let safe = self.seats(planned.seats.iter().map(|seat| &seat.label), &mut faults);
        faults.extend(planned.seats.iter().filter_map(|seat| self.misplaced(&seat.label, [seat.x, seat.y])));
        let fullest = planned.fullest.as_ref().map(|labels| self.seats(labels.iter(), &mut faults));
        let mixed = self.plan.problem.settings.mix.is_some() && fullest.is_some();
        for seats in fullest.iter().chain((!mixed).then_some(&safe)) {
            faults.extend(self.clashes(seats).take(20).map(|pair| self.clash_fault(pair)));
        }
        if fullest.as_ref().unwrap_or(&safe).len() != planned.capacity || planned.bound < planned.capacity {
            faults.push(format!(
                "{name} does not have the {} safe seats that it claims, or a bound below that",
                planned.capacity
            ));
        }
        verdict.test(format!("{name}: {} seats can be used at once", planned.capacity), faults);

        let mut faults = Vec::new();
        let paired = self.seats(planned.pairs.iter().flatten(), &mut faults);
        if faults.is_empty() && !paired.chunks(2).all(|pair| self.shape.clashes(room.settings.rule, pair[0], pair[1])) {
            faults.push(format!("the proof for {name} has a pair of seats that don't clash"));
        }
        let proved = self.usable.iter().filter(|&&usable| usable).count().saturating_sub(planned.pairs.len());
        if proved <= planned.bound || !faults.is_empty() {
            return verdict.test(format!("{name}: no more than {} can, by its clashing pairs", planned.bound), faults);
        }
        // A usable seat that clashes with no chosen one disproves the bound outright.
        let (all, chosen) =
            ((0..room.seats.len()).filter(|&seat| self.usable[seat]).collect::<Vec<_>>(), fullest.unwrap_or(safe));
        let mut covered: BTreeSet<usize> = chosen.iter().copied().collect();
        let taken = covered.clone();
        covered.extend(
            self.clashes(&all).filter(|(a, b)| taken.contains(a) || taken.contains(b)).flat_map(|(a, b)| [a, b]),
        );
        match all.iter().find(|seat| !covered.contains(seat)).filter(|_| planned.bound == planned.capacity) {
            Some(&seat) => verdict
                .faults
                .push(format!("{} in {name} could be used too, so the bound is wrong", room.seats[seat].label)),
            None => verdict
                .leave(format!("{name}: that no more than {} can, since this rule has no short proof", planned.bound)),
        }
    }

    fn students<'b>(
        &self,
        planned: &RoomPlan,
        here: &[(&'b Student, &'b Assignment)],
        verdict: &mut Verdict,
    ) -> Vec<Sitter<'b>> {
        let (room, settings, mut faults) = (self.shape.room, &self.plan.problem.settings, Vec::new());
        let all = self.seats(here.iter().map(|(_, given)| &given.seat).chain(&planned.spare), &mut faults);
        let sitters: Vec<Sitter<'b>> =
            here.iter().filter_map(|&(student, given)| Some((self.find(&given.seat)?, student, given))).collect();
        let subject: BTreeMap<usize, &String> =
            sitters.iter().map(|&(seat, student, _)| (seat, &student.subject)).collect();
        let same_paper = |(a, b): &(usize, usize)| {
            settings.mix.is_none() || subject.get(a).is_some_and(|own| subject.get(b) == Some(own))
        };
        faults.extend(self.clashes(&all).filter(same_paper).take(20).map(|pair| self.clash_fault(pair)));
        if planned.spare.len() < self.plan.problem.spare_in(room) {
            faults.push(format!("{} has too few spare seats", room.name));
        }
        for &(seat, student, given) in &sitters {
            let mut fault = |why: String| {
                faults.push(format!("{} sits at {} in {}, {why}", student.title(), given.seat, room.name))
            };
            student
                .needs
                .iter()
                .filter(|need| !self.shape.has_tag(seat, need))
                .for_each(|need| fault(format!("but needs {need}")));
            if student.room.as_ref().is_some_and(|own| *own != room.name)
                || student.seat.as_ref().is_some_and(|own| *own != given.seat)
            {
                fault("but is fixed elsewhere".into());
            }
            let barred =
                |tag: &String| self.shape.has_tag(seat, tag) && !student.needs.contains(tag) && student.seat.is_none();
            if settings.reserved_tags.iter().any(barred)
                || settings.reserved_rooms.contains(&room.name) && student.room.is_none()
            {
                fault("which is reserved for others".into());
            }
            faults.extend(self.misplaced(&given.seat, [given.x, given.y]));
        }
        let (gap, grouped) = (
            self.plan.problem.apart_in(room),
            sitters.iter().copied().filter(|sitter| !sitter.1.apart.is_empty()).collect::<Vec<_>>(),
        );
        for ((a, first, _), (b, second, _)) in pairs(room, &grouped, |sitter| sitter.0, gap) {
            if room.distance(a, b) < gap - SLACK && first.apart.iter().any(|group| second.apart.contains(group)) {
                faults.push(format!("{} and {} must sit {gap} apart", first.title(), second.title()));
            }
        }
        verdict
            .test(format!("{}: its students keep the rule, their needs, fixed seats and distances", room.name), faults);
        sitters
    }
}
