//! One direction through a room: its bands, and the sweeps that they guide.
//!
//! Each round has a few times the work of the last. It takes deeper bands if that work is enough to balance them, and
//! else balances the old ones for longer. Then a narrow sweep looks for a better plan, and a wide one for a proof.

use crate::base::{Limits, Point};
use crate::seats::capacity::bands::{Balance, Bands, Cores, Layout, SEAT};
use crate::seats::capacity::found::Capacity;
use crate::seats::capacity::graph::Graph;
use crate::seats::capacity::sweep::{Guide, Order};

/// The depth of the first cores, in units of the rule's reach, and what is added to it for deeper ones.
const FIRST_DEPTH: f64 = 1.5;
const DEPTH_STEP: f64 = 0.75;
/// The depth that is tried if the first is too much. With less, some clashes would lie in no band.
const LEAST_DEPTH: f64 = 1.0;
/// The most nodes in the bands of one course, which take about 100 MB.
const MOST_NODES: u64 = 5_000_000;
/// The stages in which bands are balanced. Fewer leave them too rough to use, and more gain next to nothing.
const FEWEST_STAGES: u64 = 6;
const MOST_STAGES: u64 = 60;
/// The nodes that are made, and the nodes that a stage goes through, in the time of one step of the sweep.
const NODES_MADE_PER_STEP: u64 = 2;
const NODES_BALANCED_PER_STEP: u64 = 4;
/// The steps that a stage takes for each seat, besides those for its nodes.
const STEPS_PER_SEAT: u64 = 6;
/// How many times as much work each round has as the last.
const GROWTH: u64 = 3;
/// A round's bands get at most one part in this many of the work that is left, since its sweeps need the others.
const PARTS: u64 = 3;
/// How many times as many states the wide sweep keeps as the narrow one.
const WIDER: usize = 16;

pub(super) struct Course<'a> {
    graph: &'a Graph,
    order: Order,
    /// The graph with its seats in that order, which is how the bands number them.
    in_order: Graph,
    layout: Layout,
    balance: Option<Balance>,
    /// The stages that the bands were last balanced in.
    stages: u64,
    /// Whether deeper bands might still fit in the memory.
    may_deepen: bool,
    /// The work that the bands had in the last round. Its sweeps had about as much.
    pub step: u64,
    /// The bound that the bands gave then, in seats.
    pub promise: f64,
}

impl<'a> Course<'a> {
    /// `None` if the room is too wide for a sweep along `direction`.
    pub(super) fn new(graph: &'a Graph, direction: Point) -> Option<Self> {
        let order = Order::along(graph, direction)?;
        let in_order = graph.only(&order.seats);
        let layout = Layout::new(&in_order, direction);
        Some(Self { graph, order, in_order, layout, balance: None, stages: 0, may_deepen: true, step: 0, promise: 0.0 })
    }

    pub(super) fn breadth(&self) -> f64 {
        self.order.breadth
    }

    /// Improves `best`. It is `None` if the work, the memory or the time is not enough for this round.
    pub(super) fn round(&mut self, best: &mut Capacity, work: &mut u64, limits: &Limits) -> Option<()> {
        let most_step = *work / PARTS;
        if most_step <= self.step {
            return None;
        }
        self.step = self.step.saturating_mul(GROWTH).min(most_step);
        if self.balance.is_none() {
            self.start(most_step, work, limits);
        } else if self.may_deepen {
            self.deepen(work, limits);
        }
        self.settle(work, limits)?;
        self.sweep(best, work, limits)
    }

    /// Makes the first bands, if `step` is enough to balance them.
    fn start(&mut self, step: u64, work: &mut u64, limits: &Limits) {
        for depth in [FIRST_DEPTH, LEAST_DEPTH] {
            let cores = self.layout.cores(depth);
            // A single band would list every seating of the room, which a plain sweep does better.
            if self.balance.is_none() && cores.count > 1 {
                self.try_bands(&cores, step, work, limits);
            }
        }
    }

    /// Moves on to fewer and deeper bands, if this round's work is enough to balance them.
    fn deepen(&mut self, work: &mut u64, limits: &Limits) {
        let count = self.balance.as_ref().map_or(0, |balance| balance.bands.count());
        let mut layouts = (0..).map(|steps| self.layout.cores(FIRST_DEPTH + DEPTH_STEP * f64::from(steps)));
        let Some(cores) = layouts.find(|cores| cores.count < count).filter(|cores| cores.count > 1) else {
            self.may_deepen = false;
            return;
        };
        self.try_bands(&cores, self.step, work, limits);
    }

    /// Takes the bands of `cores` if `step` is enough to balance them.
    fn try_bands(&mut self, cores: &Cores, step: u64, work: &mut u64, limits: &Limits) {
        let for_nodes = (step / FEWEST_STAGES).saturating_sub(self.graph.len() as u64 * STEPS_PER_SEAT);
        let allowed = for_nodes.saturating_mul(NODES_BALANCED_PER_STEP).min(MOST_NODES);
        let mut nodes_left = allowed;
        let bands = Bands::cut(&self.in_order, cores, &mut nodes_left, limits);
        *work -= (allowed - nodes_left) / NODES_MADE_PER_STEP;
        let Some(bands) = bands else {
            self.may_deepen &= allowed < MOST_NODES;
            return;
        };
        self.balance = Some(Balance::new(bands));
        self.stages = 0;
    }

    /// Balances the bands in as many stages as this round's work allows. It is `None` if there are no bands.
    fn settle(&mut self, work: &mut u64, limits: &Limits) -> Option<()> {
        let balance = self.balance.as_mut()?;
        let per_stage = balance.bands.nodes / NODES_BALANCED_PER_STEP + self.graph.len() as u64 * STEPS_PER_SEAT;
        // The first round's work is set by its bands.
        self.step = self.step.max(per_stage * FEWEST_STAGES);
        let stages = (self.step / per_stage).min(MOST_STAGES);
        // Balancing starts afresh, which pays only with many more stages.
        if stages >= 2 * self.stages {
            balance.settle(stages, limits);
            self.stages = stages;
            *work -= stages * per_stage;
        }
        Some(())
    }

    /// Takes the bands' own bound, and then what the two sweeps find and prove.
    fn sweep(&mut self, best: &mut Capacity, work: &mut u64, limits: &Limits) -> Option<()> {
        let outlook = self.balance.as_ref()?.outlook();
        self.promise = f64::from(outlook.promise()) / f64::from(SEAT);
        best.bound = best.bound.min(self.promise as usize);

        // A state takes about one step for each seat.
        let wide = usize::try_from(self.step / self.graph.len() as u64).ok()?;
        for width in [wide.div_ceil(WIDER), wide] {
            if best.is_proved() {
                break;
            }
            let mut guide = Guide::new(&outlook, best.seats.len(), width);
            let seats = self.order.sweep_with(self.graph, Some(&mut guide), work, limits)?;
            best.bound = best.bound.min(guide.bound().max(seats.len()));
            if seats.len() > best.seats.len() {
                best.seats = seats;
            }
        }
        Some(())
    }
}
