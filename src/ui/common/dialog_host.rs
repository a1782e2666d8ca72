//! Draws the open dialog, and the parts that many dialogs have.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use crate::browser::page;
use crate::ui::components::{Button, CloseButton, Dialog, Keyed, Paragraph, Scroller, Show};
use crate::ui::state::{Dialogs, OpenDialog, use_dialogs, use_messages};

#[component]
pub fn DialogHost() -> impl IntoView {
    let dialogs = use_dialogs();
    let panel = |shown: Option<OpenDialog>| shown.map(|shown| view! { <Panel shown /> });
    view! {
        <Dialog
            title=move || dialogs.shown.get().map(|shown| shown.title)
            fills_page=move || dialogs.shown.read().as_ref().is_some_and(|shown| shown.fills_page)
            on_dismiss=move || dialogs.dismiss()
            on_closed=move || dialogs.close()
        >
            <Keyed value=move || dialogs.shown.get() children=panel />
        </Dialog>
    }
}

#[component]
fn Panel(shown: OpenDialog) -> impl IntoView {
    let (dialogs, messages) = (use_dialogs(), use_messages());
    provide_context(dialogs.invalid_fields);
    let heading = NodeRef::<html::H2>::new();
    let focus_heading =
        move || heading.try_get_untracked().flatten().map(|heading| heading.focus());
    // This runs before the effect of a field that wants the focus, which therefore wins.
    Effect::new(move || drop(focus_heading()));
    Effect::new(move || {
        messages.focus_requests.track();
        set_timeout(move || drop(page::has_lost_focus().then(focus_heading)), Duration::ZERO);
    });
    view! {
        <div class="panel">
            <div class="head">
                <h2 node_ref=heading tabindex="-1">
                    {shown.title}
                </h2>
                <CloseButton aria_label="Close" on_press=move || dialogs.dismiss() />
            </div>
            <div class="dialog-notice" role="alert">
                <Paragraph text=move || messages.notice.get() />
            </div>
            <Scroller class="body" aria_label="Details">
                {shown.body.run()}
            </Scroller>
        </div>
    }
}

/// Copies a text. What is said of that goes with the dialog, or it would stay over the top bar.
#[component]
pub fn CopyButton(
    noun: &'static str,
    text: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let messages = use_messages();
    on_cleanup(move || messages.clear());
    view! {
        <Button
            class
            label=format!("Copy the {noun}")
            on_press=move || messages.copy(noun, text.clone())
        />
    }
}

/// Closes the dialog, unless a field holds something that was refused.
#[component]
pub fn DoneButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! { <Button class="primary" label="Done" on_press=move || dialogs.close_if_valid() /> }
}

/// The foot of a dialog that has only Done.
#[component]
pub fn DoneRow() -> impl IntoView {
    view! {
        <div class="row foot">
            <DoneButton />
        </div>
    }
}

/// The body of a dialog about something that can go, as it may in another tab.
#[component]
pub fn WhileExists(
    #[prop(into)] exists: Signal<bool>,
    gone: String,
    children: ChildrenFn,
) -> impl IntoView {
    let fallback = move || {
        view! {
            <div role="alert">
                <Paragraph text=gone.clone() />
            </div>
            <DoneButton />
        }
    };
    view! { <Show when=exists fallback children /> }
}

/// Asks before something that cannot be taken back, or that kills.
pub fn confirm(
    dialogs: Dialogs,
    title: impl Into<String>,
    warning: &'static str,
    verb: &'static str,
    then: impl Fn() + Clone + Send + Sync + 'static,
) {
    dialogs.open(title, move || {
        let then = then.clone();
        let proceed = move || {
            dialogs.close();
            then();
        };
        view! {
            <p>{warning}</p>
            <div class="row foot">
                <Button label="Cancel" on_press=move || dialogs.close() />
                <Button class="harm" label=verb on_press=proceed />
            </div>
        }
    });
}
