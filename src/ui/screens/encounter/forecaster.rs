//! Plays the forecast in the time between taps, and only while it can be seen.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::background_work::BackgroundWork;
use crate::browser::{clock, entropy, page};
use crate::encounter::{Forecast, ForecastResult};
use crate::live::hosting;
use crate::ui::components::LeakFreeSignal;
use crate::ui::state::{Session, use_store};

/// The longest that a tap has to wait, in milliseconds.
const SLICE: i64 = 8;
/// Reading the clock costs about as much as a turn.
const TURNS_PER_CLOCK_READ: usize = 32;
const FIRST_RESULT_DELAY: i64 = 48;
/// Figures that changed more often could not be read, and drawing them takes time from the fights.
const RESULT_INTERVAL: i64 = 400;
/// At a live table, a step first has to reach the phones, and their answers to come back.
const LIVE_DELAY: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub struct Forecaster {
    /// After a change it is the old one, until there is a new one to show.
    pub results: LeakFreeSignal<Option<ForecastResult>>,
    /// Why there is no result.
    pub remark: LeakFreeSignal<String>,
    pub is_busy: LeakFreeSignal<bool>,
    /// The forecast that is being played, and how many milliseconds of play until it is next shown.
    playing: StoredValue<Option<(Forecast, i64)>, LocalStorage>,
}

impl Forecaster {
    /// Follows the encounter, for as long as the component that calls this lasts.
    pub fn start(session: Session) -> Self {
        let forecaster = Self {
            results: LeakFreeSignal::new(None),
            remark: LeakFreeSignal::new(String::new()),
            is_busy: LeakFreeSignal::new(true),
            playing: StoredValue::new_local(None),
        };
        let slices = StoredValue::new_local(BackgroundWork::new(move || forecaster.play_slice()));
        let resume =
            move || _ = slices.try_with_value(|slices| slices.as_ref().map(BackgroundWork::resume));
        // One seed for every change, so that the figures move with the change and not with the dice.
        let seed = entropy::number();
        let store = use_store();
        let is_live = move || {
            store.read(|library| !hosting::members(library, &session.id.read_value()).is_empty())
        };
        Effect::new(move || {
            session.encounter_state.track();
            forecaster.playing.set_value(None);
            forecaster.is_busy.set(true);
            let begin = move || {
                forecaster.begin(session, seed);
                resume();
            };
            if !untrack(is_live) {
                page::after_paint(begin);
            } else if let Ok(timer) = set_timeout_with_handle(begin, LIVE_DELAY) {
                on_cleanup(move || timer.clear());
            }
        });
        page::on_visible(resume);
        forecaster
    }

    fn begin(self, session: Session, seed: u64) {
        // The screen may have gone since this was put off.
        let state = session.encounter_state.try_get_untracked().flatten();
        let Some(state) = state.filter(|_| !self.playing.is_disposed()) else { return };
        match Forecast::new(&state, seed) {
            Ok(forecast) => {
                self.playing.set_value(Some((forecast, FIRST_RESULT_DELAY)));
                self.remark.set("Playing the first fights…".into());
            }
            Err(refusal) => {
                self.results.set(None);
                self.remark.set(refusal.to_string());
                self.is_busy.set(false);
            }
        }
    }

    /// Says whether there is more to play now.
    fn play_slice(self) -> bool {
        let Some(mut playing) = self.playing.try_write_value() else { return false };
        let is_seen = !page::is_hidden();
        let Some((forecast, wait)) = playing.as_mut().filter(|_| is_seen) else { return false };
        // The clock can be set while this runs, either way.
        let start = clock::now();
        while (0..SLICE).contains(&(clock::now() - start)) && !forecast.is_sure_enough() {
            forecast.play_turns(TURNS_PER_CLOCK_READ);
        }
        let is_done = forecast.is_sure_enough();
        *wait -= SLICE;
        if (is_done || *wait <= 0) && forecast.fights() > 0 {
            *wait = RESULT_INTERVAL;
            self.results.set(forecast.results());
        }
        if is_done {
            *playing = None;
            self.is_busy.set(false);
        }
        !is_done
    }
}
