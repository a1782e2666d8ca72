//! One tap, one step.
//!
//! A tap on a control covers that control's place for a moment. The second half of a double tap
//! then lands on the cover, and neither repeats the step nor hits whatever has just appeared
//! there. The rest of the screen stays live, so quick play elsewhere loses nothing.

use std::collections::VecDeque;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::LeakFreeSignal;
use crate::browser::events::intercept;

/// A double tap's halves are up to 300 ms apart.
const MOMENT: Duration = Duration::from_millis(350);
/// How far, in CSS pixels, the second half can stray from the first.
const STRAY: f64 = 20.0;
/// Every control but those that are meant to be tapped in quick runs, such as digits.
const GUARDED: &str = "button:not([data-repeats]), a, summary, label.button";

#[derive(Clone, Copy, Default, PartialEq)]
struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    fn around(event: &MouseEvent) -> Self {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Self { left: x - STRAY, top: y - STRAY, right: x + STRAY, bottom: y + STRAY }
    }

    fn with(self, control: &Element) -> Self {
        let rect = control.get_bounding_client_rect();
        Self {
            left: self.left.min(rect.left()),
            top: self.top.min(rect.top()),
            right: self.right.max(rect.right()),
            bottom: self.bottom.max(rect.bottom()),
        }
    }
}

/// What is covered just now. The root component provides it.
#[derive(Clone, Copy)]
pub struct TapGuard {
    /// Oldest first, which is the order in which their moments end.
    covered: LeakFreeSignal<VecDeque<Area>>,
    /// The control that a key has just pressed. A key has no place to cover.
    pressed: StoredValue<Option<Element>, LocalStorage>,
}

/// The moment starts once the step is done, so that a slow step cannot use it up.
fn after_the_moment(then: impl FnOnce() + 'static) {
    set_timeout(|| set_timeout(then, MOMENT), Duration::ZERO);
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn control(event: &Event) -> Option<Element> {
    target(event)?.closest(GUARDED).ok()?
}

impl TapGuard {
    /// Starts to guard every control on the page.
    pub fn provide() {
        let guard = Self {
            covered: LeakFreeSignal::new(VecDeque::new()),
            pressed: StoredValue::new_local(None),
        };
        intercept("click", move |event| guard.clicked(event));
        intercept("keydown", move |event| guard.key_down(event));
        provide_context(guard);
    }

    /// Covers all that is above an element, as that is about to move with no tap.
    pub fn cover_above(self, element: &Element) {
        let rect = element.get_bounding_client_rect();
        self.cover_up(Area {
            left: rect.left(),
            top: 0.0,
            right: rect.right(),
            bottom: rect.top(),
        });
    }

    /// Covers the whole page, for the same reason.
    pub fn cover_page(self) {
        if let Some(page) = document().document_element() {
            self.cover_up(Area::default().with(&page));
        }
    }

    fn cover_up(self, area: Area) {
        self.covered.write().push_back(area);
        after_the_moment(move || _ = self.covered.write().pop_front());
    }

    fn clicked(self, event: &MouseEvent) {
        // A script's click, such as the one that starts a download, is no finger.
        if !event.is_trusted() {
            return;
        }
        let on_backdrop = || target(event).is_some_and(|target| target.tag_name() == "DIALOG");
        match control(event) {
            Some(control) if event.detail() == 0 => self.pressed_by_key(event, control),
            Some(control) => self.cover_up(Area::around(event).with(&control)),
            None if on_backdrop() => self.cover_up(Area::around(event)),
            None => {}
        }
    }

    fn pressed_by_key(self, event: &Event, control: Element) {
        if self.pressed.read_value().as_ref() == Some(&control) {
            event.prevent_default();
            return event.stop_propagation();
        }
        self.pressed.set_value(Some(control.clone()));
        after_the_moment(move || _ = self.pressed.write_value().take_if(|last| *last == control));
    }

    fn key_down(self, event: &KeyboardEvent) {
        if !matches!(event.key().as_str(), "Enter" | " ") {
            self.pressed.set_value(None);
        } else if event.repeat() && control(event).is_some() {
            // A key that is held down is one press.
            event.prevent_default();
        }
    }
}

/// The cover. A modal dialog needs one of its own, as nothing outside it can be tapped.
#[component]
pub fn TapCover() -> impl IntoView {
    let covered = expect_context::<TapGuard>().covered;
    // One element for the life of the page: a touch that starts on it must also end on it.
    let shape = move || {
        let outline = |&Area { left, top, right, bottom }: &Area| {
            let [left, top, right, bottom] = [left, top, right, bottom].map(|n| n.round() as i32);
            format!("M{left} {top}H{right}V{bottom}H{left}z")
        };
        covered.read().iter().map(outline).collect::<String>()
    };
    view! {
        <svg class="tap-cover" aria-hidden="true">
            <path
                d=shape
                on:mousedown=|event| event.prevent_default()
                on:touchend=|event| event.prevent_default()
            />
        </svg>
    }
}
