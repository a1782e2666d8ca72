//! Fields of text, switches and choices: what each accepts as it is typed, and in a file.

use strum::IntoEnumIterator;

use super::Form;
use crate::dice::whole;
use crate::rules::{Control, Entry, Refusal, find, refuse, require};

impl Form<'_> {
    fn words(
        &mut self,
        label: &'static str,
        control: Control,
        text: &mut String,
        needed: bool,
    ) -> bool {
        let limit = control.most_characters();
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
}
