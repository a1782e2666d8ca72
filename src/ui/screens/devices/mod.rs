//! A person's linked devices, and linking one more. No relay is contacted until they show or answer a code.

mod answering;
mod list;
mod showing;
mod this_device;

use leptos::prelude::*;

use self::answering::{Answer, PasteCode, Waiting};
use self::list::DeviceList;
use self::showing::{Confirm, ShowCode, ShownCode};
use self::this_device::NameField;
use crate::live::Place;
use crate::live::devices::LinkCode;
use crate::live::devices::linking::{self, Stage};
use crate::route::Screen;
use crate::ui::common::{ABOUT_RELAYS, PlainScreen, RelaySummary};
use crate::ui::components::{Button, Card, Keyed, LeakFreeMemo, Paragraph, Show, ShowLet};
use crate::ui::state::{use_messages, use_store};

#[component]
pub fn DevicesScreen(
    /// The code of the link that was followed, until it has been answered.
    code: String,
) -> impl IntoView {
    let store = use_store();
    let usable = |code| store.read(|library| linking::check(library, &code)).map(|()| code);
    let body =
        match (!code.is_empty()).then(|| untrack(|| LinkCode::from_code(&code).and_then(usable))) {
            Some(Ok(code)) => view! { <Answer code /> }.into_any(),
            // It stays in the address, so that a code from a newer Mettle can be used after the update.
            Some(Err(refusal)) => view! { <Overview problem=refusal.to_string() /> }.into_any(),
            None => view! { <Overview /> }.into_any(),
        };
    let back_to = if untrack(|| store.is_empty()) { Screen::Characters } else { Screen::Settings };
    view! {
        <PlainScreen title="Your devices" class="devices" back_to>
            {body}
        </PlainScreen>
    }
}

#[component]
fn Overview(
    /// What was wrong with the link that led here.
    #[prop(optional)]
    problem: String,
) -> impl IntoView {
    let (store, messages) = (use_store(), use_messages());
    let stage = LeakFreeMemo::new(move || store.read(linking::stage));
    let ending = move || {
        store.read(|library| library.this_device().ending.as_ref().map(ToString::to_string))
    };
    // Each stage takes away the button that led to it.
    Effect::new(move || {
        stage.track();
        messages.restore_focus();
    });
    if problem.is_empty() {
        on_cleanup(move || {
            // A code must not go on working where nobody can see who answers it.
            if let Some(Stage::Showing(..) | Stage::Asked(_)) =
                store.load_with(|library| linking::stage(library))
            {
                queue_microtask(move || store.change(linking::cancel));
            }
        });
    }
    let body = |stage| match stage {
        Some(Stage::Showing(code, made_at)) => view! { <ShownCode code made_at /> }.into_any(),
        Some(Stage::Asked(other)) => view! { <Confirm other /> }.into_any(),
        Some(Stage::Waiting(other)) => view! { <Waiting other /> }.into_any(),
        None => view! { <AtRest /> }.into_any(),
    };
    view! {
        <div role="alert">
            <Paragraph
                class="wrong card"
                text=move || if stage.read().is_none() { problem.clone() } else { String::new() }
            />
            <ShowLet some=ending let:ending>
                <div class="card ending">
                    <Paragraph class="warning" text=ending />
                    <Button label="OK" on_press=move || store.change(linking::dismiss_ending) />
                </div>
            </ShowLet>
        </div>
        <Keyed value=move || stage.get() children=body />
    }
}

/// While no device is being linked.
#[component]
fn AtRest() -> impl IntoView {
    let store = use_store();
    let is_linked = move || store.read(|library| library.link().is_some());
    let lead = || {
        view! {
            <p class="lead">
                "Prepare on one device, and play on another. Your characters, campaigns, encounters and bestiary follow, with no account."
            </p>
        }
    };
    view! {
        <Show when=is_linked fallback=lead>
            <DeviceList />
        </Show>
        <Card title="Link a device">
            <p class="hint">
                "Show a code on one device. Scan it with the other's camera, or paste it there."
            </p>
            <ShowCode />
            <PasteCode />
        </Card>
        <NameField />
        <Show when=is_linked>
            <RelaySummary place=Place::Devices />
        </Show>
        <p class="hint">"What you erase on one device is erased on all. " {ABOUT_RELAYS}</p>
    }
}
