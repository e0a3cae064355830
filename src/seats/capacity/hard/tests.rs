//! The bands and the guided sweep against a plain search, on small rooms of many shapes.

use super::guided;
use crate::base::{Limits, Point, Random};
use crate::seats::capacity::bands::{Balance, Bands, Layout, Outlook, SEAT};
use crate::seats::capacity::found::Capacity;
use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::capacity::sweep::{Guide, Order};
use crate::seats::{Exam, Room};
use index_vec::IndexVec;
use std::collections::HashMap;

const SIDEWAYS: Point = Point::new(1.0, 0.0);

/// At most 121 seats, in the order of a sideways sweep. They may be staggered, curved, scattered, broken or parted by
/// an aisle, and their clashes may have nothing to do with distance.
fn random_room(random: &mut Random) -> Graph {
    let rows = 6 + random.below(6);
    let columns = 4 + random.below(8);
    let mut now_and_then = |value: f64| if random.below(3) == 0 { value * random.unit() } else { 0.0 };
    let [stagger, curve, scatter, broken, spared, pitch] = [0.5, 0.05, 0.6, 0.3, 0.3, 0.6].map(&mut now_and_then);
    let aisle = random.below(2 * rows);
    let distance = 1.4 + 2.0 * random.unit();

    let mut points: IndexVec<Node, Point> = IndexVec::new();
    for (row, column) in (0..rows * columns).map(|seat| (seat / columns, seat % columns)) {
        let x = column as f64 + stagger * (row % 2) as f64;
        let y = (row + usize::from(row > aisle)) as f64 * (1.0 + pitch) + curve * x * x;
        points.push(Point::new(x + scatter * random.unit(), y + scatter * random.unit()));
    }
    let luck: Vec<f64> = points.iter().map(|_| random.unit()).collect();
    let is_spared = |a: Node, b: Node| (luck[a.index()] + luck[b.index()]).fract() < spared;
    let clash = |a: Node, b: Node| points[a].distance(points[b]) < distance && !is_spared(a, b);
    let room = &Exam::new([Room::rectangle("hall", rows, columns)]).resolve_rooms().unwrap().rooms[0];
    let mut graph = Graph::within(room, 100.0, clash, &Limits::default()).unwrap();
    graph.points.clone_from(&points);

    let mut seats = graph.along(SIDEWAYS);
    seats.retain(|_| random.unit() >= broken);
    graph.only(&seats)
}

/// Tries the first free seat both ways, and remembers the answers.
struct Plain {
    /// For each seat, a bit for itself and for each that it clashes with.
    rules_out: Vec<u128>,
    known: HashMap<u128, usize>,
}

impl Plain {
    fn new(graph: &Graph) -> Self {
        let bits = |seat: Node| graph.near(seat).iter().chain([&seat]).map(|other| 1 << other.index()).sum::<u128>();
        Self { rules_out: graph.seats().map(bits).collect(), known: HashMap::from([(0, 0)]) }
    }

    fn all_seats(&self) -> u128 {
        (1 << self.rules_out.len()) - 1
    }

    fn most(&mut self, free: u128) -> usize {
        if let Some(&most) = self.known.get(&free) {
            return most;
        }
        let with = 1 + self.most(free & !self.rules_out[free.trailing_zeros() as usize]);
        let most = with.max(self.most(free & (free - 1)));
        self.known.insert(free, most);
        most
    }
}

fn capacity(graph: &Graph) -> usize {
    let mut plain = Plain::new(graph);
    plain.most(plain.all_seats())
}

/// Some are so thin that clashes lie in no band.
fn random_bands(graph: &Graph, random: &mut Random) -> Bands {
    let cores = Layout::new(graph, SIDEWAYS).cores(0.3 + 2.0 * random.unit());
    Bands::cut(graph, &cores, &mut { u64::MAX }, &Limits::default()).unwrap()
}

fn has_no_clash(graph: &Graph, seats: &[Node]) -> bool {
    graph.greedy(seats.iter().copied()) == seats
}

#[test]
fn any_shares_bound_the_rest_of_the_room_from_any_point() {
    let mut random = Random::new(1);
    for case in 0..100 {
        let graph = random_room(&mut random);
        let bands = random_bands(&graph, &mut random);
        let spread = [0.0, 0.2, 3.0][case % 3];
        let shares: IndexVec<Node, f64> = graph.seats().map(|_| 0.5 + spread * (random.unit() - 0.5)).collect();
        let outlook = Outlook::new(&bands, &shares);

        let mut plain = Plain::new(&graph);
        let mut free = plain.all_seats();
        let mut nodes = vec![0; outlook.bands()];
        let mut ahead = outlook.promise();
        for seat in graph.seats() {
            assert!((ahead / SEAT) as usize >= plain.most(free), "case {case}, seat {seat:?}");
            let is_taken = free >> seat.index() & 1 == 1 && random.below(3) > 0;
            free &= !if is_taken { plain.rules_out[seat.index()] } else { 1 << seat.index() };
            for leg in outlook.legs([seat].into_iter()) {
                ahead -= leg.fall(nodes[leg.band], u32::from(is_taken));
                nodes[leg.band] = leg.end(nodes[leg.band], u32::from(is_taken));
            }
        }
        assert_eq!(ahead, 0, "case {case}");
    }
}

#[test]
fn a_guided_sweep_of_any_width_bounds_the_capacity_and_a_wide_one_finds_it() {
    let mut random = Random::new(2);
    let limits = &Limits::default();
    for case in 0..150 {
        let graph = &random_room(&mut random);
        let most = capacity(graph);
        let order = Order::along(graph, SIDEWAYS).unwrap();
        let mut balance = Balance::new(random_bands(&graph.only(&order.seats), &mut random));
        balance.settle(random.below(8) as u64, limits);
        let outlook = balance.outlook();
        for width in [1, 2, 5, 20, usize::MAX] {
            let known = most.saturating_sub(random.below(3));
            let mut guide = Guide::new(&outlook, known, width);
            let seats = order.sweep_with(graph, Some(&mut guide), &mut { u64::MAX }, limits).unwrap();
            let bound = guide.bound().max(seats.len());
            assert!(has_no_clash(graph, &seats) && bound >= most, "case {case}, width {width}");
            assert!(width < usize::MAX || [bound, seats.len().max(known)] == [most; 2], "case {case}");
        }
    }
}

#[test]
fn the_rounds_keep_the_capacity_between_plan_and_bound_and_prove_it_given_the_work() {
    let mut random = Random::new(3);
    let mut proved = 0;
    for case in 0..100 {
        let graph = &random_room(&mut random);
        let most = capacity(graph);
        for given in [random.below(40_000) as u64, u64::MAX] {
            let mut best = Capacity { seats: graph.greedy(graph.seats()), bound: graph.len(), pairs: Vec::new() };
            let has_bands = guided::improve(graph, &mut best, &mut { given }, &Limits::default());
            assert!(has_no_clash(graph, &best.seats) && best.bound >= most, "case {case}");
            if has_bands && given == u64::MAX {
                assert_eq!([best.seats.len(), best.bound], [most; 2], "case {case}");
                proved += 1;
            }
        }
    }
    assert!(proved > 80, "only {proved} rooms had bands");
}
