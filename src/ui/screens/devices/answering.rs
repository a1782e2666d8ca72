//! On the device that scans or pastes a code.

use leptos::prelude::*;

use super::showing::{NoConnection, watch_the_time};
use super::this_device::{Digits, NameField, use_start};
use crate::browser::clock;
use crate::browser::history::{self, Navigation};
use crate::live::Invitation;
use crate::live::devices::LinkCode;
use crate::live::devices::linking::{self, Counterpart};
use crate::route::Screen;
use crate::text::join;
use crate::ui::common::InstalledAppFold;
use crate::ui::components::{Button, CheckedInput, LeakFreeSignal, Paragraph};
use crate::ui::state::{use_messages, use_store};

const NOT_A_CODE: &str = "That is not a device's code. One has “#/link/” in it.";
const AN_INVITATION: &str = "That is an invitation to a table. Paste it under Join a table.";

/// An app on an iPhone's home screen cannot open a link, and a computer may have no camera.
#[component]
pub fn PasteCode() -> impl IntoView {
    let store = use_store();
    let (text, problem) = (LeakFreeSignal::new(String::new()), LeakFreeSignal::new(String::new()));
    let paste = move |pasted: String| {
        let usable = |code| store.read(|library| linking::check(library, &code)).map(|()| code);
        match LinkCode::code_in(&pasted).map(|code| LinkCode::from_code(&code).and_then(usable)) {
            Some(Ok(code)) => {
                return history::go(&Screen::Devices(code.code()).href(), Navigation::Replace);
            }
            Some(Err(refusal)) => problem.set(refusal.to_string()),
            None if pasted.trim().is_empty() => problem.set(String::new()),
            None if Invitation::code_in(&pasted).is_some() => problem.set(AN_INVITATION.into()),
            None => problem.set(NOT_A_CODE.into()),
        }
        text.set(pasted);
    };
    view! {
        <CheckedInput
            id="device-code"
            aria_label="The other device's code"
            placeholder="Or paste a code"
            value=move || text.get()
            problem=move || problem.get()
            on_input=paste
        />
    }
}

#[component]
pub fn Answer(code: LinkCode) -> impl IntoView {
    let (messages, start) = (use_messages(), use_start());
    let title = format!("Link with {}?", code.name);
    let relays = format!(
        "Messages pass, encrypted, through {}. None is contacted until you link.",
        join(&code.relays, ", ")
    );
    let screen = Screen::Devices(code.code());
    let leave = || history::go(&Screen::DEVICES.href(), Navigation::Replace);
    let link =
        move || match start(&|library, seed| linking::ask(library, &code, seed, clock::now())) {
            Ok(()) => leave(),
            Err(refusal) => messages.say(refusal),
        };
    view! {
        <div class="card request">
            <h2>{title}</h2>
            <p>
                "Each device gets all that the other has, with journals and notes, and can change or erase it. Nothing is replaced."
            </p>
            <p class="warning">
                "Go on only if that is a device of your own, and it shows this code now."
            </p>
            <div class="row even">
                <Button class="outline" label="Not now" on_press=leave />
                <Button class="primary" label="Link" on_press=link />
            </div>
        </div>
        <InstalledAppFold screen paste_under="Link a device" />
        <NameField />
        <Paragraph class="hint" text=relays />
    }
}

#[component]
pub fn Waiting(other: Counterpart) -> impl IntoView {
    let store = use_store();
    watch_the_time();
    let title = format!("Now confirm on {}", other.name);
    view! {
        <NoConnection />
        <div class="card request">
            <h2>{title}</h2>
            <Digits other note="Its screen should show the same." />
            <p class="hint">
                "If it does not ask, its code has been used or has run out. Cancel, and show a new one."
            </p>
            <Button class="outline" label="Cancel" on_press=move || store.change(linking::cancel) />
        </div>
    }
}
