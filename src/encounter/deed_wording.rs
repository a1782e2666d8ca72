//! A deed in one line: as the GM reads it, and as the players may.

use super::deed::{Deed, Fall, Held, Means, Named, Outcome};
use super::{EncounterState, Identity, Seat};
use crate::games::Game;
use crate::id::SeatId;
use crate::rules::combat::Wellbeing;
use crate::text::{Text, first_few, join};

impl Deed {
    /// `Goblin 2 hits Sszara for 7. Stamina 16 → 9`
    pub fn words(&self, game: Game) -> String {
        let mut sentences = Vec::from_iter(self.by.as_ref().map(|by| self.act(by)));
        let alike = self
            .outcomes
            .chunk_by(|one, next| self.consequences(one, game) == self.consequences(next, game));
        for run in alike {
            let names: Vec<&Text> = run.iter().map(|outcome| &outcome.who.1).collect();
            let consequences = self.consequences(&run[0], game);
            if !consequences.is_empty() {
                let each = if names.len() > 1 { " each" } else { "" };
                let verb =
                    |(one, several): &Verb| if names.len() > 1 { several } else { one }.clone();
                let verbs: Vec<String> = consequences.iter().map(verb).collect();
                sentences.push(format!("{}{each} {}", listed(&names), clauses(&verbs)));
            }
        }
        // With several, it would not be plain whose it is.
        if let [Outcome { health: Some((old, new)), .. }] = self.outcomes[..] {
            sentences.push(format!("{} {old} → {new}", game.rulebook().health));
        }
        join(sentences, ". ")
    }

    /// What its doer did, and to whom.
    fn act(&self, (Named(doer, name), means): &(Named, Means)) -> String {
        let others: Vec<&Outcome> =
            self.outcomes.iter().filter(|outcome| outcome.who.0 != *doer).collect();
        let targets = listed(&others.iter().map(|outcome| &outcome.who.1).collect::<Vec<_>>());
        let is_settled = others.iter().any(|outcome| outcome.hit.is_some());
        match means {
            Means::Attack if is_settled => format!("{name} {}", blows(&others)),
            Means::Attack => format!("{name} attacks {targets}"),
            Means::Aid if others.is_empty() => format!("{name} tends their own wounds"),
            Means::Aid => format!("{name} tends {targets}"),
            Means::Power(power) if is_settled => format!("{name}'s {power} {}", blows(&others)),
            Means::Power(power) if others.is_empty() => format!("{name} uses {power}"),
            Means::Power(power) => format!("{name} uses {power} on {targets}"),
        }
    }

    /// What became of someone, less what [`Self::act`] has said of them.
    fn consequences(&self, outcome: &Outcome, game: Game) -> Vec<Verb> {
        let is_blow =
            outcome.hit.is_some() && self.doer().is_some_and(|doer| doer != outcome.who.0);
        let names = |held: &[Held]| listed(&held.iter().map(|held| &held.0).collect::<Vec<_>>());
        let mut verbs = Vec::new();
        if !is_blow {
            verbs.extend(match (outcome.amount(), &outcome.cause) {
                (Some(amount), Some(Held(cause, _))) => {
                    Some(verb("take", &format!("{amount} from {cause}")))
                }
                (Some(amount), None) => Some(verb("take", &amount)),
                (None, Some(Held(cause, _))) => Some(verb("suffer", &format!("from {cause}"))),
                (None, None) => (outcome.hit == Some(true)).then(|| verb("take", "a hit")),
            });
        }
        verbs.extend(outcome.healed.map(|amount| match amount {
            0 => verb("recover", ""),
            amount => verb("regain", &amount.to_string()),
        }));
        verbs.extend((!outcome.gained.is_empty()).then(|| verb("gain", &names(&outcome.gained))));
        verbs.extend((!outcome.lost.is_empty()).then(|| verb("lose", &names(&outcome.lost))));
        verbs.extend(match outcome.fall {
            Some(Fall::Drops) if !is_blow => Some(verb("drop", "")),
            Some(Fall::To(Wellbeing::Dead)) => Some(verb("die", "")),
            Some(Fall::To(wellbeing)) => {
                let word = game.word_for(wellbeing);
                Some(match word.strip_prefix("Has ") {
                    Some(what) => (format!("now has {what}"), format!("now have {what}")),
                    None => (format!("is {word}"), format!("are {word}")),
                })
            }
            Some(Fall::Drops) | None => None,
        });
        verbs
    }

    /// Its line for the players, with the secrets as they are now. `None` if nothing is left of it.
    ///
    /// Whoever has left the encounter is left out, since nothing says what was hidden of them.
    pub fn public_words(&self, state: &EncounterState) -> Option<String> {
        self.public_words_among(state, &state.public_identities())
    }

    pub(super) fn public_words_among(
        &self,
        state: &EncounterState,
        known: &[(SeatId, Identity)],
    ) -> Option<String> {
        let words = self.as_seen(state, known).words(state.encounter.game);
        Some(words).filter(|words| !words.is_empty())
    }

    /// Who did what, as far as the players may know, without to whom: `Hill ogre attacks`.
    pub(crate) fn public_cause(&self, state: &EncounterState) -> Option<String> {
        let (Named(_, name), means) = self.as_seen(state, &state.public_identities()).by?;
        Some(match means {
            Means::Attack => format!("{name} attacks"),
            Means::Aid => format!("{name} gives aid"),
            Means::Power(power) => format!("{name} uses {power}"),
        })
    }

    fn as_seen(&self, state: &EncounterState, known: &[(SeatId, Identity)]) -> Self {
        let seen = |Named(id, _): &Named| {
            let (_, identity) = known.iter().find(|(seat, _)| seat == id)?;
            Some((state.seat(*id).ok()?, Named(*id, identity.name.clone())))
        };
        let public = |outcome: &Outcome| {
            let (seat, who) = seen(&outcome.who)?;
            outcome.as_seen(seat, who)
        };
        let mut outcomes: Vec<Outcome> = self.outcomes.iter().filter_map(public).collect();
        let touches_hidden_condition = self.outcomes.iter().any(|outcome| {
            let mut conditions = outcome.gained.iter().chain(&outcome.lost);
            state
                .seat(outcome.who.0)
                .is_ok_and(|seat| conditions.any(|held| held.is_hidden_at(seat)))
        });
        let by = self.by.as_ref().and_then(|(doer, means)| {
            let (seat, doer) = seen(doer)?;
            let has_seen_target = outcomes.iter().any(|outcome| outcome.who.0 != doer.0);
            let is_aimed_at_unseen =
                !has_seen_target && self.outcomes.iter().any(|outcome| outcome.who.0 != doer.0);
            let means = match means {
                _ if is_aimed_at_unseen => return None,
                // An ability's name can give away its user's, or the condition that it gives.
                Means::Power(_) if seat.secrets.name_hidden || touches_hidden_condition => {
                    outcomes.iter().any(|outcome| outcome.hit.is_some()).then_some(Means::Attack)?
                }
                means => means.clone(),
            };
            Some((doer, means))
        });
        if by.is_none() {
            // A miss from nowhere would show that someone is there.
            outcomes.retain(|outcome| outcome.hit != Some(false) || outcome.amount().is_some());
        }
        Self { by, outcomes, ..Self::default() }
    }
}

impl Held {
    fn is_hidden_at(&self, seat: &Seat) -> bool {
        self.1.iter().any(|id| seat.secrets.conditions.contains(id))
    }
}

impl Outcome {
    /// What they took, in figures or in the words that were read out.
    fn amount(&self) -> Option<String> {
        self.damage.map(|damage| damage.to_string()).or(self.told.as_ref().map(Text::to_string))
    }

    /// What the players may know of it. `None` if a hidden condition brought it about.
    fn as_seen(&self, seat: &Seat, who: Named) -> Option<Self> {
        if self.cause.as_ref().is_some_and(|cause| cause.is_hidden_at(seat)) {
            return None;
        }
        let visible =
            |all: &[Held]| all.iter().filter(|one| !one.is_hidden_at(seat)).cloned().collect();
        let (gained, lost) = (visible(&self.gained), visible(&self.lost));
        // What was read out has a foe's dice and rolls in it.
        let seen = Self { who, gained, lost, told: None, ..self.clone() };
        if seat.is_player() {
            return Some(seen);
        }
        Some(Self {
            hit: seen.hit.or(seen.damage.map(|_| true)),
            damage: None,
            has_hidden_damage: seen.damage.is_some(),
            // That it was healed can be seen, but not by how much.
            healed: seen.healed.map(|_| 0),
            health: None,
            fall: seen.fall.map(|_| Fall::Drops),
            ..seen
        })
    }
}

/// A verb with its object: for one subject, and for several.
type Verb = (String, String);

fn verb(stem: &str, object: &str) -> Verb {
    (join([&format!("{stem}s"), object], " "), join([stem, object], " "))
}

/// What an attack did to a target, as a verb, and for how much.
type Blow = (&'static str, Option<String>);

/// `hits Goblin 2 for 10, and misses Hill ogre`
fn blows(outcomes: &[&Outcome]) -> String {
    let mut groups: Vec<(Blow, Vec<&Text>)> = Vec::new();
    for outcome in outcomes {
        let blow = match (outcome.hit, outcome.amount()) {
            _ if outcome.fall == Some(Fall::Drops) => ("drops", None),
            (Some(true), amount) => ("hits", amount),
            (Some(false), None) if !outcome.has_hidden_damage => ("misses", None),
            (Some(false), amount) => ("grazes", amount),
            (None, _) => ("is aimed at", None),
        };
        match groups.iter_mut().find(|(other, _)| *other == blow) {
            Some((_, names)) => names.push(&outcome.who.1),
            None => groups.push((blow, vec![&outcome.who.1])),
        }
    }
    groups.sort_by_key(|((verb, _), _)| *verb == "misses");
    let clause = |((verb, amount), names): &(Blow, Vec<&Text>)| match amount {
        Some(amount) => format!("{verb} {} for {amount}", listed(names)),
        None => format!("{verb} {}", listed(names)),
    };
    clauses(&groups.iter().map(clause).collect::<Vec<_>>())
}

/// `Ann, Bo and Cy`, or the first few of many.
fn listed(names: &[&Text]) -> String {
    match names {
        [earlier @ .., last] if (1..4).contains(&earlier.len()) => {
            format!("{} and {last}", join(earlier, ", "))
        }
        _ => first_few(names),
    }
}

/// `takes 9, and drops`
fn clauses(all: &[String]) -> String {
    match all {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        _ => all.concat(),
    }
}
