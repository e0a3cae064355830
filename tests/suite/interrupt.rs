//! Ctrl-C, as a real signal to the real binary.

use crate::common::{Folder, wait_until};
use crate::seats::hall;
use std::io::Write;
use std::process::{Child, Command};

/// A search that would run for ten minutes, and is still reading its room.
struct Search(Child);

impl Search {
    fn start(here: &Folder) -> Self {
        let mut command = here.command("seats - --rule distance=3.3 --time-limit 600 -o plan.json");
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        // This is more than a pipe holds. Once it has gone, the command is reading, and so has set its handler.
        let room = hall(60, 60) + &"\n".repeat(1 << 18);
        child.stdin.as_mut().unwrap().write_all(room.as_bytes()).unwrap();
        Self(child)
    }

    fn press_ctrl_c(&self) {
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", self.0.id())]).status().unwrap().success());
    }

    fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn ctrl_c_saves_the_best_plan_so_far() {
    let here = Folder::with(&[]);
    let mut search = Search::start(&here);
    search.press_ctrl_c();
    drop(search.0.stdin.take());
    wait_until("the search stops", || search.has_ended());

    assert_eq!(search.0.wait().unwrap().code(), Some(0));
    let plan: serde_json::Value = serde_json::from_str(&here.read("plan.json")).unwrap();
    assert_eq!(plan["status"], "best_found");
    assert_eq!(here.run("check plan.json").code, 0);
}

#[test]
fn a_second_ctrl_c_ends_the_command_and_saves_nothing() {
    let here = Folder::with(&[]);
    let mut search = Search::start(&here);
    // Two signals that come close together may count as one.
    wait_until("the command ends", || {
        search.press_ctrl_c();
        search.has_ended()
    });
    assert_eq!(search.0.wait().unwrap().code(), Some(130));
    assert!(!here.path("plan.json").exists());
}
