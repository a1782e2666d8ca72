//! Controls that hold text. None is ever rewritten while it is being typed in.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;

use super::Node;
use wasm_bindgen::JsValue;

use crate::browser::dom;

#[derive(Default)]
pub struct Input {
    pub id: String,
    /// The name for screen readers.
    pub label: String,
    /// `None` leaves whatever the player has typed.
    pub value: Option<String>,
    pub placeholder: String,
    /// The kind of keyboard: `numeric`, or `none` where the app draws its own.
    pub keyboard: Option<&'static str>,
    /// The id of what explains it.
    pub described_by: Option<String>,
    pub invalid: bool,
    /// Typing replaces what it holds.
    pub select_all: bool,
    pub on_enter: Option<Box<dyn Fn()>>,
    pub on_leave: Option<Box<dyn Fn()>>,
}

pub fn input(label: &str, value: Option<String>) -> Input {
    Input { label: label.into(), value, ..Input::default() }
}

fn run(handler: Option<&dyn Fn()>) {
    if let Some(handler) = handler {
        handler();
    }
}

thread_local! {
    static FILL_QUEUED: Cell<bool> = const { Cell::new(false) };
}

/// One pass fills every input on the page, so a redraw of many queues only one.
fn fill_soon() {
    if !FILL_QUEUED.replace(true) {
        queue_microtask(|| {
            FILL_QUEUED.set(false);
            dom::fill_inputs();
        });
    }
}

impl Input {
    pub fn line(self, on_input: Rc<dyn Fn(String)>) -> Node {
        fill_soon();
        let Self { on_enter, on_leave, select_all, .. } = self;
        view! {
            <input
                id=Some(self.id).filter(|id| !id.is_empty())
                aria-label=self.label
                data-value=self.value
                placeholder=self.placeholder
                inputmode=self.keyboard
                autocomplete="off"
                spellcheck="false"
                aria-describedby=self.described_by
                aria-invalid=self.invalid.then_some("true")
                on:input=move |event| on_input(dom::value_of(&event))
                on:focus=move |event| {
                    if select_all {
                        dom::select_text(&event);
                    }
                }
                on:blur=move |_| run(on_leave.as_deref())
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.is_composing() {
                        // Or the same key press would go on to whatever takes the focus.
                        event.prevent_default();
                        run(on_enter.as_deref());
                    }
                }
            />
        }
        .into_any()
        .into()
    }

    pub fn area(self, on_input: Rc<dyn Fn(String)>) -> Node {
        fill_soon();
        let on_leave = self.on_leave;
        view! {
            <textarea
                id=Some(self.id).filter(|id| !id.is_empty())
                aria-label=self.label
                data-value=self.value
                placeholder=self.placeholder
                aria-describedby=self.described_by
                aria-invalid=self.invalid.then_some("true")
                on:input=move |event| on_input(dom::value_of(&event))
                on:blur=move |_| run(on_leave.as_deref())
            />
        }
        .into_any()
        .into()
    }

    /// Its value is the place of an option.
    pub fn select(self, options: &[String], on_input: Rc<dyn Fn(String)>) -> Node {
        fill_soon();
        let option = |(place, text): (usize, &String)| {
            view! { <option value=place.to_string()>{text.clone()}</option> }.into_any()
        };
        view! {
            <select id=self.id aria-label=self.label data-value=self.value on:change=move |event| on_input(dom::value_of(&event))>
                {options.iter().enumerate().map(option).collect::<Vec<_>>()}
            </select>
        }.into_any().into()
    }
}

pub fn file_picker(label: &'static str, picked: fn(&JsValue)) -> Node {
    view! { <label class="button primary">{label}<input class="unseen" type="file" on:change=move |event| picked(&event) /></label> }.into_any().into()
}
