//! Emptying the bin.

use super::bestiary::gather_remembered_foes;
use super::library::Library;
use crate::id::DocumentId;

/// Erases a document that is in the bin, for good. An encounter first gives up any foes that it
/// remembers to the bestiary.
pub fn purge(library: &mut Library, id: &DocumentId) {
    library.sync(id);
    if library.get(id).is_some_and(|document| document.record.content.encounter().is_some()) {
        gather_remembered_foes(library);
    }
    library.purge(id);
}
