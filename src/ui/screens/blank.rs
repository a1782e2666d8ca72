//! A blank sheet of one game, to be printed.

use leptos::prelude::*;

use crate::games::Game;
use crate::route::Screen;
use crate::ui::games::views;
use crate::ui::play::{Paper, PrintFrame};

#[component]
pub fn BlankScreen(game: Game) -> impl IntoView {
    provide_context(views(game));
    view! {
        <PrintFrame back_to=Screen::New name=format!("Blank {} sheet", game.name())>
            <Paper character=game.blank() blank=true />
        </PrintFrame>
    }
}
