//! Which column of a roster is which. Everyone here is invented.

use super::{refused, roster};
use crate::common::Folder;
use crate::seats::{column, hall};
use serde_json::json;

#[test]
fn each_language_has_its_headers_and_its_order_of_names() {
    for (text, student) in [
        ("Student ID,Given name,Family name\n501,Ada,Reed", "501|Ada Reed"),
        ("학번,이름,성\n501,하늘,박", "501|박 하늘"),
        ("学籍番号,名,姓\n501,そら,山田", "501|山田 そら"),
        ("學號,名字,姓氏\n501,小雨,陳", "501|陳 小雨"),
        ("Matrícula,Primer apellido,Segundo apellido,Nombre\n501,Ruiz,Soto,Eva", "501|Eva Ruiz Soto"),
        ("N° étudiant;Nom;Prénom\n501;Roux;Léa", "501|Léa Roux"),
        ("Matr.-Nr.;Name;Vorname\n501;Kranz;Uwe", "501|Uwe Kranz"),
        ("Matrícula,Nome,Sobrenome\n501,Rui,Lobo", "501|Rui Lobo"),
        ("Name,Surname,ID\nAda Reed,Reed,501", "501|Ada Reed"),
    ] {
        roster(text, "").is(&[student], &[]);
    }
}

#[test]
fn a_header_is_found_inside_a_longer_one_unless_that_is_about_someone_else() {
    for header in [
        "Father's Name,Name of the Candidate,University Reg. No.",
        "TEACHER_NAME,FULL_NAME_OF_PUPIL,STUDENT_ID_NUMBER",
        "courseName,studentFullName,studentRollNumber",
        "Nom du professeur,Nom complet de l’élève,Matricule de l'étudiant",
        "教师姓名,学生姓名 Name,学生的学号",
    ] {
        roster(format!("{header}\nOld Oak,Ada Reed,501"), "").is(&["501|Ada Reed"], &[]);
    }
}

#[test]
fn where_headers_are_unknown_the_contents_decide_and_a_warning_says_so() {
    let both = ["4401|Ola Lis", "4402|Jan Sowa", "4403|Ewa Kruk"];
    for (text, parts) in [
        ("Qa;Qb;Qc\nK;Ola Lis;4401\nM;Jan Sowa;4402\nK;Ewa Kruk;4403", ["\"Qb\" as the name", "\"Qc\" as the id"]),
        (
            "Klasa 4\n\nQa,Qb,Qc\n4401,Ola,Lis\n4402,Jan,Sowa\n4403,Ewa,Kruk",
            ["row 3 was taken as", "\"Qb\" plus \"Qc\" as"],
        ),
        ("Name,Phone,Qc\nOla Lis,5550101,4401\nJan Sowa,5550102,4402\nEwa Kruk,5550103,4403", ["\"Qc\" as the id"; 2]),
        (
            "Matricola,Cognome,Nome\n4401,Lis,Ola\n4402,Sowa,Jan\n4403,Kruk,Ewa",
            ["\"Nome\" plus \"Cognome\" as the name"; 2],
        ),
        ("Kurs,Qz\nQy,Dr Oak\n\nQa,Qb\nOla Lis,4401\nJan Sowa,4402\nEwa Kruk,4403", ["row 4 was taken as"; 2]),
        ("4401\tOla Lis\tKrakow\n4402\tJan Sowa\tLodz\n4403\tEwa Kruk\tTorun", ["no header", "column 2 as the name"]),
        ("4401,Ola Lis,Student\n4402,Jan Sowa,Student\n4403,Ewa Kruk,Student", ["no header", "column 1 as the id"]),
    ] {
        roster(text, "").is(&both, &parts);
    }
    let names = ["|Ola Lis", "|Jan Sowa", "|Ewa Kruk"];
    roster("Qa\nOla Lis\nJan Sowa\nEwa Kruk", "").is(&names, &["as the list's header: \"Qa\""]);
    roster("Qa,Qb\nOla Lis,K\nJan Sowa,M\nEwa Kruk,K", "").is(&names, &["\"Qa\" as the name"]);
    roster("Etunimi;Sukunimi\nOla;Lis\nJan;Sowa\nEwa;Kruk", "").is(&names, &["row 1 was taken as the header"]);
    roster("Class list\nOla Lis\nJan Sowa\nEwa Kruk", "").is(&names, &["\"Class list\"", "name=#1"]);
    roster("Agus\nOla Lis\nJan Sowa", "--column name=#1").is(&["|Agus", "|Ola Lis", "|Jan Sowa"], &[]);
    roster("김하늘\nOla Lis\nJan Sowa", "").is(&["|김하늘", "|Ola Lis", "|Jan Sowa"], &[]);
    roster("Adi\nJina\nHo", "").is(&["|Adi", "|Jina", "|Ho"], &[]);
    roster("Ann\nSid\nCy", "").is(&["|Ann", "|Sid", "|Cy"], &[]);
}

#[test]
fn columns_chosen_by_number_take_the_first_row_for_data_unless_it_is_a_header() {
    let flags = "--column id=#2 --column name=#1";
    roster("Ada Reed,xy101\nBo Elm,xy102", flags).is(&["xy101|Ada Reed", "xy102|Bo Elm"], &[]);
    roster("Reed,ar\nElm,be", flags).is(&["ar|Reed", "be|Elm"], &[]);
    roster("Name,Login\nReed,ar", flags).is(&["ar|Reed"], &[]);
    roster("Exam list\nQa,Qb\nReed,7", flags).is(&["7|Reed"], &[]);
}

#[test]
fn a_number_that_restarts_is_no_id() {
    let class = "Roll No,Name,Class,Qd\n1,Al,A,9001\n2,Bo,A,9002\n1,Cy,B,9003\n2,Di,B,9004";
    roster(class, "").is(&["9001|Al", "9002|Bo", "9003|Cy", "9004|Di"], &["\"Roll No\" starts again"]);
    let class = "반,번호,이름\n1,1,가\n1,2,나\n2,1,다\n2,2,라";
    roster(class, "").is(&["|가", "|나", "|다", "|라"], &["no ids; not used: \"번호\""]);
    roster("出席番号,氏名\n1,あお\n2,うみ", "").is(&["1|あお", "2|うみ"], &["\"出席番号\" as the id"]);
    refused("id,name\n1,Al\n2,Bo\n2,Cy\n3,Di", &["line 4", "also on row 3"]);
    refused("id,name\n1,Al\n2,Bo\n1,Al\n2,Bo", &["line 4", "also on row 2"]);
}

#[test]
fn missing_names_and_ids_never_pass_in_silence() {
    roster("id,Mark\n501,7\n502,9", "").is(&["501|", "502|"], &["the students have no names"]);
    roster("7001\n7002", "").is(&["7001|", "7002|"], &["the students have no names"]);
    roster("Sl. No.,Name\n1,Al\n2,Bo", "").is(&["|Al", "|Bo"], &["no ids; not used: \"Sl. No.\""]);
    roster("Name,Qb\nAl,71\nBo,58", "").is(&["|Al", "|Bo"], &[]);
    roster("Org Defined ID,Username,Name\n#0501,#al,Al\n#,#bo,Bo", "").is(&["0501|Al", "bo|Bo"], &[]);
}

#[test]
fn a_column_named_after_a_tag_is_that_need() {
    roster("Name,Left handed?,Front\nAl,yes,\nBo,no,x\nCy,,0", "").is(&["|Al|left", "|Bo|front", "|Cy"], &[]);
    roster("이름,휠체어\n가,O\n나,X", "").is(&["|가|wheelchair", "|나"], &[]);
    roster("Nom,Gaucher,Besoins\nRoux,oui,\nMarc,non,au fond", "").is(&["|Roux|left", "|Marc|back"], &[]);
    refused("Name,Aisle\nAl,yes\nBo,no\nCy,maybe", &["line 4", "neither yes nor no"]);
    roster("Name,Notes\nAl,wheelchair", "").is(&["|Al"], &["not used: \"Notes\""]);
    roster("Name,Accommodations\nAl,near a door", "").is(&["|Al"], &["not used: \"Accommodations\""]);

    let here = Folder::with(&[("r.txt", "..L"), ("s.csv", "name\nAl\nBo"), ("n.csv", "name,lefty\nBo,TRUE")]);
    assert_eq!(column(&here.plan("seats r.txt --roster s.csv --needs n.csv"), "seat"), ["A1", "A3"]);
    here.write("n.csv", "name,colour\nBo,red");
    here.run("seats r.txt --roster s.csv --needs n.csv").refused(&["no column for needs or apart"]);
}

#[test]
fn a_classs_own_room_fixes_nobodys_seat() {
    roster("Nome,Sala\nRui,3A", "").is(&["|Rui"], &["\"Sala\" names no room of this exam"]);
    roster("Nome,Sala\nRui,r", "").is(&["|Rui"], &[]);
    refused("name,room\nRui,3A", &["no room \"3A\""]);
}

#[test]
fn students_keep_their_seats_when_their_class_is_numbered_afresh() {
    let here = Folder::with(&[("r.txt", &hall(4, 8)), ("s.csv", "No,Name\n1,Al\n2,Bo\n3,Cy\n4,Di")]);
    let before = column(&here.plan("seats r.txt --roster s.csv -o p.json"), "seat");
    here.write("s.csv", "No,Name\n1,Al\n2,Cy\n3,Di");
    let after = here.plan("seats --keep p.json --roster s.csv");
    assert_eq!(column(&after, "seat"), [0, 2, 3].map(|was| before[was].clone()));
    assert_eq!(after["changes"][0]["name"], "Bo");

    // A newcomer who gets a leaver's number is somebody else, but a name that is put right is not.
    here.write("s.csv", "No,Name\n1,Al\n2,Bob\n3,Cy\n4,Zed");
    let changes = here.plan("seats --keep p.json --roster s.csv")["changes"].clone();
    assert_eq!(changes.as_array().unwrap().iter().map(|change| &change["name"]).collect::<Vec<_>>(), ["Zed", "Di"]);
}

#[test]
fn a_kept_plan_knows_its_students_when_the_roster_is_read_better() {
    let fuller = "Student ID,First name,Last name\n501,Ada,Reed\n502,Bo,Elm";
    for earlier in ["Reed, Ada\nElm, Bo", "name\nAda\nBo", "name\n501\n502", "login,name\nar,Ada Reed\nbe,Bo Elm"] {
        let here = Folder::with(&[("r.txt", &hall(2, 8)), ("old.csv", earlier), ("new.csv", fuller)]);
        here.plan("seats r.txt --roster old.csv -o p.json");
        assert_eq!(here.plan("seats --keep p.json --roster new.csv")["changes"], json!([]), "{earlier}");
    }
}

#[test]
fn needs_are_keyed_as_the_roster_is_or_by_a_name_in_any_order() {
    let here = Folder::with(&[("r.txt", "..L"), ("s.csv", "Qa,Qb\n4401,Ola Lis\n4402,Jan Sowa")]);
    for needs in ["Qa,needs\n4401,left", "name,needs\n\"Lis, Ola\",left"] {
        here.write("n.csv", needs);
        assert_eq!(column(&here.plan("seats r.txt --roster s.csv --needs n.csv"), "seat"), ["A3", "A1"]);
    }
}

#[test]
fn names_in_other_columns_are_joined_or_told_of() {
    roster("id,Name,,Mark\n1,Ada,Reed,7\n2,Bo,Elm,8", "").is(&["1|Ada Reed", "2|Bo Elm"], &["plus column 3"]);
    roster("Qa,Qb\nOla Lis,Ada Reed\nJan Sowa,Bo Elm", "").is(&["|Ola Lis", "|Jan Sowa"], &["\"Qb\" get no seat"]);
    refused("No,Qa,No,Qa\n1,Ola Lis,3,Ada Reed\n2,Jan Sowa,4,Bo Elm", &["line 1", "put one under the other"]);
}

#[test]
fn unused_columns_of_needs_and_of_who_sits_apart_each_get_their_remedy() {
    for header in ["Notes", "Accommodations"] {
        let class = format!("name,{header},Can't sit with\nAl,wheelchair,\nBo,,Al");
        roster(&class, "").is(&["|Al", "|Bo"], &["needs=HEADER", "apart=HEADER"]);
        let needs = format!("--column needs={header}");
        roster(&class, &needs).is(&["|Al|wheelchair", "|Bo"], &["used: \"Can't sit with\"; if one says who"]);
        roster(&class, &format!("{needs} --column \"apart=Can't sit with\"")).is(&["|Al|wheelchair", "|Bo"], &[]);
    }
}

#[test]
fn an_unused_column_that_names_classmates_is_warned_of_whatever_its_header() {
    let everyone = ["|Al Oak", "|Bo Elm", "|Cy Fir"];
    roster("name,Conflicts\nAl Oak,Bo Elm; Cy Fir\nBo Elm,\nCy Fir,", "")
        .is(&everyone, &["\"Conflicts\"", "apart=HEADER"]);
    roster("name,Called\nAl Oak,Al Oak\nBo Elm,Bo Elm\nCy Fir,Cy", "").is(&everyone, &[]);
}

#[test]
fn a_name_has_a_first_and_a_last_part_only_where_the_headers_are_known() {
    let polish = "Lp.;Nazwisko;Imię;Indeks;Płeć\n1;Lis;Ola;4401;K\n2;Sowa;Jan;4402;M";
    roster(polish, "").is(&["4401|Ola Lis", "4402|Jan Sowa"], &["\"Indeks\" as the id"]);
    let finnish = "Sukunimi;Etunimi;Tunnus;Luokka\nKoivu;Aino;4401;7A\nKuusi;Eino;4402;7A";
    roster(finnish, "").is(&["4401|Koivu Aino", "4402|Kuusi Eino"], &["\"Sukunimi\" plus \"Etunimi\" as the name"]);
    for (class, columns) in [
        (polish, "Imię as first, Nazwisko as last"),
        (finnish, "Sukunimi as part of the name, Etunimi as part of the name"),
    ] {
        let here = crate::common::Folder::with(&[("r.txt", "....\n"), ("s.csv", class)]);
        let report = here.run("seats r.txt --roster s.csv").out;
        assert!(report.contains(columns), "{report}");
    }
}
