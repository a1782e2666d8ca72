//! Taking in documents from a file or a link, once the player has seen them.

mod differences;
mod replacement;
mod wording;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::SaveRefusal;
use super::format::{Document, Incoming};
use super::library::Library;
use crate::encounter::{Occupant, Seat};
use crate::history::{self, Archive, Command, Content, Stamp};
use crate::id::{DocumentId, IdSource};

pub use differences::differences;
pub(crate) use replacement::replacement;
pub use replacement::replacement_changes;
pub use wording::{Imported, import_report};

const COPY: &str = "(copy)";

/// How an incoming document stands to what is here.
#[derive(Debug, Clone, PartialEq)]
pub enum ImportMatch {
    New,
    /// This stored document already has all of it. It may be a copy that an earlier import made.
    Same(Rc<Document>),
    Differs(Rc<Document>),
}

/// What to do with an incoming document. The first three are alike unless it differs from mine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Resolution {
    #[strum(serialize = "Keep mine")]
    KeepMine,
    /// As a step that can be undone.
    #[strum(serialize = "Replace mine")]
    Replace,
    #[strum(serialize = "Keep both")]
    KeepBoth,
    #[strum(serialize = "Leave out")]
    LeaveOut,
}

/// What an import does with one document.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Verdict {
    Added,
    Copied,
    Replaced,
    BroughtBack,
    AlreadyHere,
    KeptMine,
    LeftOut,
}

impl Verdict {
    /// Whether their log is joined to that of the document which is here.
    pub fn joins_logs(self) -> bool {
        matches!(self, Self::Replaced | Self::BroughtBack | Self::AlreadyHere)
    }
}

/// What becomes of one incoming document. The preview shows it, and the import carries it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Whether it is in the bin afterwards.
    pub in_bin: bool,
}

/// Blanks the ids of seated characters, for comparing: an imported copy has other ids for them.
fn without_character_ids(mut content: Content) -> Content {
    reseat(&mut content, |_| Some("".into()));
    content
}

/// Changes the id of each seated character, and of each foe that a scene refers to.
fn reseat(content: &mut Content, new_id: impl Fn(&DocumentId) -> Option<DocumentId>) {
    let change = |id: &mut DocumentId| *id = new_id(id).unwrap_or_else(|| id.clone());
    let change_seats = |seats: &mut [Seat]| {
        for seat in seats {
            if let Occupant::Saved(saved) = &mut seat.occupant {
                change(saved);
            }
        }
    };
    if let Some(encounter) = content.encounter_mut() {
        change_seats(&mut encounter.seats);
    }
    if let Content::Campaign(campaign) = content {
        change_seats(&mut campaign.away);
        let foes = campaign.scenes.iter_mut().flat_map(|scene| &mut scene.foes);
        foes.filter_map(|foe| foe.source.as_mut()).for_each(change);
    }
}

/// Compares an incoming document with what is here.
pub fn find_match(library: &Library, incoming: &Document) -> ImportMatch {
    let Some(mine) = library.get(&incoming.record.id) else { return ImportMatch::New };
    let (own, theirs) = (&mine.record.content, &incoming.record.content);
    if replacement(own, theirs, IdSource::default()).as_ref() == Some(own) {
        return ImportMatch::Same(mine.clone());
    }
    let copy = without_character_ids(theirs.renamed(COPY));
    let is_that_copy = |document: &&Rc<Document>| {
        let content = &document.record.content;
        content.name() == copy.name() && without_character_ids(content.clone()) == copy
    };
    match library.documents().find(is_that_copy) {
        Some(earlier) => ImportMatch::Same(earlier.clone()),
        None => ImportMatch::Differs(mine.clone()),
    }
}

/// What importing a document would do. No import puts anything of the player's in the bin.
pub fn outcome(library: &Library, incoming: &Document, resolution: Resolution) -> Outcome {
    let theirs_in_bin = incoming.record.deleted.is_some();
    let is_in_bin = |mine: &Document| mine.record.deleted.is_some();
    let (verdict, in_bin) = match (find_match(library, incoming), resolution) {
        (_, Resolution::LeaveOut) => (Verdict::LeftOut, false),
        (ImportMatch::New, _) => (Verdict::Added, theirs_in_bin),
        (ImportMatch::Same(mine), _) if is_in_bin(&mine) && !theirs_in_bin => {
            (Verdict::BroughtBack, false)
        }
        (ImportMatch::Same(mine), _) => (Verdict::AlreadyHere, is_in_bin(&mine)),
        (ImportMatch::Differs(mine), Resolution::KeepMine) => (Verdict::KeptMine, is_in_bin(&mine)),
        (ImportMatch::Differs(mine), Resolution::Replace) => {
            (Verdict::Replaced, theirs_in_bin && is_in_bin(&mine))
        }
        (ImportMatch::Differs(mine), Resolution::KeepBoth) => {
            (Verdict::Copied, theirs_in_bin && is_in_bin(&mine))
        }
    };
    Outcome { verdict, in_bin }
}

/// Takes in all that was chosen, or nothing. There is a resolution for each document.
///
/// `archives` has the older lines of the logs that are here, which theirs are merged with.
/// Returns the id that each document has here, and what became of it.
pub fn apply(
    library: &mut Library,
    incoming: &Incoming,
    resolutions: &[Resolution],
    archives: &BTreeMap<DocumentId, Archive>,
    stamp: &Stamp,
) -> Result<Vec<(DocumentId, Outcome)>, SaveRefusal> {
    library.sync_all();
    let mut plan = Vec::new();
    for (index, (theirs, &resolution)) in incoming.documents.iter().zip(resolutions).enumerate() {
        let (outcome, id) = (outcome(library, theirs, resolution), &theirs.record.id);
        let is_taken = outcome.verdict == Verdict::Copied
            || (outcome.verdict == Verdict::Added && library.is_broken(id));
        let id = match find_match(library, theirs) {
            ImportMatch::Same(mine) => mine.record.id.clone(),
            _ if is_taken => library.free_id(&format!("{}n{index}", stamp.id)),
            _ => id.clone(),
        };
        plan.push((id, outcome));
    }
    let planned = || incoming.documents.iter().zip(&plan);
    let id_here = |id: &DocumentId| {
        planned().find(|(theirs, _)| theirs.record.id == *id).map(|(_, (here, _))| here.clone())
    };
    let mut changed = Vec::new();
    for (original, (id, outcome)) in planned() {
        let mut theirs = original.clone();
        theirs.original_played_at = if incoming.is_from_another {
            Some(theirs.played_at)
        } else {
            theirs.original_played_at
        };
        // An encounter follows its characters to their new ids.
        reseat(&mut theirs.record.content, id_here);
        let mut document = match (outcome.verdict, library.get(id)) {
            (Verdict::KeptMine | Verdict::LeftOut, _) => continue,
            // It is its player's, whose phone has a later copy than any file.
            (_, Some(mine)) if mine.mirror().is_some() => continue,
            (_, None) => as_added(theirs, original, id, outcome.verdict),
            (verdict, Some(mine)) => {
                let mut mine = with_their_log(mine, &theirs, archives.get(id), verdict);
                // The player's own character does not become a copy by being brought up to date.
                if mine.played_at == theirs.played_at
                    && (!incoming.is_from_another || mine.original_played_at.is_some())
                {
                    mine.original_played_at = theirs.original_played_at;
                }
                if verdict == Verdict::Replaced { replaced(mine, &theirs, stamp)? } else { mine }
            }
        };
        let deleted = document.record.deleted.or(original.record.deleted);
        document.record.deleted = deleted.filter(|_| outcome.in_bin);
        if library.get(id).is_none_or(|old| **old != document) {
            changed.push(document);
        }
    }
    for document in changed {
        library.stage(document.into());
    }
    library.save();
    Ok(plan)
}

/// Their document under the `id` that it gets here.
fn as_added(
    mut theirs: Document,
    original: &Document,
    id: &DocumentId,
    verdict: Verdict,
) -> Document {
    if *id != original.record.id || theirs.record.content != original.record.content {
        theirs.record.history.forget_steps();
    }
    if verdict == Verdict::Copied {
        theirs.record.content = theirs.record.content.renamed(COPY);
    }
    theirs.record.id.clone_from(id);
    theirs
}

/// Even a sheet that is the same may have been played since, or have more of its log.
fn with_their_log(
    mine: &Document,
    theirs: &Document,
    archive: Option<&Archive>,
    verdict: Verdict,
) -> Document {
    let mut merged = mine.clone();
    let history = &mut merged.record.history;
    if let Some(archive) = archive {
        history.restore_archived(archive);
    }
    let lines_before = history.log.len();
    history.merge_log(&theirs.record.history.log_without_steps_in(&mine.record.history));
    if history.log.len() == lines_before {
        // There is nothing to archive afresh.
        history.clone_from(&mine.record.history);
    }
    merged.played_at = if verdict == Verdict::Replaced {
        theirs.played_at
    } else {
        mine.played_at.max(theirs.played_at)
    };
    merged
}

fn replaced(mut mine: Document, theirs: &Document, stamp: &Stamp) -> Result<Document, SaveRefusal> {
    let content = replacement(&mine.record.content, &theirs.record.content, stamp.ids);
    let content =
        content.ok_or_else(|| SaveRefusal::JournalFull(mine.record.content.name().into()))?;
    // A record that is in the bin takes no step.
    mine.record.deleted = None;
    let stepped = history::perform(&[&mine.record], &Command::Replace(content), stamp)?;
    mine.record = stepped.into_iter().next().unwrap_or(mine.record);
    if let Some(guest) = mine.guest_mut() {
        guest.inbox.note_landed(&theirs.record.history);
    }
    // No step may change these, so that the bestiary can take them at any time.
    if let (Content::Encounter(mine), Some(theirs)) =
        (&mut mine.record.content, theirs.record.content.encounter())
        && !theirs.remembered.is_empty()
    {
        mine.remembered.clone_from(&theirs.remembered);
    }
    Ok(mine)
}
