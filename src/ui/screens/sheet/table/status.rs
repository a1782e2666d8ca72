//! Whether a joined sheet is up to date, in a few words.

use leptos::prelude::*;

use crate::role::{Guest, Outdated};
use crate::text::{join, pluralize};
use crate::ui::common::last_heard;
use crate::ui::components::LeakFreeMemo;
use crate::ui::state::{Live, Session, Today, use_live};

#[derive(Clone, PartialEq)]
pub struct Status {
    pub is_current: bool,
    pub words: String,
}

/// Who must update, if the two devices cannot understand each other.
pub fn version_words(session: Session) -> Option<String> {
    let words = |outdated| match outdated {
        Outdated::Ours => "Update Mettle on this device to go on",
        Outdated::Theirs => "Your GM must update Mettle to go on",
    };
    session.guest(|guest| guest.version).map(words).map(String::from)
}

/// What is wrong with the connection, if anything is.
pub fn trouble(session: Session, live: Live) -> Option<String> {
    let place = session.place();
    (!live.is_up_to_date(&place)).then(|| live.connection_words(&place))
}

/// It says when the GM was last heard only while `names_silence`.
pub fn watch_status(
    session: Session,
    names_silence: impl Fn() -> bool + Send + Sync + 'static,
) -> LeakFreeMemo<Status> {
    let (live, today) = (use_live(), expect_context::<Today>());
    let on_its_way = move || session.guest(Guest::on_its_way);
    let silence = move || {
        let at = session.guest(|guest| guest.heard_at).filter(|_| names_silence())?;
        Some(format!("GM {}", last_heard(at, today)))
    };
    let held = move || {
        let steps = Some(session.guest(Guest::held_steps)).filter(|&steps| steps > 0)?;
        Some(format!("Roll first: {} from the GM to come", pluralize(steps as i64, "step")))
    };
    let first_view =
        move || session.guest(Guest::awaits_view).then(|| "Fetching the table…".into());
    LeakFreeMemo::new(move || {
        let trouble = trouble(session, live).or_else(first_view);
        let silence = silence().filter(|_| trouble.is_none());
        let behind = join([held(), silence, on_its_way(), trouble].into_iter().flatten(), " · ");
        match version_words(session).unwrap_or(behind) {
            words if words.is_empty() => Status { is_current: true, words: "Up to date".into() },
            words => Status { is_current: false, words },
        }
    })
}
