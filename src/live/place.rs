//! Whatever on this device has a connection to the relays.

use std::rc::Rc;

use crate::id::DocumentId;
use crate::linked::Link;
use crate::role::{Guest, Notice, Standing};
use crate::save::format::Document;
use crate::save::library::Library;

/// A campaign that is hosted here, a character who has joined one, this device as an onlooker, or its
/// link with the person's other devices.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Devices,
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
            Self::Devices => None,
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
        let mut guest = self.guest(library)?.clone();
        let result = change(&mut guest);
        library.set_onlooker(Some(guest));
        Some(result)
    }

    /// The documents that its messages to a table are made from.
    pub(super) fn documents(&self, library: &Library) -> Vec<Rc<Document>> {
        let Some(id) = self.id() else { return Vec::new() };
        let mut documents = library.with_related(id);
        let members =
            library.get(id).and_then(|one| one.host()).into_iter().flat_map(|host| &host.members);
        documents.extend(members.filter_map(|member| library.get(member.sheet.as_ref()?)).cloned());
        documents
    }

    /// The latest clock among them, if they are linked. Its messages take their counts from that, so
    /// that those of the device which is furthest on stand.
    pub(super) fn clock(&self, library: &Library) -> Option<u64> {
        self.documents(library)
            .iter()
            .filter_map(|one| Some(one.version.as_ref()?.tip.clock()))
            .max()
    }

    /// Forgets its table or its link, with every key.
    pub(super) fn forget(&self, library: &mut Library) {
        match self {
            Self::Document(id) => _ = library.amend(id, |document| document.role.take()),
            Self::Onlooker => library.set_onlooker(None),
            Self::Devices => library.amend_this_device(|this| this.link = None),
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
    let devices = library.this_device().link.is_some().then_some(Place::Devices);
    let tables = documents.map(|document| Place::Document(document.record.id.clone()));
    devices.into_iter().chain(tables).chain(onlooker).collect()
}

/// Which of a person's slots at a table this device writes to.
pub(super) fn own_slot(library: &Library) -> usize {
    library.link().map_or(0, Link::slot)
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
