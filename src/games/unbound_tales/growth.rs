//! Victories, Milestones and upgrades (U24).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::{Attribute, Event, Field, Rest, Result, Sheet, Skill, UnboundTalesRefusal};
use crate::dice::MAX_TYPED;
use crate::form::{Form, Section};
use crate::id::{Labelled, SkillId};
use crate::list::{find, find_mut, push};
use crate::rules::abilities::Ability;
use crate::rules::{self, GameSheet, SheetRefusal};
use crate::text::Text;
use crate::util::require;

pub(super) const LAST_LEVEL: i64 = 5;

/// How far a character is toward their next level.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub victories: i64,
    pub milestones: i64,
    /// The upgrades that have been bought at this level.
    pub bought: Vec<UpgradeKind>,
}

/// One of the five upgrades of a level.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum UpgradeKind {
    Attributes,
    #[strum(serialize = "Physical Training")]
    Physical,
    #[strum(serialize = "Class feature")]
    ClassFeature,
    #[strum(serialize = "General feature")]
    GeneralFeature,
    #[strum(serialize = "Skill Training")]
    Skills,
}

/// An upgrade, with what the player has chosen. Each kind uses only its own choices.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Upgrade {
    pub kind: UpgradeKind,
    pub attributes: Vec<Attribute>,
    /// Physical Training gives a Recovery, in place of some stamina.
    pub extra_recovery: bool,
    pub feature: Ability,
    pub skills: Vec<SkillId>,
}

impl Upgrade {
    /// An upgrade of this kind, with nothing chosen yet.
    pub fn of(kind: UpgradeKind) -> Self {
        Self {
            kind,
            attributes: Vec::new(),
            extra_recovery: false,
            feature: Ability::new(kind.label(), "", None),
            skills: Vec::new(),
        }
    }
}

/// Adds to a number, which stays one that could be typed, and reports that.
fn raise(name: Text, number: &mut i64, by: i64, events: &mut EventSink) {
    let (old, new) = (*number, (*number + by).min(MAX_TYPED));
    *number = new;
    if new != old {
        events.shared(rules::Event::Counted { name, old, new });
    }
}

impl Sheet {
    /// What an upgrade costs at this level, in Milestones.
    pub fn upgrade_price(&self) -> i64 {
        self.level + 4
    }

    pub(super) fn earn_victory(&mut self, events: &mut EventSink) {
        raise(Field::Victories.label().into(), &mut self.growth.victories, 1, events);
    }

    /// Turns one Victory into a Milestone at a Short Rest, and all of them at a longer one.
    pub(super) fn bank_victories(&mut self, rest: Rest, events: &mut EventSink) {
        let Growth { victories, milestones, .. } = &mut self.growth;
        let max = if matches!(rest, Rest::Short(_)) { 1 } else { MAX_TYPED };
        let banked = max.min(*victories).min(MAX_TYPED - *milestones);
        raise(Field::Victories.label().into(), victories, -banked, events);
        raise(Field::Milestones.label().into(), milestones, banked, events);
    }

    /// Whether an upgrade can raise this attribute.
    pub(super) fn may_raise(&self, attribute: Attribute) -> bool {
        self.score(attribute) <= self.level
    }

    /// Whether an upgrade can give this skill a rank.
    pub(super) fn may_train(&self, skill: &Skill) -> bool {
        skill.ranks <= self.level
    }

    /// The maximum stamina that raising Body gives.
    pub(super) fn stamina_for_body(&self) -> i64 {
        4 + self.level
    }

    /// The maximum stamina that Physical Training gives.
    pub(super) fn stamina_for_training(&self, extra_recovery: bool) -> i64 {
        self.score(Attribute::Body) + if extra_recovery { 5 } else { 10 }
    }

    /// Refuses an upgrade that has been bought at this level, or cannot be paid for.
    pub(super) fn may_buy(&self, kind: UpgradeKind) -> Result<()> {
        require(!self.growth.bought.contains(&kind), UnboundTalesRefusal::BoughtAlready)?;
        let short = self.upgrade_price() - self.growth.milestones;
        require(short <= 0, UnboundTalesRefusal::TooFewMilestones { short })
    }

    /// Buys an upgrade. The fifth raises the level, once it has taken effect.
    pub(super) fn upgrade(&mut self, upgrade: &Upgrade, events: &mut EventSink) -> Result<()> {
        self.may_buy(upgrade.kind)?;
        events.own(Event::Upgraded(upgrade.kind));
        let price = self.upgrade_price();
        raise(Field::Milestones.label().into(), &mut self.growth.milestones, -price, events);
        match upgrade.kind {
            UpgradeKind::Attributes => self.raise_attributes(&upgrade.attributes, events)?,
            UpgradeKind::Physical => {
                let stamina = self.stamina_for_training(upgrade.extra_recovery);
                self.raise_maxima(stamina, upgrade.extra_recovery.into(), events);
            }
            UpgradeKind::ClassFeature | UpgradeKind::GeneralFeature => {
                self.add_feature(upgrade.feature.clone(), events)?;
            }
            UpgradeKind::Skills => self.train_skills(&upgrade.skills, events)?,
        }
        self.growth.bought.push(upgrade.kind);
        if self.growth.bought.len() == UpgradeKind::VARIANTS.len() && self.level < LAST_LEVEL {
            self.growth.bought.clear();
            raise(Field::Level.label().into(), &mut self.level, 1, events);
        }
        Ok(())
    }

    /// As with any raised maximum, nothing is healed.
    fn raise_maxima(&mut self, stamina: i64, recoveries: i64, events: &mut EventSink) {
        let stamina = stamina.max(1 - self.max_stamina);
        raise(Field::MaxStamina.label().into(), &mut self.max_stamina, stamina, events);
        raise(Field::MaxRecoveries.label().into(), &mut self.max_recoveries, recoveries, events);
    }

    fn raise_attributes(&mut self, picked: &[Attribute], events: &mut EventSink) -> Result<()> {
        require(
            matches!(picked, [one, other] if one != other),
            UnboundTalesRefusal::NeedsTwoAttributes,
        )?;
        for &attribute in picked {
            let name = Text::from(attribute.label());
            require(self.may_raise(attribute), UnboundTalesRefusal::AboveLevel(name.clone()))?;
            raise(name, &mut self.attributes[attribute as usize].score, 1, events);
        }
        if picked.contains(&Attribute::Body) {
            self.raise_maxima(self.stamina_for_body(), 1, events);
        }
        Ok(())
    }

    fn add_feature(&mut self, mut feature: Ability, events: &mut EventSink) -> Result<()> {
        let check = |form: &mut Form| feature.form(&self.glossary(), form);
        Form::check(Section::Features, check).map_err(SheetRefusal::Form)?;
        events.own(Event::FeatureGained(feature.name.clone()));
        let added = push(&mut self.profile.abilities, feature, events.ids());
        Ok(added.map(drop).map_err(SheetRefusal::List)?)
    }

    fn train_skills(&mut self, picked: &[SkillId], events: &mut EventSink) -> Result<()> {
        require(!picked.is_empty(), UnboundTalesRefusal::NeedsASkill)?;
        for (index, id) in picked.iter().enumerate() {
            // A skill that is picked twice still gains one rank.
            if picked[..index].contains(id) {
                continue;
            }
            let skill = find(&self.skills, *id).ok_or(SheetRefusal::NotOnSheet)?;
            require(self.may_train(skill), UnboundTalesRefusal::AboveLevel(skill.name.clone()))?;
            if let Some(skill) = find_mut(&mut self.skills, *id) {
                raise(format!("{} ranks", skill.name).into(), &mut skill.ranks, 1, events);
            }
        }
        Ok(())
    }

    /// Checks a list of upgrades that came from outside.
    pub(super) fn check_growth(&self) -> Result<()> {
        let bought = &self.growth.bought;
        let kinds = UpgradeKind::VARIANTS.iter().filter(|kind| bought.contains(kind)).count();
        require(kinds == bought.len(), UnboundTalesRefusal::BoughtAlready)
    }
}
