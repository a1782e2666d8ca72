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
    // Its players' sheets stay, as copies that nothing follows any more.
    let binned = library.get(id).filter(|document| document.record.deleted.is_some());
    let members =
        binned.and_then(|document| document.host()).into_iter().flat_map(|host| &host.members);
    for sheet in members.filter_map(|member| member.sheet.clone()).collect::<Vec<_>>() {
        library.amend(&sheet, |document| document.role.take());
    }
    library.purge(id);
}
