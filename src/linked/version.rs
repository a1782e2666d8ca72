//! Which steps a copy of a document has had, and those that it keeps for devices that may lack them.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::mark::{DeviceId, Mark};
use super::notices::Notices;
use crate::id::StepId;
use crate::role::PROTOCOL;
use crate::text::Text;
use crate::util::is_default;

/// The most bytes of steps that a document keeps. Past that, the oldest fifth is forgotten.
const MAX_KEPT_BYTES: usize = 250_000;
/// Beyond any date, and with room left for every step.
const MAX_CLOCK: u64 = 1 << 63;
/// About what a kept step takes beside its deed.
const STEP_BYTES: usize = 80;

/// A step that some device may lack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KeptStep {
    pub mark: Mark,
    /// It takes the place of its device's steps from this clock on, as a keystroke does of the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<u64>,
    /// The same on every device that takes the step for one cause, such as a hit from the GM.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<StepId>,
    /// How to take it again. It stays text, so that one which a later Mettle cannot read spoils nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deed: Option<Text>,
    /// It joined, hosted or left a live table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes_table: bool,
    /// It put the document in the bin, or brought it back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves_bin: bool,
}

impl KeptStep {
    fn covers(&self, mark: Mark) -> bool {
        let Mark(clock, device) = self.mark;
        device == mark.device() && (self.since.unwrap_or(clock)..=clock).contains(&mark.clock())
    }

    /// Whether it only notes what a live table has said.
    fn is_bookkeeping(&self) -> bool {
        self.id.is_none() && self.deed.is_none() && !self.changes_table && !self.moves_bin
    }

    fn bytes(&self) -> usize {
        STEP_BYTES + self.deed.as_deref().map_or(0, str::len)
    }
}

/// The version that every device was last known to have.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Agreed {
    pub tip: Mark,
    /// The checksums of its parts, which need not be sent again.
    pub parts: BTreeSet<u64>,
}

/// What stays of a document that was erased for good.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Erasure {
    origins: BTreeSet<u64>,
    /// Each device's latest step that it had.
    latest: Vec<Mark>,
}

/// Where one copy of a document stands among those on a person's devices.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Version {
    /// Its latest step or merge. Two copies with one tip are the same.
    pub tip: Mark,
    /// One for each way by which the document came to be linked. They tell it from a later import.
    origins: BTreeSet<u64>,
    /// For each device, the latest of its steps that the copy has had and no longer keeps.
    forgotten: Vec<Mark>,
    /// The protocol under which the `steps` were taken.
    protocol: u64,
    /// In the order in which they were taken on this copy.
    steps: Vec<Arc<KeptStep>>,
    /// The steps that did not land when two copies were merged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notices: Notices,
    /// The device that has this copy. Like `agreed`, it is not sent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub device: DeviceId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agreed: Option<Agreed>,
}

/// Adds a mark to a list of each device's latest.
fn note_latest(latest: &mut Vec<Mark>, mark: Mark) {
    match latest.iter_mut().find(|other| other.device() == mark.device()) {
        Some(other) => *other = mark.max(*other),
        None => latest.push(mark),
    }
}

fn is_within(latest: &[Mark], mark: Mark) -> bool {
    latest.iter().any(|other| other.device() == mark.device() && *other >= mark)
}

impl Version {
    /// For a document whose past no other device is known to have.
    pub fn new(origin: u64, clock: u64, device: DeviceId) -> Self {
        let tip = Mark(clock, device);
        Self {
            tip,
            origins: [origin].into(),
            forgotten: vec![tip],
            protocol: PROTOCOL,
            steps: Vec::new(),
            notices: Notices::default(),
            device,
            agreed: None,
        }
    }

    /// Checks one that came from another device.
    pub fn is_sound(&self) -> bool {
        let marks = self.steps.iter().map(|step| step.mark).chain(self.forgotten.iter().copied());
        marks.chain([self.tip]).all(|mark| mark.clock() <= MAX_CLOCK)
            && self.steps.iter().map(|step| step.bytes()).sum::<usize>() <= MAX_KEPT_BYTES
            && self.forgotten.len().max(self.origins.len()) <= MAX_KEPT_BYTES / STEP_BYTES
    }

    /// As it is sent.
    pub fn shared(&self) -> Self {
        Self { device: DeviceId::default(), agreed: None, ..self.clone() }
    }

    /// Whether the copy has had the step, or is or goes on from the copy, that has this mark.
    pub fn has(&self, mark: Mark) -> bool {
        self.tip == mark
            || is_within(&self.forgotten, mark)
            || self.steps.iter().any(|step| step.covers(mark))
    }

    /// Whether it has had every step that the other has.
    pub fn includes(&self, other: &Self) -> bool {
        self.has_forgotten_by(other) && other.steps.iter().all(|step| self.has(step.mark))
    }

    fn has_forgotten_by(&self, other: &Self) -> bool {
        other.forgotten.iter().all(|&mark| self.has(mark))
    }

    /// Whether it keeps every step of its own that the other lacks, in a form that can be replayed.
    pub(super) fn can_be_replayed_on(&self, other: &Self) -> bool {
        self.protocol == PROTOCOL && other.has_forgotten_by(self)
    }

    pub fn keeps_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The steps that it keeps and the other lacks.
    pub(super) fn steps_beyond<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = &'a KeptStep> {
        self.steps.iter().map(|step| &**step).filter(|step| !other.has(step.mark))
    }

    pub(super) fn keeps_step(&self, id: &StepId) -> bool {
        self.steps.iter().any(|step| step.deed.is_some() && step.id.as_ref() == Some(id))
    }

    pub(super) fn add(&mut self, mut step: KeptStep) {
        if self.protocol != PROTOCOL {
            self.forget_steps();
        }
        let is_same_run = |last: &mut Arc<KeptStep>| {
            last.is_bookkeeping() && step.is_bookkeeping() && last.mark.device() == self.device
        };
        if let Some(last) = self.steps.pop_if(is_same_run) {
            step.since = Some(last.since.unwrap_or(last.mark.clock()));
        }
        self.tip = step.mark;
        self.steps.push(step.into());
        self.keep_within_limit();
    }

    /// Adds a step that has nothing to replay, so that this copy outranks all that it has heard of.
    pub fn advance(&mut self, clock: u64) {
        let mark = Mark(clock, self.device);
        let (since, id, deed, changes_table, moves_bin) = Default::default();
        self.add(KeptStep { mark, since, id, deed, changes_table, moves_bin });
    }

    fn keep_within_limit(&mut self) {
        let mut bytes: usize = self.steps.iter().map(|step| step.bytes()).sum();
        // Many go at once, since the parts in which the rest are sent then change.
        let limit = if bytes > MAX_KEPT_BYTES { MAX_KEPT_BYTES / 5 * 4 } else { bytes };
        while bytes > limit {
            let oldest = self.steps.remove(0);
            bytes -= oldest.bytes();
            note_latest(&mut self.forgotten, oldest.mark);
        }
    }

    pub fn forget_steps(&mut self) {
        for step in std::mem::take(&mut self.steps) {
            note_latest(&mut self.forgotten, step.mark);
        }
        self.protocol = PROTOCOL;
    }

    /// Counts all of the other's steps as had, after its own.
    pub(super) fn absorb(&mut self, other: &Self) {
        let steps: Vec<_> =
            other.steps.iter().filter(|step| !self.has(step.mark)).cloned().collect();
        for &mark in &other.forgotten {
            if !self.has(mark) {
                note_latest(&mut self.forgotten, mark);
            }
        }
        self.steps.extend(steps);
        if (self.protocol, other.protocol) != (PROTOCOL, PROTOCOL) {
            self.forget_steps();
        }
        self.keep_within_limit();
        self.origins.extend(&other.origins);
        self.notices.absorb(&other.notices);
    }

    pub fn erasure(&self) -> Erasure {
        let mut all = self.clone();
        all.forget_steps();
        Erasure { origins: all.origins, latest: all.forgotten }
    }

    pub fn is_erased_by(&self, erasure: &Erasure) -> bool {
        !self.origins.is_disjoint(&erasure.origins)
    }

    /// Whether it has had play or edits that the erased copy never had.
    pub fn has_more_than(&self, erasure: &Erasure) -> bool {
        let played = self.steps.iter().filter(|step| step.deed.is_some()).map(|step| step.mark);
        played.chain(self.forgotten.iter().copied()).any(|mark| !is_within(&erasure.latest, mark))
    }
}
