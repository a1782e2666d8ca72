//! Which fights to play next, for all the forecasts that are on the screen.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::verdict::CLEAR;
use super::{Batch, Forecast, Setup, Tally};

/// The most batches that a forecast has.
const BATCHES: u32 = 50;
/// A batch has this many fights, unless they would have more than so many seats between them.
const FIGHTS_A_BATCH: u32 = 200;
const SEATS_A_BATCH: u32 = 3_200;
/// Figures that changed with every batch could not be read, and drawing them would hold up taps.
const BATCHES_BETWEEN_FIGURES: u32 = 10;
/// So many forecasts are kept once nothing shows them, for a GM who goes back and forth.
const KEPT: usize = 32;

/// How much of a forecast a view shows, which decides how far and how soon it is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// Every figure.
    Figures,
    /// The verdict and one figure, which is soon out of date.
    Line,
    /// The verdict and one figure, to be compared with those of another.
    Comparison,
    Verdict,
}

impl Need {
    /// The batches that it always has. It has more only while the verdict is not clear.
    fn least_batches(self) -> u32 {
        match self {
            Self::Figures | Self::Comparison => BATCHES,
            Self::Line => BATCHES_BETWEEN_FIGURES,
            Self::Verdict => 1,
        }
    }

    /// How many batches of the main forecast are played for each one of this.
    fn patience(self) -> u32 {
        match self {
            Self::Figures | Self::Line => 1,
            Self::Comparison => 4,
            Self::Verdict => 6,
        }
    }
}

/// Names a view that shows a forecast.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Watcher(u64);

/// Names the forecast that a batch is part of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

struct Job {
    setup: Arc<Setup>,
    /// As it is sent, once it has been.
    stripped: Option<Setup>,
    given_out: u32,
    played: u32,
    tally: Tally,
    shown: Option<Arc<Forecast>>,
}

impl Job {
    fn new(setup: Arc<Setup>) -> Self {
        Self {
            setup,
            stripped: None,
            given_out: 0,
            played: 0,
            tally: Tally::default(),
            shown: None,
        }
    }

    fn is_clear(&self) -> bool {
        self.tally.whole.verdicts_within(CLEAR).settled().is_some()
    }

    /// Past the least, a batch waits for those before it. So the number of workers changes nothing.
    fn has_batch_for(&self, need: Need) -> bool {
        self.given_out < need.least_batches()
            || (self.given_out < BATCHES && self.played == self.given_out && !self.is_clear())
    }
}

/// The forecasts that are wanted, and how far each has got. Views of equal setups share one.
pub struct Queue {
    seed: u64,
    last_id: u64,
    /// Oldest first.
    jobs: BTreeMap<Ticket, Job>,
    watched: BTreeMap<Watcher, (Ticket, Need)>,
}

impl Queue {
    /// All its forecasts have this seed, so they differ by their setups and not by their dice.
    pub fn new(seed: u64) -> Self {
        Self { seed, last_id: 0, jobs: BTreeMap::new(), watched: BTreeMap::new() }
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// A view that shows nothing yet.
    pub fn new_watcher(&mut self) -> Watcher {
        Watcher(self.next_id())
    }

    /// Has the view show this setup's forecast, in place of any other.
    pub fn watch(&mut self, watcher: Watcher, setup: Arc<Setup>, need: Need) {
        let known = self.jobs.iter().find(|(_, job)| job.setup == setup).map(|(&ticket, _)| ticket);
        let ticket = known.unwrap_or_else(|| Ticket(self.next_id()));
        self.jobs.entry(ticket).or_insert_with(|| Job::new(setup));
        self.watched.insert(watcher, (ticket, need));
        let is_watched = |ticket: &Ticket| self.watched.values().any(|(seen, _)| seen == ticket);
        if self.jobs.len() > self.watched.len() + KEPT
            && let Some(oldest) = self.jobs.keys().copied().find(|ticket| !is_watched(ticket))
        {
            self.jobs.remove(&oldest);
        }
    }

    /// Stops playing for this view.
    pub fn unwatch(&mut self, watcher: Watcher) {
        self.watched.remove(&watcher);
    }

    fn job_of(&self, watcher: Watcher) -> Option<(&Job, Need)> {
        let &(ticket, need) = self.watched.get(&watcher)?;
        Some((self.jobs.get(&ticket)?, need))
    }

    /// What the view has to show, once a batch has come back.
    pub fn forecast(&self, watcher: Watcher) -> Option<Arc<Forecast>> {
        self.job_of(watcher)?.0.shown.clone()
    }

    /// Whether more fights are to come for this view.
    pub fn is_busy(&self, watcher: Watcher) -> bool {
        self.job_of(watcher)
            .is_some_and(|(job, need)| job.played < job.given_out || job.has_batch_for(need))
    }

    fn most_urgent(&self) -> Option<Ticket> {
        let wait = |&(ticket, need): &(Ticket, Need)| {
            let job = self.jobs.get(&ticket).filter(|job| job.has_batch_for(need))?;
            Some(((job.given_out + 1) * need.patience(), ticket))
        };
        self.watched.values().filter_map(wait).min().map(|(_, ticket)| ticket)
    }

    /// Whether there is anything for one more worker to do.
    pub fn has_work(&self) -> bool {
        self.most_urgent().is_some()
    }

    /// Gives out the batch that is most urgent. Its tally is to come back with the ticket.
    pub fn next_batch(&mut self) -> Option<(Ticket, Batch)> {
        let ticket = self.most_urgent()?;
        let job = self.jobs.get_mut(&ticket)?;
        let size = (SEATS_A_BATCH / job.setup.size().max(1)).clamp(1, FIGHTS_A_BATCH);
        let fights = job.given_out * size..(job.given_out + 1) * size;
        job.given_out += 1;
        let setup = job.stripped.get_or_insert_with(|| job.setup.stripped()).clone();
        Some((ticket, Batch { setup, seed: self.seed, fights }))
    }

    /// Takes a batch's tally, and says whether any view has something new to show.
    pub fn record(&mut self, ticket: Ticket, tally: Tally) -> bool {
        let Some(job) = self.jobs.get_mut(&ticket) else { return false };
        job.tally.add(tally);
        job.played += 1;
        let is_final = job.played == BATCHES;
        let mut forecast = Forecast::new(&job.setup, &job.tally, is_final);
        // A figure that drifts back toward a limit does not put a verdict in doubt again.
        if let Some(shown) = job.shown.as_ref().filter(|_| !is_final) {
            forecast.odds.verdict = shown.odds.verdict.narrowed_by(forecast.odds.verdict);
        }
        let mut needs = self.watched.values().filter(|(seen, _)| *seen == ticket);
        let is_done =
            job.played == job.given_out && !needs.any(|&(_, need)| job.has_batch_for(need));
        let has_narrowed =
            job.shown.as_ref().is_none_or(|shown| shown.odds.verdict != forecast.odds.verdict);
        let is_shown = is_done || has_narrowed || job.played % BATCHES_BETWEEN_FIGURES == 0;
        if is_shown {
            job.shown = Some(forecast.into());
        }
        is_shown
    }

    /// Starts a forecast again, since one of its batches will never come back.
    pub fn restart(&mut self, lost: Ticket) {
        let Some(job) = self.jobs.remove(&lost) else { return };
        let ticket = Ticket(self.next_id());
        self.jobs.insert(ticket, Job::new(job.setup));
        for (watched, _) in self.watched.values_mut().filter(|(watched, _)| *watched == lost) {
            *watched = ticket;
        }
    }
}
