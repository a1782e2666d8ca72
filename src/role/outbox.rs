//! The GM's steps on one sheet, each kept until its player's phone has told what became of it.

use serde::{Deserialize, Serialize};

use super::landing::{check_battle, land, next_ready};
use super::sent_step::{Body, Outcome, SentStep};
use crate::games::Character;
use crate::id::StepId;
use crate::text::{Text, join, pluralize};

/// The most steps that one message brings. The rest follow as those are seen.
const STEPS_AT_ONCE: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Progress {
    Unseen,
    /// The phone has it, behind a roll.
    Held,
    /// It stays in the message until there is something new, so that dropping it costs no event.
    Settled,
}

/// A step, with what only the GM's device keeps of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Outgoing {
    pub step: SentStep,
    pub label: Text,
    pub is_hit: bool,
    pub progress: Progress,
    /// For an undo, the sheet before and after it.
    pub restores: Option<[Character; 2]>,
}

/// Oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Outbox(Vec<Outgoing>);

impl Outbox {
    fn with_progress(&self, progress: Progress) -> impl Iterator<Item = &Outgoing> {
        self.0.iter().filter(move |one| one.progress == progress)
    }

    pub fn unsettled(&self) -> impl Iterator<Item = &Outgoing> {
        self.0.iter().filter(|one| one.progress != Progress::Settled)
    }

    pub fn step_mut(&mut self, id: &StepId) -> Option<&mut SentStep> {
        self.steps_mut().find(|step| step.id == *id)
    }

    pub fn steps_mut(&mut self) -> impl Iterator<Item = &mut SentStep> {
        self.0.iter_mut().map(|one| &mut one.step)
    }

    /// Adds those of another copy's steps that are new to this one, and have yet to be settled.
    pub fn absorb(&mut self, other: &Self, is_new: impl Fn(&StepId) -> bool) {
        for one in other.unsettled().filter(|one| is_new(&one.step.id)) {
            if self.step_mut(&one.step.id).is_none() {
                self.push(one.clone());
            }
        }
    }

    pub fn push(&mut self, outgoing: Outgoing) {
        self.0.retain(|one| one.progress != Progress::Settled);
        self.0.push(outgoing);
    }

    /// The steps for the next message: all that the phone has, and the oldest of the rest.
    pub fn to_send(&self) -> Vec<SentStep> {
        let first_left_out = self.with_progress(Progress::Unseen).nth(STEPS_AT_ONCE);
        let steps = self
            .0
            .iter()
            .take_while(|one| first_left_out.is_none_or(|out| out.step.id != one.step.id));
        steps.map(|one| one.step.clone()).collect()
    }

    /// Whether [`Self::hear`] would change anything.
    pub fn has_news_in(&self, outcomes: &[(StepId, Outcome)]) -> bool {
        self.unsettled().any(|one| {
            let told = outcomes.iter().find(|(id, _)| *id == one.step.id);
            told.is_some_and(|(_, outcome)| {
                *outcome != Outcome::Held || one.progress != Progress::Held
            })
        })
    }

    /// Hears what has become of steps, and returns each that has newly failed, with the cause.
    pub fn hear(&mut self, outcomes: &[(StepId, Outcome)]) -> Vec<(Outgoing, Text)> {
        let has_more = self.to_send().len() < self.0.len();
        let mut failed = Vec::new();
        for one in self.0.iter_mut().filter(|one| one.progress != Progress::Settled) {
            let Some((_, outcome)) = outcomes.iter().find(|(id, _)| *id == one.step.id) else {
                continue;
            };
            if let Outcome::Failed(cause) = outcome {
                failed.push((one.clone(), cause.clone()));
            }
            if *outcome == Outcome::Held {
                one.progress = Progress::Held;
            } else {
                (one.progress, one.restores) = (Progress::Settled, None);
            }
        }
        if has_more {
            self.0.retain(|one| one.progress != Progress::Settled);
        }
        failed
    }

    /// The player's latest sheet with the steps that it lacks played on it, and whether any must wait.
    pub fn replay(&self, base: &Character, battles_ended: u64) -> (Character, bool) {
        let mut waiting: Vec<&Outgoing> = self.unsettled().collect();
        let (mut sheet, mut earlier) = (base.clone(), Vec::<(&StepId, Character)>::new());
        let mut failed_undos = Vec::new();
        while let Some(index) = next_ready(&sheet, waiting.iter().map(|one| &one.step), &[]) {
            let Outgoing { step, restores, .. } = waiting.remove(index);
            match step.body() {
                _ if step.after_undo.as_ref().is_some_and(|undo| failed_undos.contains(&undo)) => {}
                Some(Body::Play(plays)) => {
                    let landed = check_battle(step, &plays, battles_ended)
                        .and_then(|()| land(&sheet, &plays, &[]));
                    if let Ok((after, _)) = landed {
                        earlier.push((&step.id, std::mem::replace(&mut sheet, after)));
                    }
                }
                Some(Body::Undo(ids)) => {
                    match (earlier.iter().find(|(id, _)| ids.first() == Some(*id)), restores) {
                        (Some((_, before)), _) => sheet = before.clone(),
                        (None, Some([from, to])) if *from == sheet => sheet = to.clone(),
                        (None, _) => failed_undos.push(&step.id),
                    }
                }
                None => {}
            }
        }
        (sheet, !waiting.is_empty())
    }

    /// `1 hit on its way`, unless the phone has everything.
    pub fn in_words(&self) -> Option<String> {
        let unseen: Vec<_> = self.with_progress(Progress::Unseen).collect();
        let hits = unseen.iter().filter(|one| one.is_hit).count();
        let counts = [(hits, "hit"), (unseen.len() - hits, "step")];
        let counted = counts.iter().filter(|(count, _)| *count > 0);
        let what = join(counted.map(|&(count, noun)| pluralize(count as i64, noun)), " and ");
        match (unseen.len(), self.with_progress(Progress::Held).count()) {
            (0, 0) => None,
            (0, held) => Some(format!("{} after their roll", pluralize(held as i64, "step"))),
            (1, _) => Some(format!("{what} on its way")),
            _ => Some(format!("{what} on their way")),
        }
    }
}
