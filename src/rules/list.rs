//! Lists whose entries go by id, so that an edit never lands on a neighbour.

use super::{MAX_TOTAL, Refusal, require};

pub const MAX_ENTRIES: usize = 500;

pub trait Entry {
    fn id(&self) -> u32;
    fn set_id(&mut self, id: u32);
    fn title(&self) -> &str;
}

/// Implements [`Entry`] for a struct that has an `id`, and its title in the named field.
macro_rules! entry {
    ($type:ty, $title:ident) => {
        impl $crate::rules::Entry for $type {
            fn id(&self) -> u32 {
                self.id
            }

            fn set_id(&mut self, id: u32) {
                self.id = id;
            }

            fn title(&self) -> &str {
                &self.$title
            }
        }
    };
}
pub(crate) use entry;

pub fn find<T: Entry>(list: &[T], id: u32) -> Option<&T> {
    list.iter().find(|entry| entry.id() == id)
}

/// Adds an entry under a new id, which it returns.
pub fn push<T: Entry>(list: &mut Vec<T>, mut entry: T) -> Result<u32, Refusal> {
    let id = list.iter().map(Entry::id).max().unwrap_or(0).saturating_add(1);
    let room = list.len() < MAX_ENTRIES && i64::from(id) <= MAX_TOTAL;
    require(room, "A list holds 500 entries at most.")?;
    entry.set_id(id);
    list.push(entry);
    Ok(id)
}

/// Gives entries their ids, in order.
pub fn numbered<T: Entry>(mut list: Vec<T>) -> Vec<T> {
    list.iter_mut().zip(1..).for_each(|(entry, id)| entry.set_id(id));
    list
}

pub(crate) fn check_ids(ids: &[u32]) -> Result<(), Refusal> {
    require(ids.len() <= MAX_ENTRIES, "A list holds 500 entries at most.")?;
    let unique = |(place, id): (usize, &u32)| *id > 0 && !ids[..place].contains(id);
    require(ids.iter().enumerate().all(unique), "Each entry needs an id of its own, from 1 up.")
}
