//! The engine as its callers see it.

use crate::{
    Analysis, Line, Setup, Share,
    net::weights::Weights,
    search::{Goal, Noise, Outcome, Searcher, Shared, Table},
};
use gomoku::{Game, Settings};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

/// Milliseconds since the request was made. The engine has no clock of its own.
pub type Clock<'a> = &'a (dyn Fn() -> u64 + Sync);

/// When a search must stop. With no limit it runs until the result is proved.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    pub time_ms: Option<u64>,
    /// For each thread. With one thread and no time limit, a search always gives the same answer.
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
}

impl Limits {
    pub fn time_ms(time_ms: u64) -> Self {
        Self { time_ms: Some(time_ms), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// Holds the weights, and what earlier searches have learned.
pub struct Engine {
    weights: Arc<Weights>,
    table: Table,
    threads: usize,
    /// The game that the table describes, if its scores are free of noise.
    table_holds: Option<Settings>,
    is_table_used: bool,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Self::DEFAULT_TABLE_BYTES)
    }
}

impl Engine {
    /// Four engines with this fit the 64 MB that a page may take.
    pub const DEFAULT_TABLE_BYTES: usize = 12 << 20;
    pub const MOST_THREADS: usize = 64;

    pub fn new(table_bytes: usize) -> Self {
        Self::with_weights(table_bytes, Weights::built_in())
    }

    #[doc(hidden)]
    pub fn with_weights(table_bytes: usize, weights: Arc<Weights>) -> Self {
        Self {
            weights,
            table: Table::new(table_bytes),
            threads: 1,
            table_holds: None,
            is_table_used: false,
        }
    }

    /// Leave this at one where there are no threads, as in the browser.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Self::MOST_THREADS);
    }

    /// Also forgets all earlier searches.
    pub fn resize_table(&mut self, table_bytes: usize) {
        // The old table goes first, so that the two never count against a memory limit together.
        self.table = Table::new(0);
        self.table = Table::new(table_bytes);
    }

    /// Forgets all earlier searches.
    pub fn forget(&mut self) {
        if std::mem::take(&mut self.is_table_used) {
            self.table.clear();
        }
    }

    /// Builds the tables for a game now, so that its first search does not lose that time.
    pub fn prepare(&mut self, settings: Settings) {
        self.with_searcher(&Setup::from(&Game::new(settings)), |_| {});
    }

    /// The best `lines` moves. `report` hears of each finished depth. Once a win is proved, the rest
    /// of the time or the nodes go to looking for a shorter one.
    pub fn analyze(
        &mut self,
        setup: &Setup,
        limits: Limits,
        lines: usize,
        clock: Clock,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.analyze_share(setup, limits, (lines, Share::ALL), clock, report)
    }

    /// The best lines that begin with one share of the moves. There may be none.
    #[doc(hidden)]
    pub fn analyze_share(
        &mut self,
        setup: &Setup,
        limits: Limits,
        (lines, share): (usize, Share),
        clock: Clock,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let request = Request { limits, goal: Goal::Lines(lines, share), noise: None };
        self.run(setup, request, clock, Some(report))
    }

    /// Like [`Self::analyze`] for one line, but a forced move comes at once, with a rough score.
    pub fn best_move(&mut self, setup: &Setup, limits: Limits, clock: Clock) -> Analysis {
        self.run(setup, Request { limits, goal: Goal::Move, noise: None }, clock, None)
    }

    pub(crate) fn run(
        &mut self,
        setup: &Setup,
        request: Request,
        clock: Clock,
        mut report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        if setup.is_over() {
            return Analysis::default();
        }
        let helpers = self.threads as u32 - 1;
        self.with_shared(setup, request, clock, |shared| {
            let mut lead = || {
                let mut searcher = Searcher::new(shared, setup);
                let outcome = searcher.deepen(request.goal, 1, &mut |searcher, outcome| {
                    if let Some(report) = &mut report {
                        report(&describe(searcher, outcome));
                    }
                });
                shared.stop.store(true, Relaxed);
                describe(&mut searcher, &outcome)
            };
            if helpers == 0 || cfg!(target_family = "wasm") {
                return lead();
            }
            // Helpers only fill the table. Starting at different depths keeps them apart.
            std::thread::scope(|scope| {
                let help = move |number: u32| {
                    let mut searcher = Searcher::new(shared, setup);
                    searcher.deepen(request.goal, 2 + number % 3, &mut |_, _| {});
                    searcher.nodes
                };
                let helpers: Vec<_> =
                    (0..helpers).map(|number| scope.spawn(move || help(number))).collect();
                let mut analysis = lead();
                analysis.nodes +=
                    helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
                analysis
            })
        })
    }

    /// Lends a searcher for work that is limited by its own counts of nodes.
    pub(crate) fn with_searcher<T>(
        &mut self,
        setup: &Setup,
        work: impl FnOnce(&mut Searcher) -> T,
    ) -> T {
        let request = Request { limits: Limits::default(), goal: Goal::Move, noise: None };
        self.with_shared(setup, request, &|| 0, |shared| work(&mut Searcher::new(shared, setup)))
    }

    fn with_shared<T>(
        &mut self,
        setup: &Setup,
        request: Request,
        clock: Clock,
        work: impl FnOnce(Shared) -> T,
    ) -> T {
        let holds = request.noise.is_none().then(|| setup.settings());
        if holds.is_none() || holds != self.table_holds {
            self.forget();
        }
        self.table_holds = holds;
        self.is_table_used = true;
        self.table.begin_search();
        work(Shared {
            weights: &self.weights,
            table: &self.table,
            limits: request.limits,
            clock,
            stop: &AtomicBool::new(false),
            noise: request.noise.unwrap_or_default(),
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub limits: Limits,
    pub goal: Goal,
    /// A search with noise starts from an empty table, so that its seed alone decides it.
    pub noise: Option<Noise>,
}

fn describe(searcher: &mut Searcher, outcome: &Outcome) -> Analysis {
    let nodes = searcher.nodes;
    let lines = outcome.moves.iter().map(|root| {
        let cells = searcher.variation(root.cell);
        Line {
            wdl: searcher.chances(root.score, &cells),
            moves: cells.into_iter().map(|cell| searcher.position.point(cell)).collect(),
            score: root.score,
        }
    });
    Analysis { lines: lines.collect(), depth: outcome.depth, nodes }
}
