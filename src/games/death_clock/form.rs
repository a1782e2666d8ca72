//! Everything that can be edited, section by section (D19).

use strum::IntoEnumIterator;

use super::armor::Armor;
use super::clock::Health;
use super::conditions::Condition;
use super::pools::Pool;
use super::sheet::{Ability, Attack, Attribute, DAMAGE_TYPES, Defence, DefenceKind, Sheet, Skill};
use crate::dice::{MAX_TYPED, Roll};
use crate::rules::{DamageRoll, DamageType, Form, Item, Playable, Section, join, numbered};

const TALENTS: [&str; 6] =
    ["STR talent", "CON talent", "AGL talent", "INT talent", "WIL talent", "CHA talent"];

impl Sheet {
    fn types_of_the_game() -> Vec<DamageType> {
        DAMAGE_TYPES.map(DamageType::named).into()
    }

    fn start_form(&mut self, form: &mut Form) {
        let foe = form.section == Section::Foe;
        let con = &mut self.attributes[Attribute::Con as usize].score;
        if form.number(if foe { "HP" } else { "CON" }, con, 1) {
            self.fill_pools();
        }
        if !foe {
            form.hint(&format!("{} HP, and a clock of {} ticks.", self.hp(), self.clock_size()));
            if form.number("WIL", &mut self.attributes[Attribute::Wil as usize].score, 1) {
                self.fill_pools();
            }
        }
        self.suits.pick("Armour", form, Armor::suits());
        self.helmets.pick("Helmet", form, Armor::helmets());
        if foe
            && let (Some(skill), Some(attack)) = (self.skills.first_mut(), self.attacks.first_mut())
        {
            form.optional("Attack skill", &mut skill.level, 0, "5");
            form.roll("Attack damage", &mut attack.damage);
            self.quick_defences(form);
            self.profile.dying_rules(form);
        }
    }

    /// A foe's defences, as three lists of types.
    fn quick_defences(&mut self, form: &mut Form) {
        form.know_types(&Self::types_of_the_game);
        let labels = ["Resistant to", "Vulnerable to", "Immune to"];
        for (label, kind) in labels.into_iter().zip(DefenceKind::iter()) {
            let held = self.defences.iter().filter(|defence| defence.kind == kind);
            let mut types = held.map(|defence| (defence.damage_type.clone(), None)).collect();
            if form.damage_types(label, &mut types) {
                self.defences.retain(|defence| defence.kind != kind);
                self.defences.extend(types.into_iter().map(|(damage_type, _)| Defence {
                    id: 0,
                    damage_type,
                    kind,
                }));
                self.defences = numbered(std::mem::take(&mut self.defences));
            }
        }
    }

    fn status_fields(&mut self, form: &mut Form) {
        let (mut hp, spent) = (self.hp(), self.health.spent().unwrap_or(0));
        if form.current("HP", &mut hp, 0, self.max(Pool::Hp)) && hp != self.hp() {
            let old = self.health.name();
            self.health = if hp > 0 { Health::Up { hp } } else { Health::Wounded { spent } };
            if self.health.name() != old && (hp > 0 || !self.profile.drops) {
                form.also(&format!("Status: {old} → {}", self.health.name()));
            }
        }
        let all = [
            Health::Up { hp: hp.max(1) },
            Health::Wounded { spent },
            Health::Stabilized { spent },
            Health::Dead,
        ];
        let names = all.iter().map(|health| health.name().into()).collect();
        if let Some(place) =
            form.pick("Status", names, all.iter().position(|health| *health == self.health))
        {
            self.health = all[place];
        }
        let size = self.clock_size();
        if let Some(mut ticks) = self.ticks()
            && form.current("Ticks left", &mut ticks, 1, size)
            && let Health::Wounded { spent } | Health::Stabilized { spent } = &mut self.health
        {
            *spent = size - ticks;
        }
    }

    fn health_form(&mut self, form: &mut Form) {
        let [con, wil] = [Attribute::Con, Attribute::Wil].map(|a| self.score(a).to_string());
        let (max_wp, max_sp) = (self.max(Pool::Wp), self.max(Pool::Sp));
        self.status_fields(form);
        form.current("WP", &mut self.wp, 0, max_wp);
        form.current("SP", &mut self.sp, 0, max_sp);
        form.optional_current("Maximum HP", &mut self.max_hp, 1, &con);
        form.hint("Left empty, HP and SP follow CON, and WP follows WIL.");
        form.optional_current("Maximum WP", &mut self.max_wp, 0, &wil);
        form.optional_current("Maximum SP", &mut self.max_sp, 0, &con);
    }

    fn skills_form(&mut self, form: &mut Form) {
        let talents = self.attributes.map(|score| score.base_talent());
        let new = || {
            vec![Skill { id: 0, name: "New skill".into(), attribute: Attribute::Int, level: None }]
        };
        form.list(&mut self.skills, &new, &mut |skill, form| {
            form.optional_current(
                "Level",
                &mut skill.level,
                0,
                &talents[skill.attribute as usize].to_string(),
            );
            form.name(&mut skill.name);
            form.choice("Attribute", &mut skill.attribute);
            form.summary(&|| skill.attribute.name().into());
        });
        for attack in &self.attacks {
            form.needs_skill(&attack.name, &self.skills, attack.skill);
        }
    }

    fn attacks_form(&mut self, form: &mut Form) {
        let damage = DamageRoll::new(Roll::of(1, 8), "Slashing");
        let new = |skill: &Skill| Attack {
            id: 0,
            name: "New weapon".into(),
            skill: skill.id,
            damage: damage.clone(),
        };
        form.list(
            &mut self.attacks,
            &|| self.skills.iter().take(1).map(new).collect(),
            &mut |attack, form| {
                form.name(&mut attack.name);
                form.link("Skill", &self.skills, &mut attack.skill);
                form.roll("Damage", &mut attack.damage);
                form.summary(&|| attack.damage.to_string());
            },
        );
    }

    fn defences_form(&mut self, form: &mut Form) {
        let new = |name| Defence {
            id: 0,
            damage_type: DamageType::named(name),
            kind: DefenceKind::Resistant,
        };
        form.know_types(&Self::types_of_the_game);
        form.list(&mut self.defences, &|| DAMAGE_TYPES.map(new).into(), &mut |defence, form| {
            form.damage_type(&mut defence.damage_type);
            form.except_this_defence();
            form.choice("Defence", &mut defence.kind);
            form.summary(&|| <&str>::from(defence.kind).into());
        });
    }

    fn abilities_form(&mut self, form: &mut Form) {
        let new =
            || vec![Ability { id: 0, name: "New ability".into(), wp: 0, text: String::new() }];
        form.list(&mut self.abilities, &new, &mut |ability, form| {
            form.name(&mut ability.name);
            form.number("WP cost", &mut ability.wp, 0);
            form.notes("Text", &mut ability.text);
            let cost = Some(ability.wp).filter(|&wp| wp > 0).map(|wp| format!("{wp} WP"));
            form.summary(&|| join(cost.iter().chain([&ability.text]), " · "));
        });
    }

    pub(super) fn describe(&mut self, form: &mut Form) {
        form.know_types(&|| self.damage_types());
        self.profile.form(form);
        match form.section {
            Section::Start | Section::Foe => self.start_form(form),
            Section::Roll => self.due.iter_mut().take(1).for_each(|due| due.form(form)),
            Section::Identity => {
                form.current("Movement rate", &mut self.movement, 0, MAX_TYPED);
            }
            Section::Health => self.health_form(form),
            Section::Attributes => {
                for score in &mut self.attributes {
                    form.number(score.attribute.name(), &mut score.score, 1);
                }
            }
            Section::Training => {
                for (score, label) in self.attributes.iter_mut().zip(TALENTS) {
                    let usual = score.usual_talent().to_string();
                    form.optional(label, &mut score.talent, 1, &usual);
                }
            }
            Section::Skills => self.skills_form(form),
            Section::Attacks => self.attacks_form(form),
            Section::Armour => self.suits.form(form, Armor::suits, Armor::form),
            Section::Guards => self.helmets.form(form, Armor::helmets, Armor::form),
            Section::Carrying => {
                form.switch("Healer's kit", &mut self.kit);
                let usual = self.usual_limit().to_string();
                form.optional("Encumbrance limit", &mut self.encumbrance_limit, 0, &usual);
            }
            Section::Items => Item::list(&mut self.items, "Encumbrance", form),
            Section::Defences => self.defences_form(form),
            Section::Conditions => {
                form.list(&mut self.conditions, &Vec::new, &mut Condition::form);
            }
            Section::OwnConditions => {
                form.list(&mut self.own_conditions, &Condition::templates, &mut Condition::form);
            }
            Section::Ally => {
                form.text("Ally's name", &mut self.ally.name);
                form.optional("Ally's Healing", &mut self.ally.healing, 0, "Not known");
                form.switch("Ally has a healer's kit", &mut self.ally.kit);
            }
            Section::Features => self.abilities_form(form),
            Section::HouseRules => {
                form.switch("Only the suit sets Thresholds", &mut self.house.suit_only);
                form.switch("Halving rounds up", &mut self.house.round_up);
                form.switch("Damage costs ticks only on your turn", &mut self.house.own_turn_only);
                form.switch("A fresh clock when hurt again", &mut self.house.fresh_clock);
            }
            _ => {}
        }
    }
}
