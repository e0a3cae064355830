//! A student's program: `program PROBLEM SLIP`. Besides the slips of its solutions, it can misbehave as a process.

mod solutions;

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

/// Holds a lock on the file `alive` for as long as it lives, and says so by making the file `started`.
fn linger() -> ! {
    let file = std::fs::File::create("alive").unwrap();
    file.lock_shared().unwrap();
    std::fs::write("started", "").unwrap();
    std::thread::sleep(Duration::from_secs(120));
    std::process::exit(0)
}

/// The child shares our standard output.
fn leave_child() {
    Command::new(std::env::current_exe().unwrap()).args(["", "linger"]).spawn().unwrap();
    while !std::fs::exists("started").unwrap() {
        std::thread::yield_now();
    }
}

fn flood(mut out: impl Write) -> ! {
    loop {
        let _ = out.write_all(&b"again\n".repeat(1000));
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let slip = arguments[2].as_str();
    match slip {
        "linger" => linger(),
        "flood" => flood(std::io::stdout()),
        "flood-errors" => flood(std::io::stderr()),
        "never-reads" => return println!("7"),
        "leaves-child" => {
            leave_child();
            return println!("7");
        }
        "hangs-with-child" => {
            leave_child();
            linger();
        }
        _ => {}
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    for (case, answer) in (1..).zip(solutions::answers(&arguments[1], slip, &input)) {
        match slip {
            "codejam" => println!("Case #{case}: {answer}"),
            "crash" if answer > 1 => {
                (0..5000).for_each(|line| eprintln!("debug {line}"));
                panic!("\u{1b}[2Jout of range");
            }
            _ => println!("{answer}"),
        }
    }
}
