//! Who will win, and who will die (T4).

use leptos::prelude::*;

use super::forecaster::Forecaster;
use crate::dice::Chance;
use crate::encounter::{EncounterSection, EncounterState, ForecastResult, MemberOdds};
use crate::reference::Rule;
use crate::text::pluralize;
use crate::ui::common::RuleText;
use crate::ui::components::{
    Each, EachByIndex, Fold, Label, LeakFreeMemo, OddsChart, Paragraph, Show,
};
use crate::ui::play::EncounterFields;
use crate::ui::state::use_session;

#[component]
pub fn ForecastCard() -> impl IntoView {
    let session = use_session();
    let forecaster = Forecaster::start(session);
    let results = move || forecaster.results.get();
    let wait = move || if results().is_some() { String::new() } else { forecaster.remark.get() };
    view! {
        <section
            class="card forecast"
            aria-label="Forecast"
            aria-busy=move || forecaster.is_busy.get().to_string()
        >
            <h2>"Forecast"</h2>
            <Paragraph class="empty" text=wait />
            <EachByIndex items=results let:results>
                <Figures results />
                <Fold title="Change what it assumes">
                    <EncounterFields section=EncounterSection::Forecast />
                    <p class="hint">"To choose someone's attack, pick them and open Actions."</p>
                    <RuleText rule=Rule::T4 />
                </Fold>
            </EachByIndex>
        </section>
    }
}

#[component]
fn Figures(results: LeakFreeMemo<ForecastResult>) -> impl IntoView {
    let session = use_session();
    let assumptions =
        LeakFreeMemo::new(move || session.encounter(EncounterState::forecast_assumptions));
    let basis = move || {
        let ForecastResult { fights, margin, .. } = *results.read();
        let fights = match fights {
            ..1_000 => pluralize(fights.into(), "fight"),
            _ => format!("{},{:03} fights", fights / 1_000, fights % 1_000),
        };
        let margin = pluralize(margin, "point");
        format!("{fights} from here, ± {margin}. {}", *assumptions.read())
    };
    let usually = move || match results.read().usual_rounds {
        (min, max) if min == max => format!("usually {min}"),
        (min, max) => format!("usually {min} to {max}"),
    };
    let is_losing = move || results.read().party_wins.0 < 0.5;
    let over = move || {
        let text = move || if is_losing() { "None of these is standing" } else { "No foe stands" };
        view! { <Paragraph class="verdict" text /> }
    };
    let goes_on = move || !results.read().rounds.is_empty();
    view! {
        <Show when=goes_on fallback=over>
            <p class="verdict" data-tone=move || if is_losing() { "danger" } else { "fine" }>
                <Label class="big" text=move || results.read().party_wins.to_string() />
                " the party wins"
            </p>
        </Show>
        <Paragraph class="hint" text=basis />
        <ul class="prospects">
            <Each items=move || results.get().party key=|member| member.seat let:member>
                <Member member />
            </Each>
        </ul>
        <Show when=goes_on>
            <h3>"Rounds still to come"</h3>
            <OddsChart bars=move || results.get().rounds />
            <Paragraph class="hint usually" text=usually />
        </Show>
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
