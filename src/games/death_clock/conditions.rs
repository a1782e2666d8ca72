//! Conditions (D15 to D17). The built-in ones use the effects that a player's can.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::{
    BuiltInSkill, BuiltInType, DeathClockRefusal, Disfavored, Event, Pool, Result, Sheet, Term,
};
use crate::dice::Roll;
use crate::form::{Form, Section};
use crate::id::ConditionId;
use crate::list::entry;
use crate::rules::abilities::Usable;
use crate::rules::combat::{Badge, DamageRoll, DamageType, Duration, GameCondition};
use crate::rules::procedures::{Gain, find_condition, gain_condition, remove_condition};
use crate::rules::{Ledger, SheetRefusal};
use crate::text::Text;
use crate::util::require;

/// The heading that the rules put a condition under (D15).
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum Category {
    SensoryRestriction,
    MobilityRestriction,
    ActionDenial,
    DamageOverTime,
    MentalState,
    #[default]
    Narrative,
}

/// What a condition does to the movement rate.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Movement {
    #[default]
    Unchanged,
    Halved,
    Stopped,
}

/// Damage that falls as turns start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OverTime {
    pub roll: DamageRoll,
    /// It falls once in this many turns.
    pub every: i64,
    /// The turns that have started since it last fell.
    pub waited: i64,
}

impl OverTime {
    /// One die of damage, which falls once in `every` turns.
    pub(super) fn new(sides: i64, damage_type: Option<DamageType>, every: i64) -> Self {
        Self { roll: DamageRoll::new(Roll::of(1, sides), damage_type), every, waited: 0 }
    }
}

/// A condition, with all its effects.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub id: ConditionId,
    pub name: Text,
    pub category: Category,
    pub duration: Duration,
    /// The turn ends for which a trade still holds it off (D18).
    pub traded: i64,
    /// Only time or magic ends it.
    pub stubborn: bool,
    pub disfavor_all: bool,
    pub disfavor_on: Vec<Disfavored>,
    pub movement: Movement,
    pub denies_actions: bool,
    pub damage: Option<OverTime>,
    pub locks_pool: Option<Pool>,
    /// The name of an ability that cannot be used.
    pub locks_ability: Option<Text>,
    /// Which one that is, once the sheet has had exactly one of that name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked: Option<Usable>,
    pub reminder: Option<Text>,
}
entry!(Condition, ConditionId);

fn stubborn(name: &str, category: Category) -> Condition {
    Condition { name: name.into(), category, stubborn: true, ..Condition::default() }
}

fn harmful(name: &str, damage: OverTime) -> Condition {
    Condition { damage: Some(damage), ..stubborn(name, Category::DamageOverTime) }
}

/// The conditions that the rules list, with each category together.
pub fn catalogue() -> Vec<Condition> {
    use BuiltInSkill::{Awareness, Melee, Ranged, SpotHidden};
    let sense = |name, skills: &[BuiltInSkill]| Condition {
        disfavor_on: skills.iter().copied().map(Disfavored::BuiltIn).collect(),
        ..stubborn(name, Category::SensoryRestriction)
    };
    let slowing =
        |name, movement| Condition { movement, ..stubborn(name, Category::MobilityRestriction) };
    let denial =
        |name| Condition { denies_actions: true, ..stubborn(name, Category::ActionDenial) };
    let by_action = |condition| Condition { stubborn: false, ..condition };
    let fire = DamageType::built_in(BuiltInType::Fire);
    vec![
        sense("Blinded", &[Awareness, SpotHidden, Melee, Ranged]),
        sense("Deafened", &[Awareness]),
        by_action(slowing("Bound", Movement::Stopped)),
        by_action(slowing("Prone", Movement::Halved)),
        slowing("Hamstringed", Movement::Stopped),
        denial("Stunned"),
        denial("Paralyzed"),
        by_action(harmful("Bleeding", OverTime::new(4, None, 1))),
        by_action(harmful("Burning", OverTime::new(6, Some(fire), 1))),
        Condition { disfavor_all: true, ..stubborn("Fearful", Category::MentalState) },
        Condition {
            reminder: Some("You favour your charmer".into()),
            ..stubborn("Charmed", Category::MentalState)
        },
        Condition { locks_pool: Some(Pool::Wp), ..stubborn("Drained", Category::Narrative) },
    ]
}

impl Condition {
    pub(super) fn poison() -> Self {
        harmful("Poison", OverTime::new(4, DamageType::named("Poison"), 2))
    }

    /// Starting points for a player's own.
    pub(super) fn templates() -> Vec<Self> {
        let athletics = vec![Disfavored::BuiltIn(BuiltInSkill::Athletics)];
        vec![
            Self { name: "New condition".into(), ..Self::default() },
            Self::poison(),
            Self { disfavor_on: athletics, ..harmful("Disease", OverTime::new(4, None, 10)) },
            Self {
                locks_pool: Some(Pool::Sp),
                ..harmful("Starvation", OverTime::new(2, None, 10))
            },
            harmful("Deadly climate", OverTime::new(6, DamageType::named("Cold"), 3)),
        ]
    }

    /// Whether no trade holds it off.
    pub(super) fn is_in_force(&self) -> bool {
        self.traded == 0
    }
}

impl GameCondition for Condition {
    fn badge(&self) -> Badge {
        let (name, turns) = (self.name.clone(), self.duration.turns);
        Badge { name, dice: None, level: None, turns, ignored: !self.is_in_force() }
    }

    fn duration_mut(&mut self) -> &mut Duration {
        &mut self.duration
    }

    fn reminder(&self) -> Option<&Text> {
        self.reminder.as_ref().filter(|_| self.is_in_force())
    }

    fn harms(&self) -> bool {
        self.damage.is_some()
    }

    fn is_applied(&self) -> bool {
        let disfavors = self.disfavor_all || !self.disfavor_on.is_empty();
        let locks = self.locks_pool.is_some() || self.locks_ability.is_some();
        let hinders = self.denies_actions || self.movement != Movement::Unchanged;
        self.harms() || disfavors || locks || hinders
    }

    fn absorb(&mut self, _: &Self) {}

    /// Damage that is traded away keeps its rhythm, and only does not fall.
    fn start_turn(&mut self) -> Option<DamageRoll> {
        let in_force = self.is_in_force();
        let damage = self.damage.as_mut()?;
        damage.waited += 1;
        if damage.waited < damage.every {
            return None;
        }
        damage.waited = 0;
        in_force.then(|| damage.roll.clone())
    }

    fn end_turn(&mut self) -> bool {
        let returns = self.traded == 1;
        self.traded = (self.traded - 1).max(0);
        returns
    }
}

impl Sheet {
    /// The conditions that no trade holds off.
    pub(super) fn in_force(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| condition.is_in_force())
    }

    /// The movement rate, after conditions (D11).
    pub fn movement_rate(&self) -> Ledger<Term> {
        let (mut ledger, mut rate) = (Ledger::new("Movement"), self.movement);
        ledger.show(Term::Base, rate);
        for condition in self.in_force() {
            let left = match condition.movement {
                _ if condition.denies_actions => 0,
                Movement::Unchanged => rate,
                Movement::Halved => rate / 2,
                Movement::Stopped => 0,
            };
            ledger.add(Term::Named(condition.name.clone()), left - rate);
            rate = left;
        }
        ledger
    }

    pub(super) fn gain(&mut self, mut new: Condition, events: &mut EventSink) -> Result<()> {
        let names = self.skill_names();
        Form::check(Section::Conditions, |form| new.form(&self.skills, &names, &[], form))
            .map_err(SheetRefusal::Form)?;
        new.traded = 0;
        // It may come from another sheet, where the same id is something else.
        new.locked =
            new.locked.filter(|&locked| self.profile.name_of(locked) == new.locks_ability.as_ref());
        if let Gain::Again(badge) = gain_condition(self, new, events)? {
            events.own(Event::Renewed(badge));
        }
        Ok(())
    }

    /// Ends a condition by spending the action on it (D16).
    pub(super) fn remove_by_action(
        &mut self,
        id: ConditionId,
        events: &mut EventSink,
    ) -> Result<()> {
        let condition = find_condition(self, id)?;
        require(!condition.stubborn, DeathClockRefusal::Stubborn(condition.name.clone()))?;
        self.may_act()?;
        remove_condition(self, id, events)?;
        self.spend_action(events)
    }
}
