//! The GM's copy of a joined sheet: the player's latest, and the GM's own steps that it has not seen.

use serde::{Deserialize, Serialize};

use super::inbox::Outcome;
use super::landing::land;
use super::outbox::{Body, Outbox, Outgoing, Progress, SentStep};
use super::play::plays_of;
use super::{NotTheGms, Notice, PROTOCOL, Taken, Told};
use crate::games::{Character, Goods};
use crate::history::{Command, Line, Step};
use crate::id::{DocumentId, StepId};
use crate::text::Text;

/// What was sent for one step of this copy's history, so that it can be undone and redone there too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SentFor {
    step: StepId,
    /// An attack's rolls are sent one by one, and then become one step here.
    sent: Vec<SentStep>,
}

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
    outbox: Outbox,
    undoable: Vec<SentFor>,
    /// The player's steps whose lines that message had.
    told: Vec<StepId>,
}

/// What a message from a player has brought to the GM's copy.
pub(crate) struct Heard {
    pub sheet: Character,
    pub lines: Vec<Line>,
    pub notices: Vec<Notice>,
    /// What the sheet could not take.
    pub returned: Vec<Goods>,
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
        Self { campaign, protocol: PROTOCOL, heard: 0, base, outbox, undoable, told }
    }

    /// `1 hit on its way`, unless the player's phone has everything.
    pub fn on_its_way(&self) -> Option<String> {
        self.outbox.in_words()
    }

    pub(crate) fn steps_to_send(&self) -> Vec<SentStep> {
        self.outbox.to_send()
    }

    /// Whether the step that has this id hands anything over.
    pub(crate) fn is_gift(&self, id: &StepId) -> bool {
        self.outbox.unsettled().any(|one| one.step.id == *id && !one.step.goods().is_empty())
    }

    pub(super) fn follow(&mut self, taken: Taken) -> Result<(), NotTheGms> {
        let Taken { old, new, command, stamp, .. } = taken;
        let (Some(before), Some(after)) = (old.content.character(), new.content.character()) else {
            return Ok(());
        };
        let id = StepId::from(stamp.id.as_str());
        let is_in = |steps: &[Step], id: &StepId| steps.iter().any(|step| step.id == *id);
        let moved = |from: &[Step], to| from.iter().rfind(|step| is_in(to, &step.id)).cloned();
        match command {
            Command::Undo => {
                let Some(step) = moved(&old.history.undo, &new.history.redo) else { return Ok(()) };
                self.undo(
                    &step.id,
                    id,
                    &format!("Undo: {}", step.label),
                    [before, after].map(Character::for_the_gm),
                );
            }
            Command::Redo => {
                let Some(step) = moved(&old.history.redo, &new.history.undo) else { return Ok(()) };
                self.redo(&step.id, &id, &step.label, before);
            }
            _ => self.play(taken, before).ok_or_else(|| NotTheGms(before.name().into()))?,
        }
        self.undoable.retain(|one| new.history.steps().any(|step| step.id == one.step));
        Ok(())
    }

    fn send(&mut self, step: SentStep, label: &str, before: &Character) {
        let events = match step.body() {
            Some(Body::Play(plays)) => land(before, &plays, &[]).ok().map(|(_, events)| events),
            Some(Body::Undo(_)) | None => None,
        };
        let is_hit = events.is_some_and(|events| events.damage().is_some());
        self.outbox.push(Outgoing {
            step,
            label: naming(label, before),
            is_hit,
            progress: Progress::Unseen,
            restores: None,
        });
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
        let id = StepId::from(stamp.id.as_str());
        let step =
            SentStep::new(id.clone(), listing.cause.as_deref().map(Text::from), &Body::Play(plays));
        let own = new.history.undo.last().filter(|step| step.id == id);
        self.send(step.clone(), own.map_or("Cancelled a roll", |own| &own.label), before);
        // The steps that this one has taken in are the newest of those that have left the history.
        let taken_in = old.history.undo.iter().rev();
        let taken_in =
            taken_in.take_while(|gone| new.history.undo.iter().all(|kept| kept.id != gone.id));
        let taken_in: Vec<&StepId> = taken_in.map(|step| &step.id).collect();
        let earlier = self.undoable.iter().filter(|one| taken_in.contains(&&one.step));
        let sent = earlier.flat_map(|one| one.sent.clone()).chain([step]).collect();
        self.undoable.push(SentFor { step: id, sent });
        Some(())
    }

    fn undo(&mut self, undone: &StepId, id: StepId, label: &str, restores: [Character; 2]) {
        let Some(SentFor { sent, .. }) = self.undoable.iter().find(|one| one.step == *undone)
        else {
            return;
        };
        let step =
            SentStep::new(id, None, &Body::Undo(sent.iter().map(|step| step.id.clone()).collect()));
        let (label, restores) = (naming(label, &restores[0]), Some(restores));
        self.outbox.push(Outgoing {
            step,
            label,
            is_hit: false,
            progress: Progress::Unseen,
            restores,
        });
    }

    /// Sends the same plays again, as a new step.
    fn redo(&mut self, redone: &StepId, id: &StepId, label: &str, before: &Character) {
        let Some(SentFor { sent, .. }) = self.undoable.iter_mut().find(|one| one.step == *redone)
        else {
            return;
        };
        let plays = sent.iter().filter_map(|step| match step.body()? {
            Body::Play(plays) => Some(plays),
            Body::Undo(_) => None,
        });
        let cause = sent.last().and_then(|step| step.cause.clone());
        let step = SentStep::new(id.clone(), cause, &Body::Play(plays.flatten().collect()));
        *sent = vec![step.clone()];
        self.send(step, label, before);
    }

    /// Takes in a player's message. The copy has been `shown` until now.
    pub(crate) fn hear(
        &mut self,
        count: u64,
        base: Character,
        outcomes: &[(StepId, Outcome)],
        told: &[Told],
        shown: &Character,
    ) -> Heard {
        (self.heard, self.base) = (count, base);
        let failed = self.outbox.hear(outcomes);
        let news = told.iter().filter(|one| !self.told.contains(&one.step));
        let lines = news.flat_map(Told::lines).collect();
        self.told = told.iter().map(|one| one.step.clone()).collect();
        let notice = |(one, cause): &(Outgoing, Text)| Notice {
            step: one.label.clone(),
            cause: cause.clone(),
        };
        Heard {
            sheet: self.sheet_after(shown),
            lines,
            notices: failed.iter().map(notice).collect(),
            returned: failed.iter().flat_map(|(one, _)| one.step.goods()).collect(),
        }
    }

    /// The copy as it now stands, with what only this device had of it: a portrait, and a foe's defence.
    pub(crate) fn sheet_after(&self, shown: &Character) -> Character {
        let mut sheet = self.outbox.replay(&self.base);
        sheet.set_portrait(shown.profile().look.portrait.clone());
        if let Some(((id, added), (same, known))) = sheet.due_roll().zip(shown.due_roll())
            && id == same
        {
            sheet.adjust_roll(added.or_target_of(known)).ok();
        }
        sheet
    }

    /// Whether its steps were queued by another version of Mettle.
    pub(crate) fn is_outdated(&self) -> bool {
        self.protocol != PROTOCOL
    }

    /// Stops sending its steps, and returns the labels of those that the phone has not told of.
    pub(crate) fn give_up_steps(&mut self) -> Vec<Text> {
        let labels = self.outbox.unsettled().map(|one| one.label.clone()).collect();
        (self.protocol, self.outbox, self.undoable) = (PROTOCOL, Outbox::default(), Vec::new());
        labels
    }
}
