//! Linked devices: what they need of the database, and how they stand.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Live;
use super::holder::Holder;
use crate::id::DocumentId;
use crate::live::devices::DeviceStatus;
use crate::save::library::Library;
use crate::ui::components::LeakFreeMemo;

/// The database's key for this device's name and link.
const THIS_DEVICE: &str = "device";

impl Live {
    /// Takes the database's copy of the link if that is the later, and from then on writes each change there.
    pub(super) fn keep_link_in_database(self) {
        let store = self.store;
        spawn_local(async move {
            if let Ok(database) = store.database_sync.database().await
                && let Some(text) = database
                    .setting(THIS_DEVICE)
                    .await
                    .ok()
                    .flatten()
                    .and_then(|text| text.as_string())
            {
                store.change_if(|library| library.recover_this_device(&text));
            }
            self.has_link_been_read.set(true);
            self.schedule();
        });
        let text = LeakFreeMemo::new(move || store.read(Library::this_device_text));
        Effect::new(move || {
            // A database that comes back may have been wiped.
            store.database_sync.status.track();
            if let Some(text) = text.get().filter(|_| self.has_link_been_read.get()) {
                spawn_local(async move {
                    if let Ok(database) = store.database_sync.database().await {
                        database.keep_setting(THIS_DEVICE, text.into()).await.ok();
                    }
                });
            }
        });
    }

    /// Reads the older lines of any logs that are to be sent or compared.
    pub(super) fn read_archives(self, holder: &mut Holder) {
        for request in self.exchange.write_untracked().devices.take_archive_requests() {
            if !holder.archives_being_read.insert(request.clone()) {
                continue;
            }
            spawn_local(async move {
                let archive =
                    self.store.database_sync.archive(&request.id, 0..request.pages()).await;
                if let Some(holder) = self.holder.write_value().as_mut() {
                    holder.archives_being_read.remove(&request);
                }
                if let Ok(archive) = archive {
                    let library = self.store.library.read_untracked();
                    self.exchange
                        .write_untracked()
                        .devices
                        .give_archive(&library, &request, &archive);
                    self.schedule();
                }
            });
        }
    }

    /// Has this document sent before any other, until another is opened.
    pub fn note_in_use(self, id: &DocumentId) {
        self.in_use.set_value(Some(id.clone()));
    }

    /// Each of the person's other devices.
    pub fn devices(self) -> Vec<DeviceStatus> {
        self.store.read(|library| self.exchange.read().devices.statuses(library))
    }

    /// Whether another device has steps of this document that have yet to arrive.
    pub fn lacks(self, id: &DocumentId) -> bool {
        self.store.read(|library| self.exchange.read().devices.lacks(library, id))
    }
}
