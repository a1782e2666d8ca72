//! The sheet and its conditions, as a player reads them.

use crate::games::death_clock::conditions::{Movement, OverTime};
use crate::games::death_clock::disfavor::SkillNames;
use crate::games::death_clock::tick_cost::TickCost;
use crate::games::death_clock::{Condition, DefenceKind, Disfavored, Health, Pool, Sheet};
use crate::id::Labelled;
use crate::list::Entry;
use crate::rules::combat::{Chip, GameCondition, Gauge, Glance, NOT_APPLIED, Tone};
use crate::text::{join_some, pluralize};

impl Sheet {
    /// The defences in one line: `AR 5 · ½ Slashing · immune to Fire`.
    pub fn defence_summary(&self) -> Option<String> {
        let rating = self.armor_rating().total();
        let others = self.defences.iter().map(|defence| {
            let effect = match defence.kind {
                DefenceKind::Resistant => "½",
                DefenceKind::Vulnerable => "×2",
                DefenceKind::Immune => "immune to",
            };
            Some(format!("{effect} {}", defence.title()))
        });
        join_some([(rating > 0).then(|| format!("AR {rating}"))].into_iter().chain(others), " · ")
    }

    /// What can honestly be said of a Wounded character's chances, once an ally is noted (D20).
    pub fn rescue_line(&self) -> Option<String> {
        let next = self.ally.terms().filter(|_| self.is_wounded())?.totals().success();
        let ally = self.ally.name.as_deref().unwrap_or("An ally");
        // A trade only puts such damage off, so a traded one counts too.
        Some(match self.conditions.iter().find(|condition| condition.harms()) {
            Some(harmful) => format!("Next try {next}, but {} will wound again", harmful.name),
            None => format!("{ally} can save you: {}", self.rescue_odds(&self.ally)?),
        })
    }

    /// The same, for the button that takes an ally's roll.
    pub fn rescue_note(&self) -> Option<String> {
        let (healing, odds) = (self.ally.healing?, self.rescue_odds(&self.ally)?);
        if self.conditions.iter().any(GameCondition::harms) {
            return self.rescue_line();
        }
        let whose = self.ally.name.as_ref().map(|name| format!("{name}'s ")).unwrap_or_default();
        Some(format!("{odds} in time, with {whose}Healing {healing}"))
    }

    /// What costs ticks, for someone who has only paper.
    pub fn costs_in_words() -> String {
        let [turn, far, damage, action] =
            [TickCost::Turn, TickCost::MovingFar, TickCost::Damage, TickCost::Action]
                .map(TickCost::ticks);
        format!(
            "Ticks while Wounded: turn start {turn}, moving far {far}, damage {damage}, \
             an action {action}."
        )
    }

    /// The character in one row.
    pub(in crate::games::death_clock) fn at_a_glance(&self) -> Glance {
        let (status, tone) = match self.health {
            Health::Up { .. } => (None, Tone::Fine),
            Health::Wounded { .. } => (Some(self.health.name()), Tone::Danger),
            Health::Stabilized { .. } => (Some(self.health.name()), Tone::Safe),
            Health::Dead => (Some(self.profile.fate().into()), Tone::Dead),
        };
        let clock = |current| Gauge { current, max: self.clock_size() };
        Glance {
            status: status.map(String::from),
            tone,
            health: Gauge { current: self.hp(), max: self.max(Pool::Hp) },
            countdown: self.ticks().map(clock),
            buffer: None,
            defences: self.defence_summary(),
            odds: self.rescue_line(),
            conditions: self.conditions.iter().map(Chip::of).collect(),
        }
    }
}

impl Condition {
    /// All that it does, in sentences, to a character whose skills have these `names`.
    pub fn effects(&self, names: &SkillNames) -> String {
        let disfavored = if self.disfavor_all {
            Some("every roll".into())
        } else {
            (!self.disfavor_on.is_empty()).then(|| Disfavored::write_list(&self.disfavor_on, names))
        };
        let locked = [self.locks_pool.map(Pool::label), self.locks_ability.as_deref()];
        let end = if self.stubborn { "time or magic" } else { "an action" };
        let effects = [
            (!self.is_applied()).then(|| NOT_APPLIED.into()),
            disfavored.map(|rolls| format!("Worse odds (Disfavor) on {rolls}")),
            self.denies_actions.then(|| "No actions or movement".into()),
            (self.movement == Movement::Halved).then(|| "Movement halved".into()),
            (self.movement == Movement::Stopped).then(|| "Movement 0".into()),
            self.damage.as_ref().map(|OverTime { roll, every, .. }| match every {
                1 => format!("{roll} at each turn start"),
                _ => format!("{roll} every {}", pluralize(*every, "turn")),
            }),
            join_some(locked, " and ").map(|locked| format!("Locks {locked}")),
            self.reminder.as_deref().map(String::from),
            Some(format!("Ends by {end}")),
        ];
        join_some(effects, ". ").unwrap_or_default()
    }
}

impl Health {
    /// What the log says when an edit takes the character from this state to the `new` one.
    pub(in crate::games::death_clock) fn change_in_words(self, new: Self) -> String {
        format!("Status: {} → {}", self.name(), new.name())
    }
}
