//! How a person's linked devices stand, and what did not land as their copies were merged.

use std::time::Duration;

use leptos::prelude::*;

use super::live::has_lasted;
use crate::id::DocumentId;
use crate::live::Place;
use crate::live::devices::{self, DeviceStatus, Standing};
use crate::role::Outdated;
use crate::route::Screen;
use crate::text::listed;
use crate::ui::components::{
    Button, EachByIndex, Glyph, Icon, Label, LeakFreeMemo, Paragraph, Show,
};
use crate::ui::state::{Live, Progress, use_dialogs, use_live, use_store};

/// A step crosses the network sooner than this.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(3);

/// Whether what is known of the other devices is as the relays have it now.
fn is_connected(live: Live) -> bool {
    matches!(
        live.progress(&Place::Devices),
        Progress::UpToDate | Progress::Sending | Progress::Slowed
    )
}

/// How one device stands, as a sentence. `None` if it is up to date, or nothing is known.
pub fn standing_in_words(
    live: Live,
    DeviceStatus { name, standing, heard_at, .. }: &DeviceStatus,
) -> Option<String> {
    let is_sending = live.status(&Place::Devices).is_some_and(|status| status.waiting > 0);
    Some(match *standing {
        Standing::Outdated(Outdated::Ours) => format!("{name} has a newer Mettle. Update this one"),
        Standing::Outdated(Outdated::Theirs) => format!("{name} must update Mettle"),
        Standing::Ahead { lacking, taken } => {
            format!("Behind {name}: {taken} of {} here so far. Keep both open", taken + lacking)
        }
        Standing::Silent if is_sending && is_connected(live) => format!("Sending to {name}…"),
        Standing::Silent if heard_at.is_none() && is_connected(live) => {
            format!("Waiting for {name} to be opened")
        }
        Standing::Silent if is_connected(live) => {
            format!("No word from {name}, so this device may be behind. Open both to catch up")
        }
        Standing::Behind(count) if is_sending => format!("Sending to {name}: {count} to go"),
        Standing::Behind(_) => format!("{name} is behind, until it is next opened"),
        Standing::Silent | Standing::UpToDate => return None,
    })
}

/// The most pressing thing to say of all the devices, unless all are up to date.
fn delay_in_words(live: Live) -> Option<String> {
    let mut all = live.devices();
    all.sort_by_key(|device| matches!(device.standing, Standing::Behind(_)));
    let words = all.iter().find_map(|device| standing_in_words(live, device));
    match live.progress(&Place::Devices) {
        Progress::UpToDate => words,
        progress @ (Progress::Connecting | Progress::Sending | Progress::Slowed) => {
            words.or(Some(progress.to_string()))
        }
        progress => Some(progress.to_string()),
    }
}

/// One line that leads to the list of devices, while any is linked.
#[component]
pub fn DevicesLine() -> impl IntoView {
    let (store, live) = (use_store(), use_live());
    let draw = move || {
        let delay = LeakFreeMemo::new(move || delay_in_words(live));
        let words = move || {
            let names: Vec<_> = live.devices().into_iter().map(|device| device.name).collect();
            delay.get().unwrap_or_else(|| format!("Up to date with {}", listed(&names)))
        };
        view! {
            <a
                class="devices-line"
                class:up-to-date=move || delay.read().is_none()
                href=Screen::DEVICES.href()
            >
                <Glyph icon=move || {
                    if delay.read().is_none() { Icon::Check } else { Icon::Waves }
                } />
                <Label text=words />
            </a>
        }
    };
    view! { <Show when=move || store.read(|library| library.link().is_some())>{draw()}</Show> }
}

/// What to say while the open document is, or may be, behind another device's copy.
pub fn watch_behind(
    open: impl Fn() -> Option<DocumentId> + Send + Sync + 'static,
) -> LeakFreeMemo<Option<String>> {
    let live = use_live();
    let words = LeakFreeMemo::new(move || {
        let id = open()?;
        let bears_on_it = |device: &&DeviceStatus| match device.standing {
            Standing::Ahead { .. } => live.lacks(&id),
            Standing::Outdated(_) | Standing::Silent => true,
            Standing::Behind(_) | Standing::UpToDate => false,
        };
        live.devices().iter().filter(bears_on_it).find_map(|device| standing_in_words(live, device))
    });
    let is_lasting = has_lasted(LeakFreeMemo::new(move || words.read().is_some()), NOTICEABLE_WAIT);
    LeakFreeMemo::new(move || words.get().filter(|_| is_lasting.get()))
}

/// The body of a dialog that lists each notice with its cause.
#[component]
pub fn MergeNotices() -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let dismiss = move || {
        dialogs.close();
        store.change(devices::dismiss_notices);
    };
    view! {
        <ul class="stack merge-notices">
            <EachByIndex items=move || store.read(devices::notices) let:notice>
                <li>
                    <Label class="hint" verbatim=true text=move || notice.read().0.to_string() />
                    <Paragraph class="name" text=move || notice.read().1.step.to_string() />
                    <Paragraph text=move || notice.read().1.cause.to_string() />
                </li>
            </EachByIndex>
        </ul>
        <div class="row foot">
            <Button class="primary" label="Dismiss" on_press=dismiss />
        </div>
    }
}
