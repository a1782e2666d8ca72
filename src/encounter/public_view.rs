//! An encounter as its players may see it.
//!
//! It is built from a list of what is allowed, so a new field of a seat stays private until it is
//! added here. It has no ids: those of twins are consecutive, and a gap would show a hidden one.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Deed, EncounterState, Identity, Seat, ShownTurn, Side};
use crate::games::Character;
use crate::id::SeatId;
use crate::rules::combat::{Gauge, Tone, Wellbeing};
use crate::text::Text;

/// All that the players are shown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PublicView {
    /// 0 until the battle begins.
    pub round: i64,
    /// Whose turn it is. Through a hidden foe's turn, it stays the one before.
    pub turn: Option<Text>,
    /// The sides that have anyone to be seen.
    pub sides: Vec<PublicSide>,
    pub last_deed: Option<String>,
}

/// Those of one side whom the players can see, in order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PublicSide {
    pub side: Side,
    pub members: Vec<PublicCombatant>,
}

/// One combatant, as the players see them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PublicCombatant {
    pub identity: Identity,
    pub is_acting: bool,
    pub has_acted: bool,
    /// How they are doing, in a word or two. `None` for a player of whom the GM has noted nothing.
    pub wellbeing: Option<(String, Tone)>,
    /// Only a player's figures are shown.
    pub health: Option<Gauge>,
    /// A player's time left to live, which stands in for health while it runs.
    pub countdown: Option<Gauge>,
    pub conditions: Vec<Text>,
}

impl EncounterState {
    /// What the players may see. The `deeds` are this battle's, newest first.
    pub fn public_view<'a>(&self, deeds: impl IntoIterator<Item = &'a Deed>) -> PublicView {
        let (known, turn) = (self.public_identities(), self.shown_turn());
        let members_of = |side: Side| {
            let member = |(id, identity): &(SeatId, Identity)| {
                let seat = self.seat(*id).ok().filter(|seat| seat.side == side)?;
                Some(self.public_combatant(seat, identity.clone(), &turn))
            };
            PublicSide { side, members: known.iter().filter_map(member).collect() }
        };
        let sides = Side::VARIANTS.iter().copied().map(members_of);
        let acting = known.iter().find(|(id, _)| turn.acting == Some(*id));
        PublicView {
            round: turn.round,
            turn: acting.map(|(_, identity)| identity.name.clone()),
            sides: sides.filter(|side| !side.members.is_empty()).collect(),
            last_deed: deeds.into_iter().find_map(|deed| deed.public_words_among(self, &known)),
        }
    }

    /// The seats of those whom the view shows, in its order.
    pub(crate) fn public_seats(&self) -> Vec<&Seat> {
        let known = self.public_identities();
        let mut seats: Vec<&Seat> =
            known.iter().filter_map(|(id, _)| self.seat(*id).ok()).collect();
        seats.sort_by_key(|seat| seat.side as usize);
        seats
    }

    /// Whether the players can tell that a battle is running.
    pub(crate) fn has_visibly_begun(&self) -> bool {
        self.shown_turn().round > 0 || !self.encounter.initiative.is_empty()
    }

    /// Whether the turn that the players see is a player's, who has ended it.
    pub(crate) fn is_shown_turn_over(&self) -> bool {
        let acting = self.shown_turn().acting.and_then(|seat| self.seat(seat).ok());
        acting.filter(|seat| seat.is_player()).is_some_and(|seat| self.has_ended_turn(seat.id))
    }

    /// Who would act next if nobody were hidden, where that is settled.
    pub(crate) fn public_next(&self) -> Option<SeatId> {
        let (mut seen, turn) = (self.clone(), self.shown_turn());
        seen.encounter.seats.retain(|seat| !seat.secrets.hidden);
        for seat in &mut seen.encounter.seats {
            seat.acted = turn.acted.contains(&seat.id);
        }
        (seen.encounter.round, seen.encounter.acting) = (turn.round, turn.acting);
        let [next] = seen.up_next()[..] else { return None };
        (turn.round > 0).then_some(next)
    }

    fn public_combatant(
        &self,
        seat: &Seat,
        identity: Identity,
        turn: &ShownTurn,
    ) -> PublicCombatant {
        let is_acting = turn.acting == Some(seat.id);
        let figures = self.occupant(seat).filter(|_| seat.is_player()).map(Character::glance);
        let wellbeing = self.wellbeing_of(seat).map(|wellbeing| {
            let word = self.encounter.game.word_for(wellbeing);
            match (&figures, wellbeing) {
                (Some(glance), Wellbeing::Hurt) if glance.tone == Tone::Fine => {
                    (glance.status.clone().unwrap_or(word.into()), Tone::Hurt)
                }
                (Some(glance), _) => (glance.status.clone().unwrap_or(word.into()), glance.tone),
                _ if seat.is_player() => (word.into(), wellbeing.tone()),
                _ if !self.is_standing(seat) => ("Down".into(), Tone::Dead),
                (None, Wellbeing::Unhurt) => ("Unhurt".into(), Tone::Fine),
                (None, _) => ("Hurt".into(), Tone::Hurt),
            }
        });
        PublicCombatant {
            identity,
            is_acting,
            has_acted: turn.acted.contains(&seat.id) && !is_acting && self.in_play(seat),
            wellbeing,
            health: figures.as_ref().filter(|g| g.countdown.is_none()).map(|glance| glance.health),
            countdown: figures.and_then(|glance| glance.countdown),
            conditions: self.public_conditions(seat),
        }
    }

    fn public_conditions(&self, seat: &Seat) -> Vec<Text> {
        let held = self.conditions_at(seat.id).into_iter();
        let visible = held.filter(|chip| !seat.secrets.conditions.contains(&chip.id));
        // A condition's label has its dice, which for a foe are figures.
        let words =
            visible.map(|chip| if seat.is_player() { chip.label.into() } else { chip.name });
        words.chain(Some(seat.notes.conditions.clone()).filter(|noted| !noted.is_empty())).collect()
    }
}
