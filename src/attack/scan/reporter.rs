//! Words what a scan found out.

use super::plan::UnratedAttack;
use super::rate::Unrated;
use super::turnovers::{Evidence, LONGEST_WINDOW, SHORTEST_POSSESSION};
use crate::base::words::{count, list};
use crate::base::{Limits, Note, NoteKind, Remedy, Setting, phrase};

/// How the attacks were found, and the rule for their windows.
pub(super) fn rules(evidence: Evidence) -> Vec<String> {
    let source = match evidence {
        Evidence::Labels => "Turnovers are from the file's own possession.",
        Evidence::Positions | Evidence::PositionsDespiteLabels => {
            "Turnovers are told from who is at the ball, so some are missed and some are only loose balls."
        }
    };
    let rule = format!(
        "An attack counts if the ball is won in open play and seems to be kept for {SHORTEST_POSSESSION} s, or is \
         shot sooner; a closer look may end it before then. \
         It ends at the shot, the loss of the ball or a stoppage, where the tracking loses the play, at the \
         team's next attack, or after {LONGEST_WINDOW} s."
    );
    vec![source.into(), rule]
}

pub(super) fn unused_labels(evidence: Evidence) -> Option<Note> {
    let text = "the file's possession does not tell the two teams apart, so turnovers are told from the positions";
    (evidence == Evidence::PositionsDespiteLabels).then(|| Note::new(NoteKind::DoubtfulReading, text))
}

pub(super) fn why(unrated: &Unrated) -> String {
    match unrated {
        Unrated::Stopped => "the scan was stopped before it".into(),
        Unrated::Failed(error) => error.message().to_owned(),
        Unrated::Unfollowed => "what was played cannot be followed".into(),
    }
}

pub(super) fn no_turnover() -> Note {
    let text = phrase![
        "no attack here starts with a turnover and lasts long enough; to plan one clip, leave out ",
        Setting::Scan
    ];
    Note::new(NoteKind::NoTurnover, text).with_remedy(Remedy::new(phrase!["leave out ", Setting::Scan]))
}

pub(super) fn not_rated(attacks: &[&UnratedAttack]) -> Option<Note> {
    let first = attacks.first()?;
    let (verb, why) = if attacks.len() == 1 { ("is", "there") } else { ("are", "in the first") };
    let text = format!(
        "{} could not be rated, and {verb} not ranked: at {}; {why}, {}",
        count(attacks.len(), "attack"),
        list(attacks.iter().map(|attack| &attack.clock)),
        first.reason,
    );
    Some(Note::new(NoteKind::AttacksNotRated, text))
}

pub(super) fn stopped(not_reached: usize, found: usize, limits: &Limits) -> Note {
    let text = format!("the scan was stopped with {not_reached} of its {} still to solve", count(found, "attack"));
    Note::new(NoteKind::Stopped, text).with_remedy(limits.more_time())
}

pub(super) fn kept_top(kept: usize, rated: usize) -> String {
    format!("Of {}, only the first {kept} in the ranking are given.", count(rated, "attack"))
}
