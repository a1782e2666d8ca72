//! Every derived number, as it stands now.

use strum::VariantArray;

use super::rolls::{RollKind, Terms};
use super::{Attribute, Field, Save, Sheet, Stat, Term};
use crate::dice::{Chance, signed};
use crate::id::Labelled;
use crate::list::find;
use crate::reference::Rule;
use crate::rules::Ledger;
use crate::rules::abilities::{Subject, Usable};
use crate::rules::rolls::Adjustment;
use crate::rules::sheet::{Figure, FigureId, Group, Training};
use crate::text::{join_some, pluralize};

/// A figure that a tap rolls. Its bonus is its `own` and that of the `terms` together.
fn rolled(subject: Subject, group: Group, name: &str, own: i64, terms: &Totals) -> Figure {
    let note = match terms.favour {
        0 => None,
        favours @ 1.. => Some(format!("better odds ({})", pluralize(favours, "favour"))),
        slights => Some(format!("worse odds ({})", pluralize(-slights, "slight"))),
    };
    let value = signed(own.saturating_add(terms.bonus));
    Figure { note, ..Figure::new(FigureId::Roll(subject), group, name, value, Rule::U8) }
}

/// The sums of a roll's terms.
struct Totals {
    bonus: i64,
    favour: i64,
}

impl From<Terms> for Totals {
    fn from(terms: Terms) -> Self {
        Self { bonus: terms.bonus.total(), favour: terms.net_favour() }
    }
}

impl Sheet {
    /// What conditions do to every roll of a kind. It is summed once, and not for each skill.
    fn of_conditions(&self, kind: RollKind) -> Totals {
        self.terms(Ledger::new("Bonus"), kind, Adjustment::default()).into()
    }

    fn attack_figures(&self, overload: i64) -> impl Iterator<Item = Figure> {
        let conditions = self.of_conditions(RollKind::Attack);
        self.attacks.iter().filter(|attack| !attack.at_camp).filter_map(move |attack| {
            let own = self.skill_bonus(find(&self.skills, attack.skill)?, overload).total();
            let subject = Subject::Use(Usable::Attack(attack.id));
            let mut figure = rolled(subject, Group::Attacks, &attack.name, own, &conditions);
            let damage = self.hit_damage(attack).roll.to_string();
            let against = attack.against.map(|named| format!("against {}", named.label()));
            figure.note = join_some([Some(damage), against, figure.note], " · ");
            figure.damage_type = attack.damage.dice().first_type().cloned();
            Some(figure)
        })
    }

    fn skill_figures(&self, overload: i64) -> impl Iterator<Item = Figure> {
        let conditions = self.of_conditions(RollKind::Check);
        self.skills.iter().map(move |skill| {
            let own = self.skill_bonus(skill, overload).total();
            let training = Training {
                attribute: skill.attribute.into(),
                ranks: skill.ranks,
                learnt: skill.ranks > 0,
                pinned: skill.pinned,
            };
            let figure =
                rolled(Subject::Skill(skill.id), Group::Skills, &skill.name, own, &conditions);
            Figure { training: Some(training), ..figure }
        })
    }

    fn save_figure(&self, attribute: Attribute) -> Figure {
        let terms = self.save_terms(Save::Attribute(attribute), Adjustment::default()).into();
        let name = format!("{} save", attribute.label());
        let mut figure =
            rolled(Subject::Attribute(attribute.into()), Group::Saves, &name, 0, &terms);
        let injury = (self.hit_points > 0).then(|| format!("injury: {} harder", self.hit_points));
        figure.note = join_some([injury, figure.note], " · ");
        figure
    }

    fn score_figure(&self, attribute: Attribute) -> Figure {
        let id = FigureId::StatOf(Stat::Score.into(), attribute.into());
        let value = signed(self.score(attribute));
        Figure::new(id, Group::Attributes, attribute.label(), value, Rule::U0).set_by(attribute)
    }

    fn defence_figure(&self, attribute: Attribute) -> Figure {
        let defence = self.defence_ledger(attribute);
        Figure {
            id: FigureId::StatOf(Stat::Defence.into(), attribute.into()),
            name: format!("{} defence", attribute.label()),
            ..Figure::summed(Stat::Defence, Group::Defences, defence.worded(), Rule::U0)
        }
    }

    fn health_figures(&self) -> [Figure; 5] {
        let health = |stat: Stat, value, rule| Figure::stat(stat, Group::Health, value, rule);
        let odds = |stat, chance: Chance, terms: Terms, rule| Figure {
            note: Some("if made now".into()),
            ledgers: terms.ledgers(),
            ..health(stat, chance.to_string(), rule)
        };
        let plain = Adjustment::default();
        let stamina = format!("{} / {}", self.stamina, self.max_stamina);
        let recoveries = format!("{} / {}", self.recoveries, self.max_recoveries);
        [
            health(Stat::Stamina, stamina, Rule::U4).set_by(Field::Stamina),
            health(Stat::HitPoints, self.hit_points.to_string(), Rule::U8).set_by(Field::HitPoints),
            health(Stat::Recoveries, recoveries, Rule::U19).set_by(Field::Recoveries),
            odds(Stat::CapacitySave, self.capacity_odds(), self.capacity_terms(plain), Rule::U10),
            odds(Stat::SurvivalSave, self.survival_odds(), self.survival_terms(plain), Rule::U12),
        ]
    }

    /// What a Load that is this far over Body does.
    pub(super) fn load_in_words(&self, overload: i64) -> String {
        match overload {
            0 => format!("no penalty up to {}", self.score(Attribute::Body).max(0)),
            over => format!("over Body: −{over} on checks"),
        }
    }

    fn load_figure(&self, overload: i64) -> Figure {
        let load = Figure::summed(Stat::Load, Group::Carrying, self.load().worded(), Rule::U9);
        Figure { note: Some(self.load_in_words(overload)), ..load }
    }

    fn speed_figure(&self) -> Figure {
        let (mut ledger, mut speed) = (Ledger::new("Speed"), self.speed);
        ledger.show(Term::Base, speed);
        for condition in &self.conditions {
            if let Some(max) = condition.speed.filter(|&max| max < speed) {
                ledger.add(Term::Named(condition.name.clone()), max - speed);
                speed = max;
            }
        }
        Figure::summed(Stat::Speed, Group::Carrying, ledger.worded(), Rule::U15)
            .set_by(Field::Speed)
    }

    pub(super) fn all_figures(&self) -> Vec<Figure> {
        let overload = self.overload();
        let attributes = || Attribute::VARIANTS.iter().copied();
        let mut figures: Vec<_> = self.attack_figures(overload).collect();
        figures.extend(attributes().map(|attribute| self.save_figure(attribute)));
        figures.extend(self.skill_figures(overload));
        figures.extend(attributes().map(|attribute| self.score_figure(attribute)));
        figures.extend(attributes().map(|attribute| self.defence_figure(attribute)));
        figures.extend(self.health_figures());
        figures.extend([self.load_figure(overload), self.speed_figure()]);
        figures
    }

    /// One of the six defences (U0).
    pub(super) fn defence_ledger(&self, attribute: Attribute) -> Ledger<Term> {
        let mut defence = Ledger::new("Defence");
        defence.show(Term::Base, 10);
        defence.show(Term::Attribute(attribute), self.score(attribute));
        if self.attributes[attribute as usize].trained {
            defence.add(Term::Level, self.level);
        }
        if attribute == Attribute::Agility {
            defence.add(Term::Extra, self.agility_extra);
            if let Some(armour) = self.armour.worn()
                && let Some(cap) = armour.agility_cap
            {
                defence.add(Term::Cap(armour.name.clone()), (cap - defence.total()).min(0));
            }
            if let Some(shield) = self.shields.worn() {
                defence.add(Term::Named(shield.name.clone()), shield.defence);
            }
        }
        defence
    }
}
