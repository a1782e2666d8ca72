//! What a phone shows in place of the stat block and the log, with a way to each.

use leptos::prelude::*;

use super::active::ActiveCombatant;
use super::stats::ActiveStatBlock;
use crate::text::join;
use crate::ui::components::{Button, EachByIndex, Icon, Label, Portrait};
use crate::ui::play::DeedLog;
use crate::ui::state::{Session, use_session};

pub fn open_log(session: Session) {
    session.dialogs().open("What has happened", || view! { <DeedLog /> });
}

#[component]
pub fn LogButton() -> impl IntoView {
    let session = use_session();
    view! {
        <Button
            class="quiet upright"
            icon=Icon::Book
            label="Log"
            on_press=move || open_log(session)
        />
    }
}

#[component]
pub fn StatsButton() -> impl IntoView {
    let session = use_session();
    let open = move || session.dialogs().open("Stat block", || view! { <ActiveStatBlock /> });
    view! { <Button class="quiet upright" icon=Icon::Person label="Stats" on_press=open /> }
}

/// Whoever is acting, or is next.
#[component]
pub fn Spotlight() -> impl IntoView {
    let active = expect_context::<ActiveCombatant>();
    view! {
        <EachByIndex items=move || active.identity.get() let:identity>
            <div class="spotlight">
                <Portrait emblem=move || identity.get().emblem />
                <span class="who">
                    <Label
                        class="name"
                        verbatim=true
                        text=move || identity.read().name.to_string()
                    />
                    <Label
                        class="mark"
                        text=move || join([active.role(), &identity.read().descriptor], " · ")
                    />
                </span>
                <StatsButton />
                <LogButton />
            </div>
        </EachByIndex>
    }
}
