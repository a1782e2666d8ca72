//! Importing by file, drop, paste or link. Nothing is stored before the player has seen it.

mod preview;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use self::preview::Preview;
use crate::browser::history::{self, Navigation};
use crate::browser::{device, files};
use crate::route::Screen;
use crate::save::format::{Incoming, LoadError, MAX_FILE_BYTES, read_file};
use crate::ui::common::PlainScreen;
use crate::ui::components::{Button, FilePicker, Keyed, LeakFreeSignal, Paragraph, TextArea};
use crate::ui::route::Route;
use crate::ui::state::use_messages;

type Read = Result<Arc<Incoming>, LoadError>;

/// A file that was dropped on any screen, until the Import screen takes it.
#[derive(Clone, Copy)]
pub struct DroppedFile(LeakFreeSignal<Option<File>>);

impl DroppedFile {
    pub fn watch(route: Route) -> Self {
        let waiting = LeakFreeSignal::new(None);
        files::on_drop(move |file| {
            if !untrack(|| route.is_players_view()) {
                waiting.set(Some(file));
                history::go(&Screen::Import.href(), Navigation::Push);
            }
        });
        Self(waiting)
    }
}

#[component]
pub fn ImportScreen(
    /// The code of a share link. Without one, the screen offers the ways to give a file.
    #[prop(optional)]
    code: Option<String>,
) -> impl IntoView {
    let read =
        LeakFreeSignal::new(code.as_deref().map(|code| Incoming::of_link(code).map(Arc::new)));
    let problem = move || {
        read.get().and_then(Result::err).map(|error| format!("Nothing was imported. {error}"))
    };
    let preview =
        |incoming: Option<Arc<Incoming>>| incoming.map(|incoming| view! { <Preview incoming /> });
    let (title, top) = match code {
        Some(code) => {
            let advice = device::is_safari_tab().then(|| view! { <OtherStorage code /> });
            ("A shared character", advice.into_any())
        }
        None => ("Import", view! { <Sources read /> }.into_any()),
    };
    view! {
        <PlainScreen title>
            {top} <div role="alert">
                <Paragraph class="wrong card" text=move || problem().unwrap_or_default() />
            </div> <Keyed value=move || read.get().and_then(Result::ok) children=preview />
        </PlainScreen>
    }
}

#[component]
fn Sources(read: LeakFreeSignal<Option<Read>>) -> impl IntoView {
    let take_file = move |file: File| {
        spawn_local(async move {
            if file.size() > MAX_FILE_BYTES as f64 {
                read.try_set(Some(Err(LoadError::FileTooLarge)));
                return;
            }
            let bytes = files::read(&file).await;
            read.try_set(Some(
                bytes.map_or(Err(LoadError::Inaccessible), |bytes| read_file(&bytes).map(Arc::new)),
            ));
        });
    };
    let DroppedFile(dropped) = expect_context();
    Effect::new(move || {
        dropped.track();
        let file = dropped.write_untracked().take();
        file.into_iter().for_each(take_file);
    });
    let pasted = LeakFreeSignal::new(String::new());
    let paste = move |text: String| {
        read.set((!text.trim().is_empty()).then(|| read_file(text.as_bytes()).map(Arc::new)));
        pasted.set(text);
    };
    view! {
        <div class="card">
            <FilePicker class="primary" label="Choose a file" on_pick=take_file />
            <p class="hint">"Or drop one anywhere on this page."</p>
            <TextArea
                aria_label="Paste a file's text or a link"
                placeholder="Or paste a file's text, or a link"
                value=move || pasted.get()
                on_input=paste
            />
        </div>
    }
}

/// A link opens in Safari, whose storage is not that of an app on the home screen or in the Dock.
#[component]
fn OtherStorage(code: String) -> impl IntoView {
    let messages = use_messages();
    let link = history::address() + &Screen::Share(code).href();
    view! {
        <div class="card">
            <p>
                "Do you use Mettle as an installed app? This is Safari, which keeps its own characters. Copy this link, open the app, and paste it under Import."
            </p>
            <Button label="Copy the link" on_press=move || messages.copy("link", link.clone()) />
        </div>
    }
}
