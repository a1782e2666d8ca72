//! What a step would cost, before it is taken.

use super::{Action, Character, death_clock};
use crate::rules::{Answer, Events, Refusal, Source};

impl Character {
    /// What the actions would do, with a death that no fall of the dice could then prevent.
    pub fn preview(&self, actions: &[Action]) -> Result<Events, Refusal> {
        let (next, mut events) = self.apply(actions)?;
        if next.is_doomed() && !self.is_doomed() {
            events.foretell_death(next.profile().drops);
        }
        Ok(events)
    }

    /// Whether the rolls that are due must kill, even if every die falls as well as it can.
    pub fn is_doomed(&self) -> bool {
        if self.ask().is_none() {
            return false;
        }
        let mut lucky = self.clone();
        while let Some(ask) = lucky.ask() {
            let answer = Action::Answer(Answer::Faces(ask.kindest, Source::App));
            // A question with no dice refuses them: there the player still has a choice.
            if lucky.play(&answer, &mut Events::default()).is_err() {
                return false;
            }
        }
        lucky.is_dead()
    }

    /// What helping an ally would cost the healer, once the roll is made.
    pub fn aid_cost(&self) -> Events {
        match self {
            Self::UnboundTales(_) => Events::default(),
            Self::DeathClock(_) => {
                self.preview(&[death_clock::Action::Act.into()]).unwrap_or_default()
            }
        }
    }

    /// The damage that ending the battle would leave unplayed.
    pub fn ongoing_held(&self) -> String {
        match self {
            Self::UnboundTales(sheet) => sheet.ongoing_held(),
            Self::DeathClock(_) => String::new(),
        }
    }
}
