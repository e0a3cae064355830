//! What is written, and what is refused before anything is.

use super::{column, hall, roster};
use crate::common::Folder;

#[test]
fn names_stay_text_in_every_output() {
    let names = "name\n=1+1\n<script>alert(1)</script>\n\"Lee, \"\"Al\"\"\"\n김하늘\n";
    let here = Folder::with(&[("r.txt", &hall(3, 5)), ("s.csv", names)]);
    let plan = here.plan("seats r.txt --roster s.csv -o p.csv -o p.xlsx -o p.html -o p.svg");
    assert!(here.read("p.csv").starts_with("\u{feff}id,name,email,room,seat,version\n,'=1+1,"));
    assert!(here.read("p.html").contains("&lt;script&gt;") && !here.read("p.html").contains("<script>"));
    for saved in ["p.csv", "p.xlsx"] {
        assert_eq!(column(&here.plan(&format!("seats r.txt --keep {saved}")), "name"), column(&plan, "name"));
    }
    here.write("s.csv", "id,name\n20260017,Ada Alder\n");
    here.plan("seats r.txt --roster s.csv --door-list id -o p.html");
    assert!(here.read("p.html").contains("<span>•••0017</span>") && !here.read("p.html").contains("20260017"));
}

#[test]
fn bad_flags_are_refused_and_nothing_is_lost() {
    let here = Folder::with(&[
        ("a.txt", "...\n"),
        ("b.txt", "...\n..o\n"),
        ("c.txt", "...\n"),
        ("s.csv", &roster(9, |_| "")),
        ("old.csv", "kept"),
    ]);
    here.run("seats a.txt b.txt").refused(&["b.txt, line 2, column 3"]);
    here.run("seats a.txt c.txt --broken A1").refused(&["a and c each have", "a:A1"]);
    here.run("seats a.txt --rule hall:sides").refused(&["no room \"hall\""]);
    here.run("seats a.txt --roster s.csv -o ./s.csv").refused(&["is an input"]);
    here.run("seats a.txt -o plan.pdf").refused(&[".html"]);
    assert_eq!(here.run("seats a.txt --roster s.csv -o old.csv").code, 1);
    assert_eq!(here.read("old.csv"), "kept");
}
