//! Tracking files as vendors, libraries and spreadsheets write them. Each holds the clip of `goal`.

use super::goal::{self, FRAMES, Place};
use crate::common::Folder;
use bestplan::request::AttackRequest;
use serde_json::{Value, json};

const PLAYERS: [&str; 4] = ["7", "9", "4", "1"];

/// A row for each frame and name, without the referee.
fn long(header: &str, row: impl Fn(u32, Place) -> String) -> String {
    let places = (0..FRAMES).flat_map(|frame| goal::places(frame).map(|place| (frame, place)));
    let rows = places.filter(|(_, place)| place.team != "referee").map(|(frame, place)| row(frame, place) + "\n");
    format!("{header}\n{}", rows.collect::<String>())
}

/// The first three cells of a plain row.
fn who(frame: u32, place: &Place) -> String {
    format!("{},{},{}", goal::time(frame), place.team, place.name)
}

fn plain(frame: u32, place: Place) -> String {
    format!("{},{},{}", who(frame, &place), place.x, place.y)
}

fn clean() -> String {
    long("time,team,player,x,y", plain)
}

/// A row for each frame. `pair` is the two headers of `NAME`, and `scale` the units in a metre.
fn wide(first_headers: &str, first_cells: impl Fn(u32) -> String, pair: &str, scale: f64) -> String {
    let mut table = first_headers.to_owned();
    for name in ["home_7", "home_9", "away_4", "away_1", "ball"] {
        table += &format!(",{}", pair.replace("NAME", name));
    }
    for frame in 0..FRAMES {
        table += &format!("\n{}", first_cells(frame));
        for Place { x, y, .. } in PLAYERS.iter().chain(&["ball"]).map(|name| goal::place(frame, name)) {
            table += &format!(",{},{}", x * scale, y * scale);
        }
    }
    table + "\n"
}

fn seconds(frame: u32) -> String {
    goal::time(frame).to_string()
}

fn plan(table: &str, flags: &str) -> Value {
    Folder::with(&[("c.csv", table)]).plan(&format!("attack c.csv --top 1 {flags}"))
}

#[track_caller]
fn refused(table: &str, flags: &str, parts: &[&str]) {
    Folder::with(&[("c.csv", table)]).run(&format!("attack c.csv {flags}")).refused(parts);
}

#[track_caller]
fn says(plan: &Value, key: &str, words: &str) {
    let lines = plan[key].as_array().unwrap();
    assert!(lines.iter().any(|line| line.as_str().unwrap().contains(words)), "no {words:?} in {lines:?}");
}

/// The plan of the clean file, to hold others to.
struct Expected(Value);

impl Expected {
    fn new() -> Self {
        Self(plan(&clean(), ""))
    }

    #[track_caller]
    fn same_chance(&self, table: &str, flags: &str) -> Value {
        let plan = plan(table, flags);
        let [got, expected] = [&plan, &self.0].map(|plan| plan["goal_probability"].as_f64().unwrap());
        assert!((got - expected).abs() < 1e-6, "{got}, not {expected}: {:?}", table.lines().next());
        plan
    }

    /// The same chance, and no warning.
    #[track_caller]
    fn same(&self, table: &str, flags: &str) -> Value {
        let plan = self.same_chance(table, flags);
        assert_eq!(plan["warnings"], json!([]), "{:?}", table.lines().next());
        plan
    }
}

fn scaled(headers: &str, [x_scale, y_scale]: [f64; 2]) -> String {
    long(&format!("time,team,player,{headers}"), |frame, at| {
        format!("{},{},{}", who(frame, &at), at.x * x_scale, at.y * y_scale)
    })
}

#[test]
fn times_that_fall_down_the_file_are_warned_of() {
    let countdown = |sign: &str| {
        long("clock,team,player,x,y", |frame, at| {
            format!("{sign}{},{},{},{},{}", 600.0 - goal::time(frame), at.team, at.name, at.x, at.y)
        })
    };
    says(&plan(&countdown(""), "--toward right"), "warnings", "counts down");
    Expected::new().same(&countdown("-"), "");
}

#[test]
fn a_row_of_units_needs_no_brackets() {
    Expected::new().same(&scaled("x,y\ns,,,ft,ft", [1.0 / 0.3048; 2]), "");
}

#[test]
fn a_unit_of_length_in_the_header_is_used() {
    let expected = Expected::new();
    for (headers, metres) in [
        ("x (cm),y (cm)", [0.01; 2]),
        ("x [mm],y", [0.001; 2]),
        ("pos_x_cm,pos_y_cm", [0.01; 2]),
        ("X in yards,Y in yards", [0.9144; 2]),
        ("x/ft,y/m", [0.3048, 1.0]),
        ("x (yards from the centre),y (yd)", [0.9144; 2]),
        ("X座標（ヤード）,Y座標（ヤード）", [0.9144; 2]),
        ("x,y\n(s),,,(yd),(yd)", [0.9144; 2]),
    ] {
        expected.same(&scaled(headers, metres.map(f64::recip)), "");
    }
    for pair in ["NAME_x (yd),NAME_y (yd)", "NAME_x_yd,NAME_y_yd", "NAME X in yards,NAME Y in yards"] {
        says(&expected.same(&wide("time", seconds, pair, 1.0 / 0.9144), ""), "detected", "yards from the centre");
    }
    expected.same(&scaled("x (cm),y (cm)", [100.0; 2]), "--coords centimetres");
}

#[test]
fn a_unit_that_is_not_known_is_never_passed_over() {
    let expected = Expected::new();
    says(&expected.same_chance(&scaled("x (paces),y (paces)", [1.0; 2]), ""), "warnings", "\"x (paces)\" is not known");
    says(&expected.same_chance(&clean().replace("time", "time (10 ms)"), ""), "warnings", "taken as seconds");
    refused(&scaled("x_px,y_px", [1.0; 2]), "", &["x_px", "pixels"]);
}

#[test]
fn centimetres_and_statsbombs_grid_are_coordinates() {
    let expected = Expected::new();
    let centimetres = scaled("x,y", [100.0; 2]);
    says(&expected.same(&centimetres, ""), "detected", "centimetres from the centre spot");
    expected.same(&centimetres, "--coords centimetres");
    refused(&scaled("x,y", [1000.0; 2]), "", &["--coords centimetres", "x (mm)"]);
    refused(&clean(), "--coords centimetres", &["all stand on the centre spot"]);

    let grid = long("time,team,player,x,y", |frame, at| {
        format!("{},{},{}", who(frame, &at), 60.0 + at.x * 120.0 / 105.0, 40.0 - at.y * 80.0 / 68.0)
    });
    says(&expected.same(&grid, "--coords statsbomb"), "detected", "y grows down");
    refused(&grid, "", &["give --coords statsbomb"]);
}

#[test]
fn times_are_read_in_their_unit_or_as_clocks() {
    let expected = Expected::new();
    let timed = |header: &str, time: &dyn Fn(f64) -> String| {
        let row =
            |frame, at: Place| format!("\"{}\",{},{},{},{}", time(goal::time(frame)), at.team, at.name, at.x, at.y);
        long(&format!("{header},team,player,x,y"), row)
    };
    let milliseconds = |time: f64| format!("{:.0}", time * 1000.0);
    let before_kick_off = |time: f64| format!("-1 days +23:59:{:09.6}", 50.0 + time);
    for (table, start) in [
        (timed("time (ms)", &milliseconds), 0.0),
        (timed("ts in ms", &milliseconds), 0.0),
        (timed("Time [min]", &|time| (time / 60.0).to_string()), 0.0),
        (timed("Time [min]", &|time| format!("12:{time:04.1}").replace('.', ",")), 720.0),
        (timed("time (mm:ss)", &|time| format!("00:{time:04.1}")), 0.0),
        (timed("timestamp", &before_kick_off), -10.0),
        (timed("timestamp", &|time| format!("PT1M{time}S")), 60.0),
    ] {
        assert_eq!(expected.same(&table, "")["window"][0], start);
    }
    refused(&timed("time", &milliseconds), "", &["time (ms)"]);
    refused(&timed("time", &|time| format!("0:00:00:{:.0}", time * 10.0)), "", &["line 2", "is not a time"]);
    says(&plan(&timed("time", &|time| (time / 60.0).to_string()), "--toward right"), "warnings", "unit of the times");
}

#[test]
fn a_workbooks_time_cells_are_seconds_whatever_the_header_says() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    let clock = rust_xlsxwriter::Format::new().set_num_format("mm:ss.0");
    sheet.write_row(0, 0, ["Time [min]", "team", "player", "x", "y"]).unwrap();
    let places = (0..FRAMES).flat_map(|frame| goal::places(frame).map(|place| (frame, place)));
    for (row, (frame, place)) in (1..).zip(places) {
        sheet.write_number_with_format(row, 0, goal::time(frame) / 86_400.0, &clock).unwrap();
        sheet.write_row(row, 1, [place.team, place.name]).unwrap();
        sheet.write_row(row, 3, [place.x, place.y]).unwrap();
    }
    let here = Folder::with(&[]);
    here.write("c.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(here.plan("attack c.xlsx --top 1")["window"], json!([0.0, 6.0]));
}

/// A play for each name, of which only the one at `whole` has the defender 4.
fn plays(names: &[&str], whole: usize) -> String {
    let mut table = String::from("play,time,team,player,x,y\n");
    for (place, name) in names.iter().enumerate() {
        let clip = if place == whole { clean() } else { clean().replace(",away,4,", ",home,other,") };
        table.extend(clip.lines().skip(1).map(|row| format!("{name},{row}\n")));
    }
    table
}

#[test]
fn one_play_of_several_is_chosen_by_name_or_number() {
    let expected = Expected::new();
    let named = plays(&["Opener", "Late winner"], 1);
    refused(&named, "", &["2 plays: 1 \"Opener\", 2 \"Late winner\"", "--play 1"]);
    refused(&named, "--play 3", &["no play \"3\"", "Late winner"]);
    refused(&clean(), "--play 1", &["no column of plays"]);
    says(&expected.same(&named, "--play 2"), "detected", "play 2 of 2, \"Late winner\"");
    expected.same(&named, "--play 'late WINNER'");
    expected.same(&named.replace("Late winner,", ",").replacen("\n,", "\nLate winner,", 1), "--play 2");
    expected.same(&(plays(&["Opener"], 0) + "Total,2475,,21,9,9\n"), "");

    // The play called 2 is taken until the second turns up.
    let numbered = expected.same_chance(&plays(&["2", "3"], 1), "--play 2");
    assert_eq!(numbered["warnings"].as_array().unwrap().len(), 1);
    says(&numbered, "warnings", "so \"3\" was read; the one called \"2\" is number 1");
    expected.same(&plays(&["70", "71"], 1), "--play 71");

    let request: AttackRequest = serde_json::from_value(json!({"play": 2})).unwrap();
    assert_eq!(request.play.as_deref(), Some("2"));
}

#[test]
fn wide_tables_and_tables_of_actions_have_plays_too() {
    let halves = wide("play,time", |frame| format!("{},{}", frame / 50, seconds(frame)), "NAME_x,NAME_y", 1.0);
    refused(&halves, "", &["2 plays"]);
    assert_eq!(plan(&halves, "--play 2 --toward right")["window"][0], 5.0);
    assert_eq!(plan(&halves, "--column play=")["window"][0], 0.0);

    let actions = "play,step,from,to,difficulty\nA,0,start,Kim,1\nA,1,Kim,goal,9\nB,0,start,Kim,5\nB,1,Kim,goal,2\n";
    refused(actions, "", &["--play"]);
    assert_eq!(plan(actions, "--play B")["difficulty"], 7.0);
}

/// The clip with `cells` for the x, y and z of `name` in half a second of the first run.
fn marked(name: &str, cells: &str) -> String {
    long("time,team,player,x,y,z", |frame, at| match frame {
        10..15 if at.name == name => format!("{},{cells}", who(frame, &at)),
        _ => plain(frame, at) + ",0",
    })
}

#[test]
fn marks_for_not_seen_are_left_out_and_named() {
    let expected = Expected::new();
    for cells in ["0,0,-10", "0.5,0.5,-10.0", "0,0,0", "-9999,-9999,", "-1,-1,0"] {
        says(&expected.same_chance(&marked("ball", cells), ""), "warnings", "5 positions of the ball");
    }
    for cells in ["0,0,0", "-999,-999,"] {
        says(&expected.same_chance(&marked("9", cells), ""), "warnings", "9 (from row 53)");
    }
    expected.same(&marked("9", "NaN,NaN,NaN"), "");
    refused(&marked("9", "lost,lost,"), "", &["line 53", "not a number"]);

    let bench = (0..FRAMES).map(|frame| format!("{0},away,S1,0,0\n{0},away,S2,0,0\n", seconds(frame)));
    says(&expected.same_chance(&(clean() + &bench.collect::<String>()), ""), "warnings", "200 positions of players");
}

#[test]
fn a_ball_on_the_centre_spot_at_a_kick_off_is_there() {
    let kick_off = long("time,team,player,x,y", |frame, at| match at.name {
        "7" | "ball" => format!("{},{},0", who(frame, &at), f64::from(frame.saturating_sub(20)) * 0.4),
        _ => plain(frame, at),
    });
    let plan = plan(&kick_off, "--coords centre");
    assert_eq!((&plan["window"][0], &plan["warnings"]), (&json!(0.0), &json!([])));
}

#[test]
fn a_dead_ball_ends_the_route_in_either_layout() {
    let status = |frame: u32, [alive, dead]: [&'static str; 2]| if frame < 50 { alive } else { dead };
    let databallpy = |frame: u32| {
        let period = if frame < 95 { 1 } else { -999 };
        format!(
            "{frame},2024-05-01 00:00:{:04.1}+00:00,{period},{}",
            goal::time(frame),
            status(frame, ["alive", "dead"])
        )
    };
    let databallpy = wide("frame,datetime,period_id,ball_status", databallpy, "NAME_x,NAME_y", 1.0) + "100,,1,dead\n";
    let rows = long("time,team,player,x,y,in_play", |frame, at| plain(frame, at) + "," + status(frame, ["1", "0"]));
    for (table, flags) in [(&databallpy, "--period 1"), (&databallpy, "--period 1 --fps 10"), (&rows, "")] {
        assert_eq!(plan(table, flags)["window"], json!([0.0, 4.9]));
    }
    says(&plan(&databallpy.replace("dead", "paused"), "--period 1"), "warnings", "\"paused\" is neither");
}

#[test]
fn wide_files_from_the_centre_spot_have_y_up() {
    let expected = Expected::new();
    for (pair, scale) in [("NAME_x,NAME_y", 1.0), ("NAME_x,NAME_y", 100.0), ("x_NAME,y_NAME", 1.0)] {
        let plan = expected.same(&wide("timestamp", seconds, pair, scale), "");
        says(&plan, "detected", "y grows up");
        assert!(plan["problem"].to_string().contains("[5.0,-8.0]"));
    }
    says(&plan(&wide("timestamp", seconds, "NAME_x,NAME_y", 1.0), "--y down"), "detected", "y grows down");
}

#[test]
fn columns_that_are_no_position_make_no_player() {
    let more = |frame| seconds(frame) + ",1,2,3";
    let table = wide("time,away_4_vel_x,away_4_vel_y,away_5_x", more, "NAME_x,NAME_y", 1.0);
    says(&Expected::new().same_chance(&table, ""), "warnings", "both x and y: \"away_5_x\"");
}

#[test]
fn last_row_files_have_twenty_frames_a_second() {
    let table = long("frame,team,player,x,y,player_num,bgcolor", |frame, at| {
        let name = if at.name == "ball" { "0" } else { at.name };
        format!("{},{},{name},{},{},,", 2 * frame, at.team, 50.0 + at.x / 1.05, 50.0 + at.y / 0.68)
    });
    says(&Expected::new().same(&table, ""), "detected", "20 frames a second");
    assert_eq!(plan(&table, "--fps 10")["window"][1], 12.0);
}

#[test]
fn the_pitchs_size_comes_from_the_flag_or_the_file_or_is_said_to_be_assumed() {
    let table = long("time,team,player,x,y,pitch_length,pitch_width", |frame, at| {
        format!("{},{},{},110,72", who(frame, &at), 0.5 + at.x / 110.0, 0.5 + at.y / 72.0)
    });
    says(&Expected(plan(&clean(), "--pitch 110x72")).same(&table, ""), "detected", "the pitch is 110 x 72 m");
    says(&plan(&table, "--pitch 100x64"), "detected", "the pitch is 100 x 64 m");
    says(&plan(&table, "--column pitch_length="), "detected", "assumed to be 105 x 68 m");
    refused(&table.replace(",110,", ",11000,"), "", &["line 2", "no side of a pitch"]);
}

#[test]
fn more_than_eleven_at_one_moment_get_a_warning_and_substitutes_none() {
    let with_bench = |is_on: fn(u32, u32) -> bool| {
        let all = (0..FRAMES).flat_map(|frame| (0..10).map(move |player| (frame, player)));
        let on = all.filter(|&(frame, player)| is_on(frame, player));
        clean() + &on.map(|(frame, n)| format!("{},away,D{n},-20,{n}\n", seconds(frame))).collect::<String>()
    };
    says(&plan(&with_bench(|_, _| true), "--toward right"), "warnings", "team away has 12 players at 0.0 s");
    let substituted = with_bench(|frame, player| player != u32::from(frame < 50));
    assert!(!plan(&substituted, "--toward right")["warnings"].to_string().contains("team away has"));
}

#[test]
fn headers_and_the_ball_are_known_in_eight_languages() {
    let expected = Expected::new();
    for (header, ball) in [
        ("Match Time (s),Team Name,Name of the Player,X Position,Y Position", "Ball"),
        ("경기 시간(초),팀명,선수 이름,X좌표,Y좌표", "공"),
        ("経過時間,チーム名,選手名,X座標,Y座標", "ボール"),
        ("比赛时间（秒）,球队,球员姓名,X坐标,Y坐标", "球"),
        ("時間,球隊,球員,X座標,Y座標", "足球"),
        ("Tiempo en segundos,Equipo,Nombre del jugador,Posición X,Posición Y", "Balón"),
        ("Temps (s),Équipe,Nom du joueur,Coordonnée X,Coordonnée Y", "Ballon"),
        ("Zeit in Sekunden,Mannschaft,Spieler,X-Koordinate,Y-Koordinate", "Ball"),
        ("Tempo,Equipe,Nome do jogador,Posição X,Posição Y", "Bola"),
    ] {
        expected.same(&long(header, plain).replace(",ball,", &format!(",{ball},")), "");
    }
    let spanish = goal::long(|_, _| true).replace("home", "Ataque").replace("referee", "Árbitro");
    let plan = expected.same_chance(&spanish, "--fps 10");
    says(&plan, "detected", "Team Ataque attacks, by its name");
    says(&plan, "warnings", "referees: R");
}

#[test]
fn a_repeat_across_files_names_the_row_of_each() {
    let here = Folder::with(&[("a.csv", &clean()), ("b.csv", "time,team,player,x,y\n0.1,home,9,1,1\n")]);
    here.run("attack a.csv b.csv").refused(&["b.csv", "row 2", "here and on row 8 of a.csv"]);
}
