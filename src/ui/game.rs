//! Finds a game's own views.

use mettle::games::Game;

use super::game_views::GameViews;
use super::state::app;
use super::{death_clock, unbound_tales};

pub fn views(game: Game) -> &'static GameViews {
    match game {
        Game::UnboundTales => &unbound_tales::VIEWS,
        Game::DeathClock => &death_clock::VIEWS,
    }
}

/// The views of whatever is open.
pub fn open_views() -> &'static GameViews {
    views(app().document(|open| open.content.game()).unwrap_or(Game::UnboundTales))
}
