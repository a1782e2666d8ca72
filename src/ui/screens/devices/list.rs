//! The devices that this one is linked with.

use leptos::prelude::*;

use crate::live::Place;
use crate::live::devices::{DeviceStatus, Standing, is_at_a_table, linking};
use crate::text::capitalised;
use crate::ui::common::{confirm, last_heard, standing_in_words};
use crate::ui::components::{Button, Each, Label, LeakFreeMemo, Paragraph, Show};
use crate::ui::state::{Progress, Today, use_dialogs, use_live, use_store};

const UNLINKS: &str =
    "Nothing more passes between it and your other devices. Each keeps what it has.";
const UNLINKS_AND_LEAVES: &str = "Nothing more passes between it and your other devices. Each keeps what it has. \
    It has the keys of your live tables, so you leave those and stop hosting, and must join or invite again.";

/// Returns a function that asks, and then unlinks a device.
fn use_unlink() -> impl Fn(String, Option<DeviceStatus>) + Copy {
    let (store, dialogs) = (use_store(), use_dialogs());
    move |name, other| {
        let warning = if store.read(is_at_a_table) { UNLINKS_AND_LEAVES } else { UNLINKS };
        let key = other.map(|other| other.key);
        confirm(dialogs, format!("Unlink {name}?"), warning, "Unlink", move || {
            store.change(|library| match key {
                Some(key) => linking::unlink(library, key),
                None => linking::unlink_this_device(library),
            });
        });
    }
}

#[component]
pub fn DeviceList() -> impl IntoView {
    let (store, live, unlink) = (use_store(), use_live(), use_unlink());
    let own_name = move || store.read(|library| library.this_device().name.to_string());
    view! {
        <ul class="stack joined-members" aria-label="Linked devices">
            <Each items=move || live.devices() key=|device| device.key let:device>
                <OtherDevice device />
            </Each>
            <li class="card combatant">
                <span class="who">
                    <Label class="name" verbatim=true text=own_name />
                    <span class="hint">"This device"</span>
                </span>
                <Button
                    class="outline"
                    label="Unlink"
                    aria_label="Unlink this device"
                    on_press=move || unlink("this device".into(), None)
                />
            </li>
        </ul>
    }
}

#[component]
fn OtherDevice(device: LeakFreeMemo<DeviceStatus>) -> impl IntoView {
    let (live, unlink, today) = (use_live(), use_unlink(), expect_context::<Today>());
    let name = move || device.read().name.to_string();
    let standing = LeakFreeMemo::new(move || {
        standing_in_words(live, &device.read()).or_else(|| {
            Some(live.progress(&Place::Devices))
                .filter(|progress| *progress != Progress::UpToDate)
                .map(|progress| progress.to_string())
        })
    });
    let heard = move || {
        device
            .read()
            .heard_at
            .map_or("Not heard from yet".into(), |time| capitalised(&last_heard(time, today)))
    };
    let counts = move || match device.read().standing {
        Standing::Ahead { lacking, taken } => (taken, taken + lacking),
        _ => (1, 1),
    };
    view! {
        <li class="card combatant" class:up-to-date=move || standing.read().is_none()>
            <span class="who">
                <Label class="name" verbatim=true text=name />
                <Paragraph
                    class="standing"
                    text=move || standing.get().unwrap_or_else(|| Progress::UpToDate.to_string())
                />
                <Show when=move || { counts().1 > 1 }>
                    <progress
                        aria-label="Arrived so far"
                        max=move || counts().1
                        value=move || counts().0
                    />
                </Show>
                <Label class="hint" text=heard />
            </span>
            <Button
                class="outline"
                label="Unlink"
                aria_label=move || format!("Unlink {}", name())
                on_press=move || unlink(name(), Some(device.get()))
            />
        </li>
    }
}
