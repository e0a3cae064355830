//! The inputs at which programs are known to go wrong. The first of each problem is the smallest there is.

use crate::judge::input::{Case, HARDEST, HOME_RUN, Input, LONGEST_SIDE, MOST_POINTS, PLAYERS, case_counts};
use crate::judge::problem::Problem;

/// Those that any program answers quickly.
pub(super) fn small(problem: Problem) -> Vec<Input> {
    match problem {
        Problem::Baseball => vec![
            game(&["000000000", "000000000"]),
            // The best order depends on who leads off the second inning.
            game(&["400000000", "044440000"]),
            // Runners who are left on must be gone in the next inning.
            game(&["111000000", "000123400"]),
            // Player 1 would score if he could bat earlier or later than fourth.
            game(&["400000000", "000000000"]),
            // With one out, the order comes round three times.
            game(&["012341234", "111111110"]),
            game(&["222000033", "313020102"]),
        ],
        Problem::Cheating => vec![
            rooms(&["."]),
            rooms(&["x"]),
            // Each direction alone: beside, straight ahead, and the two diagonals.
            rooms(&["..", "./.", ".x/x.", "x./.x"]),
            // Neither the odd nor the even columns are best, nor is taking each seat that is free.
            rooms(&[".xx.", "x.x/.x./x.x", "x.x/.../.x.", "..x../.xxx./x...x", ".x../..x./x..x/.x.."]),
            // What one case leaves behind would change the next.
            rooms(&["..../..../....", "xxx/xxx", ".../...", ".../...", "x", ".", "xx/xx/xx", "../../.."]),
        ],
        Problem::Counterattack => vec![
            attacks([level_attack(2, 0)]),
            attacks([level_attack(2, HARDEST)]),
            // Every route over two points, and then over three, is the only free one in turn.
            attacks([[0, 0], [0, 1], [1, 0], [1, 1]].map(|carriers| only_route(&carriers))),
            attacks((0..8).map(|bits| only_route(&[bits & 1, bits >> 1 & 1, bits >> 2]))),
            // What one case leaves behind would change the next.
            attacks([level_attack(6, 0), level_attack(3, 7), level_attack(5, HARDEST), level_attack(2, 1)]),
        ],
    }
}

/// Those that fill the arrays and give the highest answers.
pub(super) fn large(problem: Problem) -> Vec<Input> {
    let most = *case_counts(problem).end();
    match problem {
        Problem::Baseball => {
            let mut only_the_last_scores = vec![inning("000000000"); most];
            only_the_last_scores[most - 1] = inning("123401234");
            let mut home_runs = Case { head: Vec::new(), rows: vec![vec![HOME_RUN; PLAYERS]] };
            home_runs.rows[0][PLAYERS - 1] = 0;
            vec![Input::new(problem, only_the_last_scores), Input::new(problem, [home_runs]).repeated(most)]
        }
        Problem::Cheating => {
            const SIDE: usize = LONGEST_SIDE;
            let open = |rows, columns| patterned_room(rows, columns, |_, _| false);
            vec![
                Input::new(problem, [open(1, SIDE), open(SIDE, 1)]),
                rooms(&["..", "x", "./.", ".x./..."]).repeated(most),
                Input::new(problem, [open(SIDE, SIDE)]),
                Input::new(problem, [patterned_room(SIDE, SIDE, |_, _| true), open(SIDE, SIDE - 1)]),
                Input::new(problem, [patterned_room(SIDE, SIDE, |row, column| (row + column) % 2 == 0)]),
                // Only the four corners are good.
                Input::new(problem, [patterned_room(SIDE, SIDE, |row, column| row % 9 + column % 9 > 0), open(1, 1)]),
            ]
        }
        Problem::Counterattack => {
            let pass_at_every_point: Vec<usize> = (0..MOST_POINTS).map(|point| point % 2).collect();
            vec![
                attacks([level_attack(2, 1), level_attack(4, HARDEST), level_attack(3, 0)]).repeated(most),
                // The highest answer, 100,001,000, is past many an "infinity".
                attacks([level_attack(MOST_POINTS, HARDEST)]),
                // A memo that takes 0 for "not known yet" is of no use here.
                attacks([level_attack(MOST_POINTS, 0)]),
                attacks([only_route(&pass_at_every_point), level_attack(2, 1)]),
            ]
        }
    }
}

fn inning(results: &str) -> Case {
    Case { head: Vec::new(), rows: vec![results.bytes().map(|digit| u16::from(digit - b'0')).collect()] }
}

fn game(innings: &[&str]) -> Input {
    Input::new(Problem::Baseball, innings.iter().map(|results| inning(results)))
}

/// Each map has `/` between its rows.
fn rooms(maps: &[&str]) -> Input {
    let row = |seats: &str| seats.chars().map(|seat| u16::from(seat == 'x')).collect();
    let room = |map: &&str| Case { head: Vec::new(), rows: map.split('/').map(row).collect() };
    Input::new(Problem::Cheating, maps.iter().map(room))
}

fn patterned_room(rows: usize, columns: usize, is_broken: fn(usize, usize) -> bool) -> Case {
    let row = |row| (0..columns).map(|column| u16::from(is_broken(row, column))).collect();
    Case { head: Vec::new(), rows: (0..rows).map(row).collect() }
}

fn attacks(cases: impl IntoIterator<Item = Case>) -> Input {
    Input::new(Problem::Counterattack, cases)
}

/// An attack in which every action is as hard as any other.
fn level_attack(points: usize, difficulty: u16) -> Case {
    Case { head: vec![difficulty; 4], rows: vec![vec![difficulty; points - 1]; 4] }
}

/// An attack that is free only if these strikers, 0 or 1, hold the ball at each point.
fn only_route(carriers: &[usize]) -> Case {
    let mut case = level_attack(carriers.len(), HARDEST);
    case.head[carriers[0]] = 0;
    case.head[2 + carriers[carriers.len() - 1]] = 0;
    for (point, pair) in carriers.windows(2).enumerate() {
        let is_dribble = pair[0] == pair[1];
        case.rows[2 * pair[0] + usize::from(is_dribble)][point] = 0;
    }
    case
}
