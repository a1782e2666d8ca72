//! What a session knows of the players who have joined its campaign.

use leptos::prelude::*;

use super::Session;
use crate::browser::entropy;
use crate::id::{DocumentId, SeatId};
use crate::list::find;
use crate::live::hosting;
use crate::nostr::RelayUrl;

const NO_KEYS: &str = "This browser gave no randomness, so it cannot make keys.";

impl Session {
    /// Whether players can join this campaign.
    pub fn is_hosted(self) -> bool {
        let id = self.id.read_value();
        self.app().store.read(|library| {
            library.get(&id).and_then(|open| open.host()).is_some_and(|host| !host.is_stopping())
        })
    }

    /// Makes the campaign's invitation. If it cannot, it says why.
    pub fn start_hosting(self, relays: Vec<RelayUrl>) -> Result<(), String> {
        let (id, seed) = (self.id.get_value(), entropy::seed().ok_or(NO_KEYS)?);
        let started =
            self.app().store.change(|library| hosting::start(library, &id, relays, &seed));
        started.map_err(|refusal| refusal.to_string())
    }

    /// The GM's copy of a joined sheet, if that is who has this seat. With no seat, the open sheet.
    pub fn mirror_at(self, seat: Option<SeatId>) -> Option<DocumentId> {
        self.app().store.read(|library| {
            let open = library.get(&self.id.read_value())?;
            let sheet = match seat {
                Some(seat) => {
                    library.get(find(&open.record.content.encounter()?.seats, seat)?.saved_id()?)?
                }
                None => open,
            };
            sheet.mirror().map(|_| sheet.record.id.clone())
        })
    }

    /// Whether the first selected character is a player's, which only that player can edit.
    pub fn is_read_only(self) -> bool {
        self.selected.read().first().is_some_and(|first| self.mirror_at(first.seat).is_some())
    }
}
