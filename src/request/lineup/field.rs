//! The flags about the field.

use super::typed::{name_and_value, number, range};
use super::{LineupRequest, given};
use crate::base::words::{fold, likeliest, quote};
use crate::base::{Error, Result, Setting};
use crate::lineup::{Bench, FieldArea, FieldPosition, Given, Rotation, Team};

const POSITION_SETS: [(&str, &[FieldPosition]); 3] =
    [("baseball", FieldPosition::BASEBALL), ("softball", FieldPosition::SOFTBALL), ("dh", FieldPosition::WITH_DH)];
const BENCH: [&str; 4] = ["bench", "sit", "out", "away"];
const AREAS: [(&str, FieldArea); 6] = [
    ("infield", FieldArea::Infield),
    ("outfield", FieldArea::Outfield),
    ("field", FieldArea::Field),
    ("each", FieldArea::Each),
    ("if", FieldArea::Infield),
    ("of", FieldArea::Outfield),
];

impl LineupRequest {
    pub(super) fn set_field(&self, mut team: Team, given: &given::Given) -> Result<Team> {
        if let Some(typed) = &self.positions {
            team = team.with_positions(positions_to_fill(typed)?);
        }
        let lists = [&self.at_least, &self.at_most, &self.on_field, &self.assign];
        let has_rule = self.bench.is_some() || lists.iter().any(|list| !list.is_empty());
        if self.field || has_rule || given.rotation.is_some() {
            team = team.with_rotation(self.rotation()?.with_listed(given.rotation.clone()));
        }
        Ok(team)
    }

    fn rotation(&self) -> Result<Rotation> {
        let mut rotation = Rotation::new();
        if let Some(typed) = &self.bench {
            rotation = rotation.with_bench(bench(typed)?);
        }
        for typed in &self.at_least {
            let (place, innings) = name_and_value(Setting::AtLeast, typed, "infield=2")?;
            rotation = rotation.with_given_at_least(area(place, Setting::AtLeast)?, number(innings));
        }
        for typed in &self.at_most {
            let (place, innings) = name_and_value(Setting::AtMost, typed, "each=2 or P=3")?;
            rotation = rotation.with_given_at_most(area(place, Setting::AtMost)?, number(innings));
        }
        for typed in &self.on_field {
            let (group, value) = name_and_value(Setting::OnField, typed, "F=4 or F=2@infield")?;
            let (least, place) = value.split_once('@').unwrap_or((value, "field"));
            let area = area(place, Setting::OnField)?;
            rotation = rotation.with_given_on_field(group.to_owned(), number(least.trim()), area);
        }
        for typed in &self.assign {
            let (name, value) = name_and_value(Setting::Assign, typed, "Ada=P@1-2 or Bo=bench@5-6")?;
            let (place, innings) = value.split_once('@').map_or((value, None), |(place, when)| (place, Some(when)));
            let is_bench = BENCH.contains(&fold(place).as_str());
            let position = if is_bench { None } else { Some(position(place, &["bench"], Setting::Assign)?) };
            let innings = innings.map(|typed| Given::new(range(typed), typed));
            rotation = rotation.with_given_assignment(name.to_owned(), position, innings);
        }
        Ok(rotation)
    }
}

fn bench(typed: &str) -> Result<Bench> {
    match fold(typed).as_str() {
        "fair" => Ok(Bench::Fair),
        "any" => Ok(Bench::Any),
        _ => {
            let error = Error::invalid(format!("{} is not a way to share the bench", quote(typed)));
            Err(error.with_hint("choose fair or any").for_setting(Setting::Bench))
        }
    }
}

fn positions_to_fill(typed: &str) -> Result<Vec<FieldPosition>> {
    match POSITION_SETS.iter().find(|(name, _)| *name == fold(typed)) {
        Some((_, positions)) => Ok(positions.to_vec()),
        None => positions(typed, &["baseball", "softball"], Setting::Positions),
    }
}

fn area(typed: &str, setting: Setting) -> Result<FieldArea> {
    match AREAS.into_iter().find(|(name, _)| *name == fold(typed)) {
        Some((_, area)) => Ok(area),
        None if BENCH.contains(&fold(typed).as_str()) => {
            let error = Error::invalid("the bench is not an area").for_setting(setting);
            Err(error.with_hint(
                "count the innings in the field instead: at least field=5 of six is at most one on the bench",
            ))
        }
        None => positions(typed, &["infield", "outfield", "field", "each"], setting).map(FieldArea::Positions),
    }
}

/// A list with commas. One of the words `instead` may stand for the whole list, but not be in it.
fn positions(typed: &str, instead: &[&str], setting: Setting) -> Result<Vec<FieldPosition>> {
    let instead = if typed.contains(',') { &[] } else { instead };
    let mut positions = Vec::new();
    for word in typed.split(',') {
        let position = position(word, instead, setting)?;
        if positions.contains(&position) {
            let error = Error::invalid(format!("{position} is listed twice"));
            return Err(error.with_hint("list each position once").for_setting(setting));
        }
        positions.push(position);
    }
    Ok(positions)
}

fn position(typed: &str, instead: &[&str], setting: Setting) -> Result<FieldPosition> {
    FieldPosition::named(typed).ok_or_else(|| {
        let codes = Vec::from_iter(FieldPosition::all().map(FieldPosition::code)).join(", ");
        let hint = match likeliest(typed, instead) {
            Some(word) => format!("did you mean {}?", quote(word)),
            None if instead.is_empty() => format!("choose from {codes}"),
            None => format!("choose from {}, {codes}", instead.join(", ")),
        };
        Error::not_found(format!("{} is not a position", quote(typed.trim()))).with_hint(hint).for_setting(setting)
    })
}
