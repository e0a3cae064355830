//! The settings of a whole exam. Each is as it was given, or else as the earlier plan had it, or else the default.

use crate::base::words::{quote, suggest};
use crate::base::{Error, Result, Setting, phrase, within};
use crate::seats::model::problem::{DoorList, Fill, Order, Printout, Problem};
use crate::seats::model::{Room, RoomNames, Settings, tag, tags};
use crate::seats::replan::Earlier;

const FARTHEST_APART: f64 = 1e9;

/// `None` is a setting that was not given.
#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    pub apart: Option<f64>,
    /// Rooms and tags, as typed.
    pub reserved: Option<Vec<String>>,
    pub fill: Option<Fill>,
    pub spread: Option<bool>,
    /// 0 for none.
    pub versions: Option<u32>,
    /// The column of subjects; empty for none.
    pub mix: Option<String>,
    pub door_list: Option<DoorList>,
    pub title: Option<String>,
    pub order: Option<Order>,
    /// It is for this plan alone, so that printing the labels once does not lose the other pages for good.
    pub print: Vec<Printout>,
    /// The column of sittings.
    pub sittings: Option<String>,
}

impl Options {
    pub(super) fn resolve(&self, earlier: Option<&Earlier>, rooms: &[Room]) -> Result<Settings> {
        let before = earlier.map(Earlier::settings).cloned().unwrap_or_default();
        let apart = self.apart.or(before.apart);
        let apart = apart.map(|apart| within(Setting::Apart, apart, 0.0..=FARTHEST_APART)).transpose()?;
        let versions =
            within(Setting::Versions, self.versions.or(before.versions).unwrap_or(0), 0..=Problem::MOST_VERSIONS)?;
        let order = self.order.unwrap_or(before.order);
        let is_newly_in_order = order != Order::Shuffle && before.order == Order::Shuffle;
        let mut settings = Settings {
            apart,
            order,
            print: self.print.clone(),
            avoid: false,
            fill: self.fill.unwrap_or(if is_newly_in_order { Fill::Order } else { before.fill }),
            spread: self.spread.unwrap_or(before.spread),
            versions: (versions > 0).then_some(versions),
            mix: self.mix.clone().or(before.mix).filter(|column| !column.is_empty()),
            door_list: self.door_list.unwrap_or(before.door_list),
            title: self.title.clone().or(before.title),
            keep: earlier.is_some(),
            keeps_table: earlier.is_some_and(Earlier::is_table),
            ..before
        };
        if let Some(reserved) = &self.reserved {
            reserve(reserved, rooms, &mut settings)?;
        }
        if settings.mix.is_some() && settings.spread {
            return Err(Error::invalid("cannot be combined with spreading the students out")
                .with_advice(phrase!["different subjects already sit side by side, so do without ", Setting::Spread])
                .for_setting(Setting::Mix));
        }
        Ok(settings)
    }
}

/// Replaces what is reserved. A word that is both a room and a tag is the room.
fn reserve(rooms_or_tags: &[String], rooms: &[Room], settings: &mut Settings) -> Result<()> {
    let names = || rooms.iter().map(|room| room.name.as_str());
    let room_names = RoomNames::new(names());
    let known_tags = tags::known_in(rooms);
    settings.reserved_rooms.clear();
    settings.reserved_tags.clear();
    for typed in rooms_or_tags.iter().filter(|typed| !typed.is_empty()) {
        if let Ok(room) = room_names.find(typed) {
            settings.reserved_rooms.push(rooms[room.index()].name.clone());
        } else if known_tags.contains(tag(typed).as_str()) {
            settings.reserved_tags.push(tag(typed));
        } else {
            return Err(Error::not_found(format!("{} is neither a room nor a tag", quote(typed)))
                .with_hint(suggest(typed, names().chain(known_tags)))
                .for_setting(Setting::Reserve));
        }
    }
    Ok(())
}
