//! Which pages the HTML has, and what they say.

use crate::common::Folder;
use crate::seats::hall;

const KINDS: [&str; 7] = [
    "Seat map",
    "Find your seat",
    "Sign-in sheet",
    "Find your room",
    "Packing list",
    "class=\"labels\"",
    "<h1>Changes",
];

fn office() -> Folder {
    let line = |at: usize| format!("24X{at:03},Name{at} Family,{}\n", ["Algebra", "Biology"][at / 8]);
    let roster = format!("id,name,paper\n{}", (0..16).map(line).collect::<String>());
    Folder::with(&[("east.txt", &hall(2, 4)), ("west.txt", &hall(3, 4)), ("s.csv", &roster)])
}

fn page(here: &Folder, flags: &str) -> String {
    here.plan(&format!("seats {flags} -o plan.html"));
    here.read("plan.html")
}

/// The words of a page, without its tags.
fn text(page: &str) -> String {
    let pieces = page.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    pieces.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

const MIXED: &str = "east.txt west.txt --roster s.csv --mix paper --order id";

#[test]
fn the_pages_are_those_that_apply_or_those_asked_for() {
    let here = office();
    let kinds = |flags: &str| {
        let page = page(&here, flags);
        KINDS.map(|kind| u8::from(page.contains(kind)))
    };
    assert_eq!(kinds(&format!("{MIXED} -o plan.json")), [1, 1, 1, 1, 1, 0, 0]);
    assert_eq!(kinds("--keep plan.json"), [1, 1, 1, 1, 1, 0, 1]);
    assert_eq!(kinds("--keep plan.json --print labels,packing -o plan.json"), [0, 0, 0, 0, 1, 1, 0]);
    assert_eq!(kinds("--keep plan.json"), [1, 1, 1, 1, 1, 0, 1]);
    here.write("big.txt", hall(8, 8));
    assert_eq!(kinds("big.txt --roster s.csv"), [1, 1, 1, 0, 0, 0, 0]);
}

#[test]
fn the_notice_and_the_packing_list_give_ranges_and_counts() {
    let here = office();
    let notice = text(&page(&here, &format!("{MIXED} --print notice")));
    assert!(notice.contains("Algebra 24X000 to 24X003 4 east"), "{notice}");
    let packing = text(&page(&here, &format!("{MIXED} --print packing")));
    assert!(packing.contains("Biology 24X012 to 24X015 4 In all 8") && packing.contains("Absent"), "{packing}");
}

#[test]
fn a_map_names_its_students_and_subjects_unless_the_doors_go_by_ids() {
    let here = office();
    let map = text(&page(&here, &format!("{MIXED} --print map")));
    assert!(map.contains("Name15") && map.contains("Biology") && !map.contains("can be used"), "{map}");

    let public = "--print map,door,notice,labels";
    let whole = text(&page(&here, &format!("{MIXED} {public} --door-list full-id")));
    assert!(whole.contains("24X015") && !whole.contains("Name15"));
    let masked = text(&page(&here, &format!("{MIXED} {public} --door-list id")));
    assert!(masked.contains("•••X015") && !masked.contains("24X015") && !masked.contains("Name15"));
}

#[test]
fn a_roster_without_names_has_whole_ids_on_the_doors() {
    let here = office();
    here.write("ids.csv", "id\n20240001\n20240002\n");
    assert!(page(&here, "east.txt --roster ids.csv --print door").contains("20240002"));
}

#[test]
fn the_changes_name_only_the_rooms_to_print_again() {
    let here = office();
    page(&here, &format!("{MIXED} -o plan.json"));
    let changes = text(&page(&here, "--keep plan.json --drop 24X015 --print changes"));
    assert!(changes.contains("the pages of west,") && changes.contains("dropped Name15"), "{changes}");
}

#[test]
fn another_subject_or_name_is_a_change_though_nobody_moves() {
    let here = Folder::with(&[("a.txt", "._.\n"), ("b.txt", "._.\n")]);
    here.write("old.csv", "id,name,paper,when\n1,Ada,Art,am\n2,Bo,Art,am\n3,Cy,Art,am\n1,Ada,Law,pm\n");
    here.write("new.csv", "id,name,paper,when\n1,Ada,Art,am\n2,Bo,Art,am\n3,Cy,Latin,am\n1,Ida,Law,pm\n");
    page(&here, "a.txt b.txt --roster old.csv --mix paper --sittings when --order id -o plan.json -o plan.csv");
    let pages = text(&page(&here, "--keep plan.json --roster new.csv"));
    let (changes, _) = pages.split_once("Find your room").unwrap();
    for part in ["pages of b,", "subject Art to Latin", "pages of a,", "name Ada to Ida"] {
        assert!(changes.contains(part), "{part}: {changes}");
    }
    assert!(here.run("seats --keep plan.json --roster new.csv").out.contains("Print again the pages of b,"));
    assert!(page(&here, "a.txt b.txt --keep plan.csv --mix subject").contains("edits made in it are not listed"));
}

#[test]
fn the_key_of_a_map_explains_each_colour() {
    let here = office();
    let key = |flags: &str| text(&page(&here, &format!("east.txt west.txt --roster s.csv --print map {flags}")));
    let by_version = key("--rule none --versions 2");
    assert!(by_version.contains("v1: version 1 v2: version 2"), "{by_version}");
    for flags in ["--mix paper --versions 2", "--rule none --fill order --versions 8"] {
        let key = key(flags);
        assert!(key.contains("v1, v2…: version of the paper") && !key.contains("v1: version 1"), "{key}");
    }
}
