//! Finds a game's own views.

use mettle::games::Game;

use super::game_views::GameViews;
use super::state::app;
use super::widgets::{Node, nothing};
use super::{death_clock, unbound_tales};

pub fn views(game: Game) -> &'static GameViews {
    match game {
        Game::UnboundTales => &unbound_tales::VIEWS,
        Game::DeathClock => &death_clock::VIEWS,
    }
}

/// Draws a part of the open character or table with its game's views.
pub fn with_open_views(view: impl FnOnce(&'static GameViews) -> Node) -> Node {
    app().document(|open| open.record.content.game()).map_or_else(nothing, |game| view(views(game)))
}
