//! The fields of a character who is being made (U23). One who is made has none of them.

use crate::dice::MAX_TYPED;
use crate::form::Form;
use crate::games::unbound_tales::{Ancestry, BuiltInSkill, Class, Field, Sheet};
use crate::id::Labelled;

const UNKNOWN: &str = "The wiki's figure is unknown. Ask your GM, or keep this one.";

fn say_if_unknown<T: Copy>(figure: Option<T>, form: &mut Form) {
    if figure.is_none() {
        form.hint(UNKNOWN);
    }
}

fn options<T: Labelled>() -> Vec<(&'static str, Option<T>)> {
    let variants = T::VARIANTS.iter().map(|&one| (one.label(), Some(one)));
    [("Not chosen", None)].into_iter().chain(variants).collect()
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
            self.choose_class(class, &mut form.ids);
            self.work_out_health();
        }
    }

    pub(super) fn ancestry_form(&mut self, form: &mut Form) {
        let Some(choices) = &mut self.choices else { return };
        if choices.ancestry == Some(Ancestry::Other) {
            form.line(Field::Ancestry, &mut self.ancestry);
        }
        let edited = form.number(Field::AncestryStamina, &mut choices.ancestry_stamina, 0);
        say_if_unknown(choices.ancestry.and_then(Ancestry::stamina), form);
        form.current(Field::Speed, &mut self.speed, 0, MAX_TYPED);
        say_if_unknown(choices.ancestry.and_then(Ancestry::speed), form);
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
        let mut edited = form.number(Field::ClassStamina, &mut choices.class_stamina, 0);
        say_if_unknown(class.and_then(Class::health), form);
        edited |= form.number(Field::ClassRecoveries, &mut choices.class_recoveries, 0);
        say_if_unknown(class.and_then(Class::health), form);

        let mut retrained = false;
        for (index, field) in [Field::FirstTrained, Field::SecondTrained].into_iter().enumerate() {
            if class.is_none_or(|class| class.trained()[index].is_none()) {
                retrained |= form.among(field, &mut choices.trained[index], &options());
            }
        }
        if let Some(skill) = self.skill_mut(BuiltInSkill::Spellcasting)
            && class == Some(Class::Mage)
        {
            form.choice(Field::CastsWith, &mut skill.attribute);
            form.hint("The wiki's is unknown. Ask your GM, or keep this one.");
        }
        if retrained {
            self.train_defences();
        }
        if edited {
            self.work_out_health();
        }
    }
}
