//! The links between the parts of a sheet.

use leptos::prelude::*;

use crate::route::Tab;
use crate::ui::components::{Glyph, Icon, Label, Show};
use crate::ui::route::Route;
use crate::ui::state::{Layout, Viewport, use_session};

/// Beside a column of its own, Play needs no tab, so its address opens the skills.
pub fn shown_tab(tab: Tab, layout: Layout) -> Tab {
    match tab {
        Tab::Play if layout != Layout::Phone => Tab::Skills,
        Tab::Ancestry | Tab::Class | Tab::Attributes | Tab::Spells => Tab::Sheet,
        other => other,
    }
}

#[component]
pub fn Tabs() -> impl IntoView {
    let (session, route) = (use_session(), expect_context::<Route>());
    let layout = expect_context::<Viewport>().layout.get_untracked();
    let screen = route.screen.get_untracked();
    let is_one_page = layout == Layout::Desktop;
    let tabs = [
        (Tab::Play, Icon::Heart, "Play"),
        (Tab::Skills, Icon::Die, if is_one_page { "Overview" } else { "Skills" }),
        (Tab::Gear, Icon::Bag, "Gear"),
        (Tab::Journal, Icon::Book, "Journal"),
        (Tab::Sheet, Icon::Person, "Character"),
    ];
    let current = move || match shown_tab(route.tab.get(), layout) {
        Tab::Log | Tab::Entries => Tab::Journal,
        other => other,
    };
    let link = |(tab, icon, label): (Tab, Icon, &'static str)| {
        view! {
            <a
                class="tab"
                href=screen.at(tab)
                aria-current=move || (current() == tab).then_some("page")
            >
                <Glyph icon />
                <Label class="label" text=label />
                <Show when=move || tab == Tab::Play && session.due.read().is_some()>
                    <span class="waiting" aria-hidden="true" />
                </Show>
            </a>
        }
    };
    let shown = tabs.into_iter().filter(|&(tab, ..)| shown_tab(tab, layout) == tab);
    view! {
        <nav class="tabs" aria-label="Tabs">
            {shown.map(link).collect_view()}
        </nav>
    }
}
