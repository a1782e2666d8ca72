//! A modal dialog. The browser traps the focus in it, and gives it back.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::{LeakFreeMemo, LeakFreeSignal, TapCover};

/// Given to what is inside a dialog. It fixes the dialog's height, so that a field which comes or
/// goes cannot move a control from under a finger that is tapping it again.
#[derive(Clone, Copy)]
pub struct FreezeHeight(pub Callback<()>);

#[component]
pub fn Dialog(
    /// `None` while it is closed.
    #[prop(into)]
    title: LeakFreeMemo<Option<String>>,
    #[prop(into)] fills_page: Signal<bool>,
    /// The player asks to close it, by Escape or the backdrop.
    #[prop(into)]
    on_dismiss: Callback<()>,
    /// The browser has closed it without asking.
    #[prop(into)]
    on_closed: Callback<()>,
    children: Children,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let height = LeakFreeSignal::new(None);
    provide_context(FreezeHeight(Callback::new(move |()| {
        height.set(element.get_untracked().map(|dialog| dialog.offset_height()));
    })));
    Effect::new(move || {
        let Some(dialog) = element.get() else { return };
        height.set(None);
        match (title.read().is_some(), dialog.open()) {
            (true, false) => drop(dialog.show_modal()),
            (false, true) => dialog.close(),
            _ => {}
        }
    });

    // A drag that starts inside, to select text, also ends as a click on the backdrop.
    let pressed_outside = StoredValue::new(false);
    let is_outside = move |event: &MouseEvent| {
        event.target() == event.current_target() && !fills_page.get_untracked()
    };
    view! {
        <dialog
            node_ref=element
            class:whole-page=move || fills_page.get()
            aria-label=move || title.get()
            style:height=move || {
                height.get().map(|height| format!("{height}px")).unwrap_or_default()
            }
            on:close=move |_: Event| {
                if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
                    on_closed.run(());
                }
            }
            on:cancel=move |event: Event| {
                if event.target() == event.current_target() {
                    event.prevent_default();
                    on_dismiss.run(());
                }
            }
            on:mousedown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if is_outside(&event) && pressed_outside.get_value() {
                    on_dismiss.run(());
                }
            }
        >
            {children()}
            <TapCover />
        </dialog>
    }
}
