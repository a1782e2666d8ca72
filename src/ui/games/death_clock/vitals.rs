//! HP and armour, or the clock while it runs.

use leptos::prelude::*;

use super::sheet;
use crate::games::Character;
use crate::games::death_clock::{Sheet, Stat};
use crate::reference::Rule;
use crate::rules::combat::Gauge;
use crate::rules::sheet::FigureId;
use crate::ui::common::{explain, explain_figure};
use crate::ui::components::{
    Button, Clock, HealthBar, Label, LeakFreeMemo, ShieldBadge, Show, ShowLet,
};
use crate::ui::play::{BigNumber, Fact, VitalsFrame, health_after_hit, set_by_hand};
use crate::ui::state::{Session, use_session};

const ARMOR_RULES: &[Rule] = &[Rule::D3, Rule::D6, Rule::D7];
const CLOCK_RULES: &[Rule] = &[Rule::D8, Rule::D9, Rule::D10, Rule::D11, Rule::D12, Rule::D14];

fn health(session: Session) -> Gauge {
    session.glance(|glance| glance.health)
}

fn status(session: Session) -> String {
    session.glance(|glance| glance.status.clone()).unwrap_or_default()
}

#[component]
pub fn Vitals() -> impl IntoView {
    let session = use_session();
    let countdown = move || session.glance(|glance| glance.countdown);
    let last = move || {
        view! {
            <ShowLet some=move || session.figure(FigureId::Stat(Stat::Movement.into())) let:rate>
                <Button
                    class="fact last"
                    label=format!("Movement {}", rate.value)
                    on_press=move || explain_figure(session.dialogs(), &rate)
                />
            </ShowLet>
        }
    };
    view! {
        <VitalsFrame last>
            <Show when=move || countdown().is_some() fallback=|| view! { <Health /> }>
                <Countdown ticks=move || countdown().unwrap_or_default() />
            </Show>
        </VitalsFrame>
    }
}

#[component]
fn Health() -> impl IntoView {
    let session = use_session();
    let after = LeakFreeMemo::new(move || health_after_hit(session));
    view! {
        <div class="numbers">
            <BigNumber
                number=move || health(session).current
                unit=move || format!("/ {} HP", health(session).max)
                over_zero="well"
            />
            <Show when=move || session.character(Character::is_dead)>
                <Fact class="status" title="Death" rules=&[Rule::D9] text=move || status(session) />
            </Show>
            <ArmorRating />
        </div>
        <HealthBar health=move || health(session) after=move || after.get() />
    }
}

#[component]
fn Countdown(#[prop(into)] ticks: LeakFreeMemo<Gauge>) -> impl IntoView {
    let session = use_session();
    let in_words = move || ticks.get().as_ticks();
    let time_left = move || {
        let is_running = sheet(session, Sheet::is_wounded);
        if is_running { in_words() + " left" } else { "The clock has stopped".into() }
    };
    view! {
        <div class="numbers clocked">
            <Button class="vital" aria_label=in_words on_press=move || set_by_hand(session)>
                <Clock ticks />
            </Button>
            <div class="lines">
                <Fact
                    class="status"
                    title="The Death Clock"
                    rules=CLOCK_RULES
                    text=move || status(session)
                />
                <Label text=time_left />
                <Label class="unit" text=move || format!("0 / {} HP", health(session).max) />
            </div>
            <ArmorRating />
        </div>
    }
}

#[component]
fn ArmorRating() -> impl IntoView {
    let session = use_session();
    let open = move || {
        sheet(session, |sheet| {
            let lead = sheet.defence_summary().unwrap_or("No armor".into());
            let ledgers = vec![sheet.armor_rating().worded()];
            explain(session.dialogs(), "Armor Rating", lead, ledgers, ARMOR_RULES);
        });
    };
    view! {
        <Button class="guard" on_press=open>
            <ShieldBadge
                value=move || sheet(session, |sheet| sheet.armor_rating().total()).to_string()
                label="Armor"
            />
        </Button>
    }
}
