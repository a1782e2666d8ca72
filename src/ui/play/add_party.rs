//! Adding saved characters, and players on their own phones.

use leptos::prelude::*;

use crate::encounter::{Action, EncounterState};
use crate::games::Character;
use crate::history::Command;
use crate::id::DocumentId;
use crate::save::format::Document;
use crate::save::library::Library;
use crate::ui::common::{Summary, SummaryView};
use crate::ui::components::{Button, Each, LeakFreeMemo, LeakFreeSignal, Show, TextInput};
use crate::ui::state::{use_fully_loaded_store, use_session};

/// A saved character of the encounter's game, who is not in it.
#[derive(Clone, PartialEq)]
struct Unseated {
    id: DocumentId,
    character: Character,
    summary: Summary,
}

fn unseated_characters(library: &Library, state: &EncounterState) -> Vec<Unseated> {
    let unseated = |document: &Document| {
        let (id, character) = (&document.record.id, document.record.content.player_character()?);
        let is_unseated = document.record.deleted.is_none()
            && character.game() == state.encounter.game
            && state.encounter.seat_of(id).is_none();
        is_unseated.then(|| Unseated {
            id: id.clone(),
            character: character.clone(),
            summary: Summary::of_listed(library, document),
        })
    };
    library.documents().filter_map(|document| unseated(document)).collect()
}

#[component]
pub fn AddParty() -> impl IntoView {
    let (session, store) = (use_session(), use_fully_loaded_store());
    let unseated = LeakFreeMemo::new(move || {
        session.encounter(|state| store.read(|library| unseated_characters(library, state)))
    });
    let add_saved = move |Unseated { id, character, .. }| {
        _ = session.dispatch(&Command::Encounter(Action::SeatSaved { id, character }));
    };

    let name = LeakFreeSignal::new(String::new());
    let waiting = move || {
        name.try_get_untracked().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty())
    };
    session
        .dialogs()
        .set_loss_warning(move || waiting().map(|name| format!("{name} has not been added yet.")));
    let add_player = move || {
        let added = session.dispatch(&Command::Encounter(Action::SeatName(name.get())));
        if added {
            session.messages().say(format!("{} is added.", name.get().trim()));
            name.set(String::new());
        }
        added
    };
    let done = move || {
        if waiting().is_none() || add_player() {
            session.messages().clear();
            session.dialogs().close();
        }
    };
    let none = || {
        view! {
            <p class="empty">
                "No more saved characters of this game. Make or import them under Characters."
            </p>
        }
    };
    view! {
        <h3>"Saved characters"</h3>
        <Show when=move || !unseated.read().is_empty() fallback=none>
            <ul class="seats">
                <Each items=move || unseated.get() key=|unseated| unseated.id.clone() let:unseated>
                    <li>
                        <Button class="combatant" on_press=move || add_saved(unseated.get())>
                            <SummaryView summary=move || unseated.read().summary.clone() />
                        </Button>
                    </li>
                </Each>
            </ul>
        </Show>
        <h3>"A player on their own phone"</h3>
        <div class="row">
            <TextInput
                aria_label="Player's name"
                placeholder="Name"
                value=move || name.get()
                on_input=move |typed: String| name.set(typed)
                on_enter=move || _ = add_player()
            />
            <Button class="fit" label="Add player" on_press=move || _ = add_player() />
        </div>
        <p class="hint">
            "They keep a place in the order, and never roll here. Pick them to note their defence."
        </p>
        <div class="row foot">
            <Button class="primary" label="Done" on_press=done />
        </div>
    }
}
