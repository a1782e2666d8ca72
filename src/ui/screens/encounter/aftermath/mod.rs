//! After the fight: what is owed, for the whole party at once. Any part can be skipped (T5).

mod loot;
mod moving_on;
mod part;
mod recovery;

use leptos::html;
use leptos::prelude::*;
use strum::VariantArray;

use self::loot::LootPart;
use self::moving_on::MovingOn;
use self::part::Part;
use self::recovery::{ConditionsPart, SavesPart, TreatmentPart};
use super::aid::open_allies;
use crate::encounter::{Action, Aftermath, EncounterState, Fought, Verdict};
use crate::history::Command;
use crate::id::Labelled;
use crate::reference::Rule;
use crate::text::{join, listed};
use crate::ui::common::{Frame, RulesFold};
use crate::ui::components::{Button, CloseButton, Icon, Label, Scroller, Show};
use crate::ui::play::{
    Dock, LastResult, PadPanel, PartyList, PlayBar, TableStatus, open_party_rest,
};
use crate::ui::state::{Layout, Session, Viewport, use_session};

fn aftermath(session: Session) -> Aftermath {
    session.encounter(|state| state.encounter.aftermath.clone()).unwrap_or_default()
}

fn step(session: Session, action: Action) {
    session.dispatch_and_close(&Command::Encounter(action));
}

#[component]
pub fn AfterTheFight() -> impl IntoView {
    let (session, layout) = (use_session(), expect_context::<Viewport>().layout);
    let dock = NodeRef::<html::Div>::new();
    let fought = move || aftermath(session).fought;
    let title = move || if fought().is_some() { "After the fight" } else { "After the scene" };
    let subtitle = move || {
        let name = session.encounter(|state| state.encounter.name.to_string());
        join([name].into_iter().chain(fought().as_ref().map(Fought::to_string)), " · ")
    };
    // Not by this tab's steps, since a result can also come from a player's phone.
    let result_before = StoredValue::new(session.log_view.read_untracked().last_result().to_vec());
    let has_result = move || {
        let log_view = session.log_view.read();
        log_view.has_result_to_show() && log_view.last_result() != *result_before.read_value()
    };
    let is_phone = move || layout.get() == Layout::Phone;
    view! {
        <Frame
            title
            class=move || format!("after {}", <&str>::from(layout.get()))
            fallback_focus=dock
        >
            <PlayBar back_to=session.way_back() name=title subtitle />
            <div class="columns">
                <Scroller class="page owed" aria_label="What is owed">
                    <TableStatus />
                    <Show when=move || fought().is_some()>
                        <VerdictChoice />
                    </Show>
                    <ConditionsPart />
                    <TreatmentPart />
                    <SavesPart />
                    <VictoryPart />
                    <LootPart />
                    <RestPart />
                    <Show when=is_phone>
                        <PartyList />
                    </Show>
                    <Button
                        class="outline"
                        label="Back to the fight"
                        note="If more foes come, or someone must act"
                        on_press=move || step(session, Action::FightOn)
                    />
                    <RulesFold rules=&[Rule::T5] />
                </Scroller>
                <div class="column docked" class:rolling=move || session.shows_roll()>
                    <Show when=move || !is_phone()>
                        <Scroller aria_label="The party">
                            <PartyList />
                        </Scroller>
                    </Show>
                    <Show when=move || !is_phone() || has_result()>
                        <LastResult />
                    </Show>
                    <Dock element=dock>
                        <Show
                            when=move || session.selected.read().is_empty()
                            fallback=|| view! { <HealFirst /> }
                        >
                            <MovingOn />
                        </Show>
                    </Dock>
                </div>
            </div>
        </Frame>
    }
}

/// The pad, for whoever is to be healed before their save.
#[component]
fn HealFirst() -> impl IntoView {
    let session = use_session();
    view! {
        <section class="controls" aria-label="Selection">
            <div class="row">
                <Label
                    class="targets grow"
                    verbatim=true
                    text=move || session.encounter(|state| state.names(&session.selection.read()))
                />
                <Button
                    class="good"
                    label="Treat with Medicine"
                    on_press=move || open_allies(session)
                />
                <CloseButton aria_label="Clear the selection" on_press=move || session.deselect() />
            </div>
        </section>
        <PadPanel />
    }
}

#[component]
fn VerdictChoice() -> impl IntoView {
    let session = use_session();
    let choice = move |&verdict: &Verdict| {
        let is_so =
            move || aftermath(session).fought.is_some_and(|fought| fought.verdict == verdict);
        view! {
            <Button
                class="outline"
                label=verdict.label()
                pressed=is_so
                on_press=move || step(session, Action::SetVerdict(verdict))
            />
        }
    };
    view! {
        <div class="row even" role="group" aria-label="How it went">
            {Verdict::VARIANTS.iter().map(choice).collect_view()}
        </div>
    }
}

#[component]
fn VictoryPart() -> impl IntoView {
    let session = use_session();
    let owed = move || session.encounter(EncounterState::unrewarded);
    let note = move || match owed().iter().map(|&seat| session.name_of(seat)).collect::<Vec<_>>() {
        names if names.is_empty() => "One for each who fought".into(),
        names => format!("One for {}", listed(&names)),
    };
    view! {
        <Show when=move || session.game.victory().is_some() && aftermath(session).fought.is_some()>
            <Part icon=Icon::Star title="Victory" note is_done=move || owed().is_empty()>
                <Button label="Award" on_press=move || step(session, Action::AwardVictory) />
            </Part>
        </Show>
    }
}

#[component]
fn RestPart() -> impl IntoView {
    let session = use_session();
    let rested = move || aftermath(session).rested;
    let note = move || rested().map_or("If there is time for one", Labelled::label);
    view! {
        <Part icon=Icon::Moon title="Rest" note is_done=move || rested().is_some()>
            <Button
                label="Choose"
                aria_label="Choose a rest"
                on_press=move || open_party_rest(session)
            />
        </Part>
    }
}
