//! The forecast in a fight: a line or a word, which opens the rest.

use leptos::prelude::*;

use crate::encounter::forecast::{Forecast, Need};
use crate::text::join;
use crate::ui::components::{Button, Icon, Label};
use crate::ui::play::{ForecastCard, setup_from_here, verdict_tone};
use crate::ui::state::{Session, use_forecast, use_session};

/// Every figure, from where the fight stands.
#[component]
pub fn WholeForecast() -> impl IntoView {
    let session = use_session();
    view! { <ForecastCard watched=use_forecast(Need::Figures, move || setup_from_here(session)) /> }
}

fn open(session: Session) {
    session.dialogs().open("Forecast", || view! { <WholeForecast /> });
}

/// `Deadly from here. Sszara dies in 34%`
#[component]
pub fn ForecastLine() -> impl IntoView {
    let session = use_session();
    let watched = use_forecast(Need::Line, move || setup_from_here(session));
    let verdict = move || watched.read(|now| Some(now.odds.verdict));
    let scope = move || watched.read(|now| join(["from here".into(), now.without()], ", "));
    view! {
        <section
            class="forecast-line"
            class:stale=move || watched.is_stale.get()
            aria-label="Forecast"
            aria-busy=move || watched.is_busy.get().to_string()
            data-tone=move || verdict_tone(verdict())
        >
            <Button class="quiet" on_press=move || open(session)>
                <Label
                    class="word"
                    text=move || verdict().map_or("Forecast".into(), |verdict| verdict.to_string())
                />
                <Label class="scope" text=scope />
                <Label class="hint" text=move || watched.read(Forecast::danger_in_brief) />
            </Button>
        </section>
    }
}

/// For a top bar. Its label is the verdict, once there is one that leaves nobody out.
#[component]
pub fn ForecastButton() -> impl IntoView {
    let session = use_session();
    let watched = use_forecast(Need::Verdict, move || setup_from_here(session));
    let verdict =
        move || watched.read(|now| now.odds.verdict.settled().filter(|_| now.left_out.is_empty()));
    view! {
        <Button
            class="quiet upright forecast-button"
            icon=Icon::Chart
            label=move || verdict().map_or("Forecast".into(), |verdict| verdict.to_string())
            aria_label=move || join(["Forecast".into(), join(verdict(), "")], ": ")
            on_press=move || open(session)
        />
    }
}
