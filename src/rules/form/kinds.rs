//! The kinds of field: what each accepts as it is typed, and in a file.

use strum::IntoEnumIterator;

use super::Form;
use crate::dice::{MAX_TYPED, NumberError, whole};
use crate::rules::{
    Control, DamageRoll, DamageType, Entry, MAX_TOTAL, Refusal, find, join, refuse, require,
};

const MAX_NAME: usize = 200;
const MAX_NOTES: usize = 20_000;

impl Form<'_> {
    pub fn between(&mut self, label: &'static str, n: &mut i64, min: i64, max: i64) -> bool {
        let old = *n;
        self.checking(label, &|| within(old, min, max));
        let max = max.min(MAX_TYPED);
        self.field(label, Control::Number { min, max }, &old, &mut |text| {
            *n = whole(text, min, max)?;
            Ok(n.to_string())
        })
    }

    pub fn number(&mut self, label: &'static str, n: &mut i64, min: i64) -> bool {
        self.between(label, n, min, MAX_TYPED)
    }

    pub(crate) fn bonus(&mut self, label: &'static str, n: &mut i64) -> bool {
        self.number(label, n, -MAX_TYPED)
    }

    /// A number that play can push past what can be typed.
    pub fn total(&mut self, label: &'static str, n: &mut i64) -> bool {
        self.between(label, n, 0, MAX_TOTAL)
    }

    pub fn optional(
        &mut self,
        label: &'static str,
        n: &mut Option<i64>,
        min: i64,
        blank: &str,
    ) -> bool {
        let old = *n;
        self.checking(label, &|| within(old.unwrap_or(min), min, MAX_TYPED));
        let control = Control::Number { min, max: MAX_TYPED };
        let edited = self.field(label, control, &join(old, ""), &mut |text| {
            *n = match whole(text, min, MAX_TYPED) {
                Err(NumberError::Empty) => None,
                read => Some(read?),
            };
            Ok(join(*n, ""))
        });
        self.blank(blank);
        edited
    }

    fn words(
        &mut self,
        label: &'static str,
        control: Control,
        text: &mut String,
        needed: bool,
    ) -> bool {
        let limit = if control == Control::Notes { MAX_NOTES } else { MAX_NAME };
        let check = |text: &str| match text.chars().nth(limit) {
            Some(_) => refuse(format!("It holds {limit} characters at most.")),
            None => require(!needed || !text.trim().is_empty(), "It needs a name."),
        };
        self.checking(label, &|| check(text));
        let mut new = None;
        let edited = self.field(label, control, text, &mut |typed| {
            check(typed.trim())?;
            Ok(new.insert(typed.trim().to_owned()).clone())
        });
        if let Some(new) = new {
            *text = new;
        }
        edited
    }

    pub fn name(&mut self, name: &mut String) -> bool {
        self.words("Name", Control::Text, name, true)
    }

    pub fn text(&mut self, label: &'static str, text: &mut String) -> bool {
        self.words(label, Control::Text, text, false)
    }

    pub fn notes(&mut self, label: &'static str, text: &mut String) -> bool {
        self.words(label, Control::Notes, text, false)
    }

    pub fn switch(&mut self, label: &'static str, on: &mut bool) -> bool {
        self.field(label, Control::Switch, &if *on { "on" } else { "off" }, &mut |text| {
            require(text == "on" || text == "off", "A switch is on or off.")?;
            *on = text == "on";
            Ok(text.into())
        })
    }

    /// Returns the place of the option that an edit has just picked.
    pub fn pick(
        &mut self,
        label: &'static str,
        options: Vec<String>,
        place: Option<usize>,
    ) -> Option<usize> {
        self.checking(label, &|| require(place.is_some(), "It is not one of the options."));
        let (last, mut picked) = (options.len() as i64 - 1, None);
        self.field(label, Control::Choice(options), &place.unwrap_or(0), &mut |text| {
            Ok(picked.insert(whole(text, 0, last)? as usize).to_string())
        });
        picked
    }

    pub fn choice<T>(&mut self, label: &'static str, value: &mut T) -> bool
    where
        T: IntoEnumIterator + PartialEq + Into<&'static str>,
    {
        let options = T::iter().map(|option| option.into().into()).collect();
        let picked = self.pick(label, options, T::iter().position(|option| option == *value));
        picked.and_then(|place| T::iter().nth(place)).map(|new| *value = new).is_some()
    }

    /// One of a game's `T`s, or none.
    pub(crate) fn maybe<T>(
        &mut self,
        label: &'static str,
        none: &str,
        value: &mut Option<T>,
    ) -> bool
    where
        T: IntoEnumIterator + PartialEq + Into<&'static str>,
    {
        let all = || std::iter::once(None).chain(T::iter().map(Some));
        let options = all().map(|option| option.map_or(none, |o| o.into()).into()).collect();
        let picked = self.pick(label, options, all().position(|option| option == *value));
        picked.and_then(|place| all().nth(place)).map(|new| *value = new).is_some()
    }

    /// One entry of another list, by id.
    pub fn link<T: Entry>(&mut self, label: &'static str, list: &[T], id: &mut u32) {
        let options = list.iter().map(|entry| entry.title().into()).collect();
        if let Some(place) = self.pick(label, options, list.iter().position(|e| e.id() == *id)) {
            *id = list[place].id();
        }
    }

    /// Refuses to be without the skill that an attack rolls.
    pub(crate) fn needs_skill<T: Entry>(&mut self, attack: &str, skills: &[T], id: u32) {
        if find(skills, id).is_none() {
            self.fail("Skills", Refusal(format!("The attack {attack} needs its skill.")));
        }
    }

    pub fn roll(&mut self, label: &'static str, roll: &mut DamageRoll) -> bool {
        let old = roll.to_string();
        let edited = self.field(label, Control::Text, &old, &mut |text| {
            *roll = text.parse()?;
            Ok(roll.to_string())
        });
        self.hint(&format!("Read as {old}"));
        edited
    }

    pub fn damage_type(&mut self, damage_type: &mut DamageType) -> bool {
        self.field("Damage type", Control::Text, &damage_type.to_string(), &mut |text| {
            require(!text.trim().is_empty(), "Name a damage type.")?;
            *damage_type = text.parse()?;
            Ok(damage_type.to_string())
        })
    }

    /// Several types in one line: `Fire, Cold`, or with `figures` `Heat 2, Cold 1`.
    pub fn damage_types(
        &mut self,
        label: &'static str,
        types: &mut Vec<(DamageType, Option<i64>)>,
        figures: bool,
    ) -> bool {
        let written = |types: &[(DamageType, Option<i64>)]| {
            join(types.iter().map(|(name, n)| join([&**name, &join(*n, "")], " ")), ", ")
        };
        let edited = self.field(label, Control::Text, &written(types), &mut |text| {
            *types = DamageType::parse_list(text, figures)?;
            Ok(written(types))
        });
        self.blank(if figures { "Heat 2, Cold 1" } else { "Fire, Piercing" });
        edited
    }
}

fn within(n: i64, min: i64, max: i64) -> Result<(), Refusal> {
    whole(&n.to_string(), min, max).map(drop).map_err(|error| Refusal(format!("{n}. {error}")))
}
