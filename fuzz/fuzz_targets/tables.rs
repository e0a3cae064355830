//! Rosters, sittings, needs, earlier plans, batting statistics, lists of names and roles, as text or workbooks.

#![no_main]

use bestplan::request::{LineupRequest, SeatsRequest};

/// Each way that a seating can take the input.
const SEATS: [fn(&mut SeatsRequest); 7] = [
    |seats| seats.roster = Some("input".into()),
    |seats| {
        seats.roster = Some("input".into());
        seats.table.column = vec!["id=#2".into()];
    },
    |seats| {
        seats.roster = Some("input".into());
        seats.sittings = Some("sitting".into());
        seats.mix = Some("paper".into());
    },
    |seats| {
        seats.roster = Some("input".into());
        seats.needs = Some("input".into());
    },
    |seats| seats.needs = Some("input".into()),
    |seats| {
        seats.roster = None;
        seats.keep = Some("input".into());
    },
    |seats| seats.avoid = vec!["input".into()],
];

/// Each way that a lineup can take it.
const LINEUP: [fn(&mut LineupRequest); 4] = [
    |lineup| lineup.stats = "input".into(),
    |lineup| lineup.more_stats = vec!["input".into()],
    |lineup| lineup.roles = Some("input".into()),
    |lineup| {
        lineup.stats = "input".into();
        lineup.year = Some("2021-2023".into());
    },
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for take_input in SEATS {
        let mut seats = SeatsRequest::default();
        seats.rooms = vec!["room".into()];
        seats.roster = Some("roster".into());
        seats.seed = Some(1);
        take_input(&mut seats);
        bestplan_fuzz::run(&seats, input);
    }
    for take_input in LINEUP {
        let mut lineup = LineupRequest::default();
        lineup.stats = "stats".into();
        lineup.innings = Some(1);
        lineup.as_listed = true;
        take_input(&mut lineup);
        bestplan_fuzz::run(&lineup, input);
    }
});
