//! The fields of a character who is being made (U23). One who is made has none of them.

use crate::dice::MAX_TYPED;
use crate::form::Form;
use crate::games::unbound_tales::{Ancestry, Attribute, BuiltInSkill, Class, Field, Sheet};
use crate::id::Labelled;

fn options<T: Labelled>() -> Vec<(&'static str, Option<T>)> {
    let variants = T::VARIANTS.iter().map(|&one| (one.label(), Some(one)));
    [("Not chosen", None)].into_iter().chain(variants).collect()
}

/// The defences that can be trained beside the `other`. An older file may have `picked` that twice.
fn defences(
    picked: Option<Attribute>,
    other: Option<Attribute>,
) -> Vec<(&'static str, Option<Attribute>)> {
    let mut options = options();
    options.retain(|&(_, option)| option.is_none() || option != other || option == picked);
    options
}

impl Sheet {
    /// The ancestry and the class. Picking the same one again keeps what was typed for it.
    pub(super) fn choices_form(&mut self, form: &mut Form) {
        let Some(old) = self.choices.clone() else { return };
        let (mut ancestry, mut class) = (old.ancestry, old.class);
        form.among(Field::Ancestry, &mut ancestry, &options());
        form.among(Field::Class, &mut class, &options());
        if let Some(ancestry) = ancestry.filter(|&new| Some(new) != old.ancestry) {
            self.choose_ancestry(ancestry);
            self.work_out_health();
        }
        if let Some(class) = class.filter(|&new| Some(new) != old.class) {
            let spells = self.profile.abilities.len();
            self.choose_class(class, &mut form.ids);
            if self.profile.abilities.len() < spells {
                form.add_consequence("The example spells went with Spellcasting".into());
            }
            self.work_out_health();
        }
    }

    pub(super) fn ancestry_form(&mut self, form: &mut Form) {
        let Some(choices) = &mut self.choices else { return };
        if choices.ancestry == Some(Ancestry::Other) {
            form.line(Field::Ancestry, &mut self.ancestry);
        }
        let edited = form.number(Field::AncestryStamina, &mut choices.ancestry_stamina, 0);
        form.current(Field::Speed, &mut self.speed, 0, MAX_TYPED);
        if edited {
            self.work_out_health();
        }
    }

    pub(super) fn class_form(&mut self, form: &mut Form) {
        let Some(choices) = &mut self.choices else { return };
        let class = choices.class;
        if class == Some(Class::Other) {
            form.line(Field::Class, &mut self.class);
        }
        let mut retrained = false;
        for (index, field) in [Field::FirstTrained, Field::SecondTrained].into_iter().enumerate() {
            let is_open =
                |class: Class| class.has_provisional_defences() || class.trained()[index].is_none();
            if class.is_none_or(is_open) {
                let options = defences(choices.trained[index], choices.trained[1 - index]);
                retrained |= form.among(field, &mut choices.trained[index], &options);
            }
        }
        let mut edited = form.number(Field::ClassStamina, &mut choices.class_stamina, 0);
        edited |= form.number(Field::ClassRecoveries, &mut choices.class_recoveries, 0);
        if class == Some(Class::Mage) {
            self.casting_field(form);
        }
        if retrained {
            self.train_defences();
        }
        if edited {
            self.work_out_health();
        }
    }

    fn casting_field(&mut self, form: &mut Form) {
        let Some(skill) = self.skill(BuiltInSkill::Spellcasting) else { return };
        let mut attribute = skill.attribute;
        if form.choice(Field::CastsWith, &mut attribute) {
            self.refitting_examples(&mut form.ids, |sheet, _| {
                if let Some(skill) = sheet.skill_mut(BuiltInSkill::Spellcasting) {
                    skill.attribute = attribute;
                }
            });
        }
    }
}
