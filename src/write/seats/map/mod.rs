//! The seat map, drawn in the pixels of a printed page, so that what will be too small to read is known.
//!
//! A seat shows its student's name if that can be read, and otherwise their id. A hall in which even the ids would be
//! too small is shown whole without them, and then in parts.
//!
//! - `floor`: where each seat goes
//! - `seat`: one seat and its writing
//! - `legend`: the key

mod floor;
mod legend;
mod seat;

use super::hall::{Hall, Mark, Named, halls};
use super::names::Names;
use super::subjects::Subjects;
use crate::seats::model::{SeatInRoom, Shape};
use crate::seats::{Assignment, DoorList, Front};
use crate::write::markup::{INK, MUTED, short, svg};
use floor::{Floor, Size, bounds};
use legend::{legend, tag_letters};
use maud::{Markup, html};
use seat::{Look, SMALLEST_FONT, WHITE, Writing, font_of_lines, in_lines, seat};
use std::collections::BTreeMap;

/// What both A4 and Letter have below a heading.
const PORTRAIT: Size = Size { width: 700.0, height: 890.0 };
const LANDSCAPE: Size = Size { width: 960.0, height: 625.0 };
/// A page is turned only if that makes the seats this much larger.
const GAIN_OF_TURNING: f64 = 1.1;
/// The largest that a seat is drawn, and how much wider than deep it may be, or deeper than wide.
const LARGEST_CELL: Size = Size { width: 190.0, height: 120.0 };
const WIDEST: f64 = 2.2;
const DEEPEST: f64 = 1.3;
/// The cells of a picture that has no page to fit: without students, and with them.
const PLAIN_CELL: Size = Size { width: 36.0, height: 36.0 };
const NAMED_CELL: Size = Size { width: 84.0, height: 54.0 };
/// The smallest cell of a part of a hall.
const PART_CELL: Size = Size { width: 52.0, height: 38.0 };
/// A hall of more parts than this is left to its lists.
const MOST_PARTS: f64 = 60.0;

const MARGIN: f64 = 4.0;
/// Enough for the legend.
const LEAST_WIDTH: f64 = 620.0;
const WALL_HEIGHT: f64 = 26.0;
/// Between the wall, the seats and the legend.
const GAP: f64 = 10.0;
/// What a room's heading adds to the height, and the space round a picture of several.
const HEADING_HEIGHT: f64 = 62.0;
const BORDER: f64 = 14.0;

struct Picture {
    content: Markup,
    size: Size,
}

/// A map for one page.
pub(super) struct Sheet {
    pub svg: Markup,
    pub is_landscape: bool,
    /// For a part of a hall, which part.
    pub part: Option<String>,
}

/// Every room, one under another.
pub(super) fn all(plans: &[Named<'_>]) -> Markup {
    let mut size = Size { width: LEAST_WIDTH, height: 0.0 };
    let mut rooms = Vec::new();
    for &(sitting, plan) in plans {
        let (names, subjects) = (&Names::of(plan), &Subjects::of(plan));
        for hall in &halls(plan) {
            let map = Map::new(hall, names, subjects);
            let cell = if hall.students.is_empty() { PLAIN_CELL } else { NAMED_CELL };
            let picture = map.draw(&map.all_seats(), cell, LEAST_WIDTH, true);
            rooms.push(html! {
                g transform={ "translate(" (BORDER) " " (short(size.height)) ")" } {
                    text y="32" font-size="20" font-weight="700" {
                        (hall.room.name) @if let Some(sitting) = sitting { " · " (sitting) }
                    }
                    text y="52" font-size="13" fill=(MUTED) { (hall.summary()) }
                    g transform={ "translate(0 " (HEADING_HEIGHT) ")" } { (picture.content) }
                }
            });
            size.width = size.width.max(picture.size.width + 2.0 * BORDER);
            size.height += picture.size.height + HEADING_HEIGHT + BORDER;
        }
    }
    svg("Seat map", [size.width, size.height], &html! { @for room in rooms { (room) } })
}

pub(super) struct Map<'a> {
    hall: &'a Hall<'a>,
    names: &'a Names,
    subjects: &'a Subjects<'a>,
    shape: Shape<'a>,
    floor: Floor,
}

impl<'a> Map<'a> {
    pub(super) fn new(hall: &'a Hall<'a>, names: &'a Names, subjects: &'a Subjects<'a>) -> Self {
        let shape = Shape::new(hall.room);
        Self { hall, names, subjects, floor: Floor::of(&shape), shape }
    }

    fn all_seats(&self) -> Vec<SeatInRoom> {
        self.hall.marks.indices().collect()
    }

    /// The whole room on one page, and then its parts if it needs them.
    pub(super) fn sheets(&self) -> Vec<Sheet> {
        let [upright, turned] = [PORTRAIT, LANDSCAPE].map(|page| fit(self.floor.size, self.space_on(page)));
        let is_landscape = turned.width > upright.width * GAIN_OF_TURNING;
        let (page, cell) = if is_landscape { (LANDSCAPE, turned) } else { (PORTRAIT, upright) };
        let is_legible = |given: &&&Assignment| font_of_lines(&self.who(given, cell), cell) >= SMALLEST_FONT;
        // One very long name does not cost everyone more pages.
        let shows_students = 10 * self.hall.students.iter().filter(is_legible).count() >= 9 * self.hall.students.len();
        let whole = self.draw(&self.all_seats(), cell, page.width, shows_students);
        let mut sheets = vec![Sheet { svg: self.svg(&whole), is_landscape, part: None }];
        if !shows_students {
            sheets.extend(self.parts());
        }
        sheets
    }

    fn svg(&self, picture: &Picture) -> Markup {
        svg(&self.hall.room.name, [picture.size.width, picture.size.height], &picture.content)
    }

    /// What a page has for the seats.
    fn space_on(&self, page: Size) -> Size {
        let (_, legend_height) = legend(self.hall, &self.shape, self.subjects, page.width);
        let height = page.height - WALL_HEIGHT - legend_height - 2.0 * (GAP + MARGIN);
        Size { width: page.width - 2.0 * MARGIN, height: height.max(page.height / 2.0) }
    }

    /// Equal stretches of the hall, as few as leave each seat space for an id. Those with nobody in them are left out.
    fn parts(&self) -> Vec<Sheet> {
        let space = self.space_on(LANDSCAPE);
        let floor = self.floor.size;
        // A seat that starts in a part may reach a cell beyond it.
        let across = (floor.width / (space.width / PART_CELL.width - 1.0)).ceil();
        let down = (floor.height / (space.height / PART_CELL.height - 1.0)).ceil();
        if across * down > MOST_PARTS {
            return Vec::new();
        }
        let mut parts: BTreeMap<(usize, usize), Vec<SeatInRoom>> = BTreeMap::new();
        for (seat, corner) in self.floor.corners.iter_enumerated() {
            let place = ((corner.y / floor.height * down) as usize, (corner.x / floor.width * across) as usize);
            parts.entry(place).or_default().push(seat);
        }
        parts.retain(|_, seats| seats.iter().any(|&seat| self.hall.marks[seat].student().is_some()));
        let sheet = |(&(row, column), seats): (&(usize, usize), &Vec<SeatInRoom>)| {
            let (_, size) = bounds(seats.iter().map(|&seat| self.floor.corners[seat]));
            let picture = self.draw(seats, fit(size, space), LANDSCAPE.width, true);
            let part = format!("part {} of {across} from the left, {} of {down} from the top", column + 1, row + 1);
            Sheet { svg: self.svg(&picture), is_landscape: true, part: Some(part) }
        };
        parts.iter().map(sheet).collect()
    }

    /// The front wall, the seats and the legend, no narrower than `width`.
    fn draw(&self, seats: &[SeatInRoom], cell: Size, width: f64, shows_students: bool) -> Picture {
        let (origin, cells) = bounds(seats.iter().map(|&seat| self.floor.corners[seat]));
        let width = width.max(cells.width * cell.width + 2.0 * MARGIN);
        let left = (width - cells.width * cell.width) / 2.0;
        let seats_height = cells.height * cell.height;
        let (top, wall_y) = match self.hall.room.settings.front {
            Front::Top => (MARGIN + WALL_HEIGHT + GAP, MARGIN),
            Front::Bottom => (MARGIN, MARGIN + seats_height + GAP),
        };
        let legend_y = MARGIN + WALL_HEIGHT + seats_height + 2.0 * GAP;
        let (legend, legend_height) = legend(self.hall, &self.shape, self.subjects, width);
        let content = html! {
            rect x=(short(width * 0.3)) y=(short(wall_y)) width=(short(width * 0.4)) height=(WALL_HEIGHT) rx="4"
                fill=(INK) {}
            g text-anchor="middle" {
                text x=(short(width / 2.0)) y=(short(wall_y + 18.0)) font-size="14" font-weight="700"
                    letter-spacing="3" fill=(WHITE) { "FRONT" }
                @for &index in seats {
                    @let corner = self.floor.corners[index] - origin;
                    @let (x, y) = (left + (corner.x + 0.5) * cell.width, top + (corner.y + 0.5) * cell.height);
                    @let mark = self.hall.marks[index];
                    g transform={ "translate(" (short(x)) " " (short(y)) ")" } {
                        (seat(mark, Look::of(mark, self.hall), &self.writing(index, cell, shows_students), cell))
                    }
                }
            }
            g transform={ "translate(" (MARGIN) " " (short(legend_y)) ")" } { (legend) }
        };
        Picture { content, size: Size { width, height: legend_y + legend_height + MARGIN } }
    }

    fn writing(&self, seat: SeatInRoom, cell: Size, shows_students: bool) -> Writing {
        let mut who = Vec::new();
        let mut notes = Vec::new();
        if let Mark::Taken(given) = self.hall.marks[seat] {
            if shows_students {
                who = self.who(given, cell);
            }
            notes.push(self.subjects.code_for(given).to_owned());
            notes.extend(given.version.map(|version| format!("v{version}")));
        }
        notes.push(tag_letters(&self.shape, seat));
        notes.retain(|note| !note.is_empty());
        Writing { label: self.hall.room.seats[seat].label.clone(), who, note: notes.join(" ") }
    }

    /// Their name, unless the doors go by ids or it would be too small, and their id would not.
    fn who(&self, given: &Assignment, cell: Size) -> Vec<String> {
        let [name, id] = [self.names.in_public(given), self.names.id(given)].map(|text| in_lines(&text, cell));
        let is_name_better = font_of_lines(&name, cell) >= font_of_lines(&id, cell).min(SMALLEST_FONT);
        let may_be_named = self.names.door_list == DoorList::Name && !given.name.is_empty();
        if given.id.is_empty() || may_be_named && is_name_better { name } else { id }
    }
}

/// The largest cell of a good shape in which so many `cells` fit the `space`.
fn fit(cells: Size, space: Size) -> Size {
    let width = (space.width / cells.width).min(LARGEST_CELL.width);
    let height = (space.height / cells.height).min(LARGEST_CELL.height);
    Size { width: width.min(height * WIDEST), height: height.min(width * DEEPEST) }
}
