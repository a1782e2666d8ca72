//! What using an ability or an item takes, and what it does to whom (C3).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Aim, CostSource, Effect, EffectKind, Formula, Payment, Uses};
use crate::id::SkillId;
use crate::text::Text;
use crate::util::is_default;

/// What using an ability or an item takes and does. The cost comes first, and then the roll.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<(i64, CostSource)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<Uses>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<SkillId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Against,
    #[serde(default, skip_serializing_if = "is_default")]
    pub half_on_miss: bool,
    /// The most targets that it reaches. `None` leaves that to whoever uses it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<(Effect, Recipient)>,
}

/// What a skill roll must reach, in a game where it is not simply rolled under the skill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Against {
    /// A target number. With none, the GM names one for each use.
    Number(Option<i64>),
    /// Each target's defence of this name.
    Defence(Text),
}

impl Default for Against {
    fn default() -> Self {
        Self::Number(None)
    }
}

/// Who an effect is written for.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Recipient {
    #[strum(serialize = "Its targets")]
    Targets,
    #[strum(serialize = "Me")]
    User,
}

impl Power {
    /// One that has this effect on one target, and neither a cost nor a roll.
    pub fn on_target(effect: Effect) -> Self {
        Self::default().and(effect, Recipient::Targets)
    }

    /// The same, with one more effect.
    pub fn and(mut self, effect: Effect, recipient: Recipient) -> Self {
        if recipient == Recipient::Targets && !self.has_targets() {
            self.targets = Some(1);
        }
        self.effects.push((effect, recipient));
        self
    }

    /// Whether any effect is for targets.
    pub fn has_targets(&self) -> bool {
        self.effects.iter().any(|(_, recipient)| *recipient == Recipient::Targets)
    }

    /// Whom it is used on, unless the player says otherwise.
    pub fn usual_aim(&self) -> Aim {
        if self.effects.is_empty() || self.has_targets() { Aim::Other } else { Aim::Me }
    }

    /// The effects that go wherever a use is aimed.
    ///
    /// They are those for its targets. With none of those, all of them can be given to an ally.
    pub fn aimed_effects(&self) -> impl Iterator<Item = &Effect> {
        let aimed = self.effects.iter().filter(|(_, recipient)| self.is_aimed(*recipient));
        aimed.map(|(effect, _)| effect)
    }

    /// Whether an effect for this recipient is among the [`Self::aimed_effects`].
    pub(crate) fn is_aimed(&self, recipient: Recipient) -> bool {
        recipient == Recipient::Targets || !self.has_targets()
    }

    /// Whether it has an effect of this kind on whoever it is aimed at.
    pub fn gives(&self, kind: EffectKind) -> bool {
        self.aimed_effects().any(|effect| effect.kind() == kind)
    }

    /// Whether it is for an ally: it heals or gives temporary stamina, and deals no damage.
    pub fn helps(&self) -> bool {
        !self.gives(EffectKind::Damage)
            && (self.gives(EffectKind::Healing) || self.gives(EffectKind::TempStamina))
    }

    /// Whether it heals its user, when it is aimed like this.
    pub(crate) fn heals_user(&self, aim: Aim) -> bool {
        self.effects_on_user(aim).any(|effect| effect.kind() == EffectKind::Healing)
    }

    /// The effects that reach its user, when it is aimed like this.
    pub(crate) fn effects_on_user(&self, aim: Aim) -> impl Iterator<Item = &Effect> {
        let reaches = move |recipient| aim != Aim::Other || !self.is_aimed(recipient);
        self.effects.iter().filter(move |(_, recipient)| reaches(*recipient)).map(|(one, _)| one)
    }

    /// Whether healing costs its targets what their game asks of a patient.
    pub(crate) fn charges_patients(&self) -> bool {
        self.aimed_effects().any(|effect| matches!(effect, Effect::Healing(_, Payment::Paid)))
    }

    /// The defence that it is rolled against, if it is rolled against one.
    pub fn defence(&self) -> Option<&Text> {
        match &self.against {
            Against::Defence(name) if self.skill.is_some() => Some(name),
            Against::Defence(_) | Against::Number(_) => None,
        }
    }

    /// The target number that it is always rolled against, if it has one.
    pub fn target_number(&self) -> Option<i64> {
        if let Against::Number(number) = self.against { self.skill.and(number) } else { None }
    }

    /// Whether its roll can miss and still deal damage.
    pub fn deals_half_on_miss(&self) -> bool {
        self.half_on_miss && self.skill.is_some() && self.gives(EffectKind::Damage)
    }

    /// Each formula in it.
    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let amounts = self.effects.iter().filter_map(|(effect, _)| effect.amount());
        amounts.chain(self.uses.as_ref().map(|uses| &uses.max))
    }

    /// Each skill that it rolls or names, to be changed.
    pub(crate) fn skills_mut(&mut self) -> impl Iterator<Item = &mut SkillId> {
        let amounts = self.effects.iter_mut().filter_map(|(effect, _)| effect.amount_mut());
        let formulas = amounts.chain(self.uses.as_mut().map(|uses| &mut uses.max));
        formulas.flat_map(Formula::skills_mut).chain(&mut self.skill)
    }
}
