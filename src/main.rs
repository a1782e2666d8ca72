//! The app: a Leptos UI on the rules core.

mod browser;
mod ui;

fn main() {
    browser::page::report_panics();
    leptos::mount::mount_to_body(ui::App);
    browser::page::remove_splash();
}
