//! How a combatant is told from the others, by the GM and by the players.
//!
//! The players' numbers count only those whom they know of, so that no gap shows a hidden twin.
//! A twin's colour and descriptor are the same for everyone, and stay when another is revealed.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{EncounterState, Occupant, Seat};
use crate::id::SeatId;
use crate::rules::sheet::{Colour, Emblem, Look};
use crate::text::{Text, unnumbered};

/// What the players call someone whose name is hidden.
const STAND_IN: &str = "Unknown foe";

/// Twins take these in turn, until the GM writes another. They suit any creature, and claim no rule.
const DESCRIPTORS: [&str; 11] = [
    "tall", "scarred", "pale", "stocky", "old", "lean", "ragged", "young", "noisy", "grim", "muddy",
];

/// How many colours on each twin is from the last. Neighbours on the wheel look too much alike.
const COLOUR_STRIDE: usize = 3;

/// What someone is called, and how they are drawn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: Text,
    pub emblem: Emblem,
    /// A word or two that tells them from others of their kind. It may be empty.
    pub descriptor: Text,
}

/// A foe's name, taken apart: `Goblin` and 2. One who came alone has no number, and is the first.
#[derive(Clone, Copy)]
struct Kin<'a> {
    seat: &'a Seat,
    kind: &'a str,
    number: usize,
}

impl<'a> Kin<'a> {
    fn of(seat: &'a Seat) -> Option<Self> {
        let name = seat.foe()?.name();
        let kind = unnumbered(name);
        Some(match name[kind.len()..].trim().parse() {
            Ok(number) => Self { seat, kind, number },
            Err(_) => Self { seat, kind: name, number: 1 },
        })
    }

    fn twins(self, foes: &[Self]) -> impl Iterator<Item = &Self> {
        foes.iter().filter(move |other| other.kind == self.kind && other.seat.id != self.seat.id)
    }

    /// Its name as though those of its kind that are concealed had never been numbered.
    fn public_name(self, foes: &[Self]) -> Option<Text> {
        let (concealed, known): (Vec<&Self>, Vec<&Self>) =
            self.twins(foes).partition(|twin| twin.seat.secrets.conceals_identity());
        let lower = concealed.iter().filter(|twin| twin.number < self.number).count();
        match self.number.saturating_sub(lower).max(1) {
            1 if known.is_empty() && !concealed.is_empty() => Some(self.kind.into()),
            number if lower > 0 => Some(format!("{} {number}", self.kind).into()),
            _ => None,
        }
    }

    /// Its own colour, moved on by its number if a twin has the same. The first keeps its own, so
    /// the coming of a hidden twin changes nothing that is seen.
    fn colour(self, own: Colour, foes: &[Self]) -> Colour {
        let picked = |kin: &Self| kin.seat.foe().map(|foe| foe.profile().look.colour);
        if self.twins(foes).all(|twin| picked(twin) != picked(&self)) {
            return own;
        }
        let count = Colour::VARIANTS.len();
        let steps = self.number.saturating_sub(1) % count;
        Colour::VARIANTS[(own as usize + steps * COLOUR_STRIDE) % count]
    }

    /// Each kind starts somewhere else in the list.
    fn descriptor(self) -> &'static str {
        let start = self.kind.bytes().map(usize::from).sum::<usize>();
        DESCRIPTORS[(start + self.number % DESCRIPTORS.len()) % DESCRIPTORS.len()]
    }
}

impl EncounterState {
    fn foes_by_kind(&self) -> Vec<Kin<'_>> {
        self.encounter.seats.iter().filter_map(Kin::of).collect()
    }

    /// Someone under this `name`, for a reader who knows of the twins that are `known`.
    fn identity_as(
        &self,
        seat: &Seat,
        name: Text,
        foes: &[Kin],
        known: impl Fn(&Seat) -> bool,
    ) -> Identity {
        let plain = Look::default();
        let look = self.occupant(seat).map_or(&plain, |sheet| &sheet.profile().look);
        let (mut emblem, mut descriptor) = (look.emblem(&name), seat.descriptor.clone());
        if let Some(kin) = Kin::of(seat) {
            emblem.colour = kin.colour(emblem.colour, foes);
            if descriptor.is_empty() && kin.twins(foes).any(|twin| known(twin.seat)) {
                descriptor = kin.descriptor().into();
            }
        }
        Identity { name, emblem, descriptor }
    }

    /// How the GM knows whoever has this seat.
    pub fn identity(&self, seat: &Seat) -> Identity {
        self.identity_among(seat, &self.foes_by_kind())
    }

    /// The same for every seat, as they are listed.
    pub fn identities(&self) -> Vec<(&Seat, Identity)> {
        let foes = self.foes_by_kind();
        self.order().into_iter().map(|seat| (seat, self.identity_among(seat, &foes))).collect()
    }

    fn identity_among(&self, seat: &Seat, foes: &[Kin]) -> Identity {
        let identity = self.identity_as(seat, self.own_name(seat).clone(), foes, |_| true);
        Identity { name: self.name(seat.id), ..identity }
    }

    /// The seats that the players know of, in the GM's order. A deleted character is not among them.
    fn visible_seats(&self) -> impl Iterator<Item = &Seat> {
        self.encounter.seats.iter().filter(|seat| {
            !seat.secrets.hidden
                && (seat.occupant == Occupant::NameOnly || self.occupant(seat).is_some())
        })
    }

    /// How the players know each of those whom they can see.
    pub fn public_identities(&self) -> Vec<(SeatId, Identity)> {
        let foes = self.foes_by_kind();
        let unknown: Vec<SeatId> =
            self.visible_seats().filter(|s| s.secrets.name_hidden).map(|s| s.id).collect();
        let identity = |seat: &Seat| {
            if let Some(index) = unknown.iter().position(|&id| id == seat.id) {
                return stand_in(index + 1, unknown.len());
            }
            let renumbered = Kin::of(seat).and_then(|kin| kin.public_name(&foes));
            let name = renumbered.unwrap_or_else(|| self.own_name(seat).clone());
            self.identity_as(seat, name, &foes, |twin| !twin.secrets.conceals_identity())
        };
        let mut all: Vec<_> = self.visible_seats().map(|seat| (seat, identity(seat))).collect();
        number_namesakes(&mut all);
        all.into_iter().map(|(seat, identity)| (seat.id, identity)).collect()
    }

    /// What the players call whoever has this seat. `None` if they are hidden, or have left.
    pub fn public_name(&self, seat: SeatId) -> Option<Text> {
        let mut known = self.public_identities().into_iter();
        known.find(|(id, _)| *id == seat).map(|(_, identity)| identity.name)
    }
}

/// One of `count` whose names are hidden. Nothing of it comes from their sheet.
fn stand_in(number: usize, count: usize) -> Identity {
    let (name, mark, colour) = if count == 1 {
        (STAND_IN.into(), "?".into(), Colour::Slate)
    } else {
        let colour = Colour::VARIANTS[number * COLOUR_STRIDE % Colour::VARIANTS.len()];
        (format!("{STAND_IN} {number}").into(), number.to_string(), colour)
    };
    Identity { name, emblem: Emblem { mark, colour, portrait: None }, descriptor: Text::default() }
}

/// Numbers those who share a name, as [`EncounterState::name`] does among all the seats.
fn number_namesakes(all: &mut [(&Seat, Identity)]) {
    let names: Vec<_> = all.iter().map(|(seat, one)| (one.name.clone(), seat.rank())).collect();
    for ((_, identity), (name, rank)) in all.iter_mut().zip(&names) {
        let namesakes = || names.iter().filter(|(other, _)| other == name);
        if namesakes().nth(1).is_some() {
            let number = namesakes().filter(|(_, other)| other <= rank).count();
            identity.name = format!("{name} ({number})").into();
        }
    }
}
