//! A new character: the game and the name, and then guided creation or the numbers from paper.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::history::Navigation;
use crate::form::Section;
use crate::games::{Character, Game};
use crate::history::Content;
use crate::route::Screen;
use crate::ui::common::{DraftFields, PlainScreen, use_create_and_open};
use crate::ui::components::{Button, Fold, Keyed, LeakFreeSignal, LinkButton, Paragraph};
use crate::ui::games::{ReadyMadeList, views};
use crate::ui::state::{InvalidFields, use_messages};

#[component]
pub fn CreationScreen() -> impl IntoView {
    let create_and_open = use_create_and_open();
    let (messages, invalid_fields) = (use_messages(), expect_context::<InvalidFields>());
    let character = LeakFreeSignal::new(Game::default().blank());
    let chosen = move || character.read().game();
    let choice = move |game: Game| {
        let switch = move || {
            if game != chosen() {
                invalid_fields.clear();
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
    let create = move |character: Character| match invalid_fields.first_error() {
        Some(first_error) => messages.say(first_error),
        // Back must not return to the form that made it.
        None => create_and_open(Content::Character(character), Navigation::Replace),
    };
    let begin = move || {
        invalid_fields.forget(|key| key.section != Section::Name);
        create(chosen().start_creation().named(character.read().name()));
    };
    let fields = move |section: Section| {
        let draw =
            move |_| view! { <DraftFields value=character section describe=Character::form /> };
        view! { <Keyed value=chosen children=draw /> }
    };
    view! {
        <PlainScreen title="New character">
            <div class="row even">{Game::iter().map(choice).collect_view()}</div>
            <Paragraph class="hint" text=move || views(chosen()).blurb />
            <div class="card">{fields(Section::Name)}</div>
            <Button
                class="primary"
                label="Begin"
                note="Step by step, with the sums done for you"
                on_press=begin
            />
            <Fold title="I have the numbers already">
                <div class="card">{fields(Section::Start)}</div>
                <Button
                    label="Create"
                    note="Skills and gear can wait"
                    on_press=move || create(character.get())
                />
            </Fold>
            <h2>"Or start ready-made"</h2>
            <ReadyMadeList />
            <LinkButton
                class="outline"
                label="Print a blank sheet"
                href=move || Screen::Blank(chosen()).href()
            />
        </PlainScreen>
    }
}
