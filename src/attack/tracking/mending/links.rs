//! Which piece carries on which. The surest links are made first, and a piece has at most one at each end.

use super::pieces::{NEXT_FRAME, Piece, is_within_reach};
use crate::attack::model::Pitch;

/// Pieces that are more seconds apart than this are not linked.
const LONGEST_BREAK: f64 = 4.0;
/// The same for two identified players, who are taken for one only on the plainest evidence.
const LONGEST_BREAK_BETWEEN_NAMES: f64 = 1.0;
/// The new name may come this many seconds before the old one goes.
const LONGEST_OVERLAP: f64 = 0.5;
/// A player is expected to keep running as before for this many seconds.
const MOMENTUM: f64 = 1.5;
/// A piece may begin this many metres from where the player was expected,
const LEEWAY: f64 = 1.2;
/// and this many more for each second of the break: between two identified players, and otherwise.
const DRIFT_BETWEEN_NAMES: f64 = 1.0;
const DRIFT: f64 = 3.0;
/// A substitute comes on within this many metres of the touchline, and this many of the halfway line.
const TOUCHLINE: f64 = 1.5;
const HALFWAY: f64 = 10.0;
/// A piece of fewer seconds is too short to be followed over a break by its movement alone.
const SHORTEST_TO_FOLLOW: f64 = 0.25;

/// Why two pieces are thought to be one player, the surest reason first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// One begins in the next frame, just where the other was going.
    Seamless,
    SameName,
    /// One begins about where the other could have got to.
    Movement,
}

struct Link {
    from: usize,
    to: usize,
    evidence: Evidence,
    /// Among links with the same evidence, less is surer.
    doubt: f64,
}

/// The chains of pieces, each in order of time. `pieces` are in the order in which they begin.
pub(super) fn chains(pieces: &[Piece<'_>], spacing: f64, pitch: Pitch) -> Vec<Vec<usize>> {
    let mut links = Vec::new();
    for (from, piece) in pieces.iter().enumerate() {
        let earliest = pieces.partition_point(|next| next.first.time < piece.last.time - LONGEST_OVERLAP);
        for (to, next) in pieces.iter().enumerate().skip(earliest.max(from + 1)) {
            if next.first.time > piece.last.time + LONGEST_BREAK {
                break;
            }
            if let Some((evidence, doubt)) = judge(piece, next, spacing, pitch) {
                links.push(Link { from, to, evidence, doubt });
            }
            // Whatever comes later is further from this piece than its own sequel is.
            if next.trace == piece.trace && links.last().is_some_and(|link| (link.from, link.to) == (from, to)) {
                break;
            }
        }
    }
    links.sort_by(|a, b| a.evidence.cmp(&b.evidence).then(a.doubt.total_cmp(&b.doubt)));

    let mut sequel = vec![None; pieces.len()];
    let mut is_sequel = vec![false; pieces.len()];
    for Link { from, to, .. } in links {
        if sequel[from].is_none() && !is_sequel[to] {
            sequel[from] = Some(to);
            is_sequel[to] = true;
        }
    }
    let heads = (0..pieces.len()).filter(|&piece| !is_sequel[piece]);
    heads.map(|head| std::iter::successors(Some(head), |&piece| sequel[piece]).collect()).collect()
}

fn judge(piece: &Piece<'_>, next: &Piece<'_>, spacing: f64, pitch: Pitch) -> Option<(Evidence, f64)> {
    if next.last.time <= piece.last.time {
        return None;
    }
    let seconds = next.first.time - piece.last.time;
    let expected = piece.run_on(seconds.min(MOMENTUM));
    let miss = expected.distance(next.first.at);
    let is_next_frame = seconds > 0.0 && seconds <= NEXT_FRAME * spacing;
    if piece.trace == next.trace {
        return is_within_reach(piece.last.at.distance(next.first.at), seconds)
            .then_some((Evidence::SameName, seconds));
    }

    let is_between_names = piece.is_identified && next.is_identified;
    let is_at_the_bench = next.first.at.y.abs() > pitch.width / 2.0 - TOUCHLINE && next.first.at.x.abs() < HALFWAY;
    if is_between_names && (is_at_the_bench || seconds <= 0.0 || seconds > LONGEST_BREAK_BETWEEN_NAMES) {
        return None;
    }
    if is_next_frame {
        return (miss <= LEEWAY).then_some((Evidence::Seamless, miss));
    }
    let drift = if is_between_names { DRIFT_BETWEEN_NAMES } else { DRIFT };
    let can_be_followed = piece.last.time - piece.first.time >= SHORTEST_TO_FOLLOW;
    (can_be_followed && miss <= LEEWAY + drift * seconds.max(0.0)).then_some((Evidence::Movement, miss + seconds.abs()))
}
