//! A link that holds the character, and its QR code.

use leptos::prelude::*;
use mettle::route::Screen;
use mettle::rules::join;
use mettle::save::{Document, share_code};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::browser::history;
use crate::ui::components::{Button, TextInput};
use crate::ui::state::{Dialogs, Messages};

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

pub fn open_share(dialogs: Dialogs, messages: Messages, document: &Document) {
    let link = match share_code(document) {
        Ok(code) => history::address() + &Screen::Share(code).href(),
        Err(error) => return messages.say(error),
    };
    dialogs.open("Share a link", move || {
        let copied = link.clone();
        view! {
            <LinkAsQr link=link.clone() />
            <TextInput name="Link" value=link.clone() keyboard="none" select_all=true />
            <Button
                class="primary"
                label="Copy the link"
                on_press=move || messages.copy("link", copied.clone())
            />
            {(link.len() > CHAT_LIMIT)
                .then(|| {
                    view! {
                        <p class="warning">
                            "Some chat apps cut a link this long. A file is safer."
                        </p>
                    }
                })}
            <p class="hint">
                "The link holds a copy of the character as they are now, with their journal, but without the log or the portrait. No server sees it."
            </p>
        }
    });
}
