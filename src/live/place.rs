//! Whatever on this device has a connection to a table.

use crate::id::DocumentId;
use crate::role::{Guest, Notice, Standing};
use crate::save::library::Library;

/// A campaign that is hosted here, a character who has joined one, or this device as an onlooker.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Document(DocumentId),
    Onlooker,
}

impl Place {
    pub(super) fn id(&self) -> Option<&DocumentId> {
        if let Self::Document(id) = self { Some(id) } else { None }
    }

    pub(super) fn guest<'a>(&self, library: &'a Library) -> Option<&'a Guest> {
        match self {
            Self::Document(id) => library.get(id)?.guest(),
            Self::Onlooker => library.onlooker(),
        }
    }

    /// Changes its guest, if it has one, and saves that.
    pub(super) fn amend_guest<T>(
        &self,
        library: &mut Library,
        change: impl FnOnce(&mut Guest) -> T,
    ) -> Option<T> {
        if let Self::Document(id) = self {
            return library.amend(id, |document| document.guest_mut().map(change));
        }
        let mut guest = library.onlooker()?.clone();
        let result = change(&mut guest);
        library.set_onlooker(Some(guest));
        Some(result)
    }

    /// Forgets its table, with every key.
    pub(super) fn forget(&self, library: &mut Library) {
        match self {
            Self::Document(id) => _ = library.amend(id, |document| document.role.take()),
            Self::Onlooker => library.set_onlooker(None),
        }
    }
}

/// All that need a connection, among the documents that have been read.
pub fn places(library: &Library) -> Vec<Place> {
    let is_in_touch =
        |guest: &Guest| !matches!(guest.standing, Standing::Declined | Standing::Removed);
    let documents = library
        .documents()
        .filter(|document| document.host().is_some() || document.guest().is_some_and(is_in_touch));
    let onlooker = library.onlooker().is_some_and(is_in_touch).then_some(Place::Onlooker);
    documents.map(|document| Place::Document(document.record.id.clone())).chain(onlooker).collect()
}

/// The steps that were taken here for a campaign or a character, and did not land.
pub fn notices<'a>(library: &'a Library, id: &DocumentId) -> &'a [Notice] {
    let Some(document) = library.get(id) else { return &[] };
    let notices =
        document.host().map(|host| &host.notices).or(document.guest().map(|guest| &guest.notices));
    notices.map_or(&[], Vec::as_slice)
}

pub fn dismiss_notices(library: &mut Library, id: &DocumentId) {
    library.amend(id, |document| match document.host_mut() {
        Some(host) => Some(std::mem::take(&mut host.notices)),
        None => Some(std::mem::take(&mut document.guest_mut()?.notices)),
    });
}
