//! Adding saved characters, players on their own phones, and quick foes.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Action, Scene};
use mettle::play::{Command, DocumentId};
use mettle::rules::{CommonField, Section, same_name};
use mettle::save::{Document, Library};

use crate::ui::common::{DraftFields, Numbers, Summary, SummaryView};
use crate::ui::components::{Button, Each, Icon, SharedMemo, SharedSignal, TextInput, When};
use crate::ui::state::{Session, Store};

#[component]
pub fn AddButtons() -> impl IntoView {
    let dialogs = expect_context::<Session>().dialogs();
    view! {
        <div class="row even">
            <Button
                class="outline"
                icon=Icon::Plus
                label="Party"
                name="Add to the party"
                on_press=move || dialogs.open("Add to the party", || view! { <AddParty /> })
            />
            <Button
                class="outline"
                icon=Icon::Plus
                label="Foes"
                name="Add foes"
                on_press=move || dialogs.open("Add foes", || view! { <AddFoes /> })
            />
        </div>
    }
}

/// A saved character of the encounter's game, who is not in it.
#[derive(Clone, PartialEq)]
struct Free {
    id: DocumentId,
    character: Character,
    summary: Summary,
}

fn free_characters(library: &Library, scene: &Scene) -> Vec<Free> {
    let free = |document: &Document| {
        let (id, character) = (&document.record.id, document.record.content.character()?);
        let is_free = document.record.deleted.is_none()
            && character.game() == scene.table.game
            && scene.table.seat_of(id).is_none();
        is_free.then(|| Free {
            id: id.clone(),
            character: character.clone(),
            summary: Summary::of_document(document),
        })
    };
    library.documents().filter_map(|document| free(document)).collect()
}

#[component]
fn AddParty() -> impl IntoView {
    let (session, store) = (expect_context::<Session>(), expect_context::<Store>());
    let free = SharedMemo::of(move || {
        session.encounter(|scene| store.read(|library| free_characters(library, scene)))
    });
    let add_saved = move |Free { id, character, .. }| {
        _ = session.dispatch(&Command::Table(Action::SeatSaved { id, character }));
    };

    let name = SharedSignal::new(String::new());
    let waiting = move || {
        name.try_get_untracked().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty())
    };
    session
        .dialogs()
        .warn_of(move || waiting().map(|name| format!("{name} has not been added yet.")));
    let add_player = move || {
        let added = session.dispatch(&Command::Table(Action::SeatName(name.get())));
        if added {
            session.messages().say(format!("{} is added.", name.get().trim()));
            name.set(String::new());
        }
        added
    };
    let done = move || {
        if waiting().is_none() || add_player() {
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
        <When test=move || !free.read().is_empty() fallback=none>
            <ul class="seats">
                <Each items=move || free.get() key=|free| free.id.to_string() let:free>
                    <li>
                        <Button class="combatant" on_press=move || add_saved(free.get())>
                            <SummaryView summary=move || free.read().summary.clone() />
                        </Button>
                    </li>
                </Each>
            </ul>
        </When>
        <h3>"A player on their own phone"</h3>
        <div class="row">
            <TextInput
                name="Player's name"
                placeholder="Name"
                value=move || name.get()
                on_input=move |typed: String| name.set(typed)
                on_enter=move || _ = add_player()
            />
            <Button class="fit" label="Add player" on_press=move || _ = add_player() />
        </div>
        <p class="hint">"They keep a place in the order, and never roll here."</p>
        <div class="row foot">
            <Button class="primary" label="Done" on_press=done />
        </div>
    }
}

/// Every foe that any encounter of this game has had, this one's first.
fn known_foes(library: &Library, scene: &Scene) -> Vec<Character> {
    let mut known = scene.table.bestiary.clone();
    let tables = library.documents().filter_map(|document| document.record.content.table());
    for foe in tables.flat_map(|table| &table.bestiary) {
        if foe.game() == scene.table.game
            && !known.iter().any(|other| same_name(other.name(), foe.name()))
        {
            known.push(foe.clone());
        }
    }
    known
}

#[component]
fn AddFoes() -> impl IntoView {
    let (session, store) = (expect_context::<Session>(), expect_context::<Store>());
    let (foe, how_many) = (SharedSignal::new(session.game.quick_foe()), SharedSignal::new([1]));
    let known = session.encounter(|scene| store.read(|library| known_foes(library, scene)));
    let reuse = |known: Character| {
        let label = known.name().to_owned();
        let fill = move || {
            session.dialogs().refusals.clear();
            foe.set(known.clone());
        };
        view! { <Button class="chip" label on_press=fill /> }
    };
    let add = move || {
        _ = session
            .dispatch_and_close(&Command::Table(Action::SeatFoes(foe.get(), how_many.get()[0])));
    };
    view! {
        {(!known.is_empty())
            .then(|| {
                view! {
                    <h3>"Used before"</h3>
                    <div class="chips">{known.into_iter().map(reuse).collect_view()}</div>
                }
            })}
        <Numbers values=how_many fields=[CommonField::HowMany.into()] least=1 />
        <DraftFields value=foe section=Section::Foe describe=Character::form />
        <div class="row foot">
            <Button
                class="primary"
                label=move || format!("Add {} × {}", foe.read().name(), how_many.get()[0])
                on_press=add
            />
        </div>
    }
}
