//! The views that only one game has.

mod death_clock;
mod unbound_tales;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::common::ReadyMade;
use super::play::GameViews;
use crate::games::Game;

pub fn views(game: Game) -> &'static GameViews {
    match game {
        Game::UnboundTales => &unbound_tales::VIEWS,
        Game::DeathClock => &death_clock::VIEWS,
    }
}

/// The ready-made character of each game.
#[component]
pub fn ReadyMadeList() -> impl IntoView {
    let offer = |game| view! { <ReadyMade game blurb=views(game).blurb unit=views(game).health /> };
    view! { <ul class="cards">{Game::iter().map(offer).collect_view()}</ul> }
}
