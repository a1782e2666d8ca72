//! How hard a fight will be, and who is in danger (T4).

use leptos::prelude::*;

use super::EncounterFields;
use crate::dice::Chance;
use crate::encounter::forecast::{Forecast, MemberOdds, NoForecast, Setup, Verdict, VerdictRange};
use crate::encounter::{EncounterSection, EncounterState, Side};
use crate::id::SeatId;
use crate::reference::Rule;
use crate::ui::common::RuleText;
use crate::ui::components::{
    Button, Each, EachByIndex, Fold, Label, LeakFreeMemo, Paragraph, Show,
};
use crate::ui::state::{Forecasts, Session, Watched, use_session};

/// The fight that the session has seated, as it stands.
pub fn setup_from_here(session: Session) -> Result<Setup, NoForecast> {
    session.encounter(|state| Some(Setup::from_here(state))).unwrap_or(Err(NoForecast::NoParty))
}

/// A verdict's colour. One that is not settled has none of its own.
pub fn verdict_tone(verdict: Option<VerdictRange>) -> &'static str {
    match verdict.and_then(VerdictRange::settled) {
        Some(Verdict::Easy | Verdict::Fair) => "fine",
        Some(Verdict::Hard | Verdict::Stalemate) => "warning",
        Some(Verdict::Deadly) => "danger",
        None => "unknown",
    }
}

/// A verdict in an outline. It takes no room while there is none.
#[component]
pub fn VerdictPill(#[prop(into)] verdict: LeakFreeMemo<Option<VerdictRange>>) -> impl IntoView {
    view! {
        <span
            class="verdict-pill"
            data-tone=move || verdict_tone(verdict.get())
            prop:textContent=move || verdict.get().map(|one| one.to_string()).unwrap_or_default()
        />
    }
}

/// The verdict, who is in danger, and what it assumes.
#[component]
pub fn ForecastCard(watched: Watched) -> impl IntoView {
    let forecasts = expect_context::<Forecasts>();
    let has_failed = move || forecasts.has_failed.get() && watched.is_busy.get();
    let remark = move || match watched.refusal.get() {
        Some(refusal) => refusal.to_string(),
        None if has_failed() => "The forecast could not be loaded. Check your connection.".into(),
        None if watched.forecast.read().is_none() => "Playing the first fights…".into(),
        None => String::new(),
    };
    view! {
        <section
            class="card forecast"
            class:stale=move || watched.is_stale.get()
            aria-label="Forecast"
            aria-busy=move || (watched.is_busy.get() && !has_failed()).to_string()
        >
            <Paragraph class="empty" text=remark />
            <Show when=has_failed>
                <Button class="outline" label="Try again" on_press=move || forecasts.resume() />
            </Show>
            <Show when=move || watched.forecast.read().is_some() && !has_failed()>
                <Figures watched />
                <Assumptions />
            </Show>
        </section>
    }
}

#[component]
fn Figures(watched: Watched) -> impl IntoView {
    let words = move |say: fn(&Forecast) -> String| move || watched.read(say);
    view! {
        <div class="headline">
            <h2
                class="verdict"
                data-tone=move || verdict_tone(watched.read(|now| Some(now.odds.verdict)))
            >
                <Label class="word" text=words(|now| now.odds.verdict.to_string()) />
                " "
                <Label class="without" text=words(Forecast::without) />
            </h2>
            <Label class="hint" text=words(Forecast::sample) />
        </div>
        <p class="danger">
            <Label text=words(Forecast::danger) />
            " "
            <Label text=words(Forecast::outcome) />
        </p>
        <ul class="prospects">
            <EachByIndex items=move || watched.read(Forecast::by_danger) let:member>
                <Member member />
            </EachByIndex>
        </ul>
        <Paragraph class="hint" text=words(Forecast::assumptions) />
    }
}

#[component]
fn Member(member: LeakFreeMemo<MemberOdds>) -> impl IntoView {
    let width = |chance: Chance| format!("{}%", (chance.0 * 100.0) as i64);
    let down = move || match member.read().down {
        Chance(1.0) => "down now".into(),
        chance => format!("{chance} down"),
    };
    view! {
        <li>
            <Label class="name" verbatim=true text=move || member.read().name.to_string() />
            <span class="bar" aria-hidden="true">
                <span class="down" style:width=move || width(member.read().down) />
                <span class="dies" style:width=move || width(member.read().dies) />
            </span>
            <Label class="hint" text=down />
            <Label class="harm-text" text=move || format!("{} dies", member.read().dies) />
        </li>
    }
}

/// The party's seats that have more than one thing to strike with.
fn choosers(state: &EncounterState) -> Vec<SeatId> {
    let party = state.encounter.seats.iter().filter(|seat| seat.side == Side::Party);
    let has_a_choice =
        |&seat: &SeatId| state.character(seat).is_some_and(|one| one.strikes().len() > 1);
    party.map(|seat| seat.id).filter(has_a_choice).collect()
}

#[component]
fn Assumptions() -> impl IntoView {
    let session = use_session();
    view! {
        <Fold title="Change what it assumes">
            <EncounterFields section=EncounterSection::Forecast />
            <Each items=move || session.encounter(choosers) key=|seat| *seat let:seat>
                <fieldset class="chooser">
                    <legend>
                        <Label verbatim=true text=move || session.name_of(seat.get()) />
                    </legend>
                    <EncounterFields seat=seat.get_untracked() section=EncounterSection::Forecast />
                </fieldset>
            </Each>
            <p class="hint">"To choose a foe's attack, pick it in the fight and open Actions."</p>
            <RuleText rule=Rule::T4 />
        </Fold>
    }
}
