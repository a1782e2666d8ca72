//! This device's name, and its link with a person's other devices.

use super::{Library, TextStore};
use crate::linked::{Link, ThisDevice};

pub(super) const KEY: &str = "mettle:device";

pub(super) fn read(store: &dyn TextStore) -> ThisDevice {
    store.read(KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

impl Library {
    pub fn this_device(&self) -> &ThisDevice {
        &self.this_device
    }

    /// Its link, while documents pass between this device and others.
    pub fn link(&self) -> Option<&Link> {
        self.this_device.link.as_ref().filter(|link| link.is_linked())
    }

    pub(crate) fn amend_this_device<T>(&mut self, change: impl FnOnce(&mut ThisDevice) -> T) -> T {
        self.sync_this_device();
        let mut changed = self.this_device.clone();
        let result = change(&mut changed);
        if changed != self.this_device {
            changed.writes = changed.writes.saturating_add(1);
            self.keep_this_device(changed);
        }
        result
    }

    /// The text that the database should keep too, as the store can be full, cleared or slow to reach the disk.
    pub fn this_device_text(&self) -> Option<String> {
        serde_json::to_string(&self.this_device).ok().filter(|_| self.this_device.writes > 0)
    }

    /// Takes the database's text if it is the later, and says whether it was.
    pub fn recover_this_device(&mut self, text: &str) -> bool {
        self.sync_this_device();
        let stored = serde_json::from_str::<ThisDevice>(text).ok();
        let later = stored.filter(|stored| stored.writes > self.this_device.writes);
        later.map(|later| self.keep_this_device(later)).is_some()
    }

    fn keep_this_device(&mut self, this_device: ThisDevice) {
        self.this_device = this_device;
        // If the store refuses it, old keys must not stay there. The database has the new ones.
        if self.this_device_text().is_none_or(|text| self.store.write(KEY, &text).is_err()) {
            self.store.remove(KEY);
        }
    }

    /// Rereads it after another tab has written, and says whether it had changed.
    pub(super) fn sync_this_device(&mut self) -> bool {
        let stored = read(&*self.store);
        let has_changed = stored.writes >= self.this_device.writes && stored != self.this_device;
        if has_changed {
            self.this_device = stored;
        }
        has_changed
    }
}
