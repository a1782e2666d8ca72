//! The sheet and its conditions, as a player reads them.

use crate::games::unbound_tales::damage::PerDie;
use crate::games::unbound_tales::rolls::Terms;
use crate::games::unbound_tales::{Condition, Harm, Save, Sheet, Status, Timing};
use crate::id::Labelled;
use crate::list::Entry;
use crate::rules::GameSheet;
use crate::rules::combat::{
    Chip, DamageType, GameCondition, Gauge, Glance, Ignore, NOT_APPLIED, Tone,
};
use crate::rules::rolls::Adjustment;
use crate::text::{join_some, pluralize};

impl Sheet {
    /// The defences in one line: `Resist: Brigandine 3, Cold 2 · Vulnerable: Heat 1`.
    pub fn defence_summary(&self) -> Option<String> {
        let figure = |name: &str, n: i64| (n > 0).then(|| format!("{name} {n}"));
        let armour = self.armour.worn().and_then(|armour| {
            match armour.resist_blunt.filter(|&blunt| blunt != armour.resist) {
                Some(blunt) => {
                    Some(format!("{} {} ({blunt} against Blunt)", armour.name, armour.resist))
                }
                None => figure(&armour.name, armour.resist),
            }
        });
        let resist = self.defences.iter().map(|defence| figure(defence.title(), defence.resist));
        let vulnerable = self.defences.iter().map(|d| figure(d.title(), d.vulnerable));
        let lists = [
            join_some([armour].into_iter().chain(resist), ", ").map(|all| format!("Resist: {all}")),
            join_some(vulnerable, ", ").map(|all| format!("Vulnerable: {all}")),
            figure("Reduction", self.damage_reduction),
        ];
        join_some(lists, " · ")
    }

    /// How each die of this type changes a hit, or `None` if the dice do not matter (U1).
    pub fn dice_rule(&self, damage_type: Option<&DamageType>, ignore: Ignore) -> Option<String> {
        let PerDie { resisted, vulnerable } = self.per_die(damage_type, ignore);
        let resisted = resisted.iter().map(|(armour, n)| {
            Some(format!("−{n} a die ({})", armour.as_deref().unwrap_or("Resistance")))
        });
        let vulnerable = (vulnerable > 0).then(|| format!("+{vulnerable} a die (vulnerable)"));
        join_some(resisted.chain([vulnerable]), ", ")
    }

    /// This character's two saves, for someone who has only paper.
    pub fn saves_in_words(&self) -> String {
        let capacity = self.tn_formula(Self::capacity_terms);
        let survival = self.tn_formula(Self::survival_terms);
        format!(
            "Body saves. Capacity, when a turn starts with no stamina: reach {capacity}. \
             Survival, when a battle ends: reach {survival}."
        )
    }

    /// `10 + 2 × hit points`, found by trying the save with 0 hit points and with 1.
    fn tn_formula(&self, terms: fn(&Self, Adjustment) -> Terms) -> String {
        let tn_with = |hit_points| {
            terms(&Self { hit_points, ..self.clone() }, Adjustment::default()).tn.total()
        };
        let (base, each) = (tn_with(0), tn_with(1) - tn_with(0));
        let injury = if each > 1 { format!("{each} × hit points") } else { "hit points".into() };
        if base > 0 { format!("{base} + {injury}") } else { injury }
    }

    /// The character in one row.
    pub(in crate::games::unbound_tales) fn at_a_glance(&self) -> Glance {
        let injury = (self.hit_points > 0).then(|| pluralize(self.hit_points, "hit point"));
        let (status, tone) = match self.status {
            Status::Dead => (Some(<&str>::from(self.profile.fate()).into()), Tone::Dead),
            Status::Incapacitated => {
                (join_some([Some(self.status.label().into()), injury], ", "), Tone::Danger)
            }
            Status::Up if !self.has_stamina() => (injury, Tone::Danger),
            Status::Up if self.hit_points > 0 => (injury, Tone::Hurt),
            Status::Up => (injury, Tone::Fine),
        };
        let capacity = self.needs_capacity().then(|| format!("Capacity {}", self.capacity_odds()));
        let survival = self.needs_aid().then(|| format!("Survival {}", self.survival_odds()));
        let temp = (self.temp_stamina > 0).then(|| format!("+{} temp", self.temp_stamina));
        Glance {
            status,
            tone,
            health: Gauge { current: self.stamina, max: self.max_stamina },
            countdown: None,
            buffer: temp.clone(),
            defences: join_some([temp, self.defence_summary()], " · "),
            odds: join_some([capacity, survival], " · "),
            conditions: self.conditions.iter().map(Chip::of).collect(),
        }
    }
}

impl Condition {
    /// All that it does, in sentences.
    pub fn effects(&self) -> String {
        let harm = self.harm.as_ref().map(|Harm { timing, roll }| match timing {
            Timing::Ongoing => {
                format!("{roll} when gained and each turn; dice that show 1 are gone")
            }
            Timing::EachTurn => format!("{roll} at each turn start"),
            Timing::OnDemand => format!("{roll} on demand"),
        });
        let each = if self.levels.is_some() { " a level" } else { "" };
        let save = self.save.map(|save| match save {
            Save::Level => "Shaken off by an action".into(),
            Save::Attribute(attribute) => format!("A {} save shakes it off", attribute.label()),
        });
        let effects = [
            (!self.is_applied()).then(|| NOT_APPLIED.into()),
            harm,
            (self.penalty > 0).then(|| format!("−{}{each} on checks and saves", self.penalty)),
            self.slights_attacks.then(|| "Worse odds on attacks (a slight)".into()),
            self.slights_checks.then(|| "Worse odds on checks (a slight)".into()),
            self.slights_body_saves.then(|| "Worse odds on Body saves (a slight)".into()),
            self.speed.map(|speed| format!("Speed {speed}")),
            self.pinned.then(|| "No action but breaking free".into()),
            self.reminder.as_deref().map(String::from),
            save,
        ];
        join_some(effects, ". ").unwrap_or_default()
    }
}
