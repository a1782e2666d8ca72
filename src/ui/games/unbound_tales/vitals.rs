//! Stamina, hit points, defence and Recoveries.

use leptos::prelude::*;

use super::sheet;
use crate::games::unbound_tales::{Attribute, Sheet, Stat, Status};
use crate::reference::Rule;
use crate::rules::combat::Gauge;
use crate::rules::sheet::{Figure, FigureId};
use crate::ui::common::{explain, explain_figure};
use crate::ui::components::{Button, HealthBar, LeakFreeMemo, Pips, ShieldBadge, Show, ShowLet};
use crate::ui::play::{BigNumber, Fact, VitalsFrame, health_after_hit, set_by_hand};
use crate::ui::state::use_session;

#[component]
pub fn Vitals() -> impl IntoView {
    let session = use_session();
    let stamina =
        move || sheet(session, |sheet| Gauge { current: sheet.stamina, max: sheet.max_stamina });
    let recoveries = move || {
        sheet(session, |sheet| Gauge { current: sheet.recoveries, max: sheet.max_recoveries })
    };
    let hit_points = move || sheet(session, |sheet| sheet.hit_points);
    let stamina_unit = move || match sheet(session, |sheet| sheet.temp_stamina) {
        0 => format!("/ {} stamina", stamina().max),
        temp => format!("/ {} stamina + {temp} temp", stamina().max),
    };
    // Weapons are aimed at the Agility defence.
    let defence =
        move || session.figure(FigureId::StatOf(Stat::Defence.into(), Attribute::Agility.into()));
    let defence_badge = move |defence: Figure| {
        let value = defence.value.clone();
        let open = move || {
            let lead = sheet(session, Sheet::defence_summary).unwrap_or("No armour".into());
            let rules = [Rule::U1, Rule::U2, Rule::U3, defence.rule];
            explain(session.dialogs(), &defence.name, lead, defence.ledgers.clone(), &rules);
        };
        view! {
            <Button class="guard" on_press=open>
                <ShieldBadge value label="Defence" />
            </Button>
        }
    };
    let after = LeakFreeMemo::new(move || health_after_hit(session));
    let last = move || {
        view! {
            <Button class="fact last" label="Recoveries" on_press=move || set_by_hand(session)>
                <Pips
                    gauge=recoveries
                    words=move || format!("{} of {}", recoveries().current, recoveries().max)
                />
            </Button>
        }
    };
    view! {
        <VitalsFrame last>
            <div class="numbers">
                <BigNumber number=move || stamina().current unit=stamina_unit over_zero="well" />
                <BigNumber
                    number=hit_points
                    unit=move || if hit_points() == 1 { "hit point" } else { "hit points" }
                    over_zero="ill"
                />
                <ShowLet some=defence children=defence_badge />
            </div>
            <HealthBar health=stamina after=move || after.get() />
            <div class="facts">
                <Facts />
            </div>
        </VitalsFrame>
    }
}

/// Injury and the odds. While all is well there are none.
#[component]
fn Facts() -> impl IntoView {
    let session = use_session();
    let is = move |test: fn(&Sheet) -> bool| move || sheet(session, test);
    let words = move |word: fn(&Sheet) -> String| move || sheet(session, word);
    view! {
        <Show when=is(|sheet| sheet.status == Status::Dead)>
            <Fact
                class="status"
                title="Death"
                rules=&[Rule::U21]
                text=words(|sheet| <&str>::from(sheet.profile.fate()).into())
            />
        </Show>
        <Show when=is(|sheet| sheet.status == Status::Incapacitated)>
            <Fact class="status" title="Incapacitated" rules=&[Rule::U11] text="Incapacitated" />
        </Show>
        <Show when=is(|sheet| sheet.status == Status::Up && sheet.hit_points > 0)>
            <Fact
                class="ill"
                title="Injury"
                rules=&[Rule::U8]
                text=words(|sheet| format!("−{0} to checks, saves {0} harder", sheet.hit_points))
            />
        </Show>
        <Show when=is(|sheet| sheet.status != Status::Dead && sheet.strain > 0)>
            <Fact
                class="ill"
                title="Strain"
                rules=&[Rule::U6]
                text=words(|sheet| format!("Strain {}", sheet.strain))
            />
        </Show>
        <Show when=is(|sheet| sheet.status == Status::Up && !is_unhurt(sheet))>
            <Odds save=Stat::CapacitySave label="Capacity" />
        </Show>
        <Show when=is(|sheet| sheet.status != Status::Dead && sheet.hit_points > 0)>
            <Odds save=Stat::SurvivalSave label="Survival" />
        </Show>
    }
}

fn is_unhurt(sheet: &Sheet) -> bool {
    sheet.hit_points == 0 && sheet.has_stamina()
}

#[component]
fn Odds(save: Stat, label: &'static str) -> impl IntoView {
    let session = use_session();
    view! {
        <ShowLet some=move || session.figure(FigureId::Stat(save.into())) let:odds>
            <Button
                class="fact"
                label=format!("{label} {}", odds.value)
                on_press=move || explain_figure(session.dialogs(), &odds)
            />
        </ShowLet>
    }
}
