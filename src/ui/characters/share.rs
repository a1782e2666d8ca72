//! A link that holds the character, and its QR code.

use std::rc::Rc;

use leptos::prelude::*;
use mettle::play::DocumentId;
use mettle::rules::join;
use mettle::save::share_code;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::browser::{dom, page};
use crate::ui::history::copy;
use crate::ui::state::{app, notify};
use crate::ui::widgets::{Input, Node, button, dialog, input, p, when};
use mettle::route::Screen;

/// Scanners need this many blank modules all round.
const MARGIN: i32 = 4;
/// The most that a Discord message holds.
const CHAT_LIMIT: usize = 2_000;

fn qr_code(link: &str) -> Option<Node> {
    let code =
        QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = join(dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")), "");
    let side = code.size() + 2 * MARGIN;
    let frame = format!("-{MARGIN} -{MARGIN} {side} {side}");
    Some(view! { <svg class="qr" viewBox=frame role="img" aria-label="QR code of the link"><path d=path /></svg> }.into_any().into())
}

pub fn open(id: &DocumentId) {
    let link = match app().read(|library| library.get(id).map(|document| share_code(document))) {
        Some(Ok(code)) => page::address() + &Screen::Share(code).href(),
        Some(Err(error)) => return notify(&error.to_string()),
        None => return,
    };
    dialog::open("Share a link", move || {
        let copied = link.clone();
        let copy = move || copy("link", &copied);
        vec![
            qr_code(&link)
                .unwrap_or_else(|| p("warning", "This character is too large for a QR code.")),
            Input { select_all: true, keyboard: Some("none"), ..input("Link", Some(link.clone())) }
                .line(Rc::new(|_| dom::fill_inputs())),
            button("Copy the link", copy).class("primary wide").view(),
            when(link.len() > CHAT_LIMIT, || {
                p("warning", "Some chat apps cut a link this long. A file is safer.")
            }),
            p(
                "hint",
                "The link holds a copy of the character as they are now, without the log. No server sees it.",
            ),
        ]
    });
}
