//! Every derived number, as it stands now.

use strum::VariantArray;

use super::rolls::Totals;
use super::{Attribute, Field, Pool, Sheet, Skill, Stat};
use crate::id::Labelled;
use crate::list::find;
use crate::reference::Rule;
use crate::rules::Weight;
use crate::rules::abilities::{Subject, Usable};
use crate::rules::sheet::{Figure, FigureId, Group, Training};
use crate::text::{join_some, pluralize};

/// A figure that a tap rolls. `lead` comes first in its note.
fn rolled(
    subject: Subject,
    group: Group,
    name: &str,
    roll: Totals,
    lead: Option<String>,
) -> Figure {
    let notes = [
        lead,
        (roll.threshold > 0).then(|| format!("Threshold {}", roll.threshold)),
        (roll.favor < 0).then(|| format!("worse odds ({} Disfavor)", -roll.favor)),
        Some(roll.success().to_string()),
    ];
    let rule = if roll.threshold > 0 { Rule::D4 } else { Rule::D1 };
    let figure = Figure::new(FigureId::Roll(subject), group, name, roll.skill.to_string(), rule);
    Figure { note: join_some(notes, " · "), ..figure }
}

impl Sheet {
    fn rolled_figures(&self) -> Vec<Figure> {
        let disfavors = self.disfavors();
        let roll_of = |skill: &Skill, threshold| {
            Totals::new(self.level(skill), threshold, -disfavors.count(skill.built_in, &skill.name))
        };
        let mut figures = Vec::new();
        for attack in self.attacks.iter().filter(|attack| !attack.at_camp) {
            let Some(skill) = find(&self.skills, attack.skill) else { continue };
            let subject = Subject::Use(Usable::Attack(attack.id));
            let damage = attack.damage.evaluated(self).roll.to_string();
            let figure =
                rolled(subject, Group::Attacks, &attack.name, roll_of(skill, 0), Some(damage));
            figures
                .push(Figure { damage_type: attack.damage.dice().first_type().cloned(), ..figure });
        }
        for skill in &self.skills {
            let roll = roll_of(skill, self.base_threshold(skill.hindered).total());
            let training = Training {
                attribute: skill.attribute.into(),
                ranks: 0,
                learnt: skill.level.is_some(),
                pinned: skill.pinned,
            };
            let figure = rolled(Subject::Skill(skill.id), Group::Skills, &skill.name, roll, None);
            figures.push(Figure { training: Some(training), ..figure });
        }
        for &attribute in Attribute::VARIANTS {
            let (subject, name) = (Subject::Attribute(attribute.into()), attribute.label());
            let roll = Totals::new(self.score(attribute), 0, -disfavors.count(None, name));
            let talent = format!("Base Talent {}", self.talent(attribute));
            figures.push(
                rolled(subject, Group::Attributes, name, roll, Some(talent)).set_by(attribute),
            );
        }
        figures
    }

    fn pool_figure(&self, pool: Pool) -> Figure {
        let value = format!("{} / {}", self.current(pool), self.max(pool));
        let rule = if pool == Pool::Hp { Rule::D8 } else { Rule::D0 };
        Figure::stat(pool, Group::Health, value, rule).set_by(pool)
    }

    /// How what is carried stands against the limit (D3).
    pub(super) fn limit_in_words(&self) -> String {
        let limit = self.encumbrance_limit.unwrap_or(self.usual_limit());
        let is_over = Weight(self.encumbrance().total()) > Weight::whole(limit);
        format!("{} {limit}", if is_over { "over the limit of" } else { "limit" })
    }

    fn encumbrance_figure(&self) -> Figure {
        let carried = self.encumbrance().worded();
        let figure = Figure::summed(Stat::Encumbrance, Group::Carrying, carried, Rule::D3);
        Figure { note: Some(self.limit_in_words()), ..figure }
    }

    pub(super) fn all_figures(&self) -> Vec<Figure> {
        let mut figures = self.rolled_figures();
        figures.extend(Pool::VARIANTS.iter().map(|&pool| self.pool_figure(pool)));
        let clock_size = pluralize(self.clock_size(), "tick");
        let (armor, movement) = (self.armor_rating().worded(), self.movement_rate().worded());
        figures.extend([
            Figure::stat(Stat::ClockSize, Group::Health, clock_size, Rule::D9),
            Figure::summed(Stat::ArmorRating, Group::Carrying, armor, Rule::D3),
            self.encumbrance_figure(),
            Figure::summed(Stat::Movement, Group::Carrying, movement, Rule::D11)
                .set_by(Field::MovementRate),
        ]);
        figures
    }
}
