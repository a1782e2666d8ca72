//! An encounter: a row for each combatant, and the same pad as a single sheet.

mod add;
mod aid;
mod controls;
mod menu;
mod powers;
mod rows;
mod steps;

use leptos::html;
use leptos::prelude::*;
use mettle::games::Game;
use mettle::play::DocumentId;
use mettle::route::Screen;
use mettle::rules::{Labelled, find, join};

use self::controls::Controls;
use self::rows::Combatants;
use crate::ui::common::{Frame, round_name};
use crate::ui::components::{Scroller, When};
use crate::ui::games::views;
use crate::ui::play::{Dock, LastResult, Log, PlayBar};
use crate::ui::state::{Layout, Session, Viewport};

#[component]
pub fn EncounterScreen(id: DocumentId, game: Game) -> impl IntoView {
    let session = Session::provide(id, None, game);
    provide_context(views(game));
    let layout = expect_context::<Viewport>().layout;
    let dock = NodeRef::<html::Div>::new();
    // A seat that has gone is no longer picked.
    Effect::new(move || {
        let is_seated =
            |&seat: &_| session.encounter(|scene| find(&scene.table.seats, seat).is_some());
        if !session.selection.read().iter().all(is_seated) {
            session.selection.write().retain(is_seated);
        }
    });

    let name = move || session.encounter(|scene| scene.table.name.to_string());
    let line = move || {
        session.encounter(|scene| {
            let first = match scene.table.initiative[..] {
                [side, _, ..] => format!("{} first", side.label()),
                _ => String::new(),
            };
            let state = join([round_name(scene.table.round), first], " · ");
            if state.is_empty() { game.name().into() } else { state }
        })
    };
    view! {
        <Frame
            title=name
            class=move || format!("encounter {}", <&str>::from(layout.get()))
            refuge=dock
        >
            <PlayBar up=Screen::Characters name line />
            <div
                class="columns"
                class:picking=move || !session.selection.read().is_empty()
                class:rolling=move || session.shows_roll()
                class:entering=move || session.is_entering.get()
            >
                <Scroller class="upper" name="Combatants">
                    <Combatants />
                </Scroller>
                <div class="column docked">
                    <LastResult empty="Pick combatants to hit, heal or give a condition." />
                    <Dock element=dock>
                        <Controls />
                    </Dock>
                </div>
                <When test=move || layout.get() == Layout::Desktop>
                    <Scroller class="beside" name="Journal">
                        <Log />
                    </Scroller>
                </When>
            </div>
        </Frame>
    }
}
