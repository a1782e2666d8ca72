//! What stands around every screen: its title, its messages and its dialog.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use super::dialog_host::DialogHost;
use crate::browser::page;
use crate::route::Screen;
use crate::text::join;
use crate::ui::components::{
    CloseButton, Icon, LeakFreeMemo, LinkButton, Paragraph, Scroller, Show,
};
use crate::ui::state::{use_dialogs, use_messages};

#[component]
pub fn Frame(
    /// For the browser's tab. The home screen has none.
    #[prop(into, optional)]
    title: Signal<String>,
    #[prop(into, optional)] class: Signal<String>,
    /// Where the focus goes when the control that had it has gone.
    #[prop(optional)]
    fallback_focus: NodeRef<html::Div>,
    children: Children,
) -> impl IntoView {
    let (messages, dialogs) = (use_messages(), use_dialogs());
    let main = NodeRef::<html::Main>::new();
    let title = LeakFreeMemo::new(move || join([&*title.get(), "Mettle"], " · "));
    Effect::new(move || document().set_title(&title.read()));

    let catch_focus = move || {
        let fallback_focus =
            fallback_focus.try_get_untracked().flatten().map(web_sys::HtmlElement::from);
        for element in fallback_focus.into_iter().chain(main.try_get_untracked().flatten()) {
            if page::has_lost_focus() {
                element.focus().ok();
            }
        }
    };
    Effect::new(move || {
        messages.focus_requests.track();
        set_timeout(catch_focus, Duration::ZERO);
    });

    view! {
        <main node_ref=main class=move || format!("screen {}", class.read()) tabindex="-1">
            {children()}
            <div class="notice" role="alert">
                <Show when=move || !messages.notice.read().is_empty() && !dialogs.is_open()>
                    <div class="toast">
                        <Paragraph text=move || messages.notice.get() />
                        <CloseButton aria_label="Dismiss" on_press=move || messages.clear() />
                    </div>
                </Show>
            </div>
            <div class="unseen" role="status">
                <Paragraph text=move || messages.announcement.get() />
            </div>
        </main>
        <DialogHost />
    }
}

#[component]
pub fn BackLink(to: Screen) -> impl IntoView {
    let label = if to == Screen::Characters { "Characters" } else { "Back" };
    view! { <LinkButton class="icon quiet" icon=Icon::Back label href=to.href() /> }
}

/// A screen that is one scrolling page under a title.
#[component]
pub fn PlainScreen(
    title: &'static str,
    /// For the browser's tab, where that is not the title.
    #[prop(into, optional)]
    window_title: Option<Signal<String>>,
    #[prop(default = Screen::Characters)] back_to: Screen,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <Frame title=window_title.unwrap_or_else(|| title.into()) class=format!("plain {class}")>
            <header class="top">
                <BackLink to=back_to />
                <h1>{title}</h1>
            </header>
            <Scroller class="page" aria_label=title>
                {children()}
            </Scroller>
        </Frame>
    }
}
