//! Adding saved characters, players on their own phones, and foes.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::encounter::{Action, EncounterState};
use crate::form::Section;
use crate::games::Character;
use crate::history::{Command, Content};
use crate::id::DocumentId;
use crate::save::bestiary::{self, Foe};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::ui::common::{DoneButton, DraftFields, FoeList, HowMany, Summary, SummaryView};
use crate::ui::components::{Button, Each, Icon, LeakFreeMemo, LeakFreeSignal, Show, TextInput};
use crate::ui::state::{use_fully_loaded_store, use_session};

#[component]
pub fn AddButtons() -> impl IntoView {
    let dialogs = use_session().dialogs();
    let button = move |label: &'static str, title: &'static str, body: fn() -> AnyView| {
        let on_press = move || dialogs.open(title, body);
        view! { <Button class="outline" icon=Icon::Plus label aria_label=title on_press /> }
    };
    view! {
        <div class="row even">
            {button("Party", "Add to the party", || view! { <AddParty /> }.into_any())}
            {button("Foes", "Add foes", || view! { <AddFoes /> }.into_any())}
        </div>
    }
}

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
fn AddParty() -> impl IntoView {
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

/// A tap on a foe seats one, so four taps seat four.
#[component]
fn AddFoes() -> impl IntoView {
    let session = use_session();
    let seat = move |Foe { id, character }| {
        session.dispatch(&Command::Encounter(match id {
            Some(id) => Action::SeatFromBestiary(id, character, 1),
            None => Action::SeatFoes(character, 1),
        }));
    };
    let how_many_here = move |foe: Foe| {
        let here = session.encounter(|state| state.count_of(foe.id.as_ref(), foe.character.name()));
        if here == 0 { String::new() } else { format!("{here} here") }
    };
    view! {
        <FoeList
            game=session.game
            on_pick=move |foe: Foe| seat(foe)
            mark=Callback::new(how_many_here)
            allows_rapid_taps=true
        />
        <div class="row foot">
            <Button
                icon=Icon::Plus
                label="New foe"
                on_press=move || session.dialogs().open("New foe", || view! { <NewFoe /> })
            />
            <DoneButton />
        </div>
    }
}

#[component]
fn NewFoe() -> impl IntoView {
    let (session, store) = (use_session(), use_fully_loaded_store());
    let (foe, how_many) = (session.draft("foe", session.game.quick_foe()), LeakFreeSignal::new(1));
    let is_known = move || {
        store
            .read(|library| bestiary::foe_named(library, session.game, foe.read().name()).is_some())
    };
    let add = move || {
        let (foe, is_known, stamp) = (foe.get(), is_known(), entropy::stamp());
        let seating = if is_known {
            Action::SeatFoes(foe.clone(), how_many.get())
        } else {
            // It is stored under the stamp's id, once it has been seated.
            Action::SeatFromBestiary(stamp.id.as_str().into(), foe.clone(), how_many.get())
        };
        if session.dispatch_and_close(&Command::Encounter(seating)) && !is_known {
            store.change(|library| {
                library.create(Content::Character(foe.with_bestiary_mark(true)), &stamp)
            });
        }
    };
    let keeping = move || {
        if is_known() { "the bestiary keeps the one it has" } else { "and keep it in the bestiary" }
    };
    view! {
        <HowMany count=how_many />
        <DraftFields value=foe section=Section::Foe describe=Character::form />
        <div class="row foot">
            <Button
                class="primary"
                label=move || format!("Add {} × {}", foe.read().name(), how_many.get())
                note=keeping
                on_press=add
            />
        </div>
    }
}
