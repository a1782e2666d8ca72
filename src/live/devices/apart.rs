//! Two copies whose steps cannot be replayed on each other: one came from an export, or both have
//! been played for too long apart.

use crate::history::Content;
use crate::id::IdSource;
use crate::linked::{Outline, Replica, Version};
use crate::role::Notice;
use crate::save::import::{differences, replacement};
use crate::text::join;
use crate::util::checksum;

/// The most differences that a notice lists.
const MAX_LISTED: usize = 12;

/// The later content with the earlier's writing, if the earlier has nothing else to lose.
fn joined(later: &Replica, earlier: &Replica, ids: IdSource) -> Option<Content> {
    let (new, old) = (&later.record, &earlier.record);
    if new.history.continues(&old.history) {
        return Some(new.content.clone());
    }
    // A copy that was shared has no writing, and no log until it is played.
    let sheet = old.content.without_private_writing();
    let was_the_same = new.past_contents().any(|past| {
        replacement(&old.content, &past, ids)
            .is_some_and(|past| past.without_private_writing() == sheet)
    });
    let (shared_at, times) =
        (earlier.outline.played_at, || new.history.log.iter().filter_map(|line| line.at));
    let was_shared_from_it = old.history.log.is_empty()
        && (times().any(|at| at == shared_at) || times().all(|at| at >= shared_at));
    (was_the_same || was_shared_from_it).then(|| replacement(&old.content, &new.content, ids))?
}

/// Counts the other's steps as had, and takes in its role.
fn absorb(kept: &mut Replica, other: &Replica) {
    kept.absorb(&Outline { deleted: kept.record.deleted, ..other.outline.clone() }, false);
    kept.outline.version.forget_steps();
}

/// The copy that keeps the id, and the other as a document of its own, if it must be kept.
///
/// Each has its whole log. Any device that is given the two makes the same of them.
pub(super) fn reconcile(one: Replica, other: Replica) -> (Replica, Option<Replica>) {
    let rank = |own: &Replica, other: &Replica| {
        (
            own.record.history.continues(&other.record.history),
            own.outline.played_at,
            own.record.history.log.len(),
            own.outline.version.tip,
        )
    };
    let (mut later, mut earlier) =
        if rank(&one, &other) > rank(&other, &one) { (one, other) } else { (other, one) };
    let tip = earlier.outline.version.tip;
    let number = checksum(&format!("{} {} {}", earlier.record.id, tip.0, tip.1.0));
    if let Some(content) = joined(&later, &earlier, IdSource::random(number)) {
        later.record.history.merge_log(&earlier.record.history.log);
        if content != later.record.content {
            later.record.content = content;
            later.record.history.forget_steps();
        }
        later.set_deleted(later.record.deleted.filter(|_| earlier.record.deleted.is_some()));
        absorb(&mut later, &earlier);
        return (later, None);
    }
    if later.record.deleted.is_some() && earlier.record.deleted.is_none() {
        std::mem::swap(&mut later, &mut earlier);
    }

    let mut record = earlier.record.clone();
    record.id = format!("v{number:x}").as_str().into();
    record.content = record.content.renamed("(other version)");
    record.history.forget_steps();
    let lines = differences(&later.record.content, &earlier.record.content);
    let more = (lines.len() > MAX_LISTED).then(|| format!("and {} more", lines.len() - MAX_LISTED));
    let notice = Notice {
        step: "Two versions were played apart, and both are kept".into(),
        cause: format!(
            "Delete the one that you do not want. What differs in “{}”: {}.",
            record.content.name(),
            join(lines.into_iter().take(MAX_LISTED).chain(more), "; ")
        )
        .into(),
    };
    absorb(&mut later, &earlier);
    later.outline.version.notices.add(tip, notice);
    let outline =
        Outline { version: Version::new(number, tip.0, tip.1), role: None, ..earlier.outline };
    (later, Some(Replica { outline, record }))
}
