//! How many columns there is room for.

use leptos::prelude::*;

use crate::browser::page;
use crate::ui::components::LeakFreeSignal;

const TWO_COLUMNS: &str = "(min-width: 44em)";
const THREE_COLUMNS: &str = "(min-width: 68.75em)";
const TALL_ENOUGH: &str = "(min-height: 34em)";

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Phone,
    Tablet,
    Desktop,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub layout: LeakFreeSignal<Layout>,
    /// The browser is printing the page.
    pub printing: LeakFreeSignal<bool>,
}

fn fitting(tall_enough: bool) -> Layout {
    if !tall_enough || !page::matches(TWO_COLUMNS) {
        Layout::Phone
    } else if page::matches(THREE_COLUMNS) {
        Layout::Desktop
    } else {
        Layout::Tablet
    }
}

impl Viewport {
    pub fn is_phone(self) -> bool {
        self.layout.get() == Layout::Phone
    }

    pub fn watch() -> Self {
        let layout = LeakFreeSignal::new(fitting(page::matches(TALL_ENOUGH)));
        let printing = LeakFreeSignal::new(false);
        for query in [TWO_COLUMNS, THREE_COLUMNS, TALL_ENOUGH] {
            page::watch_media(query, move |_| {
                // An on-screen keyboard takes the height, and must not take the field with it.
                let keeps_columns = page::is_typing() && layout.get_untracked() != Layout::Phone;
                // Paper has a width of its own, which the screen should not follow.
                if !printing.get_untracked() {
                    layout.set(fitting(keeps_columns || page::matches(TALL_ENOUGH)));
                }
            });
        }
        page::follow_keyboard();
        page::on_printing(move |now| printing.set(now));
        Self { layout, printing }
    }
}
