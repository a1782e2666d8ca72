//! Everything that can be edited, section by section.

use super::conditions::Condition;
use super::gear::{Armour, Attack, Shield};
use super::sheet::{Attribute, DAMAGE_TYPES, Defence, Feature, Sheet, Skill};
use crate::dice::{MAX_TYPED, Roll};
use crate::rules::{
    DamageRoll, DamageType, Events, Form, Item, Playable, Section, join, noted, numbered,
};

const SAVE_EXTRAS: [&str; 6] = [
    "Agility save extra",
    "Body save extra",
    "Charisma save extra",
    "Dexterity save extra",
    "Education save extra",
    "Foresight save extra",
];
const TRAINED: [&str; 6] = [
    "Agility defence trained",
    "Body defence trained",
    "Charisma defence trained",
    "Dexterity defence trained",
    "Education defence trained",
    "Foresight defence trained",
];

impl Defence {
    fn summary(&self) -> String {
        let figures = [("Resist", self.resist), ("Vulnerable", self.vulnerable)];
        join(figures.iter().filter(|(_, n)| *n > 0).map(|(name, n)| format!("{name} {n}")), ", ")
    }

    fn form(&mut self, form: &mut Form) {
        form.damage_type(&mut self.damage_type);
        form.except_this_defence();
        form.number("Resist, per die", &mut self.resist, 0);
        form.number("Vulnerable, per die", &mut self.vulnerable, 0);
        form.summary(&|| self.summary());
    }
}

impl Armour {
    fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.number("Resist", &mut self.resist, 0);
        form.optional("Resist against Blunt", &mut self.resist_blunt, 0, &self.resist.to_string());
        form.number("Load", &mut self.load, 0);
        form.optional("Agility cap", &mut self.agility_cap, 0, "None");
        form.bonus("Skill figure", &mut self.skill);
        form.hint("On Acrobatics, Stealth and Spellcasting.");
        form.summary(&|| {
            let blunt = self.resist_blunt.map(|blunt| format!("{blunt} against Blunt"));
            let resist = noted(&format!("Resist {}", self.resist), &join(blunt, ""));
            format!("{resist} · Load {}", self.load)
        });
    }
}

impl Shield {
    fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.number("Agility defence", &mut self.defence, 0);
        form.number("Load", &mut self.load, 0);
        form.summary(&|| format!("+{} defence · Load {}", self.defence, self.load));
    }
}

impl Sheet {
    fn types_of_the_game() -> Vec<DamageType> {
        DAMAGE_TYPES.split(' ').map(DamageType::named).collect()
    }

    fn max_stamina_field(&mut self, form: &mut Form) -> bool {
        let edited = form.number("Maximum stamina", &mut self.max_stamina, 1);
        if !(15..=90).contains(&self.max_stamina) && !self.profile.drops {
            form.hint("Unusual: it is from 15 to 90 in the rules.");
        }
        edited
    }

    fn ancestry_switches(&mut self, form: &mut Form) {
        form.switch("Dwarf", &mut self.dwarf);
        form.hint("One favour on Survival saves.");
        form.switch("Gnome", &mut self.gnome);
        form.hint("Hit points count double in Capacity and Survival TNs.");
    }

    fn start_form(&mut self, form: &mut Form) {
        if self.max_stamina_field(form) {
            self.stamina = self.max_stamina;
        }
        form.bonus("Body", &mut self.attributes[Attribute::Body as usize].score);
        self.armour.pick("Armour", form, Armour::presets());
        if form.section == Section::Start {
            return self.ancestry_switches(form);
        }
        if let (Some(skill), Some(attack)) = (self.skills.first_mut(), self.attacks.first_mut()) {
            form.bonus("Attack ranks", &mut skill.ranks);
            form.roll("Attack damage", &mut attack.damage);
        }
        self.quick_defences(form);
        self.profile.dying_rules(form);
    }

    /// A foe's defences, as two lists of types with their figures.
    fn quick_defences(&mut self, form: &mut Form) {
        form.know_types(&Self::types_of_the_game);
        for (label, resists) in [("Resistant to", true), ("Vulnerable to", false)] {
            let figure =
                |defence: &Defence| if resists { defence.resist } else { defence.vulnerable };
            let held = self.defences.iter().filter(|defence| figure(defence) > 0);
            let mut types =
                held.map(|defence| (defence.damage_type.clone(), Some(figure(defence)))).collect();
            if form.damage_figures(label, &mut types) {
                self.defences.retain(|defence| figure(defence) == 0);
                for (damage_type, n) in types {
                    let (resist, vulnerable) =
                        if resists { (n.unwrap_or(0), 0) } else { (0, n.unwrap_or(0)) };
                    self.defences.push(Defence { id: 0, damage_type, resist, vulnerable });
                }
                self.defences = numbered(std::mem::take(&mut self.defences));
            }
        }
    }

    /// Lowering a maximum caps the current value, and raising one heals nothing.
    fn health_form(&mut self, form: &mut Form) {
        // A file that is being checked can hold any number.
        let before = self.stamina.saturating_add(self.temp_stamina);
        form.current("Stamina", &mut self.stamina, 0, self.max_stamina);
        self.max_stamina_field(form);
        form.total("Temporary stamina", &mut self.temp_stamina);
        form.total("Hit points", &mut self.hit_points);
        form.total("Strain", &mut self.strain);
        form.hint("Non-lethal damage past stamina: −1 each on Capacity saves.");
        form.choice("Status", &mut self.status);
        form.current("Recoveries", &mut self.recoveries, 0, self.max_recoveries);
        form.current("Maximum Recoveries", &mut self.max_recoveries, 0, MAX_TYPED);
        self.stamina = self.stamina.min(self.max_stamina);
        self.recoveries = self.recoveries.min(self.max_recoveries);
        if self.stamina.saturating_add(self.temp_stamina) > before {
            let mut events = Events::default();
            self.rally(&mut events);
            events.0.iter().for_each(|event| form.also(&event.text));
        }
    }

    fn skills_form(&mut self, form: &mut Form) {
        let new = Skill {
            id: 0,
            name: "New skill".into(),
            attribute: Attribute::Education,
            ranks: 0,
            extra: 0,
        };
        form.list(&mut self.skills, &|| vec![new.clone()], &mut |skill, form| {
            form.bonus("Ranks", &mut skill.ranks);
            form.name(&mut skill.name);
            form.choice("Attribute", &mut skill.attribute);
            form.bonus("Extra", &mut skill.extra);
            form.summary(&|| skill.attribute.name().into());
        });
        for attack in &self.attacks {
            form.needs_skill(&attack.name, &self.skills, attack.skill);
        }
    }

    fn attacks_form(&mut self, form: &mut Form) {
        let skill = self.skill("Blades").or(self.skills.first()).map(|skill| skill.id);
        let new = |skill| Attack {
            id: 0,
            name: "New weapon".into(),
            skill,
            damage: DamageRoll::new(Roll::of(2, 6), "Slashing"),
            melee: true,
        };
        form.list(
            &mut self.attacks,
            &|| skill.map(new).into_iter().collect(),
            &mut |attack, form| {
                form.name(&mut attack.name);
                form.link("Skill", &self.skills, &mut attack.skill);
                form.roll("Damage", &mut attack.damage);
                form.switch("Basic melee", &mut attack.melee);
                form.hint("Adds Body. A miss still deals one die + Body, non-lethal.");
                form.summary(&|| {
                    format!("{}{}", attack.damage, if attack.melee { " + Body" } else { "" })
                });
            },
        );
    }

    fn defences_form(&mut self, form: &mut Form) {
        form.number("Damage Reduction", &mut self.damage_reduction, 0);
        form.hint("Comes off once a hit.");
        let presets = || {
            let types = DAMAGE_TYPES.split(' ').filter(|&name| name != "Vital");
            let new = |name| Defence {
                id: 0,
                damage_type: DamageType::named(name),
                resist: 1,
                vulnerable: 0,
            };
            types.map(new).collect()
        };
        form.know_types(&Self::types_of_the_game);
        form.list(&mut self.defences, &presets, &mut Defence::form);
    }

    pub(super) fn describe(&mut self, form: &mut Form) {
        form.know_types(&|| self.damage_types());
        self.profile.form(form);
        match form.section {
            Section::Start | Section::Foe => self.start_form(form),
            Section::Roll => self.due.iter_mut().take(1).for_each(|due| due.form(form)),
            Section::Identity => {
                form.text("Ancestry", &mut self.ancestry);
                form.text("Class", &mut self.class);
                form.number("Level", &mut self.level, 1);
                if self.level > 5 {
                    form.hint("Unusual: levels run from 1 to 5.");
                }
                form.current("Speed", &mut self.speed, 0, MAX_TYPED);
                self.ancestry_switches(form);
            }
            Section::Health => self.health_form(form),
            Section::Attributes => {
                for score in &mut self.attributes {
                    form.bonus(score.attribute.name(), &mut score.score);
                }
            }
            Section::Training => {
                for (score, label) in self.attributes.iter_mut().zip(TRAINED) {
                    form.switch(label, &mut score.trained);
                }
                for (score, label) in self.attributes.iter_mut().zip(SAVE_EXTRAS) {
                    form.bonus(label, &mut score.save_extra);
                }
            }
            Section::Skills => self.skills_form(form),
            Section::Attacks => self.attacks_form(form),
            Section::Armour => self.armour.form(form, Armour::presets, Armour::form),
            Section::Guards => self.shields.form(form, || vec![Shield::new()], Shield::form),
            Section::Carrying => drop(form.text("Money", &mut self.money)),
            Section::Items => Item::list(&mut self.items, "Load", form),
            Section::Defences => self.defences_form(form),
            Section::Conditions => {
                form.list(&mut self.conditions, &Vec::new, &mut Condition::form);
            }
            Section::OwnConditions => {
                form.list(&mut self.own_conditions, &Condition::templates, &mut Condition::form);
            }
            Section::Features => {
                let new =
                    || vec![Feature { id: 0, name: "New feature".into(), text: String::new() }];
                form.list(&mut self.features, &new, &mut |feature, form| {
                    form.name(&mut feature.name);
                    form.notes("Text", &mut feature.text);
                    form.summary(&|| feature.text.clone());
                });
            }
            Section::HouseRules => {
                form.switch("Injury counts twice on Survival saves", &mut self.survival_twice);
            }
            _ => {}
        }
    }
}
