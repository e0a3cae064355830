//! Several files, and ranges of years.

use super::{HEADER, SPRING, read, read_with, refused};
use crate::common::Folder;
use bestplan::NoteKind::{DoubtfulJoin, PartLeftOut};
use serde_json::json;

const ONCE: &str = "Ada Elm 43, Bo Ash 32, Cy Fir 24, Di Yew 25";

/// A table in which each of `rows` has the same counts, of so many at-bats.
fn table(header: &str, rows: &[&str], at_bats: u32) -> String {
    let rows = rows.iter().zip(1..).map(|(row, hits)| format!("{row},{at_bats},{hits},0,0,0,0\n"));
    format!("{header},AB,H,2B,3B,HR,BB\n{}", rows.collect::<String>())
}

#[test]
fn files_are_added_up_by_name_however_it_is_written() {
    let one = table("Name", &["José Elm Jr.", "A.J. O'Ash", "山田 太郎", "Di Fir-Yew"], 20);
    let other = table("Player", &["\"ELM JR, JOSE\"", "AJ O’Ash*", "山田太郎", "\"Fir Yew, Di\"", "Eve Oak"], 7);
    let both = read(&[&one, &other]);
    assert_eq!(both.who(), "José Elm Jr. 27, A.J. O'Ash 27, 山田 太郎 27, Di Fir-Yew 27, Eve Oak 7");
    assert_eq!(both.warnings(DoubtfulJoin), "");
}

#[test]
fn names_that_are_nearly_the_same_stay_apart_with_a_warning() {
    let both = read(&[SPRING, &table("Name", &["Ada Elms", "B. Ash", "Fir Cy", "Di Yew"], 7)]);
    assert_eq!(both.who(), "Ada Elm 43, Bo Ash 32, Cy Fir 24, Di Yew 32, Ada Elms 7, B. Ash 7, Fir Cy 7");
    both.warns(DoubtfulJoin, "Ada Elm / Ada Elms, Bo Ash / B. Ash and Cy Fir / Fir Cy");
}

#[test]
fn ids_of_one_site_join_and_part_players_and_those_of_two_do_not() {
    let one = table("playerid,Name", &["11,Ada Elm", "12,Bo", "13,Bo", "14,Cy"], 20);
    let same_site = table("playerid,Name", &["13,Bo", "11,Ada Oak", "15,Cy"], 7);
    let both = read(&[&one, &same_site]);
    assert_eq!(both.who(), "Ada Elm 27, Bo 20, Bo#2 27, Cy 20, Cy#2 7");
    both.warns(DoubtfulJoin, "Ada Elm / Ada Oak");

    let one = table("playerid,Name", &["11,Ada", "12,Bo", "13,Cy", "14,Di"], 20);
    for header in ["playerid,Name", "ID,Name", "#,Name"] {
        let other_site = table(header, &["12,Ada", "13,Bo", "11,Cy", "14,Eve"], 7);
        assert_eq!(read(&[&one, &other_site]).who(), "Ada 27, Bo 27, Cy 27, Di 20, Eve 7", "{header}");
    }
}

#[test]
fn namesakes_are_joined_only_where_something_says_which_is_which() {
    let one = table("Name,DOB", &["Ada,2014-01-02", "Ada,2015-03-04", "Bo,2014-05-06", "Cy,2014-07-08"], 20);
    let dated = table("Name,DOB", &["Ada,2015-03-04"], 7);
    assert_eq!(read(&[&one, &dated]).who(), "Ada 20, Ada#2 27, Bo 20, Cy 20");
    let both = read(&[&one, &table("Name", &["Ada"], 7)]);
    assert_eq!(both.who(), "Ada 20, Ada#2 20, Bo 20, Cy 20, Ada#3 7");
    both.warns(DoubtfulJoin, "share a name");
}

#[test]
fn what_two_files_both_have_is_counted_once() {
    let twice = read_with(&[SPRING], json!({"stats": ["0.csv", "0.csv"]}));
    assert_eq!(twice.who(), ONCE);
    twice.warns(DoubtfulJoin, "given twice");
    let copied = read(&[SPRING, SPRING]);
    assert_eq!(copied.who(), ONCE);
    copied.warns(DoubtfulJoin, "counted once for Ada Elm, Bo Ash, Cy Fir and Di Yew");

    let season = |year: u32, at_bats| {
        let rows = ["Ada", "Bo", "Cy", "Di"].map(|name| format!("{year},{name}"));
        table("Year,Name", &rows.each_ref().map(String::as_str), at_bats)
    };
    let (early, late) = (season(2021, 20) + &season(2022, 30), season(2022, 30) + &season(2023, 50));
    assert_eq!(read(&[&early, &late]).who(), "Ada 100, Bo 100, Cy 100, Di 100");
    // Equal counts in two years are two seasons, and other counts in one year may be spring and fall.
    assert_eq!(read(&[&season(2021, 20), &season(2022, 20)]).who(), "Ada 40, Bo 40, Cy 40, Di 40");
    let halves = read(&[&season(2022, 20), &season(2022, 30)]);
    assert_eq!(halves.who(), "Ada 50, Bo 50, Cy 50, Di 50");
    halves.warns(DoubtfulJoin, "the same year");
}

#[test]
fn games_are_added_up_though_a_line_repeats_but_not_with_their_season() {
    let game = |hits: [u32; 4]| {
        let rows =
            ["Ada", "Bo", "Cy", "Di"].into_iter().zip(hits).map(|(name, hits)| format!("{name},4,{hits},0,0,0,0\n"));
        format!("{HEADER}\n{}", rows.collect::<String>())
    };
    let both = read(&[&game([1, 2, 0, 1]), &game([1, 0, 3, 1])]);
    assert_eq!((both.who().as_str(), both.warnings(DoubtfulJoin).as_str()), ("Ada 8, Bo 8, Cy 8, Di 8", ""));

    let season = game([2, 2, 3, 2]).replace(",4,", ",8,");
    let all = read(&[&season, &game([1, 2, 0, 1]), &game([1, 0, 3, 1])]);
    assert_eq!(all.who(), both.who());
    all.warns(DoubtfulJoin, "0.csv: counts that other files have too were counted once");
}

#[test]
fn a_file_without_strikeouts_does_not_lower_their_rate() {
    let counted =
        format!("{HEADER},SO\nAda,40,10,0,0,0,0,15\nBo,40,10,0,0,0,0,3\nCy,40,11,0,0,0,0,0\nDi,40,9,0,0,0,0,6\n");
    let both = read(&[&counted, &format!("{HEADER}\nAda,80,20,1,0,0,0\nEve,40,10,2,0,0,0\n")]);
    let rate = |at: usize| both.json["problem"]["batters"][at]["rates"]["strikeout"].as_f64().unwrap();
    assert!((rate(0) - 15.0 / 40.0).abs() < 1e-12);
    assert!((rate(4) - 0.75 * 24.0 / 120.0).abs() < 1e-12);
}

#[test]
fn a_team_or_a_year_need_be_in_only_one_file() {
    let league = table("Team,Year,Name", &["A,2023,Ada Elm", "A,2022,Bo Ash", "B,2023,Zed"], 20);
    let others = table("Team,Name", &["C,Cy Fir"], 7);
    let all = read_with(&[SPRING, &league, &others], json!({"team": "A", "year": "2023"}));
    assert_eq!(all.who(), "Ada Elm 63, Bo Ash 32, Cy Fir 24, Di Yew 25");
    all.warns(DoubtfulJoin, "0.csv: it has no year column");
    all.warns(PartLeftOut, "2.csv: it has no team \"A\"");
    refused(&[SPRING, &league], json!({"team": "Q"}), &["1.csv", "has no team \"Q\"", "A and B"]);
    refused(&[SPRING, &others], json!({"year": "2023"}), &["has no year column"]);
}

#[test]
fn a_range_of_years_takes_the_seasons_within_it() {
    let seasons = |years: [&str; 4]| {
        let rows = years.iter().zip([10, 20, 40, 80]).flat_map(|(year, at_bats)| {
            ["Ada", "Bo", "Cy", "Di"].map(|name| format!("{year},{name},{at_bats},3,0,0,0,0\n"))
        });
        format!("Year,{HEADER}\n{}", rows.collect::<String>())
    };
    let plain = seasons(["2020", "2021.0", "Fall 2022", "2024"]);
    let winters = seasons(["2020-21", "2021-2022", "2022-23", "2023"]);
    let cases = [
        (&plain, "2021-2023", 60),
        (&plain, "2020 – 21", 30),
        (&winters, "2022-23", 40),
        (&winters, "2021-2022", 20),
        (&winters, "2021-2023", 140),
    ];
    for (file, year, at_bats) in cases {
        assert!(read_with(&[file], json!({"year": year})).who().starts_with(&format!("Ada {at_bats},")), "{year}");
    }
    refused(&[&plain], json!({"year": "2010-2012"}), &["has no year \"2010-2012\""]);
}

#[test]
fn a_batter_who_is_the_mean_of_the_others_bats_when_named() {
    let file = format!("{SPRING}Eve Oak,29,9,1,0,0,3\n");
    assert_eq!(read(&[&file]).who(), ONCE);
    assert_eq!(read_with(&[&file], json!({"add": ["eve oak"]})).who(), format!("{ONCE}, Eve Oak 32"));
}

#[test]
fn the_command_takes_several_files_and_expands_wildcards() {
    let here = Folder::with(&[("a1.csv", SPRING), ("a2.csv", &table("Name", &["Ada Elm"], 7))]);
    for files in ["a1.csv a2.csv", "a?.csv"] {
        let plan = here.plan(&format!("lineup {files} --innings 1"));
        assert_eq!(plan["problem"]["batters"][0]["plate_appearances"], 50);
    }
}

#[test]
fn four_seasons_that_all_grew_are_warned_of_but_not_four_games() {
    let team =
        |at_bats| table("Name", &["Ada", "Bo", "Cy", "Di"], at_bats).replace(",0\n", &format!(",{}\n", at_bats / 5));
    read(&[&team(20), &team(30)]).warns(DoubtfulJoin, "one season at two dates");
    let game = |at_bats: u32, hits: u32| {
        table("Name", &["Ada", "Bo", "Cy", "Di"], at_bats).replace(",0,0,0,0", &format!(",{hits},0,0,0"))
    };
    assert_eq!(read(&[&game(4, 0), &game(5, 1)]).warnings(DoubtfulJoin), "");
}

#[test]
fn files_are_limited_alone_and_with_their_rows() {
    let list = "Ada Elm\nBo Ash\nCy Fir\nDi Yew\n";
    assert_eq!(read(&[list; 200]).names().len(), 4);
    refused(&[list; 201], json!({}), &["200.csv", "more than 200 stats files, the limit", "totals"]);

    // 199 files of 101 rows are just inside their limit of 20,100.
    let names: Vec<String> = (0..101).map(|at| format!("Player {at}")).collect();
    let rows = names.iter().map(|name| format!("{name},4,1,0,0,0,0\n"));
    let game = format!("{HEADER}\n{}", rows.collect::<String>());
    refused(&[game.as_str(); 200], json!({}), &["199.csv", "past 20,000, the limit for 200 files", "--team"]);
}
