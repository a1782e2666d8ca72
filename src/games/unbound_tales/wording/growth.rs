//! The upgrades as a checklist, and the choices that each asks for (U24).

use strum::VariantArray;

use crate::dice::signed;
use crate::form::{CommonField, Form};
use crate::games::unbound_tales::growth::LAST_LEVEL;
use crate::games::unbound_tales::{Attribute, Sheet, Upgrade, UpgradeKind};
use crate::id::Labelled;
use crate::list::toggled;
use crate::text::pluralize;

/// One upgrade, as the checklist shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Checkbox {
    pub kind: UpgradeKind,
    pub bought: bool,
    /// What it would change on this sheet.
    pub gives: String,
    pub price: String,
    pub affordable: bool,
}

/// One thing that can be chosen for an upgrade.
#[derive(Debug, Clone, PartialEq)]
pub struct Toggle {
    pub label: String,
    pub note: String,
    pub on: bool,
    /// The upgrade as it is once this is tapped.
    pub then: Upgrade,
}

impl Upgrade {
    /// Describes what the player writes for it.
    pub fn form(&mut self, form: &mut Form) {
        if matches!(self.kind, UpgradeKind::ClassFeature | UpgradeKind::GeneralFeature) {
            form.name(&mut self.feature.name);
            form.notes(CommonField::Text, &mut self.feature.text);
        }
    }
}

impl Sheet {
    /// The five upgrades of this level.
    pub fn checklist(&self) -> Vec<Checkbox> {
        let checkbox = |&kind: &UpgradeKind| {
            let bought = self.growth.bought.contains(&kind);
            let price = pluralize(self.upgrade_price(), "Milestone");
            Checkbox {
                kind,
                bought,
                gives: if bought { String::new() } else { self.gives(kind) },
                price: if bought { "Bought".into() } else { price },
                affordable: self.may_buy(kind).is_ok(),
            }
        };
        UpgradeKind::VARIANTS.iter().map(checkbox).collect()
    }

    /// Where the checklist leads.
    pub fn growth_in_words(&self) -> String {
        let goal = match self.level {
            ..LAST_LEVEL => format!("All five upgrades bring level {}.", self.level + 1),
            _ => "This is the last level.".into(),
        };
        format!("{goal} The wiki allows one a day, during a Long Rest.")
    }

    /// What an upgrade of this kind would change.
    pub fn gives(&self, kind: UpgradeKind) -> String {
        match kind {
            UpgradeKind::Attributes => format!(
                "+1 to two attributes of {} or less. Body also gives {} maximum stamina and a \
                 Recovery",
                signed(self.level),
                signed(self.stamina_for_body())
            ),
            UpgradeKind::Physical => format!(
                "{} maximum stamina, or {} and a Recovery",
                signed(self.stamina_for_training(false)),
                signed(self.stamina_for_training(true))
            ),
            UpgradeKind::ClassFeature | UpgradeKind::GeneralFeature => {
                "A feature that you write".into()
            }
            UpgradeKind::Skills => format!(
                "A rank in skills that have {} or fewer: two of them (provisional), or as many as \
                 your GM says",
                self.level
            ),
        }
    }

    /// What can be chosen for an upgrade.
    pub fn toggles(&self, upgrade: &Upgrade) -> Vec<Toggle> {
        let mut toggles = Vec::new();
        let mut offer = |label: &str, note: String, on: bool, then: Upgrade| {
            toggles.push(Toggle { label: label.into(), note, on, then });
        };
        let raised = |old: i64| format!("{} → {}", signed(old), signed(old + 1));
        match upgrade.kind {
            UpgradeKind::Attributes => {
                for &one in Attribute::VARIANTS.iter().filter(|&&one| self.may_raise(one)) {
                    let on = upgrade.attributes.contains(&one);
                    let attributes = toggled(&upgrade.attributes, one);
                    offer(
                        one.label(),
                        raised(self.score(one)),
                        on,
                        Upgrade { attributes, ..upgrade.clone() },
                    );
                }
            }
            UpgradeKind::Physical => {
                for (label, extra) in [("Stamina", false), ("Stamina and a Recovery", true)] {
                    let note = format!("{} stamina", signed(self.stamina_for_training(extra)));
                    let on = upgrade.extra_recovery == extra;
                    offer(label, note, on, Upgrade { extra_recovery: extra, ..upgrade.clone() });
                }
            }
            UpgradeKind::Skills => {
                for skill in self.skills.iter().filter(|skill| self.may_train(skill)) {
                    let note = format!("ranks {} → {}", skill.ranks, skill.ranks + 1);
                    let then =
                        Upgrade { skills: toggled(&upgrade.skills, skill.id), ..upgrade.clone() };
                    offer(&skill.name, note, upgrade.skills.contains(&skill.id), then);
                }
            }
            UpgradeKind::ClassFeature | UpgradeKind::GeneralFeature => {}
        }
        toggles
    }
}
