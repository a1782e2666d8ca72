//! The app: a Leptos UI on the rules core.

mod browser;
mod ui;

fn main() {
    browser::page::report_panics();
    ui::mount();
}
