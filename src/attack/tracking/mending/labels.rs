//! Keeps two players of a team from being called the same.

use crate::attack::model::Track;

/// Namesakes get their shirts after their names, and whoever is still alike then is called by the id.
pub(in crate::attack::tracking) fn tell_apart(team: &mut [Track]) {
    for player in alike(team) {
        let player = &mut team[player];
        if let (Some(name), Some(shirt)) = (&player.full_name, &player.shirt) {
            player.full_name = Some(format!("{name} #{shirt}"));
        }
    }
    // One player's id may be another's name, so this can take more than one round.
    for _ in 0..team.len() {
        let alike = alike(team);
        if alike.is_empty() {
            break;
        }
        for player in alike {
            team[player].full_name = None;
            team[player].shirt = None;
        }
    }
}

/// Those who share their label with a teammate.
fn alike(team: &[Track]) -> Vec<usize> {
    let labels: Vec<String> = team.iter().map(Track::label).collect();
    (0..team.len()).filter(|&player| labels.iter().filter(|&label| *label == labels[player]).count() > 1).collect()
}
