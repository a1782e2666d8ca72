//! What happened to a character of any game, in one step.

use std::rc::Rc;

use super::editing::SideEffects;
use super::{Action, Title};
use crate::form::Edited;
use crate::games::{death_clock, unbound_tales};
use crate::id::IdSource;
use crate::rules::abilities::{Aim, Delivery, Payment};
use crate::rules::combat::{DamageRoll, Part};
use crate::rules::rolls::{Answer, RollResult};
use crate::rules::{self, EventSink, Fate, GameEvent, Ledger, Sentence, Wording};
use crate::text::{Text, join, join_some};

/// One thing that happened. It holds figures, and has words only when [`Wording`] is asked.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Event {
    /// Something that can happen in every game.
    Shared(rules::Event),
    /// Something that only happens in Unbound Tales.
    #[from]
    UnboundTales(unbound_tales::Event),
    /// Something that only happens in Death Clock.
    #[from]
    DeathClock(death_clock::Event),
    /// The GM let the character off a roll that the rules called for.
    Waived(Title),
    /// The player put away a roll that they had opened.
    Cancelled(Title),
    /// The player put away an ability's dice, after the roll with which it was paid for.
    Abandoned(Title),
    /// A roll that no rule called for.
    Rolled { roll: DamageRoll, answer: Answer },
    /// An edit of the sheet, with the figures that it changed.
    Edited { edited: Box<Edited>, side_effects: SideEffects },
    /// The rolls that are now due must bring this fate, however the dice fall.
    Doomed(Fate),
    /// The roll that follows is made against the target of this name.
    Attacks(Text),
    /// The aid that follows is from the healer of this name.
    TendedBy(Text),
    /// An attack's damage, for a target who is in the same encounter.
    Deals(Rc<Event>),
    /// A healer's `roll`, for a patient who is in the same encounter.
    Tended { patient: Text, roll: Rc<Event> },
    /// An ability's `effect`, for a target who is in the same encounter.
    Aimed { target: Text, effect: Rc<Event> },
    /// An ability was used on targets who are in the same encounter, and nothing has landed yet.
    UsedOn { ability: Text, targets: Text },
    /// Another's ability, whose roll came to this `total`, met this character's defence.
    Defended { ability: Text, total: i64, defence: (Text, i64), is_hit: bool },
}

/// Evaluates an `Option` on a game's own event. Any other event gives `None`.
macro_rules! with_own {
    ($any:expr, $event:ident => $body:expr) => {
        match $any {
            Event::UnboundTales($event) => $body,
            Event::DeathClock($event) => $body,
            Event::Shared(_)
            | Event::Waived(_)
            | Event::Cancelled(_)
            | Event::Abandoned(_)
            | Event::Rolled { .. }
            | Event::Edited { .. }
            | Event::Doomed(_)
            | Event::Attacks(_)
            | Event::TendedBy(_)
            | Event::Deals(_)
            | Event::Tended { .. }
            | Event::Aimed { .. }
            | Event::UsedOn { .. }
            | Event::Defended { .. } => None,
        }
    };
}

impl Event {
    /// How much damage got through, if the event is a hit.
    pub fn damage(&self) -> Option<i64> {
        with_own!(self, event => event.damage().map(Ledger::total))
    }

    /// The condition's name, if the event is the roll of its damage.
    pub(crate) fn harming_condition(&self) -> Option<&Text> {
        match self {
            Self::UnboundTales(unbound_tales::Event::Suffered { condition, .. })
            | Self::DeathClock(death_clock::Event::Suffered { condition, .. }) => Some(condition),
            _ => None,
        }
    }

    /// Whether it is an attack's roll to hit.
    pub fn is_roll_to_hit(&self) -> bool {
        with_own!(self, event => Some(event.is_roll_to_hit())) == Some(true)
    }

    pub(super) fn predicts_turn_roll(&self) -> bool {
        with_own!(self, event => Some(event.predicts_turn_roll())) == Some(true)
    }

    /// What the target of an attack must take, if the event is its damage.
    pub fn for_target(&self) -> Option<Action> {
        with_own!(self, event => event.for_target().map(Action::from))
    }

    /// Whether it is the damage that an attack deals though it missed.
    pub(crate) fn is_damage_of_a_miss(&self) -> bool {
        matches!(self, Self::UnboundTales(unbound_tales::Event::Dealt { hit, .. }) if hit.non_lethal)
    }

    /// What the patient gets, if the event is a healer's roll.
    pub fn for_patient(&self, payment: Payment) -> Option<Action> {
        with_own!(self, event => event.for_patient(payment).map(Action::from))
    }

    /// What an ability gives its targets, if the event is that.
    pub fn delivery_to_others(&self) -> Option<&Delivery> {
        let Self::Shared(rules::Event::Delivered(delivery)) = self else { return None };
        (delivery.aim == Aim::Other).then_some(delivery)
    }

    /// Its sentence after some `words`, for an encounter that needs nothing read out.
    fn introduced(&self, words: &str) -> Option<Sentence> {
        let sentence = self.sentence()?;
        Some(Sentence { text: format!("{words} {}", sentence.text), aloud: false, ..sentence })
    }

    /// Whether it is a death or a foe's fall, or makes one certain.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::Shared(rules::Event::Fell(_)) | Self::Doomed(_))
    }
}

impl Wording for Event {
    fn sentence(&self) -> Option<Sentence> {
        match self {
            Self::Shared(event) => event.sentence(),
            Self::UnboundTales(event) => {
                Some(Sentence { roll: event.roll_result(), ..event.sentence()? })
            }
            Self::DeathClock(event) => {
                Some(Sentence { roll: event.roll_result(), ..event.sentence()? })
            }
            Self::Waived(title) => Some(Sentence::new(format!("The GM waives it: {title}"))),
            Self::Cancelled(title) => Some(Sentence::new(format!("Cancelled: {title}"))),
            Self::Abandoned(title) => {
                Some(Sentence::new(format!("Cancelled: {title}. Its cost stays paid")))
            }
            Self::Rolled { roll, answer } => {
                let result = RollResult::of_amount(roll, roll, answer, rolled(roll, answer));
                let sentence = Sentence::new(format!("Rolled {}", result.result)).with_roll(result);
                Some(sentence.with_math(format!("{answer}. {roll}")).read_aloud())
            }
            Self::Edited { edited, side_effects } => {
                let sum = edited.sum.as_ref().map(ToString::to_string);
                let cleared = (!edited.cleared.is_empty()).then(|| {
                    format!("Cleared, until this is undone: {}", join(&edited.cleared, ", "))
                });
                let math = join_some([sum, cleared, side_effects.words()], "; ");
                Some(Sentence { math, ..Sentence::new(edited.to_string()) })
            }
            Self::Doomed(_) => None,
            Self::Attacks(target) => Some(Sentence::new(format!("Attacks {target}"))),
            Self::TendedBy(healer) => Some(Sentence::new(format!("Tended by {healer}"))),
            Self::Deals(damage) => damage.introduced("Deals"),
            // The patient is in this encounter, so there is nothing to read out.
            Self::Tended { patient, roll } => Some(Sentence {
                text: format!("Tends {patient}. Rolled {}", roll.brief()?),
                aloud: false,
                ..roll.sentence()?
            }),
            Self::Aimed { target, effect } => effect.introduced(&format!("On {target}:")),
            Self::UsedOn { ability, targets } => {
                Some(Sentence::new(format!("Used {ability} on {targets}")))
            }
            Self::Defended { ability, total, defence: (name, number), is_hit } => {
                let verb = if *is_hit { "hits" } else { "misses" };
                Some(Sentence::new(format!("{ability} {verb}: {total} against {name} {number}")))
            }
        }
    }

    fn brief(&self) -> Option<String> {
        match self {
            Self::Shared(event) => event.brief(),
            Self::UnboundTales(event) => event.brief(),
            Self::DeathClock(event) => event.brief(),
            Self::Rolled { roll, answer } => Some(rolled(roll, answer)),
            Self::Doomed(fate) => Some(fate.warning().into()),
            Self::Tended { roll, .. } | Self::Deals(roll) => roll.brief(),
            Self::Waived(_)
            | Self::Cancelled(_)
            | Self::Abandoned(_)
            | Self::Edited { .. }
            | Self::Attacks(_)
            | Self::TendedBy(_)
            | Self::Aimed { .. }
            | Self::UsedOn { .. }
            | Self::Defended { .. } => None,
        }
    }
}

/// A plain total, which may be under 0, or else each part of the damage with its dice.
fn rolled(roll: &DamageRoll, answer: &Answer) -> String {
    match roll.parts() {
        [(_, None)] => join(roll.totals(answer), ""),
        _ => join(roll.rolled(answer).iter().map(Part::with_dice), " + "),
    }
}

/// The events of one step, in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Events {
    pub list: Vec<Event>,
    /// For whatever the step adds to the sheet.
    pub ids: IdSource,
}

impl From<Event> for Events {
    fn from(event: Event) -> Self {
        Self { list: vec![event], ..Self::default() }
    }
}

impl<Own: Into<Event>> EventSink<Own> for Events {
    fn own(&mut self, event: Own) {
        self.list.push(event.into());
    }

    fn shared(&mut self, event: rules::Event) {
        self.list.push(Event::Shared(event));
    }

    fn ids(&mut self) -> &mut IdSource {
        &mut self.ids
    }
}

impl Events {
    /// A step in which nothing has happened yet.
    pub fn new(ids: IdSource) -> Self {
        Self { list: Vec::new(), ids }
    }

    /// Whether anyone dies or drops of it, or is sure to.
    pub fn fatal(&self) -> bool {
        self.list.iter().any(Event::is_fatal)
    }

    /// The ledger of the first hit, in words.
    pub fn damage(&self) -> Option<Ledger> {
        self.list.iter().find_map(|any| with_own!(any, event => event.damage().map(Ledger::worded)))
    }

    /// What the log would say of it, one sentence at a time.
    pub fn sentences(&self) -> impl Iterator<Item = Sentence> {
        self.list.iter().filter_map(Wording::sentence)
    }

    /// Everything that the step costs or sets off, in a few words.
    pub fn cost(&self) -> Option<String> {
        let worth_saying: Vec<_> = self.list.iter().filter(|one| one.brief().is_some()).collect();
        let runs = worth_saying.chunk_by(|one, next| {
            counted(one).zip(counted(next)).is_some_and(|(one, next)| one.0 == next.0)
        });
        join_some(runs.map(brief_of_run), ", ")
    }
}

/// The name of a counter, and its values before and after, if the event changes one.
fn counted(event: &Event) -> Option<(&Text, i64, i64)> {
    let Event::Shared(rules::Event::Counted { name, old, new }) = event else { return None };
    Some((name, *old, *new))
}

/// One event in a few words, or what several changes to one counter come to.
fn brief_of_run(run: &[&Event]) -> Option<String> {
    let [first, .., last] = run else { return run.first()?.brief() };
    let ((name, old, _), (.., new)) = (counted(first)?, counted(last)?);
    rules::Event::Counted { name: name.clone(), old, new }.brief().filter(|_| old != new)
}
