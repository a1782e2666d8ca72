//! The screens. They draw what the core says, and do no rules arithmetic of their own.
//!
//! Imports run one way: `shell` to the screens, to `game`, to the two games, to the shared
//! pieces, to `dispatch`, to `state`.

mod backup;
mod banners;
mod characters;
mod conditions;
mod death_clock;
mod dice_entry;
mod dispatch;
mod dock;
mod editor;
mod game;
mod game_views;
mod glance;
mod history;
mod keyboard;
mod pad;
mod pad_state;
mod paper;
mod rules;
mod sheet;
mod shell;
mod space;
mod state;
mod steps;
mod table;
mod unbound_tales;
mod widgets;

pub use shell::mount;
