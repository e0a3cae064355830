//! Newcomers, the league's rules and choosing, as a coach meets them.

use crate::common::Folder;
use serde_json::{Value, json};

const CO_ED: &str = "lineup @examples/lineup/rec-league.csv --batters all --innings 3";
const YOUTH: &str = "lineup @examples/lineup/youth.csv --innings 3";
const FIVE: &str = "Name,Pos,AB,H,2B,3B,HR,BB
Ada,SS,400,130,25,3,20,50
Bo,SS,300,95,20,1,18,40
Cy,C,100,18,2,0,1,5
Di,1B,380,100,20,1,12,30
Ed,LF,350,90,15,2,8,25
";

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

#[test]
fn the_first_lines_say_who_is_left_out_and_what_is_only_likely() {
    let out = Folder::with(&[]).run(YOUTH).out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[1].starts_with("Only 9 of 13 bat. Left out: Jade, Kofi, Luis and Mia."), "{out}");
    assert!(lines[2].starts_with("Left out with no plate appearances: Noor."), "{out}");
    assert!(lines[4].starts_with("It is proved best for these rates, but") && lines[4].contains("likely"), "{out}");
}

#[test]
fn a_newcomer_bats_at_the_average_and_changes_nobody_else() {
    let here = Folder::with(&[("five.csv", FIVE)]);
    let batters = |more: &str| here.plan(&format!("lineup five.csv {more}"))["problem"]["batters"].clone();
    let (before, after) = (batters(""), batters("--add Zoe"));
    assert_eq!(before.as_array().unwrap()[..], after.as_array().unwrap()[..5]);
    assert!((after[5]["rates"]["walk"].as_f64().unwrap() - 150.0 / 1680.0).abs() < 1e-12);
    assert_eq!(batters("--add Zoe --shrink 0")[5]["rates"], after[5]["rates"]);
    assert_eq!(names(&here.plan("lineup five.csv --add Zoe --batters 5")["left_out"]), ["Cy"]);
    assert!(here.run("lineup five.csv --add Adda").err.contains("as another player than Ada"));
}

#[test]
fn an_automatic_out_is_no_player() {
    let here = Folder::with(&[("five.csv", FIVE)]);
    let plain = here.plan("lineup five.csv");
    let plan =
        here.plan("lineup five.csv --automatic-out 6 --automatic-out 7 --positions C,SS,1B,LF --field --bench any");
    assert_eq!(names(&plan["order"])[5..], ["Automatic out", "Automatic out#2"]);
    assert_eq!(
        plan["problem"]["batters"].as_array().unwrap()[..5],
        plain["problem"]["batters"].as_array().unwrap()[..]
    );
    assert!(!plan["fielding"].to_string().contains("Automatic"));
    here.run("lineup five.csv --automatic-out 7").refused(&["--automatic-out", "1 to 6"]);
    here.run("lineup five.csv --automatic-out 2 --automatic-out 2").refused(&["slot 2 is given twice"]);
    here.run("lineup five.csv --automatic-out 2 --add 'Automatic out'").refused(&["a player is called"]);
}

#[test]
fn the_remedies_for_unequal_groups_work() {
    let here = Folder::with(&[]);
    for (absent, slots) in [("", 24), ("--without Kai", 40)] {
        let line = format!("{CO_ED} --in-a-row M=1 {absent}");
        let plan = here.plan(&line);
        let remedies = plan["remedies"].as_array().unwrap();
        assert!(
            remedies.iter().any(|remedy| remedy["flag"] == "wheel" && remedy.get("value").is_none()),
            "{remedies:?}"
        );
        assert_eq!(names(&here.plan(&format!("{line} --wheel"))["order"]).len(), slots);

        let (_, flags) = remedies.last().unwrap()["text"].as_str().unwrap().split_once(" with ").unwrap();
        assert!(flags.starts_with("--automatic-out"));
        assert_eq!(here.plan(&format!("{line} {flags}"))["status"], "optimal");
    }
}

#[test]
fn a_wheel_needs_two_groups_and_its_check_sees_a_broken_one() {
    let here = Folder::with(&[]);
    here.run(&format!("{YOUTH} --wheel")).refused(&["two groups", "nobody is in one"]);
    here.run(&format!("{CO_ED} --wheel --group Kai=")).refused(&["Kai is in none"]);
    here.run(&format!("{CO_ED} --wheel --choose 9")).refused(&["--choose", "--in-a-row"]);
    here.run(&format!("{CO_ED} --walk-to-second X")).refused(&["--walk-to-second", "no player is in group"]);

    let mut plan = here.plan(&format!("{CO_ED} --wheel"));
    plan["order"].as_array_mut().unwrap().swap(20, 22);
    assert!(here.pipe("check -", plan.to_string()).out.contains("the order does not have the groups in turn"));
    let mut plan = here.plan(&format!("{CO_ED} --wheel --pin Ada=20-24"));
    assert!(names(&plan["order"])[19..].contains(&"Ada"));
    plan["problem"]["pins"][0] = json!({"name": "Ada", "first": u64::MAX, "last": u64::MAX});
    assert!(here.pipe("check -", plan.to_string()).out.contains("breaks the rule"));
}

#[test]
fn a_choice_covers_the_positions_or_says_which_it_cannot() {
    let here = Folder::with(&[("five.csv", FIVE)]);
    let line = "lineup five.csv --choose 4 --positions C,SS,1B,DH";
    let mut plan = here.plan(line);
    assert_eq!(
        (&plan["positions"]["Cy"], &plan["positions"]["Di"], &plan["left_out"]),
        (&json!("C"), &json!("1B"), &json!(["Ed"]))
    );
    assert!(here.run(line).out.contains("to the 4 with the most plate appearances: Cy for Ed."));
    plan["positions"]["Di"] = json!("C");
    assert!(here.pipe("check -", plan.to_string()).out.contains("Di is not a chosen player who can play C"));

    let reason =
        |more: &str| here.plan(&format!("lineup five.csv --choose 4 {more}"))["reason"].as_str().unwrap().to_owned();
    assert!(reason("--positions C,SS --without Cy").starts_with("nobody can catch"));
    assert!(reason("--positions C,SS,1B,LF --pin Ada=1 --pin Bo=2").contains("all who are pinned"));
    here.write("roles.csv", "name,positions\nEd,SS\nDi,1B;LF\n");
    assert!(
        reason("--positions SS,1B,LF --roles roles.csv")
            .starts_with("first base and left field take 2 players, but only Di")
    );
    here.run("lineup five.csv --choose 6").refused(&["cannot choose 6 of 5 players"]);
    here.run("lineup five.csv --choose 4 --positions baseball").refused(&["4 players cannot cover 9 positions"]);
}

#[test]
fn a_choice_keeps_the_rules_for_the_field() {
    let here = Folder::with(&[]);
    let line = format!("{CO_ED} --choose 6 --positions P,C,1B,2B,SS,LF");
    let plan = here.plan(&format!("{line} --on-field F=4 --assign Kai=C"));
    assert!(["Ada", "Cleo", "Edda", "Gia", "Kai"].iter().all(|name| names(&plan["order"]).contains(name)));
    assert_eq!(plan["positions"]["Kai"], "C");
    let alternating = here.plan(&format!("{CO_ED} --choose 9 --in-a-row M=1"))["reason"].to_string();
    assert!(alternating.contains("the 5 in group M") && !alternating.contains("--wheel"), "{alternating}");
    let reason = here.plan(&format!("{line} --on-field F=5"))["reason"].to_string();
    assert!(reason.contains("no 6 of these players can keep the rules"), "{reason}");
}

#[test]
fn a_choice_that_is_stopped_has_a_true_bound() {
    let here = Folder::with(&[]);
    let best = here.plan(&format!("{YOUTH} --choose 7"))["expected_runs"].as_f64().unwrap();
    for hurry in ["--time-limit 0", "--quick"] {
        let plan = here.plan(&format!("{YOUTH} --choose 7 {hurry}"));
        assert!(plan["status"] == "best_found" && plan["bound"].as_f64().unwrap() >= best, "{hurry}");
    }
}

#[test]
fn a_list_may_have_second_basemen_and_roles_may_be_ticks() {
    let list = "Name,Position,Prefers\nAda,P,P\nBo,2B,3B\nCy,C,\nDi,SS,2B\n";
    let ticks = "Name,Can pitch,Catcher?\nAda,x,\nBo,no,yes\nCy,,\n";
    let here = Folder::with(&[("list.csv", list), ("ticks.csv", ticks), ("names.txt", "Ada\nBo\nCy\nDi\n")]);
    assert_eq!(here.plan("lineup list.csv")["problem"]["batters"][1]["positions"], json!(["2B"]));

    let plan = here.plan("lineup names.txt --roles ticks.csv --positions P,C,1B,SS --field");
    let can_play = |at: usize, position| names(&plan["problem"]["batters"][at]["positions"]).contains(&position);
    assert_eq!(
        [0, 1, 2].map(|at| ["P", "C", "SS"].map(|position| can_play(at, position))),
        [[true, false, true], [false, true, true], [false, false, true]]
    );
    assert!(plan["warnings"].to_string().contains("taken to play anywhere: Di"));
    here.write("ticks.csv", format!("{ticks}Di,maybe,\n"));
    here.run("lineup names.txt --roles ticks.csv").refused(&["\"maybe\" is neither yes nor no"]);
}

#[test]
fn what_would_mislead_a_coach_is_said_or_not_shown() {
    let here = Folder::with(&[("five.csv", FIVE)]);
    let late =
        here.plan(&format!("{YOUTH} --batters 12 --innings 6 --quick --assign Ben=out@1-5").replace("--innings 3", ""));
    assert!(late["warnings"].to_string().contains("no inning in the field falls to Ben"));

    let chosen = here.run(&format!("{YOUTH} --choose 5"));
    assert!(chosen.err.contains("no player's positions are known") && !chosen.out.contains(" pos "));
    let reason = &here.plan("lineup five.csv --positions C,SS --bench any --assign Ada=C")["reason"];
    assert!(reason.as_str().unwrap().starts_with("Ada is assigned to C, but can play only SS"));

    for idle in ["--positions softball", "--open-innings 1"] {
        assert!(here.run(&format!("lineup five.csv {idle}")).err.contains("changes nothing without"));
    }

    here.run("lineup @examples/lineup/opening-day.txt -o card.svg");
    assert!(here.read("card.svg").contains("Nobody has numbers yet") && !here.read("card.svg").contains("runs"));
}

#[test]
fn children_who_never_field_are_offered_assignments_that_work() {
    let here = Folder::with(&[]);
    let game = "lineup @examples/lineup/youth.csv --batters all --as-listed --field";
    let late = format!("{game} --innings 6 --assign Ben=bench@1-5 --assign Gus=bench@1-5 --assign Mia=RF@6");
    let warnings = here.run(&late).err;
    assert!(warnings.contains("Ben and Gus; give one with --assign Ben=CF@6 and --assign Gus=LF@6"), "{warnings}");
    let mended = here.plan(&format!("{late} --assign Ben=CF@6 --assign Gus=LF@6"));
    assert_eq!(mended["fielding"]["innings"][5]["CF"], "Ben");
    assert!(!mended["warnings"].to_string().contains("no inning in the field"));
    assert!(here.run(&format!("{game} --innings 1")).err.contains("play more innings"));
}

#[test]
fn a_bound_that_says_nothing_is_not_given_as_a_number() {
    let mut saved = Folder::with(&[("five.csv", FIVE)]).plan("lineup five.csv");
    for (more, words) in [(0.25, "none can score 0.2"), (80.0, "(not proved; the search could not tell how near")] {
        saved["bound"] = json!(saved["expected_runs"].as_f64().unwrap() + more);
        let headline = bestplan::Plan::read(saved.to_string().as_bytes()).unwrap().headline();
        assert!(headline.contains(words), "{headline}");
    }
}

#[test]
fn caps_that_are_too_high_are_refused_with_their_sum() {
    let line = "lineup @examples/lineup/rec-league.csv --batters all --innings 12 --run-cap 30 --home-run-cap 50";
    let sum = "12 innings times the run cap of 30 times one more than the home-run cap of 50 is 18,360";
    Folder::with(&[]).run(line).refused(&[sum, "the limit is 12,500"]);
}
