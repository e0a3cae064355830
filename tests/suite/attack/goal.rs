//! Ten seconds at 10 Hz: 7 carries the ball, passes to 9 at second 3, who shoots at second 6 and scores.

pub(super) const FRAMES: u32 = 100;

/// Someone or the ball in one frame, in metres from the centre spot.
pub(super) struct Place {
    pub team: &'static str,
    pub name: &'static str,
    pub x: f64,
    pub y: f64,
}

pub(super) fn time(frame: u32) -> f64 {
    f64::from(frame) / 10.0
}

fn seven(time: f64) -> [f64; 2] {
    [5.0 + 4.0 * time, -8.0]
}

fn nine(time: f64) -> [f64; 2] {
    [8.0 + 5.0 * time.min(7.0), 8.0]
}

fn toward(from: [f64; 2], to: [f64; 2], share: f64) -> [f64; 2] {
    [0, 1].map(|axis| from[axis] + share.min(1.0) * (to[axis] - from[axis]))
}

pub(super) fn places(frame: u32) -> [Place; 6] {
    let time = time(frame);
    let ball = match frame {
        ..30 => seven(time),
        30..45 => toward(seven(3.0), nine(4.5), (time - 3.0) / 1.5),
        45..60 => nine(time),
        _ => toward(nine(6.0), [54.0, 0.0], time - 6.0),
    };
    let place = |team, name, [x, y]: [f64; 2]| Place { team, name, x, y };
    [
        place("home", "7", seven(time)),
        place("home", "9", nine(time)),
        place("away", "4", [20.0 + 3.0 * time, -3.0]),
        place("away", "1", [51.0, 0.0]),
        place("referee", "R", [0.0, 20.0]),
        place("", "ball", ball),
    ]
}

pub(super) fn place(frame: u32, name: &str) -> Place {
    places(frame).into_iter().find(|place| place.name == name).unwrap()
}

/// The clip with a row for each frame and name that `keep` lets through.
pub(super) fn long(keep: impl Fn(u32, &str) -> bool) -> String {
    let mut table = String::from("frame,team,player,x,y\n");
    for frame in 0..FRAMES {
        for Place { team, name, x, y } in places(frame) {
            if keep(frame, name) {
                table += &format!("{frame},{team},{name},{x},{y}\n");
            }
        }
    }
    table
}
