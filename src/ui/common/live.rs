//! What both sides of a live table show: the connection, and the steps that did not land.

use std::time::Duration;

use leptos::prelude::*;

use crate::id::DocumentId;
use crate::live::{self, Place};
use crate::ui::components::{
    Button, EachByIndex, Glyph, Icon, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, Show,
};
use crate::ui::state::{Progress, use_live, use_messages, use_store};

/// A step that has waited this long is not simply crossing the network.
const LONG_WAIT: Duration = Duration::from_secs(10);

/// Whether something has been on its way for a long time.
pub fn watch_wait(is_waiting: LeakFreeMemo<bool>) -> LeakFreeSignal<bool> {
    has_lasted(is_waiting, LONG_WAIT)
}

/// Whether something has held for this long.
pub(super) fn has_lasted(is_waiting: LeakFreeMemo<bool>, time: Duration) -> LeakFreeSignal<bool> {
    let is_long = LeakFreeSignal::new(false);
    Effect::new(move || {
        is_long.set(false);
        if is_waiting.get()
            && let Ok(timer) = set_timeout_with_handle(move || is_long.set(true), time)
        {
            on_cleanup(move || timer.clear());
        }
    });
    is_long
}

/// One line, of one height whatever it says.
#[component]
pub fn ConnectionLine(
    place: Place,
    /// What it says in place of "Up to date", while another device is behind.
    #[prop(into, optional)]
    waiting: Signal<Option<String>>,
) -> impl IntoView {
    let (live, place) = (use_live(), StoredValue::new(place));
    let delay = LeakFreeMemo::new(move || {
        let place = place.read_value();
        if live.is_up_to_date(&place) { waiting.get() } else { Some(live.connection_words(&place)) }
    });
    let is_up_to_date = move || delay.read().is_none();
    let words = move || delay.get().unwrap_or_else(|| Progress::UpToDate.to_string());
    view! {
        <p class="connection" class:up-to-date=is_up_to_date>
            <Glyph icon=move || if is_up_to_date() { Icon::Check } else { Icon::Waves } />
            <Label text=words />
        </p>
    }
}

/// The steps that were taken here and did not land on another device, each with its cause.
#[component]
pub fn Notices(id: DocumentId) -> impl IntoView {
    let (store, messages, id) = (use_store(), use_messages(), StoredValue::new(id));
    let notices = LeakFreeMemo::new(move || {
        store.read(|library| {
            let notices = live::notices(library, &id.read_value()).iter();
            notices.map(|one| (one.step.to_string(), one.cause.to_string())).collect::<Vec<_>>()
        })
    });
    let dismiss = move || {
        store.change(|library| live::dismiss_notices(library, &id.read_value()));
        messages.restore_focus();
    };
    view! {
        <div class="notices" role="status">
            <Show when=move || !notices.read().is_empty()>
                <ul aria-label="Steps that did not land" tabindex="0">
                    <EachByIndex items=move || notices.get() let:notice>
                        <li>
                            <Paragraph
                                class="name"
                                text=move || format!("Did not land: {}", notice.read().0)
                            />
                            <Paragraph class="hint" text=move || notice.get().1 />
                        </li>
                    </EachByIndex>
                </ul>
                <Button label="Dismiss" on_press=dismiss />
            </Show>
        </div>
    }
}
