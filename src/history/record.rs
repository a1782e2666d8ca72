//! Anything that can be played, with its history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{History, Result};
use crate::campaign::Campaign;
use crate::encounter::{Encounter, EncounterState, Occupant, Targeting};
use crate::games::{Character, Game};
use crate::id::DocumentId;
use crate::text::suffixed;

/// A character, an encounter or a campaign, as it stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Character(Character),
    #[serde(rename = "Table")]
    Encounter(Box<Encounter>),
    Campaign(Box<Campaign>),
}

impl Content {
    /// What the player has called it.
    pub fn name(&self) -> &str {
        match self {
            Self::Character(character) => character.name(),
            Self::Encounter(encounter) => &encounter.name,
            Self::Campaign(campaign) => &campaign.name,
        }
    }

    /// The game that it belongs to.
    pub fn game(&self) -> Game {
        match self {
            Self::Character(character) => character.game(),
            Self::Encounter(encounter) => encounter.game,
            Self::Campaign(campaign) => campaign.encounter.game,
        }
    }

    /// The character, if it is one.
    pub fn character(&self) -> Option<&Character> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    /// The encounter that it is, or that it holds.
    pub fn encounter(&self) -> Option<&Encounter> {
        match self {
            Self::Character(_) => None,
            Self::Encounter(encounter) => Some(encounter),
            Self::Campaign(campaign) => Some(&campaign.encounter),
        }
    }

    pub(crate) fn encounter_mut(&mut self) -> Option<&mut Encounter> {
        match self {
            Self::Character(_) => None,
            Self::Encounter(encounter) => Some(encounter),
            Self::Campaign(campaign) => Some(&mut campaign.encounter),
        }
    }

    /// The campaign, if it is one.
    pub fn campaign(&self) -> Option<&Campaign> {
        if let Self::Campaign(campaign) = self { Some(campaign) } else { None }
    }

    /// Whether it is an encounter that belongs to no campaign.
    pub fn is_lone_encounter(&self) -> bool {
        matches!(self, Self::Encounter(_))
    }

    /// The content as a step at its encounter leaves it.
    pub(super) fn with_encounter(&self, encounter: Encounter) -> Self {
        match self.campaign() {
            Some(campaign) => Self::Campaign(campaign.with_encounter(encounter).into()),
            None => Self::Encounter(encounter.into()),
        }
    }

    /// The other documents that an export of it needs: its party, and its scenes' foes.
    pub fn needed(&self) -> Vec<&DocumentId> {
        let seated = self.encounter().into_iter().flat_map(Encounter::saved_ids);
        let mut ids: Vec<_> =
            seated.chain(self.campaign().into_iter().flat_map(Campaign::other_ids)).collect();
        let mut seen = BTreeSet::new();
        ids.retain(|&id| seen.insert(id));
        ids
    }

    /// Whether an ability, or an attack in an encounter, waits for its rolls.
    pub(super) fn has_attack_under_way(&self) -> bool {
        let targeting = self.encounter().and_then(|encounter| encounter.targeting.as_ref());
        self.character().is_some_and(Character::is_using_power)
            || targeting.is_some_and(Targeting::is_one_step)
    }

    /// The foe, if it is one of the bestiary's.
    pub fn foe(&self) -> Option<&Character> {
        self.character().filter(|character| character.profile().in_bestiary)
    }

    /// The character, unless it is one of the bestiary's foes.
    pub fn player_character(&self) -> Option<&Character> {
        self.character().filter(|character| !character.profile().in_bestiary)
    }

    pub(super) fn round(&self) -> i64 {
        match self {
            Self::Character(character) => character.turn().turns_started,
            Self::Encounter(encounter) => encounter.round,
            Self::Campaign(campaign) => campaign.encounter.round,
        }
    }

    /// A twin whose name ends in `suffix`.
    pub fn renamed(&self, suffix: &str) -> Self {
        match self {
            Self::Character(character) => Self::Character(character.renamed(suffix)),
            Self::Encounter(encounter) => {
                let name = suffixed(&encounter.name, suffix).into();
                Self::Encounter(Box::new(Encounter { name, ..(**encounter).clone() }))
            }
            Self::Campaign(campaign) => {
                Self::Campaign(campaign.named(&suffixed(&campaign.name, suffix)).into())
            }
        }
    }

    /// A twin in which no sheet has a journal or notes, and nor has a campaign or its scenes.
    pub fn without_private_writing(&self) -> Self {
        let mut twin = self.clone();
        match &mut twin {
            Self::Character(character) => *character = character.without_private_writing(),
            Self::Campaign(campaign) => campaign.clear_notes(),
            Self::Encounter(encounter) => encounter.remembered.clear(),
        }
        for seat in twin.encounter_mut().into_iter().flat_map(|encounter| &mut encounter.seats) {
            if let Occupant::Foe(foe) = &mut seat.occupant {
                *foe = foe.without_private_writing();
            }
        }
        twin
    }

    /// The JSON that it is stored as.
    pub fn to_value(&self) -> Value {
        // Cannot fail: every key is a field's name, and every number is whole.
        serde_json::to_value(self).unwrap_or_default()
    }

    /// Refuses content that play could not have led to. Anything from outside must pass.
    pub fn validate(&self) -> Result<()> {
        match self {
            Self::Character(character) => Ok(character.validate()?),
            Self::Encounter(encounter) => Ok(encounter.validate()?),
            Self::Campaign(campaign) => Ok(campaign.validate()?),
        }
    }
}

/// A character or an encounter, with its past.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub id: DocumentId,
    pub content: Content,
    pub history: History,
    /// When it went to the bin, from where it can come back.
    pub deleted: Option<i64>,
}

impl Record {
    /// Whether it has been played since it was as `old`. Opening a roll, or cancelling one, is not play.
    pub(crate) fn was_played_since(&self, old: &Self) -> bool {
        self.history.log.len() != old.history.log.len()
    }

    /// The other records that a step, a Cancel, an undo or a redo here could touch.
    pub(crate) fn related(&self) -> Vec<&DocumentId> {
        let seated = self.content.encounter().into_iter().flat_map(Encounter::saved_ids);
        let newest = self.history.undo.iter().rev().take(self.history.open_steps().max(1));
        let steps = newest.chain(self.history.redo.last());
        let mut ids = Vec::new();
        for id in seated.chain(steps.flat_map(|step| &step.shared_with)) {
            if *id != self.id && !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    /// Its id and its character, if that can take a seat in an encounter of this game.
    pub(crate) fn as_member(&self, game: Game) -> Option<(DocumentId, Character)> {
        let character = self.content.character()?;
        let fits = self.deleted.is_none() && character.game() == game;
        fits.then(|| (self.id.clone(), character.clone()))
    }
}

impl EncounterState {
    /// The state of the first record, if that is an encounter. The rest are those who may be in it.
    pub fn of(records: &[&Record]) -> Option<Self> {
        let encounter = records.first()?.content.encounter()?.clone();
        let present = |record: &&Record| record.as_member(encounter.game);
        Some(Self { saved_characters: records.iter().filter_map(present).collect(), encounter })
    }
}
