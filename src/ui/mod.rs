//! The screens. They draw what the core says, and do no rules arithmetic of their own.
//!
//! Each folder uses only those above it:
//!
//! | Folder | What goes there |
//! | --- | --- |
//! | `components` | Buttons, dialogs, gauges and dice. They know no game and no state |
//! | `state` | Signals that are given through context, and the one way to take a step |
//! | `common` | What any screen may show: its frame, a form, a rule, a stored character |
//! | `play` | What sheets and encounters share: the pad, a roll, conditions, the log |
//! | `games` | One folder a game |
//! | `screens` | One module an address. None imports another |

// A component is handed its props, and a closure in its view may need to own them.
#![allow(clippy::needless_pass_by_value)]

mod app;
mod banners;
mod common;
mod components;
mod games;
mod play;
mod route;
mod screens;
mod state;

pub use app::App;

pub use crate::browser::page::report_panics;
