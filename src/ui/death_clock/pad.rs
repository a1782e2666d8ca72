//! The pad's hints for healing and moving.

use mettle::games::Game;
use mettle::play::pad::Pad;
use mettle::reference::Rule;
use mettle::rules::Purpose;

use crate::ui::pad::PadViews;
use crate::ui::rules::help;
use crate::ui::widgets::{Node, all, p};

pub const VIEWS: PadViews =
    PadViews { game: Game::DeathClock, instead_of_types: hint, follow_up: |_| None };

fn hint(pad: &Pad) -> Node {
    let (hint, help) = if pad.purpose() == Purpose::Heal {
        ("Regaining any HP discards the clock.", help("Healing", &[Rule::D13]))
    } else {
        ("Distance adds up until your next turn.", help("Moving", &[Rule::D11]))
    };
    all(vec![p("hint grow", hint), help.view()])
}
