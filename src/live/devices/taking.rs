//! What becomes of another device's copy of a document, beside the one that is here.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::apart::reconcile;
use super::pages::Boundary;
use super::snapshot::Arrived;
use super::state::Syncing;
use crate::id::DocumentId;
use crate::linked::{DeviceId, Mark, Merged, Replica, merge};
use crate::save::format::Document;
use crate::save::library::Library;

pub(super) enum Outcome {
    Taken,
    /// It has nothing that this device lacks.
    PassedOver,
    /// More of it must be sent.
    Incomplete,
    /// This device must first read its own log, or give its own copy a version.
    Later,
}

fn replica_of(document: &Document) -> Option<Replica> {
    Some(Replica { outline: document.outline()?, record: document.record.clone() })
}

/// Stores a copy in the place of this device's own, if it has one.
fn store(
    library: &mut Library,
    Replica { mut outline, record }: Replica,
    copied_at: Option<i64>,
    device: DeviceId,
) {
    let own = library.get(&record.id);
    outline.version.device = device;
    outline.version.agreed = own.and_then(|own| own.version.as_ref()?.agreed.clone());
    if let Some((role, earlier)) = outline.role.as_mut().zip(own.and_then(|own| own.role.as_ref()))
    {
        Arc::make_mut(role).keep_view_of(earlier);
    }
    let (role, version) = (outline.role, Some(outline.version.into()));
    let document = Document {
        record,
        played_at: outline.played_at,
        original_played_at: copied_at,
        role,
        version,
    };
    library.stage_as_is(document.into());
}

impl Syncing {
    /// Their document with its log, less any pages that this device's database has already.
    fn with_log(&mut self, arrived: &Arrived, own: Option<&Document>) -> Result<Document, Outcome> {
        let mut document = arrived.document.clone().ok_or(Outcome::Incomplete)?;
        let pages = self.pages.entry(document.record.id.clone()).or_default();
        let archived = own.map(|own| Boundary::of_archive(&own.record.history));
        let archived: BTreeSet<_> = archived.into_iter().flat_map(|end| pages.chain(end)).collect();
        let history = &mut document.record.history;
        if pages.restore(history, arrived.pages_end, |end| archived.contains(&end)).is_none() {
            return Err(if own.is_none_or(|own| self.has_archive(own)) {
                Outcome::Incomplete
            } else {
                Outcome::Later
            });
        }
        history.recent = arrived.recent.min(history.log.len());
        Ok(document)
    }

    /// The same copy, with all of its log.
    fn with_archive(&mut self, mut replica: Replica) -> Result<Replica, Outcome> {
        let (pages, history) =
            (self.pages.entry(replica.record.id.clone()).or_default(), &mut replica.record.history);
        pages
            .restore(history, Boundary::of_archive(history), |_| false)
            .ok_or(Outcome::Incomplete)?;
        Ok(replica)
    }

    pub(super) fn take(
        &mut self,
        library: &mut Library,
        id: &DocumentId,
        arrived: &Arrived,
        device: DeviceId,
    ) -> Outcome {
        self.try_to_take(library, id, arrived, device)
            .map_or_else(|outcome| outcome, |()| Outcome::Taken)
    }

    fn try_to_take(
        &mut self,
        library: &mut Library,
        id: &DocumentId,
        arrived: &Arrived,
        device: DeviceId,
    ) -> Result<(), Outcome> {
        library.sync(id);
        let (own, theirs) = (library.get(id).cloned(), &arrived.outline.version);
        let mine = own.as_ref().map(|own| replica_of(own).ok_or(Outcome::Later)).transpose()?;
        // Of two copies that have had the same steps, in whatever order, the later tip stands.
        let is_passed = |mine: &Replica| {
            let own = &mine.outline.version;
            own.includes(theirs) && (own.tip >= theirs.tip || !theirs.includes(own))
        };
        if mine.as_ref().is_some_and(is_passed)
            || library.erasures_of(id).any(|erasure| theirs.is_erased_by(&erasure))
        {
            return Err(Outcome::PassedOver);
        }
        let document = match self.with_log(arrived, own.as_deref()) {
            Err(Outcome::Later) => return Err(Outcome::Later),
            document => document.ok(),
        };
        let copied_at = document.as_ref().and_then(|document| document.original_played_at);
        let whole = document
            .map(|document| Replica { outline: arrived.outline.clone(), record: document.record });
        let is_ahead = mine.as_ref().is_none_or(|mine| theirs.includes(&mine.outline.version));
        let (Some((mine, own)), false) = (mine.zip(own), is_ahead && whole.is_some()) else {
            store(library, whole.ok_or(Outcome::Incomplete)?, copied_at, device);
            return Ok(());
        };
        if mine.outline.version.includes(theirs) {
            return Err(Outcome::Incomplete);
        }

        let mut merged =
            match merge(&mine, &arrived.outline, whole.as_ref().map(|whole| &whole.record)) {
                Merged::One(merged) => *merged,
                Merged::NeedsTheirRecord => return Err(Outcome::Incomplete),
                Merged::Apart if !self.has_archive(&own) => return Err(Outcome::Later),
                Merged::Apart => {
                    let theirs = self.with_archive(whole.ok_or(Outcome::Incomplete)?)?;
                    let (kept, other) = reconcile(self.with_archive(mine)?, theirs);
                    let is_new = |other: &Replica| {
                        library.get(&other.record.id).is_none()
                            && library.erasures_of(&other.record.id).next().is_none()
                    };
                    if let Some(other) = other.filter(is_new) {
                        store(library, other, None, device);
                    }
                    kept
                }
            };
        let clock = library.next_clock_after(theirs.tip.clock());
        merged.outline.version.tip = Mark(clock, device);
        store(library, merged, copied_at.and(own.original_played_at), device);
        Ok(())
    }
}
