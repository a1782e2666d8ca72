//! A link that holds the character, and its QR code.

use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::CopyButton;
use crate::browser::share_sheet::{self, ShareResult};
use crate::browser::{device, history};
use crate::route::Screen;
use crate::save::format::{Document, PrivateWriting, share_code};
use crate::text::join;
use crate::ui::components::{
    Button, Fold, Keyed, LeakFreeSignal, Paragraph, Show, Switch, TextInput,
};
use crate::ui::state::{Dialogs, use_messages};

/// Scanners need this many blank modules all round.
const MARGIN: i32 = 4;
/// The most that a Discord message holds.
const CHAT_LIMIT: usize = 2_000;

#[component]
fn LinkAsQr(link: String) -> impl IntoView {
    let Ok(code) =
        QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low)
    else {
        return view! { <p class="warning">"This character is too large for a QR code."</p> }
            .into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = join(dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")), "");
    let side = code.size() + 2 * MARGIN;
    let frame = format!("-{MARGIN} -{MARGIN} {side} {side}");
    view! {
        <svg class="qr" viewBox=frame role="img" aria-label="QR code of the link">
            <path d=path />
        </svg>
    }
    .into_any()
}

/// A link for another device to open: as a QR code, as text, and by the share sheet.
#[component]
pub fn LinkToHandOver(noun: &'static str, link: String) -> impl IntoView {
    let (messages, shared) = (use_messages(), StoredValue::new(link.clone()));
    let share = move || {
        let link = shared.get_value();
        spawn_local(async move {
            if share_sheet::share_link(&link).await == ShareResult::Failed {
                messages.say("The link could not be shared. Copy it instead.");
            }
        });
    };
    view! {
        <LinkAsQr link=link.clone() />
        <TextInput aria_label="Link" value=link.clone() keyboard="none" select_all=true />
        <div class="row even">
            <CopyButton class="outline" noun text=link />
            <Show when=share_sheet::takes_links()>
                <Button class="outline" label="Share" on_press=share />
            </Show>
        </div>
    }
}

/// A link opens in Safari, whose storage is not that of an app on the home screen or in the Dock.
#[component]
pub fn InstalledAppFold(screen: Screen, paste_under: &'static str) -> impl IntoView {
    let (messages, link) = (use_messages(), history::address() + &screen.href());
    let text = format!(
        "This is Safari, which keeps its own characters. Copy this link, open the app, and paste it under {paste_under}."
    );
    device::is_safari_tab().then(|| {
        view! {
            <Fold title="Do you use Mettle as an installed app?">
                <Paragraph class="hint" text />
                <Button
                    label="Copy the link"
                    on_press=move || messages.copy("link", link.clone())
                />
            </Fold>
        }
    })
}

pub fn open_share(dialogs: Dialogs, document: &Document) {
    let document = document.clone();
    dialogs.open("Share a link", move || view! { <Sharing document=document.clone() /> });
}

#[component]
fn Sharing(document: Document) -> impl IntoView {
    let with_writing = LeakFreeSignal::new(false);
    let link = move || {
        let writing =
            if with_writing.get() { PrivateWriting::Included } else { PrivateWriting::LeftOut };
        let code = share_code(&document, writing).map_err(|error| error.to_string())?;
        Ok(history::address() + &Screen::Share(code).href())
    };
    let holds = move || {
        let parts = if with_writing.get() {
            "with their journal, notes and background, but not the log or the portrait"
        } else {
            "without their journal, notes, background, log or portrait"
        };
        format!(
            "The link holds a copy of the character as they are now, {parts}. No server sees it."
        )
    };
    let shown = |link: Result<String, String>| match link {
        Ok(link) => view! { <Link link /> }.into_any(),
        Err(text) => view! { <Paragraph class="wrong" text /> }.into_any(),
    };
    view! {
        <Keyed value=link children=shown />
        <Switch
            label="Include the journal and notes"
            checked=move || with_writing.get()
            on_toggle=move || with_writing.set(!with_writing.get())
        />
        <Paragraph class="hint" text=holds />
    }
}

#[component]
fn Link(link: String) -> impl IntoView {
    let is_long = link.len() > CHAT_LIMIT;
    view! {
        <LinkAsQr link=link.clone() />
        <TextInput aria_label="Link" value=link.clone() keyboard="none" select_all=true />
        <CopyButton class="primary" noun="link" text=link />
        <Show when=is_long>
            <p class="warning">"Some chat apps cut a link this long. A file is safer."</p>
        </Show>
    }
}
