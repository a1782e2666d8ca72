//! Pasted text that is no file and no link, but reads as a stat block.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::history::{self, Navigation};
use crate::games::Game;
use crate::route::Screen;
use crate::save::bestiary::Foe;
use crate::ui::common::{Pasted, PastedFoes, added_in_words};
use crate::ui::components::{Button, Keyed, LeakFreeSignal, Paragraph};
use crate::ui::state::use_messages;

#[component]
pub fn StatBlocks(
    pasted: LeakFreeSignal<Pasted>,
    /// The game that the block's own words point to.
    #[prop(into)]
    likely: Signal<Option<Game>>,
) -> impl IntoView {
    let messages = use_messages();
    let picked = LeakFreeSignal::new(None);
    let game = move || picked.get().or(likely.get());
    let option = move |one: Game| {
        view! {
            <Button
                class="outline"
                label=one.name()
                pressed=move || game() == Some(one)
                on_press=move || picked.set(Some(one))
            />
        }
    };
    let foes = move |game: Option<Game>| {
        let game = game?;
        let show = move |foes: Vec<Foe>| {
            messages.say_on_arrival(added_in_words(&foes));
            history::go(&Screen::Bestiary(game).href(), Navigation::Replace);
        };
        Some(view! { <PastedFoes game pasted on_add=show /> })
    };
    let prompt = move || match game() {
        Some(_) => "That is a stat block, for this game:",
        None => "That is a stat block. Which game is it for?",
    };
    view! {
        <div class="card">
            <Paragraph text=prompt />
            <div class="row even">{Game::iter().map(option).collect_view()}</div>
            <Keyed value=game children=foes />
        </div>
    }
}
