//! The table that the open sheet has joined, if it has joined one.

use leptos::prelude::*;

use super::Session;
use crate::live::{Place, joining};
use crate::role::{Guest, Standing};

impl Session {
    pub fn place(self) -> Place {
        Place::Document(self.id.get_value())
    }

    /// Reads the sheet's side of its table. With none, it gives `T::default()`.
    pub fn guest<T: Default>(self, read: impl FnOnce(&Guest) -> T) -> T {
        let (store, place) = (self.app().store, self.place());
        store.read(|library| joining::guest(library, &place).map(read)).unwrap_or_default()
    }

    /// The same, but only once the GM has let it in, and until it leaves.
    pub fn joined<T: Default>(self, read: impl FnOnce(&Guest) -> T) -> T {
        self.guest(|guest| (guest.standing == Standing::Joined).then(|| read(guest)))
            .unwrap_or_default()
    }
}
