//! The players: a blue disc for an attacker and a white square for a defender, and their runs.

use super::view::{GRASS, Mode, View};
use crate::attack::model::{Moment, Span, Track};
use crate::write::markup::{BLUE, INK};
use maud::{Markup, html};

/// A longer name goes below the disc.
const LETTERS_IN_DISC: usize = 2;

/// A faint line for each player's run during `span`.
pub(super) fn runs(view: &View<'_>, span: Span) -> Markup {
    let run = |player: &Track| view.broken_line(span.moments().map(|moment| player.get(moment)));
    html! {
        @for player in &view.clip.defenders { path d=(run(player)) stroke=(INK) {} }
        @for player in &view.clip.attackers { path d=(run(player)) stroke=(BLUE) {} }
    }
}

/// Everyone at one moment, with the attackers on top.
pub(super) fn markers(view: &View<'_>, moment: Moment, mode: Mode) -> Markup {
    html! {
        @for player in &view.clip.defenders { (marker(view, player, moment, mode, &square())) }
        @for player in &view.clip.attackers { (marker(view, player, moment, mode, &disc(player))) }
    }
}

/// A player who is not tracked now is hidden, since the replay may yet show them.
fn marker(view: &View<'_>, player: &Track, moment: Moment, mode: Mode, shape: &Markup) -> Markup {
    let at = player.get(moment).map(|at| view.place(at));
    let transform = at.map(|at| format!("translate({} {})", at.x, at.y));
    let visibility = at.is_none().then_some("hidden");
    let positions = view.clip.span.moments().map(|moment| player.get(moment));
    let track = (mode == Mode::Replay).then(|| view.track_data(positions));
    html! {
        g transform=[transform] visibility=[visibility] data-track=[track] text-anchor="middle" { (shape) }
    }
}

fn square() -> Markup {
    html! { rect x="-6.5" y="-6.5" width="13" height="13" rx="2" fill="#fff" stroke=(INK) stroke-width="2" {} }
}

fn disc(player: &Track) -> Markup {
    let badge = player.shirt.as_ref().unwrap_or(&player.name);
    let fits = badge.chars().count() <= LETTERS_IN_DISC;
    html! {
        circle r="9" fill=(BLUE) stroke="#fff" stroke-width="1.5" {}
        @if fits {
            text y="3.5" font-size="10" font-weight="700" fill="#fff" { (badge) }
        }
        @if !fits || player.full_name.is_some() {
            text y="22" font-size="11" font-weight="600" fill=(BLUE) stroke=(GRASS) stroke-width="3"
                paint-order="stroke" { (player.label()) }
        }
    }
}
