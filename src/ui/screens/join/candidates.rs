//! Who on this device could take up an invitation.

use std::cmp::Reverse;

use crate::id::DocumentId;
use crate::live::{Invitation, Place, joining};
use crate::role::Standing;
use crate::rules::sheet::{Emblem, Look};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::ui::common::numbered_name;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Who {
    Character(DocumentId),
    /// The game's ready-made character, who is stored only on joining.
    ReadyMade,
    Onlooker,
}

#[derive(Clone, PartialEq)]
pub enum Seat {
    Free,
    /// They have already asked to join this table, or joined it.
    Here,
    /// They are at the table of the campaign that has this name.
    Elsewhere(String),
}

#[derive(Clone, PartialEq)]
pub struct Candidate {
    pub who: Who,
    pub name: String,
    pub details: String,
    pub emblem: Emblem,
    pub seat: Seat,
}

fn seat_of(library: &Library, place: &Place, invitation: &Invitation) -> Seat {
    let is_here = || joining::place_at(library, invitation).contains(place);
    match joining::guest(library, place).map(|guest| (guest.standing, &guest.campaign)) {
        Some((Standing::Asking | Standing::Joined, _)) if is_here() => Seat::Here,
        Some((Standing::Asking | Standing::Joined, campaign)) => {
            Seat::Elsewhere(campaign.to_string())
        }
        Some((Standing::Declined | Standing::Leaving | Standing::Removed, _)) | None => Seat::Free,
    }
}

/// The player's own characters of the invitation's game, most recently played first.
fn own_characters(library: &Library, invitation: &Invitation) -> Vec<Candidate> {
    let mut documents: Vec<&Document> = library.documents().map(|document| &**document).collect();
    documents.retain(|document| document.record.deleted.is_none() && document.mirror().is_none());
    documents.sort_by_key(|document| Reverse(document.played_at));
    let candidate = |document: &Document| {
        let (id, character) = (&document.record.id, document.record.content.player_character()?);
        (character.game() == invitation.game && !character.is_being_made()).then(|| Candidate {
            who: Who::Character(id.clone()),
            name: numbered_name(library, document),
            details: character.description(),
            emblem: character.profile().emblem(),
            seat: seat_of(library, &Place::Document(id.clone()), invitation),
        })
    };
    documents.into_iter().filter_map(candidate).collect()
}

/// The player's characters, then the ready-made one unless they have it, and then an onlooker.
pub fn candidates(library: &Library, invitation: &Invitation) -> Vec<Candidate> {
    let mut all = own_characters(library, invitation);
    let ready_made = invitation.game.ready_made();
    if !all.iter().any(|own| own.name == ready_made.name()) {
        all.push(Candidate {
            who: Who::ReadyMade,
            name: ready_made.name().into(),
            details: format!("Ready-made · {}", ready_made.description()),
            emblem: ready_made.profile().emblem(),
            seat: Seat::Free,
        });
    }
    all.push(Candidate {
        who: Who::Onlooker,
        name: "Only watch".into(),
        details: "For a television, or an onlooker".into(),
        emblem: Look::default().emblem("Onlooker"),
        seat: seat_of(library, &Place::Onlooker, invitation),
    });
    all
}

/// Whom to pick at first: one who was `made` for this, or is already here, or was played last.
pub fn likeliest(all: &[Candidate], made: Option<DocumentId>) -> Option<Who> {
    let made = made.map(Who::Character);
    let is_free_character =
        |one: &&Candidate| one.seat == Seat::Free && matches!(one.who, Who::Character(_));
    let one = (all.iter().find(|one| Some(&one.who) == made.as_ref()))
        .or_else(|| all.iter().find(|one| one.seat == Seat::Here))
        .or_else(|| all.iter().find(is_free_character));
    one.map(|one| one.who.clone())
}
