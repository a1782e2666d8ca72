//! Keeping each document's version among linked devices.

use std::rc::Rc;
use std::sync::Arc;

use super::{Library, Slot};
use crate::id::DocumentId;
use crate::linked::{Cause, Change, DeviceId, TICK, Version};
use crate::role::COUNTS_FOR_A_RUN;
use crate::save::format::Document;
use crate::util::checksum;

/// Whether two states of a document differ in anything that linked devices are sent.
fn is_news(old: &Document, new: &Document) -> bool {
    let role = |document: &Document| document.role.as_ref().map(|role| role.shared());
    old.record != new.record
        || old.played_at != new.played_at
        || (old.role != new.role && role(old) != role(new))
}

impl Library {
    /// A clock above that of every step here, and no earlier than this time.
    pub(crate) fn next_clock(&mut self, at: i64) -> u64 {
        let tips = self.documents().filter_map(|one| Some(one.version.as_ref()?.tip.clock()));
        let latest = tips.fold(self.clock, u64::max).saturating_add(TICK);
        // Two tabs, or a store that has gone back, must not give one clock to two steps.
        let spread = checksum(&self.writer) % TICK;
        self.clock =
            latest.max(at.max(0).unsigned_abs().saturating_mul(1_000)).saturating_add(spread);
        self.clock
    }

    /// A clock above that of every step here, and above this one.
    pub(crate) fn next_clock_after(&mut self, clock: u64) -> u64 {
        self.clock = self.clock.max(clock);
        self.next_clock(0)
    }

    /// Makes a step of all that a staged document has been through since it was as `old`.
    pub(super) fn record_since(
        &mut self,
        old: &Document,
        cause: Cause,
        is_further_keystroke: bool,
    ) {
        let (Some(mut version), Some(new)) = (old.version.clone(), self.get(&old.record.id)) else {
            return;
        };
        let at = if let Cause::Command { stamp, .. } = cause { stamp.at } else { new.played_at };
        let clock = is_news(old, new).then(|| self.next_clock(at));
        let Some(slot) = self.slot_mut(&old.record.id) else { return };
        if clock.is_none() && slot.document.version == old.version {
            return;
        }
        let new = Rc::make_mut(&mut slot.document);
        if let Some(clock) = clock {
            if new.role != old.role
                && let Some(role) = &mut new.role
            {
                Arc::make_mut(role).date_new_steps(clock);
            }
            let (records, roles) =
                ([&old.record, &new.record], [old.role.as_deref(), new.role.as_deref()]);
            Arc::make_mut(&mut version)
                .record(&Change { records, roles, cause, is_further_keystroke }, clock);
        }
        new.version = Some(version);
    }

    /// Changes a linked document's version alone.
    pub(crate) fn amend_version(
        &mut self,
        id: &DocumentId,
        change: impl FnOnce(&mut Version),
    ) -> Option<()> {
        self.sync(id);
        let mut document = self.get(id)?.clone();
        change(Arc::make_mut(Rc::make_mut(&mut document).version.as_mut()?));
        self.stage_as_is(document);
        self.write_pending();
        Some(())
    }

    /// Gives a version to each document that has none, and says whether there was any.
    pub(crate) fn link_documents(&mut self, device: DeviceId) -> bool {
        let is_unlinked = |slot: &&Slot| {
            // What was set aside as another device erased it must not go back to that device.
            let stays_here =
                slot.document.record.deleted.is_some() && slot.revision.split_from.is_some();
            slot.document.version.is_none()
                && !stays_here
                && !self.is_being_typed_in(&slot.document)
        };
        let ids: Vec<_> =
            self.slots.iter().filter(is_unlinked).map(|slot| slot.id().clone()).collect();
        for id in &ids {
            self.sync(id);
            let Some(slot) = self.slot(id).filter(|slot| slot.document.version.is_none()) else {
                continue;
            };
            let origin = checksum(&format!("{} {} {id}", device.0, slot.revision.origin));
            let mut document = (*slot.document).clone();
            // From now on the clock gives the counts of its messages to a live table.
            let first_count = document.role.as_ref().map_or(0, |role| role.first_count());
            let clock = self.next_clock_after(first_count.saturating_add(COUNTS_FOR_A_RUN));
            document.version = Some(Version::new(origin, clock, device).into());
            self.stage_as_is(document.into());
        }
        if !ids.is_empty() {
            self.write_pending();
        }
        !ids.is_empty()
    }

    /// Takes every document's version away.
    pub(crate) fn unlink_documents(&mut self) {
        self.sync_all();
        let clock = self.next_clock(0);
        for mut document in
            self.documents().filter(|one| one.version.is_some()).cloned().collect::<Vec<_>>()
        {
            let Document { version, role, .. } = Rc::make_mut(&mut document);
            *version = None;
            if let Some(role) = role {
                Arc::make_mut(role).count_on_from(clock);
            }
            self.stage_as_is(document);
        }
        self.write_pending();
    }
}
