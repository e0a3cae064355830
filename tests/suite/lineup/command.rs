//! `bestplan lineup` as a coach uses it.

use crate::common::Folder;
use serde_json::{Value, json};

const REC: &str = "lineup @examples/lineup/rec-league.csv --innings 3";
const CLEAN: &str = "Name,AB,H,2B,3B,HR,BB,SO,HBP,SF\n\
        José Elm,40,12,3,1,2,5,8,1,1\n\
        Bo,30,6,1,0,0,2,9,0,0\n\
        Cy,35,14,2,0,4,1,3,2,0\n\
        Di,20,7,0,1,0,6,2,0,2\n";

fn runs(plan: &Value) -> f64 {
    plan["expected_runs"].as_f64().unwrap()
}

#[test]
fn every_export_gives_the_clean_files_runs() {
    let here = Folder::with(&[("clean.csv", CLEAN)]);
    let expected = runs(&here.plan("lineup clean.csv"));
    let body = CLEAN.split_once('\n').unwrap().1;
    let pitching: String = body.lines().map(|line| format!(",{line},9,-\n")).collect();
    let singles = "last_name,first_name,b_total_pa,b_single,b_double,b_triple,b_home_run,b_walk,\
        b_strikeout,b_hit_by_pitch,unused\n\
        Elm,José,47,6,3,1,2,5,8,1\n\
        ,Bo,32,5,1,0,0,2,9,0\n\
        ,Cy,38,8,2,0,4,1,3,2\n\
        ,Di,28,6,0,1,0,6,2,0\n";
    let stints = "playerID,yearID,stint,teamID,AB,H,2B,3B,HR,BB,SO,HBP,SF\n\
        elm,2023,1,AAA,30,10,3,1,2,5,8,1,1\n\
        elm,2023,2,BBB,9,9,0,0,0,0,0,0,0\n\
        elm,2023,3,AAA,10,2,0,0,0,0,0,0,0\n\
        bo,2023,1,AAA,30,6,1,0,0,2,9,0,0\n\
        cy,2023,1,AAA,35,14,2,0,4,1,3,2,0\n\
        di,2023,1,AAA,20,7,0,1,0,6,2,0,2\n\
        di,2022,1,AAA,5,5,0,0,0,0,0,0,0\n";
    for (text, flags) in [
        (format!("선수명,타수,안타,2루타,3루타,홈런,볼넷,삼진,사구,희플\n{body}Bo,30,6,1,0,0,2,9,0,0\n"), ""),
        (format!("選手,打数,安打,二塁打,三塁打,本塁打,四球,三振,死球,犠飛\n{body}"), ""),
        (
            format!(
                "Player,AB,Hits,X2B,X3B,HR,BB,K,HBP,SF\n{}Player,AB,Hits,X2B,X3B,HR,BB,K,HBP,SF\n\
                 Pitcher,0,0,0,0,0,0,0,0,0\nTeam Totals,125,39,6,2,6,14,22,3,3\n",
                body.replace("Elm", "Elm*")
            ),
            "",
        ),
        (
            format!(
                ",,Batting,,,,,,,,,Pitching,\nLast,First,AB,H,2B,3B,HR,BB,SO,HBP,SF,H,HR\n\
                 {pitching}Glossary,,AB=At bats,H=Hits\n"
            ),
            "",
        ),
        (singles.into(), ""),
        (stints.into(), "--team aaa --year 2023"),
    ] {
        here.write("export.csv", &text);
        assert!((runs(&here.plan(&format!("lineup export.csv {flags}"))) - expected).abs() < 1e-12, "{text}");
    }
}

#[test]
fn players_are_chosen_by_name_or_by_plate_appearances() {
    let here = Folder::with(&[("t.csv", &format!("{CLEAN}Bo,9,3,0,0,0,0,1,0,0\n"))]);
    let listed = |flags: &str| here.plan(&format!("lineup t.csv --as-listed {flags}"))["order"].clone();
    assert_eq!(listed("--batters 4"), json!(["José Elm", "Bo", "Cy", "Di"]));
    assert_eq!(listed("--without CY"), json!(["José Elm", "Bo", "Di", "Bo#2"]));
    assert_eq!(
        listed("--player bo#2 --player 'jose elm' --player Di --player Bo"),
        json!(["Bo#2", "José Elm", "Di", "Bo"])
    );
    assert!(here.run("lineup t.csv --batters 4").out.contains("Left out: Bo#2. Bat everyone with --batters all"));
    here.run("lineup t.csv --pin 'Jose Elk=1'").refused(&["did you mean \"José Elm\""]);
    here.run("lineup t.csv --pin Cy=6").refused(&["1 to 5"]);
}

#[test]
fn small_samples_are_shrunk() {
    let table = "Name,AB,H,2B,3B,HR,BB\nA,10,6,0,0,0,0\nB,30,6,0,0,0,0\nC,30,9,0,0,0,0\nD,30,9,0,0,0,0\n";
    let plan = Folder::with(&[("t.csv", table)]).plan("lineup t.csv");
    assert!(
        (plan["problem"]["batters"][0]["rates"]["single"].as_f64().unwrap() - (6.0 + 50.0 * 0.3) / 60.0).abs() < 1e-12
    );
}

#[test]
fn long_innings_are_right_to_nine_decimals() {
    // Every hit is a home run, so an inning has 3p / (1 - p) runs.
    let table: String = (0..9).map(|at| format!("P{at},100,90,0,0,90,0\n")).collect();
    let plan =
        Folder::with(&[("t.csv", &format!("Name,AB,H,2B,3B,HR,BB\n{table}"))]).plan("lineup t.csv --running station");
    assert!((runs(&plan) - 243.0).abs() < 1e-9, "{}", runs(&plan));
}

#[test]
fn impossible_numbers_name_the_player_or_the_cause() {
    let here = Folder::with(&[("t.csv", &CLEAN.replace("Bo,30,6", "Bo,3,6"))]);
    here.run("lineup t.csv").refused(&["line 3", "Bo has more hits (6) than at-bats (3)"]);
    here.write("t.csv", "Name,AB,H,2B,3B,HR,BB\nA,1,1,0,0,0,0\nB,2,2,0,0,0,0\nC,3,3,0,0,0,0\nD,4,4,0,0,0,0\n");
    here.run("lineup t.csv").refused(&["never make an out"]);
    here.write("t.csv", "Name,PA,BB%,OBP\nA,9,5%,.300\n");
    here.run("lineup t.csv").refused(&["no column for H or 1B, 2B, 3B, HR and BB"]);
    here.write("r.csv", "event,bases,outs,bases_after,outs_after,runs,n\n1B,___,0,12_,0,0,5\n");
    here.run(&format!("{REC} --running r.csv")).refused(&["r.csv, line 2", "cannot happen"]);
}

#[test]
fn rules_that_clash_are_named() {
    let here = Folder::with(&[]);
    let reason =
        |flags: &str| here.plan(&format!("{REC} --batters all {flags}"))["reason"].as_str().unwrap().to_owned();
    assert_eq!(
        reason("--pin Ada=1 --pin Bo=5 --pin Cleo=1"),
        "no order has Ada in slot 1 and Cleo in slot 1; drop or widen one of these"
    );
    assert!(reason("--in-a-row M=1").contains("--in-a-row M=2"));
    assert!(reason("--in-a-row F=1 --pin Ada=1 --pin Gia=10").contains("at most 1 of group F in a row"));
}

#[test]
fn batters_who_slip_past_a_group_limit_are_named() {
    let here = Folder::with(&[]);
    let warnings = |flags: &str| here.run(&format!("{REC} --batters all --as-listed --in-a-row M=9 {flags}")).err;
    assert_eq!(warnings(""), "");
    assert!(warnings("--group Bo= --group Dev=Male").contains("Bo (no group) and Dev (group Male)"));
}

#[test]
fn the_plan_is_the_same_on_any_thread_count_and_the_local_search_is_bounded() {
    let (here, line) = (Folder::with(&[]), format!("{REC} --batters 8 --pin Dev=2-4"));
    let proved = here.plan(&format!("{line} --threads 1"));
    assert_eq!(proved, here.plan(&format!("{line} --threads 3")));
    assert!(
        (proved["run_chances"].as_array().unwrap().iter().map(|chance| chance.as_f64().unwrap()).sum::<f64>() - 1.0)
            .abs()
            < 1e-9
    );
    let quick = here.plan(&format!("{line} --quick"));
    assert_eq!((&quick["status"], &quick["order"]), (&json!("best_found"), &proved["order"]));
    assert!(quick["bound"].as_f64().unwrap() >= runs(&proved));
    let hasty = here.plan(&format!("{REC} --batters all --time-limit 0"));
    assert_eq!(hasty["status"], "best_found");
    assert!(hasty["warnings"].to_string().contains("the bound is loose"));
}

#[test]
fn the_shipped_table_is_in_the_format_of_a_users_own() {
    let here = Folder::with(&[]);
    assert_eq!(
        runs(&here.plan(&format!("{REC} --as-listed"))),
        runs(&here.plan(&format!("{REC} --as-listed --running @src/lineup/mlb.csv")))
    );
}

#[test]
fn a_short_running_file_changes_only_what_it_lists() {
    let header = "event,bases,outs,bases_after,outs_after,runs,n\n";
    let here = Folder::with(&[
        ("t.csv", CLEAN),
        ("same.csv", &format!("{header}ROE,___,0,1__,0,0,1\nOUT_IN_PLAY,___,0,___,1,0,4\n")),
        ("safe.csv", &format!("{header}K,___,0,1__,0,0,5\nOUT_IN_PLAY,___,0,1__,0,0,5\n")),
    ]);
    assert_eq!(runs(&here.plan("lineup t.csv --running same.csv")), runs(&here.plan("lineup t.csv --running station")));
    here.run("lineup t.csv --running safe.csv").refused(&["from some bases and outs", "outs_after"]);
}

#[test]
fn the_card_escapes_names_and_check_fails_an_altered_plan() {
    let here = Folder::with(&[("t.csv", &CLEAN.replace("Cy", "<Cy>"))]);
    let plan = here.plan("lineup t.csv --pin Bo=1 -o c.html -o c.svg -o c.csv -o c.xlsx");
    assert!(here.read("c.svg").contains("&lt;Cy&gt;") && !here.read("c.html").contains("<Cy>"));
    assert!(here.read("c.csv").lines().nth(1).unwrap().starts_with("1,Bo,"));
    for (key, value) in [
        ("expected_runs", json!(9.0)),
        ("order", json!(["Di", "Bo", "<Cy>", "José Elm"])),
        ("order", json!(["Bo"])),
        ("run_chances", json!([0.5, 0.5])),
        ("run_chances", json!([1.0])),
        ("without_rules", plan["alternatives"][0].clone()),
        ("as_listed", plan["alternatives"][0].clone()),
    ] {
        let mut altered = plan.clone();
        altered[key] = value;
        assert_eq!(here.pipe("check -", altered.to_string()).code, 1, "{key}");
    }
    // With no rules left, the order without them beats the one that is called the best.
    let mut beaten = plan;
    beaten["problem"]["pins"] = json!([]);
    assert!(here.pipe("check -", beaten.to_string()).out.contains("keeps them, and scores more than the bound"));
}
