//! Proofs that no plan exists, each in the user's terms and with the nearest remedy.

use crate::base::words::{count, list, quote, thousands};
use crate::seats::assign::search::{Task, mixed_bound, search};
use crate::seats::assign::venue::{Class, Venue};
use crate::seats::capacity;
use crate::seats::capacity::flow;
use crate::seats::capacity::graph::Graph;
use crate::seats::model::problem::{Problem, Student};
use crate::seats::model::Rule;

/// The work that one count or one trial without some rule may take.
const WORK: u64 = 3_000_000;

/// A cause that counting shows, without any search.
pub(in crate::seats) fn by_counting(task: Task<'_>) -> Option<String> {
    fixed_seats(task.venue)
        .or_else(|| too_many(task))
        .or_else(|| no_such_seat(task.venue))
        .or_else(|| too_few_of_a_kind(task))
        .or_else(|| crowded_group(task))
}

fn seat_name(venue: &Venue<'_>, seat: usize) -> String {
    let (room, at) = venue.local(seat);
    let room = &venue.problem.rooms[room];
    format!("{} in {}", room.seats[at].label, room.name)
}

fn fixed_seats(venue: &Venue<'_>) -> Option<String> {
    let students = venue.problem.students();
    let mut seat_of = vec![None; venue.people.len()];
    let mut in_room = vec![Vec::new(); venue.rooms().len()];
    for (person, seat) in venue.people.iter().enumerate().filter_map(|(at, person)| Some((at, person.fixed?))) {
        let (who, place, (room, at)) = (students[person].title(), seat_name(venue, seat), venue.local(seat));
        let (shape, class) = (&venue.shapes[room], venue.class_of(person));
        let clashes = |&&(other, there): &&(usize, usize)| {
            there == at
                || venue.class_of(other).subject == class.subject && shape.clashes(shape.room.settings.rule, at, there)
        };
        let both = |other: usize, why: &str| {
            let there = seat_name(venue, venue.people[other].fixed.unwrap_or(seat));
            Some(format!(
                "{} is fixed to {there} and {who} to {place}, {why}; move or free one of them",
                students[other].title()
            ))
        };
        if !venue.usable[seat] {
            return Some(format!("{who} is fixed to {place}, which is broken or in a free row; choose another seat"));
        } else if class.needs & !venue.seat_tags[seat] != 0 {
            let need = kind_of_seat(venue, class.needs & !venue.seat_tags[seat]);
            return Some(format!(
                "{who} needs {need} but is fixed to {place}, which is not one; drop the need or the seat"
            ));
        } else if let Some(&(other, there)) = in_room[room].iter().find(clashes) {
            return both(other, if there == at { "the same seat" } else { "which clash under the rule" });
        } else if let Some(other) = venue.mate_near(person, seat, &seat_of) {
            return both(other, "but they must sit further apart");
        }
        seat_of[person] = Some(seat);
        in_room[room].push((person, at));
    }
    None
}

/// Students whose needs no seat that is open to them meets.
fn no_such_seat(venue: &Venue<'_>) -> Option<String> {
    let lacks = |class: &&Class| {
        class.needs != 0 && !(0..venue.usable.len()).any(|seat| venue.usable[seat] && venue.suits(class, seat))
    };
    let waiting = |class: &Class| {
        (0..venue.people.len())
            .filter(|&person| venue.class_of(person) == class && venue.people[person].fixed.is_none())
            .collect::<Vec<_>>()
    };
    let class = venue.classes.iter().filter(lacks).find(|class| !waiting(class).is_empty())?;
    let seats = class.room.map_or(0..venue.usable.len(), |room| venue.seats_in(room));
    let such: Vec<usize> = seats.filter(|&seat| class.needs & !venue.seat_tags[seat] == 0).collect();
    let cause = match such.iter().any(|&seat| venue.usable[seat]) {
        true => "all such seats are reserved; change --reserve, or the student's room",
        false if such.is_empty() => "there is no such seat; mark one with --tag, or drop a need",
        false => "all such seats are broken or in free rows; change --free-rows, or mark another with --tag",
    };
    let (people, room) =
        (waiting(class), class.room.map_or(String::new(), |room| format!(" in {}", venue.problem.rooms[room].name)));
    let (who, verb) = (
        list(people.iter().map(|&person| venue.problem.students()[person].title())),
        if people.len() == 1 { "needs" } else { "need" },
    );
    Some(format!("{} {verb} {}{room} ({who}), but {cause}", thousands(people.len()), kind_of_seat(venue, class.needs)))
}

fn kind_of_seat(venue: &Venue<'_>, needs: u64) -> String {
    let tags = venue.tags.iter().enumerate().filter(|&(bit, _)| needs >> bit & 1 == 1);
    let words = tags.map(|(_, &tag)| if tag == "left" { "left-handed" } else { tag }).collect::<Vec<_>>().join(", ");
    format!("{} {words} seat", if words.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

fn too_many(task: Task<'_>) -> Option<String> {
    let Task { venue, graphs, capacities, limits, .. } = task;
    let mixed = venue.subjects.len() > 1;
    let most = |room: usize| {
        if mixed { mixed_bound(venue, room, &graphs[room], capacities[room].bound) } else { capacities[room].bound }
    };
    let (bound, students) = (venue.rooms().map(most).sum::<usize>(), venue.problem.students().len());
    let spare: usize = venue.problem.rooms.iter().map(|room| venue.problem.spare_in(room)).sum();
    if students + spare <= bound {
        return None;
    }
    let proved = !mixed && capacities.iter().all(capacity::Capacity::is_proved);
    let fitting = format!("{}{}", if proved { "" } else { "at most " }, thousands(bound.saturating_sub(spare)));
    let mut reason = format!("{} don't fit; {fitting} do", thousands(students));
    if spare > 0 {
        reason += &format!(" beside {}", count(spare, "spare seat"));
        if students <= bound && proved {
            return Some(format!("{reason}, or {} without --spare", thousands(bound)));
        }
    }
    let under = |rule: Rule| {
        let room = |room: usize| {
            let graph = Graph::of_rule(&venue.shapes[room], rule, 0.0).unwrap_or_default();
            if graph.len() == 0 {
                0
            } else {
                capacity::most(&graph, &venue.select(room, |_| true), WORK, limits).seats.len()
            }
        };
        (rule, venue.rooms().map(room).sum::<usize>().saturating_sub(spare))
    };
    let looser = [Rule::Around, Rule::Diagonals, Rule::Sides, Rule::None]
        .into_iter()
        .map(under)
        .find(|&(_, fit)| fit >= students);
    Some(match looser {
        Some((rule, fit)) => format!("{reason}, or {} with --rule {rule}", thousands(fit)),
        None => format!("{reason}, and no rule would seat them all; add a room or a second sitting"),
    })
}

/// No more than this many of `people`, who share a subject, fit under `graphs`.
fn bound_for(task: Task<'_>, graphs: &[Graph], people: &[usize]) -> usize {
    let venue = task.venue;
    let mut classes: Vec<usize> = people.iter().map(|&person| venue.people[person].class).collect();
    classes.sort_unstable();
    classes.dedup();
    let mut fixed = vec![false; venue.usable.len()];
    people.iter().filter_map(|&person| venue.people[person].fixed).for_each(|seat| fixed[seat] = true);
    let seats = |room: usize| {
        venue.select(room, |seat| fixed[seat] || classes.iter().any(|&class| venue.suits(&venue.classes[class], seat)))
    };
    let mut found = 0;
    let room = |room: usize| {
        let (seats, lacking) = (seats(room), people.len().saturating_sub(found));
        if lacking == 0 {
            return 0;
        }
        let most =
            capacity::enough(&graphs[room], &seats, lacking.min(task.capacities[room].seats.len()), WORK, task.limits);
        found += most.seats.len();
        most.bound.min(task.capacities[room].bound)
    };
    venue.rooms().map(room).sum()
}

fn too_few_of_a_kind(task: Task<'_>) -> Option<String> {
    let venue = task.venue;
    // Everyone who needs at least what a class needs, or one tag, or just that room, competes for the same seats.
    let mut questions: Vec<Class> = Vec::new();
    for class in venue.classes.iter().map(|&class| Class { holds: false, ..class }) {
        let singles =
            (0..venue.tags.len()).map(|bit| class.needs & 1 << bit).map(|needs| Class { needs, room: None, ..class });
        questions.extend(singles.chain([Class { needs: 0, ..class }, Class { room: None, ..class }, class]));
    }
    questions.sort_by_key(|class| {
        (class.needs.count_ones() + u32::from(class.room.is_some()), class.needs, class.room, class.subject)
    });
    questions.dedup();
    let plain = |class: &Class| class.needs == 0 && class.room.is_none();
    let ask = |(asked, only_plain): (Class, bool)| {
        let competes = |class: &Class| {
            let wants =
                class.needs & asked.needs == asked.needs && asked.room.is_none_or(|room| class.room == Some(room));
            class.subject == asked.subject && if only_plain { plain(class) } else { wants }
        };
        let people: Vec<usize> = (0..venue.people.len()).filter(|&person| competes(venue.class_of(person))).collect();
        let most = Some(bound_for(task, task.graphs, &people)).filter(|&most| most < people.len())?;
        let spare = people.iter().filter(|&&person| person >= venue.problem.students().len()).count();
        let subject = if venue.subjects.len() > 1 {
            format!(" taking {}", quote(venue.subjects[asked.subject]))
        } else {
            String::new()
        };
        let room = asked.room.map_or(String::new(), |room| format!(" in {}", venue.problem.rooms[room].name));
        let (seat, remedy) = match asked.needs {
            0 if only_plain => ("a seat that is not reserved".into(), "reserve less, or add a room"),
            0 if !venue.problem.settings.reserved_tags.is_empty() => (
                "a seat".into(),
                "seats that --reserve holds back don't count, so reserve less, or send some to another room",
            ),
            0 => ("a seat".into(), "send some to another room, or loosen --rule"),
            needs => (kind_of_seat(venue, needs), "mark more such seats with --tag, add a room, or loosen --rule"),
        };
        let beside = if spare > 0 { format!(", beside {},", count(spare, "spare seat")) } else { String::new() };
        let (students, verb) =
            (thousands(people.len() - spare), if people.len() - spare == 1 { "needs" } else { "need" });
        Some(format!(
            "{students}{subject} {verb} {seat}{room}{beside} and at most {} can be used at once; {remedy}",
            thousands(most)
        ))
    };
    let settings = &venue.problem.settings;
    let reserves = settings.reserved_rooms.len() + settings.reserved_tags.len() > 0;
    let unreserved = questions.iter().filter(|class| reserves && plain(class)).map(|&class| (class, true));
    let worth_asking = |class: &&Class| !plain(class) || reserves || venue.subjects.len() > 1;
    unreserved.chain(questions.iter().filter(worth_asking).map(|&class| (class, false))).find_map(ask)
}

fn crowded_group(task: Task<'_>) -> Option<String> {
    let venue = task.venue;
    let mut groups: Vec<_> = venue.groups.iter().filter(|(_, people)| people.len() > 1).collect();
    groups.sort_by_key(|(_, people)| std::cmp::Reverse(people.len()));
    let mixed = venue.subjects.len() > 1;
    let graph = |shape: &crate::seats::model::shape::Shape<'_>| {
        Graph::of_rule(
            shape,
            if mixed { Rule::None } else { shape.room.settings.rule },
            venue.problem.apart_in(shape.room),
        )
        .ok()
    };
    groups.first()?;
    let graphs: Vec<Graph> = venue.shapes.iter().map(graph).collect::<Option<_>>()?;
    let loose: Vec<_> = venue
        .rooms()
        .map(|room| capacity::Capacity { bound: venue.seats_in(room).len(), ..task.capacities[room].clone() })
        .collect();
    groups.into_iter().take(20).find_map(|(name, people)| {
        let most = Some(bound_for(Task { capacities: &loose, ..task }, &graphs, people)).filter(|&most| most < people.len())?;
        let (name, people) = (quote(name), people.len());
        Some(format!("{people} share the apart value {name} and at most {most} can sit that far apart; lower --apart, or add a room"))
    })
}

/// Shows that a need and the total cannot both be met: with needed seats weighted more, the heaviest safe set of
/// every room together weighs less than the students' seats would.
pub(in crate::seats) fn by_trading_off(task: Task<'_>) -> Option<String> {
    let venue = task.venue;
    let everyone = venue.people.len();
    (0..venue.tags.len()).filter(|_| venue.subjects.len() == 1).find_map(|bit| {
        let needing = (0..everyone).filter(|&person| venue.class_of(person).needs >> bit & 1 == 1).count();
        let fitting = |(seat_weight, bonus): (usize, usize)| {
            let room = |room: usize| {
                let weight = |seat: u32| seat_weight + bonus * (venue.seat_tags[venue.seats_in(room).start + seat as usize] >> bit & 1) as usize;
                Some(flow::heaviest(&task.graphs[room], &venue.select(room, |_| true), weight)?.into_iter().map(weight).sum::<usize>())
            };
            Some(venue.rooms().map(room).sum::<Option<usize>>()?.saturating_sub(bonus * needing) / seat_weight)
        };
        let weights = [(4, 1), (2, 1), (1, 1), (2, 3), (1, 2), (1, 3), (1, 4), (1, 6), (1, 10)];
        let most = weights.into_iter().filter_map(fitting).min().filter(|&most| most < everyone)?;
        Some(format!(
            "{} need {}, and using that many leaves room for at most {} of the {}; mark other such seats with --tag, add a room, or loosen --rule",
            thousands(needing), kind_of_seat(venue, 1 << bit), thousands(most), thousands(everyone)
        ))
    })
}

/// After the search has run out of branches: which one thing, left out, would allow a plan.
pub(in crate::seats) fn by_leaving_out(task: Task<'_>) -> String {
    let (venue, problem) = (task.venue, task.venue.problem);
    let without = |what: String, change: &dyn Fn(&mut Student)| {
        let mut eased = problem.clone();
        eased.students.iter_mut().flatten().for_each(change);
        (what, eased)
    };
    let needs = venue.tags.iter().zip(0..).map(|(tag, bit)| {
        without(format!("the need for {}", kind_of_seat(venue, 1 << bit)), &|student| {
            student.needs.retain(|need| need != tag)
        })
    });
    let (mut unreserved, mut no_spare) = (problem.clone(), problem.clone());
    (unreserved.settings.reserved_rooms, unreserved.settings.reserved_tags) = Default::default();
    no_spare.rooms.iter_mut().for_each(|room| room.settings.spare = 0);
    let trials = needs.chain([
        without("the apart groups".into(), &|student| student.apart.clear()),
        without("the fixed seats".into(), &|student| student.seat = None),
        without("the room requests".into(), &|student| student.room = student.seat.as_ref().and(student.room.take())),
        ("--reserve".into(), unreserved),
        ("--spare".into(), no_spare),
    ]);
    let has_plan = |eased: &Problem| {
        Venue::new(eased).is_ok_and(|venue| search(Task { venue: &venue, work: 10 * WORK, ..task }).best.is_some())
    };
    let (mut present, mut mending) = (Vec::new(), Vec::new());
    for (what, eased) in trials.filter(|(_, eased)| eased != problem) {
        mending.extend(has_plan(&eased).then(|| what.clone()));
        present.push(what);
    }
    let students = thousands(problem.students().len());
    let with = if present.is_empty() { String::new() } else { format!(" together with {}", list(present)) };
    let remedy = if mending.is_empty() {
        "add a room, or loosen --rule".into()
    } else {
        format!("they fit without {}", mending.join(", or without "))
    };
    format!("no seating of all {students} keeps the rule{with}; {remedy}")
}
