//! Backups, linked devices, storage, the theme and the screen.

use leptos::prelude::*;
use strum::VariantArray;

use crate::browser::{folder, wake_lock};
use crate::id::Labelled;
use crate::route::Screen;
use crate::ui::common::{DevicesLine, PlainScreen, SafariWarning, StorageStatus};
use crate::ui::components::{Button, Card, Keyed, LinkButton, Paragraph, Show, Switch};
use crate::ui::state::{
    Backups, ExportMethod, FolderBackups, FolderStatus, Settings, Theme, use_messages, use_store,
};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (settings, messages) = (expect_context::<Settings>(), use_messages());
    let theme = move |&theme: &Theme| {
        view! {
            <Button
                class="outline"
                label=theme.label()
                pressed=move || settings.theme.get() == theme
                on_press=move || settings.set_theme(theme)
            />
        }
    };
    let awake = move || settings.awake.get();
    view! {
        <PlainScreen title="Settings">
            <BackupsCard />
            {folder::can_pick().then(|| view! { <FolderCard /> })}
            <DevicesCard />
            <Card title="Theme">
                <div class="row even">{Theme::VARIANTS.iter().map(theme).collect_view()}</div>
                <p class="hint">"Automatic is light or dark as this device is."</p>
            </Card>
            <Show when=wake_lock::available()>
                <Card title="Screen">
                    <Switch
                        label="Keep the screen awake"
                        checked=awake
                        on_toggle=move || settings.set_awake(!awake(), messages)
                    />
                </Card>
            </Show>
            <Card title="Storage">
                <StorageStatus />
            </Card>
        </PlainScreen>
    }
}

#[component]
fn BackupsCard() -> impl IntoView {
    let (store, backups) = (use_store(), expect_context::<Backups>());
    let nothing_yet = || {
        view! {
            <p class="hint">
                "There is nothing here yet. Bring a backup, a file or a link from another device."
            </p>
        }
    };
    view! {
        <Card title="Backups">
            <Show when=move || !store.is_empty() fallback=nothing_yet>
                <Paragraph text=move || backups.last_in_words() />
                <Show when=move || backups.evictable.get()>
                    <p class="hint">
                        "This browser has not promised to keep Mettle's storage, and could clear it if space runs short. A backup keeps everyone safe."
                    </p>
                </Show>
                <Button
                    class="primary"
                    label="Back up everything"
                    note="With every journal, note and log"
                    on_press=move || backups.back_up(ExportMethod::usual())
                />
                <Show when=ExportMethod::can_share_instead()>
                    <Button
                        label="Share a backup"
                        on_press=move || backups.back_up(ExportMethod::ShareSheet)
                    />
                </Show>
            </Show>
            <LinkButton class="outline" label="Import" href=Screen::Import.href() />
            <SafariWarning />
        </Card>
    }
}

#[component]
fn DevicesCard() -> impl IntoView {
    let store = use_store();
    let is_linked = move || store.read(|library| library.link().is_some());
    view! {
        <Card title="Your devices">
            <DevicesLine />
            <p class="hint">
                "Characters and campaigns follow you between linked devices. That is no backup: what you erase on one is erased on all."
            </p>
            <Keyed value=is_linked let:is_linked>
                <LinkButton
                    class="outline"
                    label=if is_linked { "See your devices" } else { "Link a device" }
                    href=Screen::DEVICES.href()
                />
            </Keyed>
        </Card>
    }
}

#[component]
fn FolderCard() -> impl IntoView {
    let folder = expect_context::<FolderBackups>();
    let change = move || {
        view! {
            <div class="row even">
                <Button class="outline" label="Change folder" on_press=move || folder.pick() />
                <Button class="outline" label="Stop" on_press=move || folder.stop() />
            </div>
        }
    };
    let body = move |status| {
        match status {
        FolderStatus::Off => view! {
            <p class="hint">
                "Mettle can keep a backup of everything in a folder of yours, with a file for each day."
            </p>
            <Button label="Choose a folder" on_press=move || folder.pick() />
        }.into_any(),
        FolderStatus::On(name) => view! {
            <Paragraph text=format!("On. A backup goes to {name} whenever you pause in play.") />
            {change()}
        }.into_any(),
        FolderStatus::Paused(why) => view! {
            <Paragraph class="warning" text=format!("Paused. {why}") />
            <Button class="primary" label="Resume" on_press=move || folder.resume() />
            {change()}
        }.into_any(),
    }
    };
    view! {
        <Card title="Automatic backups">
            <Keyed value=move || folder.status.get() children=body />
        </Card>
    }
}
