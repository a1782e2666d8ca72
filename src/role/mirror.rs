//! The GM's copy of a joined sheet: the player's latest, and the GM's own steps that it has not seen.

use serde::{Deserialize, Serialize};

use super::landing::land;
use super::outbox::{Outbox, Outgoing, Progress};
use super::play::plays_of;
use super::sent_step::{Body, Outcome, SentStep};
use super::told::TOLD_STEPS;
use super::undoable::Undoable;
use super::{DEVICE_SLOTS, Notice, PROTOCOL, RoleRefusal, Taken, Told};
use crate::encounter::Targeting;
use crate::games::{Character, Goods};
use crate::history::{Command, Line, Step};
use crate::id::{DocumentId, StepId};
use crate::text::Text;
use crate::util::keep_latest;

/// What the GM's device keeps beside its copy of a player's sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mirror {
    pub campaign: DocumentId,
    /// The version under which its steps were queued.
    protocol: u64,
    /// The count of the message that brought the `base`.
    pub(super) heard: u64,
    /// The sheet as its player last sent it.
    base: Character,
    battles_ended: u64,
    /// What that message said had become of the GM's steps.
    outcomes: Vec<(StepId, Outcome)>,
    pub(super) outbox: Outbox,
    /// Some of those steps are not yet on this copy, since they wait for a roll.
    is_stalled: bool,
    /// The step with which the GM began a use for them, and on whom, until the GM's device finishes it.
    pub(super) aimed: Option<(StepId, Targeting)>,
    pub(super) undoable: Undoable,
    /// The player's latest steps whose lines it has had.
    pub(super) told: Vec<StepId>,
}

/// What a message from a player has brought to the GM's copy.
pub(crate) struct Heard {
    pub sheet: Character,
    /// The lines of each of their steps that is new.
    pub steps: Vec<(StepId, Vec<Line>)>,
    /// Each of the GM's steps that did not land, with anything that it was to hand over.
    pub failed: Vec<(StepId, Notice, Vec<Goods>)>,
}

/// A step's label, which for a notice must say whose sheet it was for.
fn naming(label: &str, sheet: &Character) -> Text {
    if label.contains(sheet.name()) {
        label.into()
    } else {
        format!("{}: {label}", sheet.name()).into()
    }
}

impl Mirror {
    pub(crate) fn new(campaign: DocumentId, base: Character) -> Self {
        let (outbox, undoable, told) = Default::default();
        Self {
            campaign,
            protocol: PROTOCOL,
            heard: 0,
            base,
            battles_ended: 0,
            outcomes: Vec::new(),
            outbox,
            is_stalled: false,
            aimed: None,
            undoable,
            told,
        }
    }

    /// `1 hit on its way`, unless the player's phone has everything.
    pub fn on_its_way(&self) -> Option<String> {
        self.outbox.in_words()
    }

    pub(crate) fn steps_to_send(&self) -> Vec<SentStep> {
        self.outbox.to_send()
    }

    /// Says what brought about a step that is queued in this same write, and so has not been sent.
    pub(crate) fn name_cause(&mut self, id: &StepId, cause: Text) -> Option<()> {
        self.outbox.step_mut(id)?.cause = Some(cause);
        Some(())
    }

    /// Whether the step that has this id hands anything over.
    pub(crate) fn is_gift(&self, id: &StepId) -> bool {
        self.outbox.unsettled().any(|one| one.step.id == *id && !one.step.goods().is_empty())
    }

    pub(super) fn follow(&mut self, taken: Taken) -> Result<(), RoleRefusal> {
        let Taken { old, new, command, stamp, .. } = taken;
        let (Some(before), Some(after)) = (old.content.character(), new.content.character()) else {
            return Ok(());
        };
        let id = StepId::from(stamp.id.as_str());
        let is_in = |steps: &[Step], id: &StepId| steps.iter().any(|step| step.id == *id);
        let moved = |from: &[Step], to| from.iter().rfind(|step| is_in(to, &step.id)).cloned();
        match command {
            Command::Undo => {
                let Some(undone) = moved(&old.history.undo, &new.history.redo) else {
                    return Ok(());
                };
                let restores = Some([before, after].map(Character::for_the_gm));
                if let Some(step) = self.undoable.undo(&undone.id, id) {
                    self.send(step, &format!("Undo: {}", undone.label), before, restores);
                }
            }
            Command::Redo => {
                let Some(redone) = moved(&old.history.redo, &new.history.undo) else {
                    return Ok(());
                };
                if let Some(step) = self.undoable.redo(&redone.id, id) {
                    self.send(step, &redone.label, before, None);
                }
            }
            _ => self
                .play(taken, before)
                .ok_or_else(|| RoleRefusal::NotTheGms(before.name().into()))?,
        }
        self.aimed.take_if(|(_, aimed)| {
            before.has_roll_for(aimed.usable) && !after.has_roll_for(aimed.usable)
        });
        Ok(())
    }

    fn send(
        &mut self,
        mut step: SentStep,
        label: &str,
        before: &Character,
        restores: Option<[Character; 2]>,
    ) {
        step.battles_ended = self.battles_ended;
        let is_hit =
            land(before, &step.plays(), &[]).is_ok_and(|(_, events)| events.damage().is_some());
        let label = naming(label, before);
        self.outbox.push(Outgoing { step, label, is_hit, progress: Progress::Unseen, restores });
    }

    /// `None` if the step is not one of play.
    fn play(
        &mut self,
        Taken { old, new, listing, stamp, .. }: Taken,
        before: &Character,
    ) -> Option<()> {
        let given = listing.given.iter().filter(|(id, ..)| *id == old.id);
        let plays = plays_of(before, given.map(|(_, ids, given)| (*ids, given)))?;
        if plays.is_empty() {
            return (old.content == new.content).then_some(());
        }
        let mut step = SentStep::new(stamp.id.as_str().into(), &Body::Play(plays));
        step.cause = listing.cause.as_deref().map(Text::from);
        if let Some((_, targeting)) = listing.begun.as_ref().filter(|(user, _)| *user == old.id) {
            (step.is_aimed, self.aimed) = (true, Some((step.id.clone(), targeting.clone())));
        }
        let own = new.history.undo.last().filter(|own| own.id == step.id);
        self.send(step.clone(), own.map_or("Cancelled a roll", |own| &own.label), before, None);
        self.undoable.add(step, &old.history, &new.history);
        Some(())
    }

    /// The targets of the use that the GM began with this step, unless the GM has finished it too.
    pub(crate) fn aimed_by(&self, step: &StepId) -> Option<&Targeting> {
        self.aimed.as_ref().filter(|(by, _)| by == step).map(|(_, targeting)| targeting)
    }

    /// Takes in a player's message. The copy has been `shown` until now.
    pub(crate) fn hear(
        &mut self,
        count: u64,
        (base, battles_ended): (Character, u64),
        outcomes: &[(StepId, Outcome)],
        told: &[Told],
        shown: &Character,
    ) -> Heard {
        (self.heard, self.base, self.battles_ended) = (count, base, battles_ended);
        self.outcomes = outcomes.into();
        let told = &told[told.len().saturating_sub(TOLD_STEPS)..];
        let news = told.iter().filter(|one| !self.told.contains(&one.step));
        let steps: Vec<_> = news.map(|one| (one.step.clone(), one.lines())).collect();
        self.told.extend(steps.iter().map(|(id, _)| id.clone()));
        // Two devices of theirs may tell of different steps in turn.
        keep_latest(&mut self.told, DEVICE_SLOTS * TOLD_STEPS);
        Heard { steps, ..self.hear_outcomes(shown) }
    }

    /// Whether the player has told of a step since before this copy had it, as when another of the
    /// GM's devices sent it first.
    pub(crate) fn has_outcomes_to_hear(&self) -> bool {
        self.outbox.has_news_in(&self.outcomes)
    }

    pub(crate) fn hear_outcomes(&mut self, shown: &Character) -> Heard {
        let failure = |(one, cause): (Outgoing, Text)| {
            (one.step.id.clone(), Notice { step: one.label, cause }, one.step.goods())
        };
        let failed = self.outbox.hear(&self.outcomes).into_iter().map(failure).collect();
        Heard { sheet: self.sheet_after(shown), steps: Vec::new(), failed }
    }

    /// The copy as it now stands, with what only this device had of it: a portrait, and a foe's defence.
    pub(crate) fn sheet_after(&mut self, shown: &Character) -> Character {
        let (mut sheet, is_stalled) = self.outbox.replay(&self.base, self.battles_ended);
        self.is_stalled = is_stalled;
        sheet.set_portrait(shown.profile().look.portrait.clone());
        if let Some(((id, added), (same, known))) = sheet.due_roll().zip(shown.due_roll())
            && id == same
        {
            sheet.adjust_roll(added.or_target_of(known)).ok();
        }
        sheet
    }

    /// Whether the GM's making a roll could let more of its steps go on.
    pub(crate) fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// Whether its steps were queued by another version of Mettle.
    pub(crate) fn is_outdated(&self) -> bool {
        self.protocol != PROTOCOL
    }

    /// Stops sending its steps, and returns the labels of those that the phone has not told of.
    pub(crate) fn give_up_steps(&mut self) -> Vec<Text> {
        let labels = self.outbox.unsettled().map(|one| one.label.clone()).collect();
        (self.protocol, self.outbox, self.undoable) =
            (PROTOCOL, Outbox::default(), Undoable::default());
        labels
    }
}
