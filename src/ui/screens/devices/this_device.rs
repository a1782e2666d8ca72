//! What the others call this device, and what either way of linking needs of it.

use leptos::prelude::*;

use crate::browser::storage::Persistence;
use crate::browser::{device, entropy};
use crate::live::devices::LinkRefusal;
use crate::live::devices::linking::{self, Counterpart};
use crate::save::library::Library;
use crate::ui::components::{CheckedInput, Label, LeakFreeSignal};
use crate::ui::state::{Backups, use_store};

const NO_KEYS: &str = "This browser gave no randomness, so it cannot make keys.";

/// Shows or answers a code, with keys from this random seed.
type Start<'a> = &'a dyn Fn(&mut Library, &[u8; 32]) -> Result<(), LinkRefusal>;

fn name_of(library: &Library) -> String {
    Some(library.this_device().name.to_string())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(device::usual_name)
}

/// Returns a function that gives this device a name and a random seed, and then starts to link it.
pub fn use_start() -> impl Fn(Start) -> Result<(), String> + Copy {
    let (store, backups) = (use_store(), expect_context::<Backups>());
    move |start| {
        let seed = entropy::seed().ok_or(NO_KEYS)?;
        let started = store.change(|library| {
            linking::rename(library, &name_of(library))?;
            start(library, &seed)
        });
        started
            .map(|()| backups.check_persistence(Persistence::Request))
            .map_err(|refusal| refusal.to_string())
    }
}

#[component]
pub fn NameField() -> impl IntoView {
    let store = use_store();
    let typed = LeakFreeSignal::new(untrack(|| store.read(name_of)));
    let error = LeakFreeSignal::new(String::new());
    let rename = move |name: String| {
        let renamed = store.change(|library| linking::rename(library, &name));
        error.set(renamed.err().map(|refusal| refusal.to_string()).unwrap_or_default());
        typed.set(name);
    };
    view! {
        <div class="card device-name">
            <label for="device-name">"This device's name"</label>
            <CheckedInput
                id="device-name"
                aria_label="This device's name"
                value=move || typed.get()
                problem=move || error.get()
                on_input=rename
            />
        </div>
    }
}

/// The digits that both screens show.
#[component]
pub fn Digits(other: Counterpart, note: &'static str) -> impl IntoView {
    view! {
        <p class="digits">
            <Label class="big" verbatim=true text=other.digits />
            <span class="note">{note}</span>
        </p>
    }
}
