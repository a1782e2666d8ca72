//! Lists whose entries go by id, so that an edit never lands on a neighbour.

use std::collections::BTreeSet;

use crate::id::{EntryId, IdSource};
use crate::util::require;

/// The most entries that any list holds.
pub const MAX_ENTRIES: usize = 500;

/// Why a list cannot be as it is asked to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("A list holds 500 entries at most.")]
    Full,
    #[error("Each entry needs an id of its own, from 1 up.")]
    BadIds,
}

/// Something that lives in a list.
pub trait Entry {
    /// The type of this list's ids.
    type Id: Copy + Ord + From<EntryId> + Into<EntryId>;

    /// The id that the list gave it.
    fn id(&self) -> Self::Id;
    /// Gives it an id, as it joins a list.
    fn set_id(&mut self, id: Self::Id);
    /// What the screen calls it.
    fn title(&self) -> &str;
}

/// Implements [`Entry`] for a struct that has an `id`, and a `name` or else the given title.
macro_rules! entry {
    ($type:ty, $id:ty) => {
        $crate::list::entry!($type, $id, |entry| &entry.name);
    };
    ($type:ty, $id:ty, |$entry:ident| $title:expr) => {
        impl $crate::list::Entry for $type {
            type Id = $id;

            fn id(&self) -> $id {
                self.id
            }

            fn set_id(&mut self, id: $id) {
                self.id = id;
            }

            fn title(&self) -> &str {
                let $entry = self;
                $title
            }
        }
    };
}
pub(crate) use entry;

/// Where in the list the entry with this id is, if it is still there.
pub(crate) fn index_of<T: Entry>(list: &[T], id: T::Id) -> Option<usize> {
    // A long list, such as the skills, is mostly numbered from 1.
    let usual = (id.into().0 as usize).wrapping_sub(1);
    if list.get(usual).is_some_and(|entry| entry.id() == id) {
        return Some(usual);
    }
    list.iter().position(|entry| entry.id() == id)
}

/// The entry with this id, if it is still in the list.
pub fn find<T: Entry>(list: &[T], id: T::Id) -> Option<&T> {
    list.get(index_of(list, id)?)
}

/// The entry with this id, to be changed.
pub fn find_mut<T: Entry>(list: &mut [T], id: T::Id) -> Option<&mut T> {
    list.get_mut(index_of(list, id)?)
}

/// Adds an entry under a new id, and returns that id.
pub fn push<T: Entry>(
    list: &mut Vec<T>,
    mut entry: T,
    ids: &mut IdSource,
) -> Result<T::Id, ListError> {
    require(list.len() < MAX_ENTRIES, ListError::Full)?;
    let mut id = ids.next_id().into();
    while find(list, id).is_some() {
        id = ids.next_id().into();
    }
    entry.set_id(id);
    list.push(entry);
    Ok(id)
}

/// Gives the entries of a new sheet's list the ids from 1 up.
pub(crate) fn numbered<T: Entry>(entries: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::from_iter(entries);
    for (entry, id) in list.iter_mut().zip(1..) {
        entry.set_id(EntryId(id).into());
    }
    list
}

/// Checks a list that came from outside.
pub(crate) fn check_ids<T: Entry>(list: &[T]) -> Result<(), ListError> {
    require(list.len() <= MAX_ENTRIES, ListError::Full)?;
    let mut seen = BTreeSet::new();
    let mut ids = list.iter().map(|entry| entry.id().into().0);
    require(ids.all(|id| id != 0 && seen.insert(id)), ListError::BadIds)
}

/// The list without the item if it was there, and otherwise with it.
pub fn toggled<T: Copy + PartialEq>(list: &[T], item: T) -> Vec<T> {
    let mut others: Vec<T> = list.iter().copied().filter(|other| *other != item).collect();
    others.extend((others.len() == list.len()).then_some(item));
    others
}
