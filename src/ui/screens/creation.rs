//! A new character: the game and the name, and then guided creation or the numbers from paper.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::history::{self, Navigation};
use crate::form::Section;
use crate::games::{Character, Game};
use crate::history::Content;
use crate::route::Screen;
use crate::ui::common::{DraftFields, PlainScreen, use_create_and_open};
use crate::ui::components::{Button, Fold, Keyed, LeakFreeSignal, LinkButton, Paragraph, Show};
use crate::ui::games::{ReadyMadeList, views};
use crate::ui::state::{InvalidFields, OpenInvitation, use_messages, use_store};

#[component]
pub fn CreationScreen(
    /// The character is for the invitation that is open, which sets the game and is returned to.
    #[prop(optional)]
    is_for_table: bool,
) -> impl IntoView {
    let (store, opened) = (use_store(), expect_context::<OpenInvitation>());
    let table_game = opened.get().filter(|_| is_for_table).map(|invitation| invitation.game);
    let create_and_open = use_create_and_open();
    let (messages, invalid_fields) = (use_messages(), expect_context::<InvalidFields>());
    let character = LeakFreeSignal::new(table_game.unwrap_or_default().blank());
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
        None if table_game.is_some() => {
            let is_being_made = character.is_being_made();
            let sheet = store.create(Content::Character(character));
            sheet.id().into_iter().for_each(|id| opened.set_made(id.clone()));
            let next = if is_being_made { sheet } else { Screen::JOIN };
            history::go(&next.href(), Navigation::Replace);
        }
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
    let games = Game::iter().filter(move |&game| table_game.is_none_or(|only| game == only));
    let back_to = if table_game.is_some() { Screen::JOIN } else { Screen::Characters };
    view! {
        <PlainScreen title="New character" back_to>
            <div class="row even">{games.map(choice).collect_view()}</div>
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
            <Show when=table_game.is_none()>
                <h2>"Or start ready-made"</h2>
                <ReadyMadeList />
            </Show>
            <LinkButton
                class="outline"
                label="Print a blank sheet"
                href=move || Screen::Blank(chosen()).href()
            />
        </PlainScreen>
    }
}
