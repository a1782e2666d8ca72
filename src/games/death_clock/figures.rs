//! Every derived number, as it stands now.

use strum::IntoEnumIterator;

use super::due::{Call, Due};
use super::pools::Pool;
use super::sheet::{Attribute, DefenceKind, Sheet};
use crate::rules::{Figure, Subject, count, join};

impl Sheet {
    fn rolled(
        &self,
        group: &'static str,
        name: &str,
        call: Call,
        subject: Subject,
        note: String,
    ) -> Option<Figure> {
        let (_, terms) = self.test(Due::new(call))?;
        let threshold = terms.threshold.total();
        let notes = [
            note,
            if threshold > 0 { format!("Threshold {threshold}") } else { String::new() },
            if terms.net_favor() < 0 {
                format!("{} Disfavor", -terms.net_favor())
            } else {
                String::new()
            },
            terms.success().to_string(),
        ];
        let figure = Figure::new(
            group,
            name,
            terms.skill.total().to_string(),
            if threshold > 0 { "D4" } else { "D1" },
        );
        Some(Figure {
            note: join(notes, " · "),
            ledgers: terms.ledgers(),
            subject: Some(subject),
            ..figure
        })
    }

    /// `AR 5 · ½ Slashing · immune to Fire`
    pub fn defence_summary(&self) -> String {
        let rating =
            Some(self.armor_rating().total()).filter(|&n| n > 0).map(|n| format!("AR {n}"));
        let others = self.defences.iter().map(|defence| {
            let effect = match defence.kind {
                DefenceKind::Resistant => "½",
                DefenceKind::Vulnerable => "×2",
                DefenceKind::Immune => "immune to",
            };
            format!("{effect} {}", &*defence.damage_type)
        });
        join(rating.into_iter().chain(others), " · ")
    }

    pub(super) fn all_figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for attack in &self.attacks {
            let (call, subject) = (Call::Attack(attack.id), Subject::Attack(attack.id));
            figures.extend(self.rolled(
                "Attacks",
                &attack.name,
                call,
                subject,
                attack.damage.to_string(),
            ));
        }
        for skill in &self.skills {
            let (call, subject) = (Call::Skill(skill.id), Subject::Skill(skill.id));
            figures.extend(self.rolled("Skills", &skill.name, call, subject, String::new()));
        }
        for a in Attribute::iter() {
            let (subject, talent) =
                (Subject::Attribute(a as usize), format!("Base Talent {}", self.talent(a)));
            figures.extend(self.rolled(
                "Attributes",
                a.name(),
                Call::Attribute(a),
                subject,
                talent,
            ));
        }
        for pool in Pool::iter() {
            let value = format!("{} / {}", self.current(pool), self.max(pool));
            figures.push(Figure::new(
                "Health",
                pool.name(),
                value,
                if pool == Pool::Hp { "D8" } else { "D0" },
            ));
        }
        figures.push(Figure::new("Health", "Clock size", count(self.clock_size(), "tick"), "D9"));
        figures.push(Figure::summed("Carrying", "Armor Rating", self.armor_rating(), "D3"));
        let (carried, limit) =
            (self.encumbrance(), self.encumbrance_limit.unwrap_or(self.usual_limit()));
        let note = format!(
            "{} {limit}",
            if carried.total() > limit { "over the limit of" } else { "limit" }
        );
        figures.push(Figure { note, ..Figure::summed("Carrying", "Encumbrance", carried, "D3") });
        figures.push(Figure::summed("Carrying", "Movement", self.movement_rate(), "D11"));
        figures
    }
}
