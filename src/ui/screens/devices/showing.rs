//! On the device that shows a code.

use std::time::Duration;

use leptos::prelude::*;

use super::this_device::{Digits, use_start};
use crate::browser::{clock, history};
use crate::live::Place;
use crate::live::devices::LinkCode;
use crate::live::devices::linking::{self, CODE_LIFETIME, Counterpart};
use crate::nostr::RelayUrl;
use crate::route::Screen;
use crate::ui::common::{LinkToHandOver, RelaySummary, StartWithRelays};
use crate::ui::components::{Button, Paragraph, Show};
use crate::ui::state::{Progress, use_live, use_messages, use_store};

#[component]
pub fn ShowCode() -> impl IntoView {
    let (store, messages, start) = (use_store(), use_messages(), use_start());
    let show = move |relays: Vec<RelayUrl>| {
        start(&|library, seed| linking::show_code(library, &relays, seed, clock::now()))
    };
    let with_own_relays = move || show(Vec::new()).unwrap_or_else(|refusal| messages.say(refusal));
    view! {
        <Show
            when=move || store.read(|library| library.link().is_some())
            fallback=move || {
                view! { <StartWithRelays label="Show a code" start=Callback::new(show) /> }
            }
        >
            <Button class="primary" label="Show a code" on_press=with_own_relays />
        </Show>
    }
}

/// Has the library looked at again, from time to time, since a code runs out with nothing else to say so.
pub fn watch_the_time() {
    let store = use_store();
    if let Ok(timer) =
        set_interval_with_handle(move || store.change(|_| ()), Duration::from_secs(5))
    {
        on_cleanup(move || timer.clear());
    }
}

/// Says so while no relay can be reached.
#[component]
pub fn NoConnection() -> impl IntoView {
    let live = use_live();
    let words = move || match live.progress(&Place::Devices) {
        Progress::NoConnection => {
            "No relay can be reached. Linking needs a connection on both devices."
        }
        _ => "",
    };
    view! {
        <div role="status">
            <Paragraph class="warning" text=words />
        </div>
    }
}

#[component]
pub fn ShownCode(code: LinkCode, made_at: i64) -> impl IntoView {
    let store = use_store();
    watch_the_time();
    let until = clock::time_of_day(made_at.saturating_add(CODE_LIFETIME));
    view! {
        <NoConnection />
        <div class="invitation">
            <div class="stack">
                <LinkToHandOver
                    noun="code"
                    link=history::address() + &Screen::Devices(code.code()).href()
                />
            </div>
            <div class="stack">
                <Paragraph
                    class="card"
                    text=format!(
                        "Scan this with your other device, or paste it there under Link a device. Then confirm here. It works once, until {until}.",
                    )
                />
                <Button
                    class="outline"
                    label="Cancel"
                    on_press=move || store.change(linking::cancel)
                />
                <RelaySummary place=Place::Devices />
            </div>
        </div>
    }
}

#[component]
pub fn Confirm(other: Counterpart) -> impl IntoView {
    let (store, messages, name) = (use_store(), use_messages(), other.name.clone());
    watch_the_time();
    messages.clear();
    messages.announce(format!("{name} asks to be linked. The digits are {}", other.digits));
    let title = format!("Link with {name}?");
    let confirm = move || match store.change(|library| linking::confirm(library, clock::now())) {
        Ok(()) => messages.announce(format!("{name} is linked")),
        Err(refusal) => messages.say(refusal),
    };
    view! {
        <div class="card request">
            <h2>{title}</h2>
            <Digits other note="Does its screen show the same?" />
            <p class="hint">
                "It gets everything here, with journals and notes, and can change or erase it. Link only a device of your own."
            </p>
            <div class="row even">
                <Button class="outline" label="No" on_press=move || store.change(linking::cancel) />
                <Button class="primary" label="Link" on_press=confirm />
            </div>
        </div>
    }
}
