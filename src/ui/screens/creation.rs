//! A new character, from the few numbers that play needs.

use leptos::prelude::*;
use mettle::games::{Character, Game};
use mettle::play::Content;
use strum::IntoEnumIterator;

use crate::browser::history::Navigation;
use crate::ui::common::{DraftFields, PlainScreen, create_and_open};
use crate::ui::components::{Button, Keyed, Paragraph, SharedSignal};
use crate::ui::games::{ReadyMadeList, views};
use crate::ui::state::{Backups, Messages, Refusals, Store};

#[component]
pub fn CreationScreen() -> impl IntoView {
    let (store, backups) = (expect_context::<Store>(), expect_context::<Backups>());
    let (messages, refusals) = (expect_context::<Messages>(), expect_context::<Refusals>());
    let character = SharedSignal::new(Game::default().blank());
    let chosen = move || character.read().game();
    let choice = move |game: Game| {
        let switch = move || {
            if game != chosen() {
                refusals.clear();
                character.update(|old| *old = game.blank().named(old.name()));
            }
        };
        view! {
            <Button
                class="outline"
                label=game.name()
                pressed=move || game == chosen()
                on_press=switch
            />
        }
    };
    let create = move || match refusals.complaint() {
        Some(complaint) => messages.say(complaint),
        // Back must not return to the form that made it.
        None => create_and_open(
            store,
            backups,
            Content::Character(character.get()),
            Navigation::Replace,
        ),
    };
    view! {
        <PlainScreen title="New character">
            <div class="row even">{Game::iter().map(choice).collect_view()}</div>
            <Paragraph class="hint" text=move || views(chosen()).blurb />
            <div class="card">
                <Keyed
                    value=chosen
                    children=move |_| {
                        view! { <DraftFields value=character describe=Character::form /> }
                    }
                />
            </div>
            <Button
                class="primary"
                label="Create"
                note="Skills and gear can wait"
                on_press=create
            />
            <h2>"Or start ready-made"</h2>
            <ReadyMadeList />
        </PlainScreen>
    }
}
