//! Conditions and hazards (U14 to U16). The built-in ones use the effects that a player's can.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::{Attribute, BuiltInType, Event, Hit, Result, RollKey, Sheet, UnboundTalesRefusal};
use crate::dice::{MAX_TYPED, Roll};
use crate::form::{Form, Section};
use crate::id::ConditionId;
use crate::list::{entry, find_mut};
use crate::rules::SheetRefusal;
use crate::rules::combat::{Badge, DamageRoll, Duration, GameCondition};
use crate::rules::procedures::{Gain, find_condition, gain_condition, remove_condition};
use crate::rules::rolls::Answer;
use crate::text::Text;
use crate::util::require;

/// What shakes a condition off (U15).
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Save {
    /// With the level as the bonus, and only as an action.
    Level,
    Attribute(Attribute),
}

/// When a condition's damage falls.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub enum Timing {
    /// When gained and each turn, and dice that show 1 are gone (U14).
    #[strum(serialize = "Ongoing dice")]
    Ongoing,
    #[strum(serialize = "Each turn")]
    EachTurn,
    #[strum(serialize = "On demand")]
    OnDemand,
}

/// The damage that a condition deals.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub timing: Timing,
    pub roll: DamageRoll,
}

/// A condition or a hazard, with all its effects.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub id: ConditionId,
    pub name: Text,
    pub duration: Duration,
    pub save: Option<Save>,
    pub harm: Option<Harm>,
    /// For a condition whose levels add up, and are shaken off for a Recovery each.
    pub levels: Option<i64>,
    /// What comes off checks and saves, for each level.
    pub penalty: i64,
    pub slights_attacks: bool,
    pub slights_checks: bool,
    pub slights_body_saves: bool,
    /// The most that Speed can be.
    pub speed: Option<i64>,
    /// It allows no action but breaking free.
    pub pinned: bool,
    pub reminder: Option<Text>,
}
entry!(Condition, ConditionId);

fn named(name: &str) -> Condition {
    Condition { name: name.into(), ..Condition::default() }
}

/// The conditions that the rules list.
pub fn catalogue() -> Vec<Condition> {
    use Attribute::{Body, Charisma, Dexterity};
    use BuiltInType::{Heat, Poison, Slashing};
    let saved =
        |name, attribute| Condition { save: Some(Save::Attribute(attribute)), ..named(name) };
    let ongoing = |damage_type: BuiltInType| {
        Some(Harm { timing: Timing::Ongoing, roll: damage_type.dealt_by(Roll::of(1, 6)) })
    };
    vec![
        Condition { harm: ongoing(Slashing), save: Some(Save::Level), ..named("Ongoing") },
        Condition { harm: ongoing(Heat), ..saved("Burning", Dexterity) },
        Condition { harm: ongoing(Poison), slights_body_saves: true, ..saved("Poisoned", Body) },
        Condition { levels: Some(1), penalty: 2, ..saved("Fatigued", Body) },
        Condition::prone(),
        Condition { speed: Some(0), ..named("Grappled") },
        Condition { speed: Some(0), pinned: true, ..named("Pinned") },
        Condition { slights_attacks: true, ..saved("Panicked", Charisma) },
        saved("Blinded", Body),
        saved("Dazed", Charisma),
        named("Charmed"),
        named("Dazzled"),
        named("Frightened"),
        named("Hungry"),
        named("Slowed"),
        named("Stunned"),
    ]
}

impl Condition {
    pub(super) fn prone() -> Self {
        Self { slights_attacks: true, speed: Some(1), ..named("Prone") }
    }

    /// Starting points for a player's own.
    pub(super) fn templates() -> Vec<Self> {
        let hazard = |name, timing, roll| Self { harm: Some(Harm { timing, roll }), ..named(name) };
        let untyped = |sides| DamageRoll::new(Roll::of(1, sides), None);
        vec![
            named("New condition"),
            hazard("Slow poison", Timing::EachTurn, BuiltInType::Poison.dealt_by(Roll::of(1, 4))),
            hazard("Disease", Timing::OnDemand, untyped(6)),
            hazard("Starvation", Timing::OnDemand, untyped(4)),
            hazard("Deadly climate", Timing::OnDemand, BuiltInType::Cold.dealt_by(Roll::of(1, 8))),
        ]
    }

    /// The count and sides of its ongoing dice, if it has any (U14).
    pub fn ongoing(&self) -> Option<(i64, i64)> {
        let harm = self.harm.as_ref().filter(|harm| harm.timing == Timing::Ongoing)?;
        harm.roll.first_roll().as_dice()
    }
}

impl GameCondition for Condition {
    fn badge(&self) -> Badge {
        Badge {
            name: self.name.clone(),
            dice: self.harm.as_ref().map(|harm| harm.roll.clone()),
            level: self.levels,
            turns: self.duration.turns,
            ignored: false,
        }
    }

    fn duration_mut(&mut self) -> &mut Duration {
        &mut self.duration
    }

    fn reminder(&self) -> Option<&Text> {
        self.reminder.as_ref()
    }

    fn harms(&self) -> bool {
        self.harm.is_some()
    }

    fn is_applied(&self) -> bool {
        let slights = self.slights_attacks || self.slights_checks || self.slights_body_saves;
        self.harms() || self.penalty > 0 || slights || self.speed.is_some() || self.pinned
    }

    fn absorb(&mut self, second: &Self) {
        self.levels = self.levels.map(|held| (held + second.levels.unwrap_or(0)).min(MAX_TYPED));
    }

    fn start_turn(&mut self) -> Option<DamageRoll> {
        let harm = self.harm.as_ref().filter(|harm| harm.timing != Timing::OnDemand)?;
        Some(harm.roll.clone())
    }

    fn end_turn(&mut self) -> bool {
        false
    }
}

impl Sheet {
    /// Gains a condition. Ongoing damage is rolled at once (U14).
    pub(super) fn gain(&mut self, mut new: Condition, events: &mut EventSink) -> Result<()> {
        Form::check(Section::Conditions, |form| new.form(&[], form)).map_err(SheetRefusal::Form)?;
        let rolls_now = new.ongoing().is_some();
        match gain_condition(self, new, events)? {
            Gain::Again(badge) => events.own(Event::ConditionChanged(badge)),
            Gain::New(id) if rolls_now => self.due.push_last(RollKey::Harm(id)),
            Gain::New(_) => {}
        }
        Ok(())
    }

    /// Takes dice from ongoing damage, and with the last one ends it. Any other condition ends.
    fn lose_dice(&mut self, id: ConditionId, lost: i64, events: &mut EventSink) -> Result<()> {
        if let Some(condition) = find_mut(&mut self.conditions, id)
            && let Some((dice, sides)) = condition.ongoing().filter(|&(dice, _)| dice > lost)
            && let Some(Harm { roll, .. }) = &mut condition.harm
        {
            *roll = DamageRoll::new(Roll::of(dice - lost, sides), roll.first_type().cloned());
            let (condition, left) = (condition.name.clone(), roll.clone());
            events.own(Event::LostDice { condition, lost, left });
            return Ok(());
        }
        Ok(remove_condition(self, id, events)?)
    }

    /// Takes the damage that was rolled for a condition (U14, U16).
    pub(super) fn suffer(
        &mut self,
        id: ConditionId,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        let condition = find_condition(self, id)?;
        let roll = &condition.harm.as_ref().ok_or(UnboundTalesRefusal::Harmless)?.roll;
        let is_ongoing = condition.ongoing().is_some();
        let ones = match &answer {
            Answer::Faces(faces, _) if is_ongoing => faces.iter().filter(|&&f| f == 1).count(),
            _ => 0,
        };
        let mut hit = Hit { parts: roll.rolled(&answer), ..Hit::default() };
        // Ongoing damage passes armour (U2). The log says so only where armour would have helped.
        hit.ignore.armour = is_ongoing
            && self.armour.worn().is_some_and(|armour| armour.resists(roll.first_type()) > 0);
        let (condition, parts) = (condition.name.clone(), hit.parts.clone());
        events.own(Event::Suffered { condition, parts, answer });
        self.take_hit(&hit, events)?;
        if ones > 0 { self.lose_dice(id, ones as i64, events) } else { Ok(()) }
    }

    /// Refuses a save against this condition if it cannot be tried now (U15).
    pub(super) fn may_shake_off(&self, id: ConditionId) -> Result<()> {
        let condition = find_condition(self, id)?;
        let save = condition.save.ok_or(UnboundTalesRefusal::NoSave)?;
        require(self.turn.open, UnboundTalesRefusal::ShakeOffNeedsTurn)?;
        require(
            condition.levels.is_none() || self.recoveries > 0,
            UnboundTalesRefusal::ShakeOffNeedsRecovery,
        )?;
        if save == Save::Level { self.may_act() } else { Ok(()) }
    }

    /// Takes a die, a level or the whole condition away, after a successful save (U15).
    pub(super) fn shake_off(&mut self, id: ConditionId, events: &mut EventSink) -> Result<()> {
        let Some(levels) = find_condition(self, id)?.levels else {
            return self.lose_dice(id, 1, events);
        };
        self.spend_recovery(events)?;
        match find_mut(&mut self.conditions, id) {
            Some(condition) if levels > 1 => {
                condition.levels = Some(levels - 1);
                events.own(Event::ConditionChanged(condition.badge()));
                Ok(())
            }
            _ => Ok(remove_condition(self, id, events)?),
        }
    }

    /// The ongoing damage that is held.
    pub(super) fn ongoing(&self) -> Vec<Badge> {
        let ongoing = self.conditions.iter().filter(|condition| condition.ongoing().is_some());
        ongoing.map(GameCondition::badge).collect()
    }
}
