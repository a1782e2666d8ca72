//! Importing by file, drop, paste or link. Nothing is stored before the player has seen it.

mod preview;
mod stat_blocks;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use self::preview::Preview;
use self::stat_blocks::StatBlocks;
use crate::browser::history::{self, Navigation};
use crate::browser::{device, files};
use crate::live::Invitation;
use crate::live::devices::LinkCode;
use crate::route::Screen;
use crate::save::format::{Incoming, LoadError, MAX_FILE_BYTES, read_file};
use crate::stat_block;
use crate::ui::common::{Pasted, PlainScreen};
use crate::ui::components::{
    Button, FilePicker, Keyed, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, TextArea,
};
use crate::ui::route::Route;
use crate::ui::state::use_messages;

type Loaded = Result<Arc<Incoming>, LoadError>;

/// What waits for the Import screen.
#[derive(Clone, Copy)]
pub struct DroppedFile {
    /// A file that was dropped on any screen.
    waiting: LeakFreeSignal<Option<File>>,
    /// What was last pasted there. A stat block that was left unfinished is offered again.
    pasted: LeakFreeSignal<Pasted>,
}

impl DroppedFile {
    pub fn watch(route: Route) -> Self {
        let waiting = LeakFreeSignal::new(None);
        files::on_drop(move |file| {
            if !untrack(|| route.is_players_view()) {
                waiting.set(Some(file));
                history::go(&Screen::Import.href(), Navigation::Push);
            }
        });
        Self { waiting, pasted: LeakFreeSignal::new(Pasted::default()) }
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
fn Sources(read: LeakFreeSignal<Option<Loaded>>) -> impl IntoView {
    let DroppedFile { waiting, pasted } = expect_context();
    if pasted.with_untracked(|Pasted { text, .. }| !is_stat_block(&read_pasted(text), text)) {
        pasted.set(Pasted::default());
    }
    let text = LeakFreeMemo::new(move || pasted.read().text.clone());
    let block = LeakFreeMemo::new(move || {
        read.read().is_none().then(|| stat_block::recognise(&text.read()))?
    });

    let paste = move |text: String| {
        let file = (!text.trim().is_empty()).then(|| read_pasted(&text));
        if file.as_ref().is_some_and(|file| follows_invitation(file, &text)) {
            return;
        }
        read.set(file.filter(|file| !is_stat_block(file, &text)));
        pasted.write().text = text;
    };
    let take_file = move |file: File| {
        spawn_local(async move {
            if file.size() > MAX_FILE_BYTES as f64 {
                read.try_set(Some(Err(LoadError::FileTooLarge)));
                return;
            }
            let Ok(bytes) = files::read(&file).await else {
                read.try_set(Some(Err(LoadError::Inaccessible)));
                return;
            };
            let file = read_file(&bytes).map(Arc::new);
            let text = String::from_utf8(bytes).ok();
            if text.as_ref().is_some_and(|text| follows_invitation(&file, text)) {
                return;
            }
            let block = text.filter(|text| is_stat_block(&file, text));
            read.try_set(block.is_none().then_some(file));
            if let Some(text) = block {
                pasted.try_update(|pasted| pasted.text = text);
            }
        });
    };
    Effect::new(move || {
        waiting.track();
        let file = waiting.write_untracked().take();
        file.into_iter().for_each(take_file);
    });
    view! {
        <div class="card">
            <FilePicker class="primary" label="Choose a file" on_pick=take_file />
            <p class="hint">"Or drop one anywhere on this page."</p>
            <TextArea
                aria_label="Paste a file's text or a link"
                placeholder="Or paste a file's text, a link, or a foe's stat block"
                value=move || text.get()
                on_input=paste
            />
        </div>
        <Show when=move || block.read().is_some()>
            <StatBlocks pasted likely=move || block.get().and_then(|block| block.game) />
        </Show>
    }
}

fn read_pasted(text: &str) -> Loaded {
    read_file(text.as_bytes()).map(Arc::new)
}

/// Goes to the invitation or the device's code that a text holds, if it holds one and is no file, and says whether it did.
fn follows_invitation(file: &Loaded, text: &str) -> bool {
    let Err(LoadError::NotFromMettle) = file else { return false };
    let invitation = Invitation::code_in(text).map(Screen::Join);
    let Some(screen) = invitation.or_else(|| LinkCode::code_in(text).map(Screen::Devices)) else {
        return false;
    };
    history::go(&screen.href(), Navigation::Replace);
    true
}

/// A damaged file is not taken for a stat block, whatever its notes say.
fn is_stat_block(file: &Loaded, text: &str) -> bool {
    matches!(file, Err(LoadError::NotFromMettle)) && stat_block::recognise(text).is_some()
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
