//! The Spells stage of creation: Mettle's examples, and the player's own.

use leptos::prelude::*;

use crate::form::{Row, Section};
use crate::games::{Character, Upkeep};
use crate::ui::components::{Button, Card, EachByIndex, Icon, Label, LeakFreeMemo};
use crate::ui::play::{EntryList, add_blank_entry, open_entry};
use crate::ui::state::use_session;

#[component]
pub fn Spells() -> impl IntoView {
    let session = use_session();
    let examples = move || session.character(Character::example_spells).into_iter().enumerate();
    let write = move || {
        if let Some(preset) = session.character(Character::blank_spell) {
            add_blank_entry(session, Section::Features, preset);
        }
    };
    // The examples come first, so that taking one moves none of the others.
    view! {
        <Card title="Example spells">
            <p class="hint">
                "These are Mettle's, not the game's. Add and edit any, or write your own below."
            </p>
            <ul class="entries">
                <EachByIndex items=examples let:example>
                    <Example example />
                </EachByIndex>
            </ul>
        </Card>
        <Card title="Your spells" class="prose">
            <EntryList
                section=Section::Features
                movable=true
                empty="None yet. Each one is listed on Play, to be cast with a tap."
            />
            <Button class="outline add" icon=Icon::Plus label="Write your own" on_press=write />
        </Card>
    }
}

/// An example, with its index. Its button adds it, and from then on opens the player's copy.
#[component]
fn Example(example: LeakFreeMemo<(usize, Row)>) -> impl IntoView {
    let session = use_session();
    let title = move || example.read().1.title.clone();
    let taken = LeakFreeMemo::new(move || {
        let spells = session.page(Section::Features).rows;
        spells.iter().find(|spell| spell.title == title()).map(|spell| spell.id)
    });
    let verb = move || if taken.get().is_some() { "Edit" } else { "Add" };
    let press = move || {
        if let Some(id) = taken.get() {
            return open_entry(session, Section::Features, id);
        }
        let index = example.read().0;
        session.dispatch_to_selected(&[Upkeep::AddExampleSpell(index).into()]);
    };
    view! {
        <li class="ware" class:taken=move || taken.get().is_some()>
            <span class="words">
                <Label class="label" text=title />
                <Label class="note" text=move || example.get().1.details.unwrap_or_default() />
            </span>
            <Button
                label=verb
                aria_label=move || format!("{} {}", verb(), title())
                on_press=press
            />
        </li>
    }
}
