//! What a character of any game is left with after a fight, and resting from it (T5).

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::character::with_sheet;
use super::{Action, Character, Event, Game};
use crate::dice::MAX_TYPED;
use crate::form::Form;
use crate::games::{death_clock, unbound_tales};
use crate::id::FieldId;
use crate::rules::combat::{Chip, GameCondition};
use crate::rules::rolls::RollPrompt;
use crate::text::same_name;

/// The conditions of position, which nobody keeps once there is time to get up (T5).
const POSITIONS: [&str; 4] = ["Prone", "Grappled", "Pinned", "Bound"];

/// A rest of any game, without its amounts.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum RestKind {
    #[strum(serialize = "Short rest")]
    Short,
    #[strum(serialize = "Long Rest")]
    Long,
    #[strum(serialize = "Down Time")]
    DownTime,
    /// Death Clock has only one.
    Rest,
}

/// What the GM says that a rest gives each of a party (U20, D19).
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RestPlan {
    pub kind: RestKind,
    /// Stamina, or else HP, WP and SP. `None` is all of it.
    pub regained: [Option<i64>; 3],
    /// Whether it ends the [`Character::passing_conditions`].
    pub ends_passing: bool,
}

impl RestPlan {
    /// A rest that gives everything back.
    pub fn full(kind: RestKind) -> Self {
        Self { kind, regained: [None; 3], ends_passing: true }
    }

    /// The amounts that the rules leave to the GM.
    fn fields(&self) -> Vec<FieldId> {
        use death_clock::Field::{HpRegained, SpRegained, WpRegained};
        match self.kind {
            RestKind::Short | RestKind::Long => vec![unbound_tales::Field::StaminaRegained.into()],
            RestKind::DownTime => Vec::new(),
            RestKind::Rest => vec![HpRegained.into(), WpRegained.into(), SpRegained.into()],
        }
    }

    /// Describes those amounts.
    pub fn form(&mut self, form: &mut Form) {
        for (field, amount) in self.fields().into_iter().zip(&mut self.regained) {
            form.optional(field, amount, 0);
            form.placeholder("All");
        }
    }
}

/// `Short rest. Stamina regained: all`
impl fmt::Display for RestPlan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.into())?;
        self.fields().into_iter().zip(self.regained).try_for_each(|(field, amount)| match amount {
            Some(amount) => write!(f, ". {}: {amount}", field.label()),
            None => write!(f, ". {}: all", field.label()),
        })
    }
}

impl Game {
    /// The game's rests, shortest first.
    pub fn rests(self) -> &'static [RestKind] {
        match self {
            Self::UnboundTales => &[RestKind::Short, RestKind::Long, RestKind::DownTime],
            Self::DeathClock => &[RestKind::Rest],
        }
    }

    /// The action that earns what a completed encounter does, in a game where it earns anything.
    pub fn victory(self) -> Option<Action> {
        match self {
            Self::UnboundTales => Some(unbound_tales::Action::Victory.into()),
            Self::DeathClock => None,
        }
    }
}

fn is_passing(condition: &impl GameCondition) -> bool {
    let badge = condition.badge();
    badge.turns.is_some() || POSITIONS.iter().any(|position| same_name(position, &badge.name))
}

impl Character {
    /// The conditions of position, and those that are counted in turns.
    pub fn passing_conditions(&self) -> Vec<Chip> {
        with_sheet!(self, sheet => {
            sheet.conditions.iter().filter(|held| is_passing(*held)).map(Chip::of).collect()
        })
    }

    /// The conditions that would deal damage if more turns were played.
    pub fn harming_conditions(&self) -> Vec<Chip> {
        match self {
            Self::UnboundTales(sheet) => {
                let is_each_turn = |held: &&unbound_tales::Condition| {
                    let timing = held.harm.as_ref().map(|harm| harm.timing);
                    timing.is_some_and(|timing| timing != unbound_tales::Timing::OnDemand)
                };
                sheet.conditions.iter().filter(is_each_turn).map(Chip::of).collect()
            }
            Self::DeathClock(sheet) => {
                sheet.conditions.iter().filter(|held| held.harms()).map(Chip::of).collect()
            }
        }
    }

    /// The actions that end the passing conditions.
    pub fn ending_passing_conditions(&self) -> Vec<Action> {
        self.passing_conditions().iter().map(|chip| Action::Dismiss(chip.id)).collect()
    }

    /// The save that ending the battle would call for.
    pub fn save_after_battle(&self) -> Option<RollPrompt> {
        let (after, _) = self.apply(&[Action::EndBattle]).ok().filter(|_| self.turn().in_battle)?;
        after.prompt()
    }

    /// The actions by which this character takes the rest.
    pub fn resting(&self, plan: &RestPlan) -> Vec<Action> {
        use unbound_tales::Rest::{DownTime, Long, Short};
        let [health, wp, sp] = plan.regained.map(|amount| amount.unwrap_or(MAX_TYPED));
        let rest = match plan.kind {
            RestKind::Short => unbound_tales::Action::Rest(Short(health)).into(),
            RestKind::Long => unbound_tales::Action::Rest(Long(health)).into(),
            RestKind::DownTime => unbound_tales::Action::Rest(DownTime).into(),
            RestKind::Rest => {
                let rest = death_clock::Rest { hp: health, wp, sp, ends: Vec::new() };
                death_clock::Action::Rest(rest).into()
            }
        };
        let ended = if plan.ends_passing { self.ending_passing_conditions() } else { Vec::new() };
        [ended, vec![rest]].concat()
    }

    /// The level and the Victories, in a game that has them.
    pub fn level_and_victories(&self) -> Option<(i64, i64)> {
        self.unbound_tales().map(|sheet| (sheet.level, sheet.growth.victories))
    }
}

impl Event {
    /// The kind of rest, if the event is the start of one.
    pub fn rest(&self) -> Option<RestKind> {
        use unbound_tales::Rest::{DownTime, Long, Short};
        match self {
            Self::UnboundTales(unbound_tales::Event::Rested(rest)) => Some(match rest {
                Short(_) => RestKind::Short,
                Long(_) => RestKind::Long,
                DownTime => RestKind::DownTime,
            }),
            Self::DeathClock(death_clock::Event::Rested) => Some(RestKind::Rest),
            _ => None,
        }
    }

    /// What the upgrade is called, if the event is the buying of one.
    pub fn upgrade(&self) -> Option<&'static str> {
        let Self::UnboundTales(unbound_tales::Event::Upgraded(kind)) = self else { return None };
        Some(kind.into())
    }
}
