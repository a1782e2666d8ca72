//! The screens. They draw what the core says, and do no rules arithmetic of their own.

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
