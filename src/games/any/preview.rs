//! What a step would cost, before it is taken.

use super::character::with_sheet;
use super::game::with_game;
use super::{Action, Character, Event, Events, Result};
use crate::rules::GameSheet;
use crate::rules::rolls::{Answer, Source};

impl Character {
    /// What the actions would do, with a death that no fall of the dice could then prevent.
    pub fn preview(&self, actions: &[Action]) -> Result<Events> {
        let (next, mut events) = self.apply(actions)?;
        next.add_predictions(self, &mut events);
        Ok(events)
    }

    /// Adds what the rolls that are now due will bring, to the events that led here from `before`.
    pub fn add_predictions(&self, before: &Self, events: &mut Events) {
        if before.turn() != self.turn()
            && let Some(odds) = with_sheet!(self, sheet => sheet.odds_after_harm().map(Event::from))
        {
            events.list.retain(|event| !event.predicts_turn_roll());
            events.list.push(odds);
        }
        if self.is_doomed() && !before.is_doomed() {
            events.list.push(Event::Doomed(self.profile().fate()));
        }
    }

    /// Whether the rolls that are due must kill, even if every die falls as well as it can.
    pub fn is_doomed(&self) -> bool {
        if self.due_roll_title().is_none() {
            return false;
        }
        let mut lucky = self.clone();
        while let Some(request) = lucky.request() {
            // Where there are no dice, the player still has a choice.
            let Some(throw) = request.throw else { return false };
            let answer = Action::Answer(Answer::Faces(throw.best_faces, Source::App));
            if lucky.play(&answer, &mut Events::default()).is_err() {
                return false;
            }
        }
        lucky.is_dead()
    }

    /// The actions, and then an answer from `throw` for any damage of an attack that they make due.
    pub fn with_damage_thrown(
        &self,
        mut actions: Vec<Action>,
        throw: impl Fn(&[i64]) -> Option<Vec<i64>>,
    ) -> Vec<Action> {
        let request = self.apply(&actions).ok().and_then(|(after, _)| after.request());
        let faces = request
            .filter(|request| request.follows_attempt)
            .and_then(|request| throw(request.dice()));
        actions.extend(faces.map(|faces| Action::Answer(Answer::Faces(faces, Source::App))));
        actions
    }

    /// What an action costs this character, whatever the action is.
    pub fn action_cost(&self) -> Events {
        let action = with_game!(self.game(), Sheet => Sheet::bare_action().map(Action::from));
        self.preview(action.as_slice()).unwrap_or_default()
    }
}
