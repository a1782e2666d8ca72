//! Reading and answering the roll that is due.

use leptos::prelude::*;

use crate::rules::rolls::{Answer, RollPrompt};
use crate::ui::state::Session;

/// Reads the roll that is due. A view can run once more after it has been answered.
pub(super) fn read_prompt<T: Default>(session: Session, read: impl FnOnce(&RollPrompt) -> T) -> T {
    session.due.get().map(|due| read(&due.prompt)).unwrap_or_default()
}

pub(super) fn answer(session: Session, answer: Answer) {
    if session.dispatch(&session.answer_command(answer)) {
        session.dialogs().close();
    }
}
