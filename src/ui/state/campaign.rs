//! The campaign that a session is in, if it is in one.

use leptos::prelude::*;

use super::Session;
use crate::campaign::{Action, Campaign};
use crate::encounter::EncounterState;
use crate::id::IdSource;
use crate::route::Screen;
use crate::rules::Wording;
use crate::text::{join, listed};

impl Session {
    /// Reads the campaign. With none, it gives `T::default()`.
    pub fn campaign<T: Default>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        let (store, id) = (self.app().store, self.id.read_value());
        store
            .read(|library| library.get(&id)?.record.content.campaign().map(read))
            .unwrap_or_default()
    }

    pub fn is_campaign(self) -> bool {
        self.campaign(|_| true)
    }

    /// Where Back leads from the encounter.
    pub fn way_back(self) -> Screen {
        if untrack(|| self.is_campaign()) {
            Screen::Campaign(self.id.get_value())
        } else {
            Screen::Characters
        }
    }

    /// What an action would cost the campaign, or why it would be refused.
    pub fn preview_campaign(self, action: &Action) -> Result<String, String> {
        let state = self.encounter_state.get();
        let played = self.campaign(|campaign| {
            Some(campaign.apply(state.as_deref()?, action, IdSource::default(), 0))
        });
        let played = played.transpose().map_err(|refusal| refusal.to_string())?;
        Ok(join(played.iter().flat_map(|played| &played.events).filter_map(Wording::brief), ", "))
    }

    /// What is still owed for the fight, for a button that would leave it behind.
    pub fn skipped_by_moving_on(self) -> Option<String> {
        let mut skipped = self.encounter(EncounterState::still_owed);
        skipped.extend(
            self.campaign(|campaign| !campaign.loot_left().is_empty()).then_some("the loot"),
        );
        (!skipped.is_empty()).then(|| listed(&skipped))
    }
}
