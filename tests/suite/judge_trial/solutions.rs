//! The classic methods as a student writes them, each with the slips that can be asked for by name.
//!
//! They panic on any input that the judge would not give.

use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

struct Words<'a>(SplitAsciiWhitespace<'a>);

impl Words<'_> {
    fn number(&mut self, allowed: RangeInclusive<usize>) -> usize {
        let number = self.0.next().unwrap().parse().unwrap();
        assert!(allowed.contains(&number), "{number} is not in {allowed:?}");
        number
    }

    fn numbers(&mut self, count: usize, most: usize) -> Vec<usize> {
        (0..count).map(|_| self.number(0..=most)).collect()
    }
}

pub(crate) fn answers(problem: &str, slip: &str, input: &str) -> Vec<usize> {
    let mut words = Words(input.split_ascii_whitespace());
    let mut answers = match problem {
        "17281" => vec![baseball(&mut words, slip)],
        "1014" => (0..words.number(1..=100)).map(|_| cheating(&mut words, slip)).collect(),
        _ => (0..words.number(1..=100)).map(|_| counterattack(&mut words, slip)).collect(),
    };
    assert_eq!(words.0.next(), None);
    if slip == "best-not-reset" {
        for case in 1..answers.len() {
            answers[case] = answers[case].max(answers[case - 1]);
        }
    }
    answers
}

fn baseball(words: &mut Words<'_>, slip: &str) -> usize {
    let innings: Vec<Vec<usize>> = (0..words.number(2..=50)).map(|_| words.numbers(9, 4)).collect();
    assert!(innings.iter().all(|inning| inning.contains(&0)));
    let rules = Rules { resets_lead_off: slip == "lead-off-reset", keeps_runners: slip == "runners-stay" };
    let slot = if slip == "bats-first" { 0 } else { 3 };
    let mut best = 0;
    permute(&mut [1, 2, 3, 4, 5, 6, 7, 8, 0], 0, &mut |mut order| {
        order.swap(slot, 8);
        best = best.max(play(&innings, &order, &rules));
    });
    if slip == "ten-bits" { best % 1024 } else { best }
}

/// Every order of the first eight.
fn permute(order: &mut [usize; 9], from: usize, each: &mut impl FnMut([usize; 9])) {
    if from == 8 {
        return each(*order);
    }
    for other in from..8 {
        order.swap(from, other);
        permute(order, from + 1, each);
        order.swap(from, other);
    }
}

struct Rules {
    resets_lead_off: bool,
    keeps_runners: bool,
}

fn play(innings: &[Vec<usize>], order: &[usize; 9], rules: &Rules) -> usize {
    let mut runs = 0;
    let mut slot = 0;
    let mut bases = 0_u32;
    for inning in innings {
        if rules.resets_lead_off {
            slot = 0;
        }
        if !rules.keeps_runners {
            bases = 0;
        }
        let mut outs = 0;
        while outs < 3 {
            let result = inning[order[slot]];
            slot = (slot + 1) % 9;
            if result == 0 {
                outs += 1;
            } else {
                bases = (bases | 1) << result;
                runs += (bases >> 4).count_ones() as usize;
                bases &= 15;
            }
        }
    }
    runs
}

fn cheating(words: &mut Words<'_>, slip: &str) -> usize {
    let rows = words.number(1..=10);
    let columns = words.number(1..=10);
    let mut masks: Vec<usize> = (0..1 << columns).filter(|mask| mask & mask << 1 == 0).collect();
    if slip == "nine-columns" {
        masks.retain(|&mask| mask < 1 << 9);
    }
    let mut good_rows = Vec::new();
    for _ in 0..rows {
        let row = words.0.next().unwrap();
        assert!(row.len() == columns && row.chars().all(|seat| seat == '.' || seat == 'x'));
        good_rows.push(row.chars().fold(0, |good, seat| good << 1 | usize::from(seat == '.')));
    }
    if slip == "alternate-columns" {
        let seats = |taken: usize| good_rows.iter().map(|good| (good & taken).count_ones() as usize).sum::<usize>();
        return seats(0x155).max(seats(0x2aa));
    }
    let forgets_diagonal = slip == "one-diagonal";
    let mut best = vec![(0, 0)];
    for good in good_rows {
        let extend = |&mask: &usize| {
            let seen = if forgets_diagonal { mask << 1 } else { mask << 1 | mask >> 1 };
            let before = best.iter().filter(|(front, _)| front & seen == 0).map(|&(_, seated)| seated).max();
            (mask, before.unwrap() + mask.count_ones() as usize)
        };
        best = masks.iter().filter(|&mask| mask & !good == 0).map(extend).collect();
    }
    best.iter().map(|&(_, seated)| seated).max().unwrap()
}

fn counterattack(words: &mut Words<'_>, slip: &str) -> usize {
    let points = words.number(2..=100_000);
    let ends = words.numbers(4, 1000);
    let [mut pass_1, dribble_1, mut pass_2, dribble_2] = [(); 4].map(|()| words.numbers(points - 1, 1000));
    if slip == "passes-swapped" {
        std::mem::swap(&mut pass_1, &mut pass_2);
    }
    let mut least = [ends[0], ends[1]];
    for point in 0..if slip == "short-array" { (points - 1).min(1000) } else { points - 1 } {
        let [one, two] = least;
        least[0] = (one + dribble_1[point]).min(two + pass_2[point]);
        least[1] = (two + dribble_2[point]).min(one + pass_1[point]);
    }
    let total = (least[0] + ends[2]).min(least[1] + ends[3]);
    if slip == "small-infinity" { total.min(100_000_000) } else { total }
}
