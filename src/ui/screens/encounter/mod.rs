//! An encounter: the order, a stat block, the same pad as a single sheet, and the forecast.

mod active;
mod add;
mod aftermath;
mod aid;
mod controls;
mod ending;
mod forecast;
mod menu;
mod player;
mod reorder;
mod rows;
mod scene_notes;
mod secrets;
mod spotlight;
mod stats;
mod targets;

use leptos::html;
use leptos::prelude::*;

use self::active::ActiveCombatant;
use self::aftermath::AfterTheFight;
use self::controls::{Controls, TurnControls};
use self::ending::{EndButton, has_no_foes};
use self::forecast::{ForecastButton, ForecastLine, WholeForecast};
use self::menu::PlayersViewLink;
use self::rows::Combatants;
use self::scene_notes::{SceneNotes, SceneNotesInBrief};
use self::spotlight::LogButton;
use self::stats::ActiveStatBlock;
use crate::browser::history::{self, Navigation};
use crate::encounter::EncounterState;
use crate::games::Game;
use crate::id::{DocumentId, Labelled};
use crate::list::find;
use crate::text::join;
use crate::ui::common::{Frame, round_name};
use crate::ui::components::{Scroller, Show, ShowLet};
use crate::ui::games::views;
use crate::ui::play::{
    DeedLog, Dock, EncounterPaper, LastResult, PlayBar, Printable, TableStatus, on_escape,
};
use crate::ui::state::{Layout, Session, Viewport, use_session};

/// With more seats than this, a phone gives the last result's line to the order.
const FEW_SEATS: usize = 9;

#[component]
pub fn EncounterScreen(id: DocumentId, game: Game) -> impl IntoView {
    let session = Session::provide(id, None, game);
    provide_context(views(game));
    session.watch_arrivals();

    let paper = move || {
        view! {
            <ShowLet some=move || session.encounter_state.get() let:state>
                <EncounterPaper state />
            </ShowLet>
        }
    };
    let name = move || session.encounter(|state| state.encounter.name.to_string());

    let is_over = move || session.encounter(|state| state.encounter.aftermath.is_some());
    // Between scenes, a campaign has no fight to show.
    Effect::new(move || {
        if session.campaign(|campaign| campaign.running.is_none()) {
            history::go(&session.way_back().href(), Navigation::Replace);
        }
    });
    view! {
        <Printable name paper>
            <Show when=is_over fallback=|| view! { <EncounterView /> }>
                <AfterTheFight />
            </Show>
        </Printable>
    }
}

#[component]
fn EncounterView() -> impl IntoView {
    let session = use_session();
    let game = session.game;
    let active = ActiveCombatant::provide(session);
    on_escape(session, move || active.cancel_targeting());
    let viewport = expect_context::<Viewport>();
    let layout = viewport.layout;
    let dock = NodeRef::<html::Div>::new();
    // A seat that has gone is no longer picked.
    Effect::new(move || {
        let is_seated =
            |&seat: &_| session.encounter(|state| find(&state.encounter.seats, seat).is_some());
        if !session.selection.read().iter().all(is_seated) {
            session.selection.write().retain(is_seated);
        }
    });

    let name = move || session.encounter(|state| state.encounter.name.to_string());
    let subtitle = move || {
        session.encounter(|state| {
            let first = match state.encounter.initiative[..] {
                [side, _, ..] => format!("{} first", side.label()),
                _ => String::new(),
            };
            let campaign = session.campaign(|campaign| campaign.name.to_string());
            let campaign =
                if viewport.is_phone() && state.has_begun() { String::new() } else { campaign };
            let subtitle = join([campaign, round_name(state.encounter.round), first], " · ");
            if subtitle.is_empty() { game.name().into() } else { subtitle }
        })
    };
    let is_crowded = move || session.encounter(|state| state.encounter.seats.len() > FEW_SEATS);
    // A campaign's scenes are set up on their own pages.
    let is_being_set_up =
        move || !session.is_campaign() && !session.encounter(EncounterState::has_begun);
    let forecast_button = move || {
        view! {
            <ForecastButton />
            <Show when=move || !viewport.is_phone()>
                <LogButton />
            </Show>
        }
    };
    view! {
        <Frame
            title=name
            class=move || format!("encounter {}", <&str>::from(layout.get()))
            fallback_focus=dock
        >
            <PlayBar back_to=session.way_back() name subtitle>
                <Show when=move || layout.get() == Layout::Desktop fallback=forecast_button>
                    <PlayersViewLink />
                    <Show when=move || {
                        session.is_campaign() || session.encounter(EncounterState::has_begun)
                    }>
                        <EndButton class="outline" />
                    </Show>
                </Show>
            </PlayBar>
            <div
                class="columns"
                class:talking=move || has_no_foes(session)
                class:picking=move || !session.selection.read().is_empty()
                class:crowded=is_crowded
                class:rolling=move || session.shows_roll()
                class:with-odds=move || session.roll_has_odds()
                class:aimed=move || active.awaits_target()
                class:announcing=move || session.log_view.read().has_result_to_show()
                class:entering=move || session.is_pad_newer_than_step.get()
            >
                <div class="column seating">
                    <TableStatus />
                    <Show when=move || layout.get() != Layout::Desktop>
                        <SceneNotesInBrief />
                    </Show>
                    <Scroller class="upper" aria_label="Combatants">
                        <Combatants />
                    </Scroller>
                    <Show when=move || !viewport.is_phone() && !session.shows_roll()>
                        <TurnControls />
                    </Show>
                </div>
                <div class="column docked">
                    <Show when=move || !viewport.is_phone()>
                        <Scroller class="spotlit" aria_label="Stat block">
                            <ActiveStatBlock />
                        </Scroller>
                    </Show>
                    <LastResult empty="Pick combatants to see their stats, or to hit or heal them." />
                    <Dock element=dock>
                        <Controls />
                    </Dock>
                </div>
                <Show when=move || layout.get() == Layout::Desktop>
                    <div class="column">
                        <Show when=move || !has_no_foes(session)>
                            <Show when=is_being_set_up fallback=|| view! { <ForecastLine /> }>
                                <Scroller class="beside foreseen" aria_label="Odds">
                                    <WholeForecast />
                                </Scroller>
                            </Show>
                        </Show>
                        <Show when=move || session.is_campaign()>
                            <Scroller class="noted" aria_label="Scene's notes">
                                <SceneNotes />
                            </Scroller>
                        </Show>
                        <Scroller class="beside" aria_label="Journal">
                            <DeedLog />
                        </Scroller>
                    </div>
                </Show>
            </div>
        </Frame>
    }
}
