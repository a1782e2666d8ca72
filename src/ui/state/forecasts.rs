//! The forecasts that views show, and the workers that play them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use web_sys::Event;

use super::unique_id;
use crate::browser::events::intercept;
use crate::browser::page;
use crate::browser::worker::{Worker, spare_cores};
use crate::encounter::forecast::{Forecast, Need, NoForecast, Queue, Setup, Tally, Ticket};
use crate::ui::components::{LeakFreeMemo, LeakFreeSignal};

/// One seed for ever, so that a scene has the same verdict after a reload and on another device.
const SEED: u64 = 1;
/// Each holds a few megabytes, and with more than this a forecast is over before they have started.
const MAX_WORKERS: usize = 8;
/// From a finger's landing until what it has tapped is painted, on a slow phone.
const TAP: Duration = Duration::from_millis(300);

/// A worker, and the forecast that it is playing a batch of.
type Assigned = (Worker, Option<Ticket>);

/// No worker starts until a view wants a forecast, and none has work while the page is hidden.
#[derive(Clone, Copy)]
pub struct Forecasts {
    queue: LeakFreeSignal<Queue>,
    workers: StoredValue<BTreeMap<u32, Assigned>, LocalStorage>,
    /// Ends the pause that a finger began.
    pause: StoredValue<Option<TimeoutHandle>>,
    /// Nothing more is played until the next change, or until the GM asks.
    pub has_failed: LeakFreeSignal<bool>,
}

/// One view's forecast.
#[derive(Clone, Copy)]
pub struct Watched {
    /// After a change it is the old one, until there is a new one to show.
    pub forecast: LeakFreeSignal<Option<Arc<Forecast>>>,
    /// Whether that is so.
    pub is_stale: LeakFreeMemo<bool>,
    pub is_busy: LeakFreeMemo<bool>,
    /// Why there is none.
    pub refusal: LeakFreeMemo<Option<NoForecast>>,
}

impl Watched {
    /// Reads the forecast. With none, it gives `T::default()`.
    pub fn read<T: Default>(self, read: impl FnOnce(&Forecast) -> T) -> T {
        self.forecast.read().as_deref().map(read).unwrap_or_default()
    }
}

/// Follows the forecast of a `setup`, for as long as the component that calls this lasts.
pub fn use_forecast(
    need: Need,
    setup: impl Fn() -> Result<Setup, NoForecast> + Send + Sync + 'static,
) -> Watched {
    let forecasts = expect_context::<Forecasts>();
    let queue = forecasts.queue;
    let watcher = queue.write_untracked().new_watcher();
    let setup = LeakFreeMemo::new(move || setup().map(Arc::new));
    let refusal = LeakFreeMemo::new(move || setup.read().as_ref().as_ref().err().copied());
    Effect::new(move || {
        match setup.get() {
            Ok(setup) => queue.write().watch(watcher, setup, need),
            Err(_) => queue.write().unwatch(watcher),
        }
        // Sending a setup takes a moment, which the tap that changed it should not wait for.
        page::after_paint(move || forecasts.resume());
    });
    on_cleanup(move || _ = queue.try_update_untracked(|queue| queue.unwatch(watcher)));

    let latest = LeakFreeMemo::new(move || queue.read().forecast(watcher));
    let forecast = LeakFreeSignal::new(None);
    Effect::new(move || match (refusal.get(), latest.get()) {
        (Some(_), _) => forecast.set(None),
        (None, Some(latest)) => forecast.set(Some(latest)),
        (None, None) => {}
    });
    let is_stale = LeakFreeMemo::new(move || refusal.read().is_none() && latest.read().is_none());
    let is_busy = LeakFreeMemo::new(move || is_stale.get() || queue.read().is_busy(watcher));
    Watched { forecast, is_stale, is_busy, refusal }
}

impl Forecasts {
    pub fn new() -> Self {
        let forecasts = Self {
            queue: LeakFreeSignal::new(Queue::new(SEED)),
            workers: StoredValue::new_local(BTreeMap::new()),
            pause: StoredValue::new(None),
            has_failed: LeakFreeSignal::new(false),
        };
        page::on_visible(move || forecasts.resume());
        intercept("pointerdown", move |_: &Event| forecasts.pause_for_tap());
        forecasts
    }

    /// Goes on with whatever is wanted, even after a failure.
    pub fn resume(self) {
        if self.has_failed.get_untracked() {
            self.has_failed.set(false);
        }
        self.end_pause();
    }

    /// A batch is over before a finger lifts, so its tap has the cores and the page to itself.
    fn pause_for_tap(self) {
        self.set_pause(set_timeout_with_handle(move || self.end_pause(), TAP).ok());
    }

    fn end_pause(self) {
        self.set_pause(None);
        self.give_out();
    }

    fn set_pause(self, pause: Option<TimeoutHandle>) {
        if let Some(last) = std::mem::replace(&mut *self.pause.write_value(), pause) {
            last.clear();
        }
    }

    /// Gives a batch to each worker that has none, and starts more while there are cores to spare.
    fn give_out(self) {
        let is_paused = page::is_hidden() || self.pause.read_value().is_some();
        let may_play = || !is_paused && !self.has_failed.get_untracked();
        while may_play()
            && self.queue.read_untracked().has_work()
            && let Some(id) = self.idle_worker()
        {
            let Some((ticket, batch)) = self.queue.write_untracked().next_batch() else { return };
            let is_sent =
                self.workers.write_value().get_mut(&id).is_some_and(|(worker, playing)| {
                    *playing = Some(ticket);
                    serde_json::to_string(&batch).is_ok_and(|text| worker.ask(&text))
                });
            if !is_sent {
                self.take_answer(id, None);
            }
        }
    }

    fn idle_worker(self) -> Option<u32> {
        let mut workers = self.workers.write_value();
        let idle = workers.iter().find(|(_, (_, playing))| playing.is_none()).map(|(&id, _)| id);
        if idle.is_some() || workers.len() >= spare_cores().min(MAX_WORKERS) {
            return idle;
        }
        let id = unique_id();
        let Some(worker) = Worker::start("forecast-worker", move |text| self.take_answer(id, text))
        else {
            self.has_failed.set(true);
            return None;
        };
        workers.insert(id, (worker, None));
        Some(id)
    }

    fn take_answer(self, id: u32, text: Option<String>) {
        let ticket =
            self.workers.write_value().get_mut(&id).and_then(|(_, playing)| playing.take());
        let tally = text.and_then(|text| serde_json::from_str::<Tally>(&text).ok());
        if let Some((ticket, tally)) = ticket.zip(tally) {
            if self.queue.write_untracked().record(ticket, tally) {
                self.queue.notify();
            }
            self.give_out();
        } else {
            self.workers.write_value().remove(&id);
            if let Some(ticket) = ticket {
                self.queue.write().restart(ticket);
            }
            self.has_failed.set(true);
        }
    }
}
