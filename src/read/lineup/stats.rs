//! Batting statistics as scorebooks and sites export them, and the lineup planner's two small tables.

use crate::base::Note;
use crate::base::Result;
use crate::base::words::{fold, list, quote};
use crate::base::{Location, Setting};
use crate::lineup::{Known, Rates, Transition};
use crate::read::table::{Field, Schema, Table, key};
use crate::read::{TableReader, base_name};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_PLAYERS: usize = 200_000;
const NAME: Field = Field::new(
    "name",
    "name|player|player name|batter|hitter|full name|last_name, first_name|선수명|선수|이름|성명|타자명|選手|選手名|名前|氏名",
);
const GROUP: Field = Field::new("group", "group|gender|그룹|성별|グループ|性別");

const STATS: Schema<'static> = Schema {
    what: "a table of batting counts",
    fields: &[
        NAME,
        Field::new("first", "first name|nameFirst"),
        Field::new("last", "last name|nameLast|surname"),
        Field::new("id", "playerID|number|no|#"),
        Field::new("team", "team|teamID|tm|team name|소속|팀|팀명|チーム|球団"),
        Field::new("year", "year|yearID|season|연도|시즌|年度"),
        Field::new("stint", ""),
        Field::new("PA", "pa|tpa|plate appearances|b_total_pa|타석|打席|打席数"),
        Field::new("AB", "ab|at bats|at bat|b_ab|타수|打数"),
        Field::new("H", "h|hits|hit|b_total_hits|안타|安打"),
        Field::new("1B", "1b|x1b|singles|single|b_single|1루타|단타|単打"),
        Field::new("2B", "2b|x2b|h2b|doubles|double|b_double|2루타|2타|二塁打|2塁打"),
        Field::new("3B", "3b|x3b|h3b|triples|triple|b_triple|3루타|3타|三塁打|3塁打"),
        Field::new("HR", "hr|hrs|home runs|home run|homers|b_home_run|홈런|本塁打"),
        Field::new("BB", "bb|walks|walk|base on balls|bases on balls|b_walk|볼넷|4구|四球"),
        Field::new("SO", "so|k|ks|strikeouts|strikeout|b_strikeout|삼진|三振"),
        Field::new("HBP", "hbp|hp|hit by pitch|b_hit_by_pitch|사구|몸에 맞는 공|死球"),
        Field::new("SF", "sf|sac fly|sac flies|sacrifice flies|b_sac_fly|희비|희플|희생플라이|犠飛"),
        Field::new("SH", "sh|sac|sac bunt|sac bunts|sacrifice hits|b_sac_bunt|희타|희생번트|희생타|犠打"),
        Field::new("ROE", "roe|rboe|reached on error|b_reached_on_error|실책출루|失策出塁"),
        GROUP,
    ],
    required: &["name|first|last|id", "AB|PA", "H|1B", "2B", "3B", "HR", "BB"],
    section: Some("batting"),
};
const COUNTS: [&str; 13] = ["PA", "AB", "H", "1B", "2B", "3B", "HR", "BB", "SO", "HBP", "SF", "SH", "ROE"];

pub(crate) struct Player {
    /// Namesakes are `NAME`, `NAME#2` and so on.
    pub name: String,
    pub counts: Rates,
    pub group: Option<String>,
}

pub(crate) struct Stats {
    pub players: Vec<Player>,
    pub known: Known,
}

/// The values that a column has had, and whether a row has the one that is wanted.
struct Filter<'a> {
    flag: &'static str,
    column: Option<usize>,
    wanted: Option<&'a str>,
    seen: Vec<String>,
    matched: bool,
}

impl Filter<'_> {
    fn passes(&mut self, table: &Table<'_>) -> bool {
        let value = table.cell(self.column).trim_end_matches(".0");
        if !value.is_empty() && self.seen.len() < 300 && !self.seen.iter().any(|seen| seen == value) {
            self.seen.push(value.to_owned());
        }
        // A renamed club is listed as `old/new`.
        let passes =
            self.wanted.is_none_or(|wanted| value.split('/').chain([value]).any(|value| fold(value) == fold(wanted)));
        self.matched |= passes;
        passes
    }
}

/// The name without the marks for handedness and the notes that sites add.
fn name(table: &Table<'_>) -> String {
    let text = |field: &str| table.text(table.column(field));
    let options = [text("name"), format!("{} {}", text("first"), text("last")).trim().to_owned(), text("id")];
    let name = options.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
    let is_note = |note: &&str| note.ends_with("IL)") || note.ends_with("man)");
    let name = name.rsplit_once(" (").filter(|(_, note)| is_note(note)).map_or(name.as_str(), |(name, _)| name);
    name.split('\\')
        .next()
        .unwrap_or(name)
        .trim_end_matches(['*', '#'])
        .trim_start_matches(['*', '＊'])
        .trim()
        .to_owned()
}

/// The row's counts by event. Those that it leaves blank are added to `blanks`.
fn counts(table: &Table<'_>, name: &str, blanks: &mut Vec<String>) -> Result<Rates> {
    let mut given = [None; COUNTS.len()];
    for (given, field) in given.iter_mut().zip(COUNTS) {
        *given = table.count(table.column(field)).map_err(|error| error.about(&name))?.map(f64::from);
    }
    if given.iter().flatten().all(|&count| count == 0.0) {
        return Ok(Rates::default());
    }
    let unfilled = COUNTS
        .iter()
        .zip(given)
        .filter(|(field, count)| count.is_none() && table.column(field).is_some_and(|at| table.cell(at) != "-"));
    blanks.extend(unfilled.map(|(field, _)| format!("{name}'s {field}")));
    let [appearances, at_bats, hits, singles, ..] = given;
    let [.., double, triple, home_run, walks, strikeout, hit_by_pitch, flies, bunts, error] =
        given.map(Option::unwrap_or_default);
    let (long_hits, walk) = (double + triple + home_run, walks + hit_by_pitch);
    let dash = |field: &str| (table.cell(table.column(field)) == "-").then_some(0.0);
    let hits = table.needed(
        table.column("H").or(table.column("1B")),
        hits.or(singles.map(|singles| singles + long_hits)).or(dash("H")),
    )?;
    let at_bats = at_bats.or(appearances.map(|all| all - walk - flies - bunts)).or(dash("AB"));
    let at_bats = table.needed(table.column("AB").or(table.column("PA")), at_bats)?;
    // Where a kind of sacrifice has no column, it is what the plate appearances leave over.
    let uncounted = table.column("HBP").is_some() && (table.column("SF").is_none() || table.column("SH").is_none());
    let sacrifices = appearances.filter(|_| uncounted).map_or(0.0, |all| all - at_bats - walk).max(flies + bunts);
    let outs = at_bats - hits + sacrifices;
    let faults = [
        (
            at_bats < 0.0 || appearances.is_some_and(|all| all < at_bats),
            "more at-bats or walks than plate appearances".to_owned(),
        ),
        (hits > at_bats, format!("more hits ({hits}) than at-bats ({at_bats})")),
        (long_hits > hits, format!("more doubles, triples and home runs ({long_hits}) than hits ({hits})")),
        (
            singles.is_some_and(|singles| singles + long_hits != hits),
            format!("{hits} hits, which is not the sum of 1B, 2B, 3B and HR"),
        ),
        (
            strikeout > at_bats - hits,
            format!("more strikeouts ({strikeout}) than at-bats without a hit ({})", at_bats - hits),
        ),
        (error > outs, format!("more times reached on error ({error}) than at-bats without a hit ({outs})")),
    ];
    if let Some((_, fault)) = faults.into_iter().find(|(found, _)| *found) {
        return Err(table
            .fault(format!("{name} has {fault}"))
            .with_hint("correct the row, or name the right column with --column"));
    }
    let strikeout = strikeout.min(outs - error);
    Ok(Rates {
        strikeout,
        out_in_play: outs - error - strikeout,
        error,
        walk,
        single: hits - long_hits,
        double,
        triple,
        home_run,
    })
}

impl TableReader<'_> {
    pub(crate) fn stats(&mut self, file: &str, team: Option<&str>, year: Option<&str>) -> Result<Stats> {
        let mut table = self.table(file, &STATS)?;
        let mut filters = [("team", team), ("year", year)].map(|(flag, wanted)| Filter {
            flag,
            column: table.column(flag),
            wanted,
            seen: Vec::new(),
            matched: false,
        });
        let (mut players, mut blanks) = (Vec::<Player>::new(), Vec::new());
        let (mut rows, mut stints, mut both) = (FxHashSet::default(), FxHashMap::default(), false);
        while table.advance()? {
            let name = name(&table);
            let label = key(&name);
            let is_summary = label.ends_with("totals")
                || label.starts_with("rankin") && name.contains(char::is_numeric)
                || label.starts_with("leagueav")
                || label == "glossary";
            if is_summary || table.is_total(&[table.column("name")]) {
                table.skip("totals or notes")?;
                continue;
            } else if filters.each_mut().map(|filter| filter.passes(&table)) != [true; 2] {
                continue;
            }
            both = true;
            let counts = counts(&table, &name, &mut blanks)?;
            let group = Some(table.text(table.column("group"))).filter(|group| !group.is_empty());
            let season = (name.clone(), table.text(filters[1].column));
            if counts.total() == 0.0 {
                table.skip("no plate appearances")?;
            } else if name.is_empty()
                && !players.is_empty()
                && players.iter().map(|player| player.counts.total()).sum::<f64>() == counts.total()
            {
                table.skip("totals or notes")?;
            } else if name.is_empty() {
                return Err(table.fault("this batter has no name").with_hint("give one, or remove the row"));
            } else if !rows.insert(table.row.cells.iter().collect::<Vec<_>>().join("\t")) && rows.len() > 1 {
                table.skip("the same as an earlier row")?;
            } else if let Some(&at) = stints.get(&season) {
                let earlier: &mut Player = &mut players[at];
                earlier.counts = Rates::from_fn(|event| earlier.counts.to_array()[event] + counts.to_array()[event]);
            } else {
                stints.extend(table.column("stint").map(|_| (season, players.len())));
                players.push(Player { name, counts, group });
                table.at_most(players.len(), MOST_PLAYERS, "players")?;
            }
        }

        for Filter { flag, column, wanted, seen, matched } in &filters {
            match wanted {
                Some(_) if column.is_none() => {
                    return Err(table
                        .file_fault(format!("has no {flag} column"))
                        .with_hint(format!("leave out --{flag}")));
                }
                Some(wanted) if !matched => {
                    let hint = crate::base::words::suggest(wanted, seen.iter().map(String::as_str));
                    return Err(table
                        .file_fault(format!("has no {flag} {}", quote(wanted)))
                        .with_hint(hint)
                        .for_setting(Setting::of_flag(flag).unwrap_or(Setting::Stats)));
                }
                None if seen.len() > 1 => self.warnings.push(Note::unsorted(format!(
                    "{}: its rows are from {} {flag}s; choose one with --{flag}",
                    base_name(file),
                    seen.len()
                ))),
                _ => {}
            }
        }
        if players.is_empty() {
            let what = if both || team.and(year).is_none() {
                "has no batter with a plate appearance"
            } else {
                "has no rows for this team in this year"
            };
            return Err(table.file_fault(what).with_hint("check the file, --team and --year"));
        }
        self.warnings.extend(
            (!blanks.is_empty())
                .then(|| format!("{}: these have no value, and count as 0: {}", base_name(file), list(blanks)))
                .map(Note::unsorted),
        );
        let mut namesakes: FxHashMap<String, usize> = FxHashMap::default();
        for player in &mut players {
            let own = player.name.clone();
            while let earlier @ 1.. = *namesakes.entry(fold(&player.name)).and_modify(|count| *count += 1).or_insert(0)
            {
                player.name = format!("{own}#{}", earlier + 1);
            }
        }
        let any = |count: fn(&Rates) -> f64| players.iter().any(|player| count(&player.counts) > 0.0);
        let known = Known { strikeouts: table.column("SO").is_some(), errors: any(|counts| counts.error) };
        self.done(table);
        Ok(Stats { players, known })
    }

    /// The rows of a `name,group` table, each with an error that has only its place.
    pub(crate) fn groups(&mut self, file: &str) -> Result<Vec<(String, String, Location)>> {
        let mut table = self.table(
            file,
            &Schema { what: "a table of groups", fields: &[NAME, GROUP], required: &["name", "group"], section: None },
        )?;
        let mut rows = Vec::new();
        while table.advance()? {
            rows.push((table.text(table.column("name")), table.text(table.column("group")), table.location()));
            table.at_most(rows.len(), MOST_PLAYERS, "players")?;
        }
        self.done(table);
        Ok(rows)
    }

    pub(crate) fn transitions(&mut self, file: &str) -> Result<Vec<Transition>> {
        const COLUMNS: [&str; 7] = ["event", "bases", "outs", "bases_after", "outs_after", "runs", "n"];
        let fields = COLUMNS.map(|name| Field::new(name, if name == "n" { "count" } else { "" }));
        let mut table = self.table(
            file,
            &Schema { what: "a table of transitions", fields: &fields, required: &COLUMNS, section: None },
        )?;
        let [event, bases, outs, bases_after, outs_after, runs, n] = COLUMNS.map(|field| table.column(field));
        let mut rows = Vec::new();
        while table.advance()? {
            if table.is_total(&[event]) {
                table.skip("totals")?;
                continue;
            }
            let count = |column: Option<usize>| table.needed(column, table.count(column)?);
            let state = |column: Option<usize>| table.cell(column).trim_end_matches(".0").to_owned();
            let n = table
                .count(n)
                .map(|count| count.map(f64::from))
                .or_else(|_| table.number(n))
                .and_then(|value| table.needed(n, value))?;
            let row = Transition {
                event: table.text(event),
                bases: state(bases),
                outs: count(outs)?,
                bases_after: state(bases_after),
                outs_after: count(outs_after)?,
                runs: count(runs)?,
                n,
            };
            row.validate().map_err(|error| error.located(&table.location()))?;
            rows.push(row);
            table.at_most(rows.len(), MOST_PLAYERS, "transitions")?;
        }
        if rows.is_empty() {
            return Err(table
                .file_fault("has a header but no transitions")
                .with_hint("see docs/lineup.md for the format"));
        }
        self.done(table);
        Ok(rows)
    }
}
