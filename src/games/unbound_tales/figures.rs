//! Every derived number, as it stands now.

use strum::IntoEnumIterator;

use super::conditions::Save;
use super::rolls::Terms;
use super::sheet::{Attribute, Sheet};
use crate::dice::signed;
use crate::rules::{Figure, Ledger, Subject, Tweak, count, find, join};

fn rolled(group: &'static str, name: &str, terms: Terms, subject: Subject) -> Figure {
    let note = match terms.net_favour() {
        0 => String::new(),
        n @ 1.. => count(n, "favour"),
        n => count(-n, "slight"),
    };
    let figure = Figure::new(group, name, signed(terms.bonus.total()), "U8");
    Figure { note, ledgers: terms.ledgers(), subject: Some(subject), ..figure }
}

impl Sheet {
    fn defence(&self, attribute: Attribute) -> Ledger {
        let mut defence = Ledger::new("Defence");
        defence.show("Base", 10);
        defence.show(attribute.name(), self.score(attribute));
        defence
            .add("Level", if self.attributes[attribute as usize].trained { self.level } else { 0 });
        if attribute == Attribute::Agility {
            if let Some((armour, cap)) = self.armour.worn().and_then(|a| Some((a, a.agility_cap?)))
            {
                defence.bring_to(&format!("{} cap", armour.name), defence.total().min(cap));
            }
            self.shields.worn().inspect(|shield| defence.add(&shield.name, shield.defence));
        }
        defence
    }

    fn current_speed(&self) -> Ledger {
        let mut speed = Ledger::new("Speed");
        speed.show("Base", self.speed);
        for condition in &self.conditions {
            speed.bring_to(&condition.name, speed.total().min(condition.speed.unwrap_or(i64::MAX)));
        }
        speed
    }

    /// `Resist: Brigandine 3, Cold 2 · Vulnerable: Heat 1`
    pub fn defence_summary(&self) -> String {
        let figure = |name: &str, n: i64| if n > 0 { format!("{name} {n}") } else { String::new() };
        let titled = |title: &str, list: String| {
            if list.is_empty() { list } else { format!("{title}: {list}") }
        };
        let armour = self.armour.worn().map(|armour| figure(&armour.name, armour.resist));
        let resist =
            self.defences.iter().map(|defence| figure(&defence.damage_type, defence.resist));
        let vulnerable =
            self.defences.iter().map(|defence| figure(&defence.damage_type, defence.vulnerable));
        let lists = [
            titled("Resist", join(armour.into_iter().chain(resist), ", ")),
            titled("Vulnerable", join(vulnerable, ", ")),
            figure("Reduction", self.damage_reduction),
        ];
        join(lists, " · ")
    }

    fn health_figures(&self) -> [Figure; 5] {
        let pool =
            |name, now, max, rule| Figure::new("Health", name, format!("{now} / {max}"), rule);
        let odds = |name, chance: String, terms: Terms, rule| Figure {
            note: "if made now".into(),
            ledgers: terms.ledgers(),
            ..Figure::new("Health", name, chance, rule)
        };
        let plain = Tweak::default();
        [
            pool("Stamina", self.stamina, self.max_stamina, "U4"),
            Figure::new("Health", "Hit points", self.hit_points.to_string(), "U8"),
            pool("Recoveries", self.recoveries, self.max_recoveries, "U19"),
            odds(
                "Capacity save",
                self.capacity_odds().to_string(),
                self.capacity_terms(plain),
                "U10",
            ),
            odds(
                "Survival save",
                self.survival_odds().to_string(),
                self.survival_terms(plain),
                "U12",
            ),
        ]
    }

    pub(super) fn all_figures(&self) -> Vec<Figure> {
        let (mut figures, plain) = (Vec::new(), Tweak::default());
        for attack in &self.attacks {
            let Some(skill) = find(&self.skills, attack.skill) else { continue };
            let terms = self.check_terms(skill, true, plain);
            let mut figure = rolled("Attacks", &attack.name, terms, Subject::Attack(attack.id));
            figure.note = join([join(self.attack_damage(attack, false), ""), figure.note], " · ");
            figures.push(figure);
        }
        for attribute in Attribute::iter() {
            let terms = self.save_terms(Save::Attribute(attribute), plain);
            let name = format!("{} save", attribute.name());
            let mut figure = rolled("Saves", &name, terms, Subject::Attribute(attribute as usize));
            let injury = (self.hit_points > 0).then(|| format!("injury: TN +{}", self.hit_points));
            figure.note = join(injury.into_iter().chain([figure.note]), " · ");
            figures.push(figure);
        }
        for skill in &self.skills {
            let terms = self.check_terms(skill, false, plain);
            figures.push(rolled("Skills", &skill.name, terms, Subject::Skill(skill.id)));
        }
        for attribute in Attribute::iter() {
            figures.push(Figure::new(
                "Attributes",
                attribute.name(),
                signed(self.score(attribute)),
                "U0",
            ));
        }
        for attribute in Attribute::iter() {
            let name = format!("{} defence", attribute.name());
            figures.push(Figure::summed("Defences", &name, self.defence(attribute), "U0"));
        }
        figures.extend(self.health_figures());
        let note = match self.overload() {
            0 => format!("no penalty up to {}", self.score(Attribute::Body).max(0)),
            over => format!("over Body: −{over} on checks"),
        };
        figures.push(Figure { note, ..Figure::summed("Carrying", "Load", self.load(), "U9") });
        figures.push(Figure::summed("Carrying", "Speed", self.current_speed(), "U15"));
        figures
    }
}
