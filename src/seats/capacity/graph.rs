//! Seats and their clashes as a graph.

use super::matching::Bipartite;
use crate::base::{Error, Result};
use crate::seats::model::{Room, Rule, SLACK};
use crate::seats::model::shape::Shape;
use rustc_hash::FxHashMap;

const MOST_CLASHES: usize = 20_000_000;

#[derive(Debug, Clone, Default)]
pub(in crate::seats) struct Graph {
    /// Each seat's position; a movable chair, which clashes with nothing, is at the origin.
    pub points: Vec<[f64; 2]>,
    starts: Vec<u32>,
    edges: Vec<u32>,
}

/// A graph split into two sides with no clash inside either.
pub(in crate::seats) struct Sides<'a> {
    pub graph: &'a Graph,
    pub is_left: Vec<bool>,
}

impl Graph {
    /// The seats that clash under `rule` or are closer than `gap`.
    pub(in crate::seats) fn of_rule(shape: &Shape<'_>, rule: Rule, gap: f64) -> Result<Self> {
        let clash =
            |a: usize, b: usize| shape.clashes(rule, a, b) || gap > 0.0 && shape.room.distance(a, b) < gap - SLACK;
        Self::within(shape.room, shape.reach(rule).max(gap), clash)
    }

    /// Joins the seats that `clash` says, trying only those within about `reach`.
    pub(in crate::seats) fn within(room: &Room, reach: f64, clash: impl Fn(usize, usize) -> bool) -> Result<Self> {
        let seats = room.seats.len();
        let cell = |seat: usize| {
            room.point(seat).filter(|_| reach > 0.0).map(|at| [at.x, at.y].map(|part| (part / reach).floor() as i64))
        };
        let mut cells: FxHashMap<[i64; 2], Vec<u32>> = FxHashMap::default();
        (0..seats)
            .filter_map(|seat| Some((cell(seat)?, seat)))
            .for_each(|(at, seat)| cells.entry(at).or_default().push(seat as u32));
        let points = (0..seats).map(|seat| room.point(seat).unwrap_or_default().into()).collect();
        let mut graph = Self { points, starts: vec![0], edges: Vec::new() };
        let mut tried = 0;
        for seat in 0..seats {
            let around =
                |[x, y]: [i64; 2]| (0..9).map(move |at| [x.wrapping_add(at % 3 - 1), y.wrapping_add(at / 3 - 1)]);
            for near in cell(seat).into_iter().flat_map(around).filter_map(|at| cells.get(&at)) {
                graph.edges.extend(near.iter().filter(|&&other| other as usize != seat && clash(seat, other as usize)));
                tried += near.len();
            }
            graph.starts.push(graph.edges.len() as u32);
            if graph.edges.len() > 2 * MOST_CLASHES || tried > 20 * MOST_CLASHES {
                let error =
                    Error::new(format!("{} has more than 20 million pairs of clashing seats, the limit", room.name));
                return Err(error.with_hint("check that the distance and --pitch are in the same unit"));
            }
        }
        Ok(graph)
    }

    pub(in crate::seats) fn len(&self) -> usize {
        self.points.len()
    }

    pub(in crate::seats) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(in crate::seats) fn seats(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub(in crate::seats) fn near(&self, seat: u32) -> &[u32] {
        &self.edges[self.starts[seat as usize] as usize..self.starts[seat as usize + 1] as usize]
    }

    /// The graph on `seats` alone, which are renumbered in the order given.
    pub(in crate::seats) fn only(&self, seats: &[u32]) -> Self {
        let place: FxHashMap<u32, u32> = seats.iter().copied().zip(0..).collect();
        let points = seats.iter().map(|&seat| self.points[seat as usize]).collect();
        let mut part = Self { points, starts: vec![0], edges: Vec::new() };
        for &seat in seats {
            part.edges.extend(self.near(seat).iter().filter_map(|other| place.get(other)));
            part.starts.push(part.edges.len() as u32);
        }
        part
    }

    /// The connected parts of the graph on `seats`, each in ascending order.
    pub(in crate::seats) fn parts(&self, seats: &[u32]) -> Vec<Vec<u32>> {
        let mut waiting = self.marks(seats);
        let mut parts = Vec::new();
        for &first in seats {
            let mut part = Vec::from_iter(std::mem::take(&mut waiting[first as usize]).then_some(first));
            let mut next = 0;
            while let Some(&seat) = part.get(next) {
                part.extend(self.near(seat).iter().filter(|&&other| std::mem::take(&mut waiting[other as usize])));
                next += 1;
            }
            part.sort_unstable();
            parts.extend((next > 0).then_some(part));
        }
        parts
    }

    pub(in crate::seats) fn marks(&self, seats: &[u32]) -> Vec<bool> {
        let mut marks = vec![false; self.len()];
        seats.iter().for_each(|&seat| marks[seat as usize] = true);
        marks
    }

    /// `seats` and those that clash with them, in ascending order.
    pub(in crate::seats) fn around(&self, seats: &[u32]) -> Vec<u32> {
        let mut around: Vec<u32> =
            seats.iter().flat_map(|seat| self.near(*seat).iter().chain([seat])).copied().collect();
        around.sort_unstable();
        around.dedup();
        around
    }

    /// Those of `seats` that are not among `taken` and clash with none of them.
    pub(in crate::seats) fn free_of(&self, mut seats: Vec<u32>, taken: &[u32]) -> Vec<u32> {
        let taken = self.marks(taken);
        seats.retain(|seat| !self.near(*seat).iter().chain([seat]).any(|&other| taken[other as usize]));
        seats
    }

    /// The two sides, unless the clashes have an odd cycle.
    pub(in crate::seats) fn sides(&self) -> Option<Sides<'_>> {
        let mut side: Vec<Option<bool>> = vec![None; self.len()];
        for first in self.seats() {
            let mut stack = Vec::from_iter(side[first as usize].is_none().then_some((first, true)));
            while let Some((seat, is_left)) = stack.pop() {
                match side[seat as usize].replace(is_left) {
                    None => stack.extend(self.near(seat).iter().map(|&other| (other, !is_left))),
                    Some(was) if was != is_left => return None,
                    Some(_) => {}
                }
            }
        }
        Some(Sides { graph: self, is_left: side.into_iter().flatten().collect() })
    }

    /// Takes each seat of `order` that clashes with none taken before.
    pub(in crate::seats) fn greedy(&self, order: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let mut blocked = vec![false; self.len()];
        let mut take = |&seat: &u32| {
            let free = !std::mem::replace(&mut blocked[seat as usize], true);
            if free {
                self.near(seat).iter().for_each(|&other| blocked[other as usize] = true);
            }
            free
        };
        order.into_iter().filter(&mut take).collect()
    }

    /// The sizes of disjoint groups that cover `seats`, in each of which all seats clash.
    pub(in crate::seats) fn cliques(&self, seats: &[u32]) -> Vec<usize> {
        let mut waiting = self.marks(seats);
        // A seat may join a group when it clashes with every member, which a count shows.
        let mut clashing = vec![0; self.len()];
        let mut sizes = Vec::new();
        for &first in seats {
            if !std::mem::take(&mut waiting[first as usize]) {
                continue;
            }
            let mut near: Vec<u32> = self.near(first).iter().copied().filter(|&seat| waiting[seat as usize]).collect();
            let [x, y] = self.points[first as usize];
            let square = |&seat: &u32| {
                f64::max((self.points[seat as usize][0] - x).abs(), (self.points[seat as usize][1] - y).abs())
            };
            near.sort_by(|a, b| square(a).total_cmp(&square(b)).then(b.cmp(a)));
            near.iter().for_each(|&seat| clashing[seat as usize] = 1);
            let mut size = 1;
            for seat in near {
                if clashing[seat as usize] == size {
                    waiting[seat as usize] = false;
                    size += 1;
                    self.near(seat).iter().for_each(|&other| clashing[other as usize] += 1);
                }
            }
            sizes.push(size);
        }
        sizes
    }

    /// The width and depth that the seats span.
    pub(in crate::seats) fn extent(&self) -> [f64; 2] {
        extent(self.points.iter().copied())
    }

    /// The seats in order along `direction`, and across it where they are level.
    pub(in crate::seats) fn along(&self, [dx, dy]: [f64; 2]) -> Vec<u32> {
        let key = |&seat: &u32| {
            let [x, y] = self.points[seat as usize];
            [x * dx + y * dy, y * dx + x * dy.abs()].map(|part| (part * 1e6).round() as i64)
        };
        let mut order: Vec<u32> = self.seats().collect();
        order.sort_by_cached_key(key);
        order
    }
}

fn extent(points: impl Iterator<Item = [f64; 2]> + Clone) -> [f64; 2] {
    [0, 1].map(|axis| {
        let values = points.clone().map(|point| point[axis]);
        (values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)).max(0.0)
    })
}

/// Sorts `items` along the longer side of the area that they cover, and gives that axis.
pub(in crate::seats) fn sort_lengthwise<T: Copy>(items: &mut [T], point: impl Fn(T) -> [f64; 2]) -> usize {
    let [width, depth] = extent(items.iter().map(|&item| point(item)));
    let axis = usize::from(depth > width);
    items.sort_by(|&a, &b| point(a)[axis].total_cmp(&point(b)[axis]));
    axis
}

impl Bipartite for Sides<'_> {
    fn size(&self) -> usize {
        self.graph.len()
    }

    fn left(&self) -> impl Iterator<Item = u32> {
        self.graph.seats().filter(|&seat| self.is_left[seat as usize])
    }

    fn right(&self) -> impl Iterator<Item = u32> {
        self.graph.seats().filter(|&seat| !self.is_left[seat as usize])
    }

    fn clashes(&self, seat: u32) -> impl Iterator<Item = u32> {
        self.graph.near(seat).iter().copied()
    }
}
