//! What every character has, whatever the game: a name, gear, abilities, a purse and a journal.

use serde::{Deserialize, Serialize};

use super::journal::UNTITLED;
use super::{Coin, Creation, Emblem, Item, JournalEntry, Look};
use crate::form::{CommonField, Form, Menu, Section};
use crate::id::{CounterId, FieldId, SkillId};
use crate::list::{find, find_mut, numbered};
use crate::rules::abilities::{
    Ability, Aim, CostSource, Counter, EffectKind, Formula, Glossary, Power, Usable,
};
use crate::rules::{Event, Fate, SheetRefusal};
use crate::text::{Text, same_name};
use crate::util::is_default;

const UNNAMED: &str = "Unnamed";

/// Who the character is, what they own and can do, and what the player has written.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Text,
    #[serde(default)]
    pub look: Look,
    /// A quick foe: out of the fight at 0, with no dying rules (T2).
    #[serde(rename = "drops")]
    pub is_quick_foe: bool,
    /// A foe that is kept to be seated again, and is not listed among the characters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_bestiary: bool,
    pub counters: Vec<Counter>,
    pub abilities: Vec<Ability>,
    pub items: Vec<Item>,
    pub purse: Vec<Coin>,
    pub background: Text,
    pub languages: Text,
    /// Oldest first.
    pub journal: Vec<JournalEntry>,
    pub notes: Text,
    /// `None` once the character is made.
    pub creation: Option<Creation>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: UNNAMED.into(),
            look: Look::default(),
            is_quick_foe: false,
            in_bestiary: false,
            counters: Vec::new(),
            abilities: Vec::new(),
            items: Vec::new(),
            purse: Vec::new(),
            background: Text::default(),
            languages: Text::default(),
            journal: Vec::new(),
            notes: Text::default(),
            creation: None,
        }
    }
}

impl Profile {
    /// How this character would leave the fight for good.
    pub fn fate(&self) -> Fate {
        if self.is_quick_foe { Fate::Down } else { Fate::Dead }
    }

    /// What a GM's device is sent. It lists what is allowed, so a new field stays with its player.
    ///
    /// The portrait goes by itself, since it is large and seldom changes.
    pub(crate) fn for_the_gm(&self) -> Self {
        Self {
            name: self.name.clone(),
            look: Look { colour: self.look.colour, portrait: None },
            is_quick_foe: self.is_quick_foe,
            counters: self.counters.clone(),
            abilities: self.abilities.clone(),
            items: self.items.clone(),
            purse: self.purse.clone(),
            languages: self.languages.clone(),
            ..Self::default()
        }
    }

    /// The character, as drawn in a circle.
    pub fn emblem(&self) -> Emblem {
        self.look.emblem(&self.name)
    }

    /// The name, text and power of an ability or an item, if it is here and can be used.
    pub fn power(&self, usable: Usable) -> Option<(&Text, &Text, &Power)> {
        match usable {
            Usable::Ability(id, _) => {
                let ability = find(&self.abilities, id)?;
                Some((&ability.name, &ability.text, ability.power.as_ref()?))
            }
            Usable::Item(id, _) => {
                let item = find(&self.items, id)?;
                Some((&item.name, &item.note, item.power.as_ref()?))
            }
            Usable::Attack(_) | Usable::Aid => None,
        }
    }

    /// The name of an ability or an item, whether or not it can be used.
    pub(crate) fn name_of(&self, usable: Usable) -> Option<&Text> {
        match usable {
            Usable::Ability(id, _) => find(&self.abilities, id).map(|ability| &ability.name),
            Usable::Item(id, _) => find(&self.items, id).map(|item| &item.name),
            Usable::Attack(_) | Usable::Aid => None,
        }
    }

    /// The abilities and items that have this name.
    pub(crate) fn usables_named(&self, name: &str) -> Vec<Usable> {
        let abilities =
            self.abilities.iter().map(|one| (Usable::Ability(one.id, Aim::Me), &one.name));
        let items = self.items.iter().map(|one| (Usable::Item(one.id, Aim::Me), &one.name));
        let named = abilities.chain(items).filter(|(_, own)| same_name(own, name));
        named.map(|(usable, _)| usable).collect()
    }

    /// Whether an ability or an item has an effect of this kind on whoever it is aimed at.
    pub(crate) fn gives(&self, usable: Usable, kind: EffectKind) -> bool {
        self.power(usable).is_some_and(|(.., power)| power.gives(kind))
    }

    /// Whether an ability, an item or a counter rolls this skill or names it.
    pub(crate) fn needs_skill(&self, skill: SkillId) -> bool {
        let names = |formula: Option<&Formula>| formula.is_some_and(|one| one.names(skill));
        let abilities = self.abilities.iter().map(|one| &one.power);
        let mut powers = abilities.chain(self.items.iter().map(|one| &one.power)).flatten();
        self.counters.iter().any(|one| names(one.max.as_ref()) || names(one.start.as_ref()))
            || powers.any(|power| {
                power.skill == Some(skill) || power.formulas().any(|one| one.names(skill))
            })
    }

    /// Adds an ability to a sheet that Mettle ships, and numbers them all again.
    pub(crate) fn give_ability(&mut self, name: &str, text: &str, power: Power) {
        self.abilities.push(Ability::new(name, text, Some(power)));
        self.abilities = numbered(std::mem::take(&mut self.abilities));
    }

    /// Whether an ability or an item is paid for from this counter.
    pub(crate) fn needs_counter(&self, counter: CounterId) -> bool {
        let abilities = self.abilities.iter().map(|one| &one.power);
        let powers = abilities.chain(self.items.iter().map(|one| &one.power)).flatten();
        let mut costs = powers.filter_map(|power| power.cost.as_ref());
        costs.any(|(_, source)| *source == CostSource::Counter(counter))
    }

    /// Each ability and then each item that can be used, with its name and its power.
    pub(crate) fn powers(&self) -> impl Iterator<Item = (Usable, &Text, &Power)> {
        let abilities = self
            .abilities
            .iter()
            .map(|one| (Usable::Ability(one.id, Aim::Other), &one.name, &one.power));
        let items =
            self.items.iter().map(|one| (Usable::Item(one.id, Aim::Other), &one.name, &one.power));
        abilities
            .chain(items)
            .filter_map(|(usable, name, power)| Some((usable, name, power.as_ref()?)))
    }

    /// The power of each ability and item that has one, with its name.
    pub(crate) fn powers_mut(&mut self) -> impl Iterator<Item = (&Text, &mut Power)> {
        let abilities = self.abilities.iter_mut().map(|one| (&one.name, &mut one.power));
        let items = self.items.iter_mut().map(|one| (&one.name, &mut one.power));
        abilities.chain(items).filter_map(|(name, power)| Some((name, power.as_mut()?)))
    }

    /// Takes one from an item's quantity, and one from the uses that are `left`, if they count.
    pub(crate) fn use_up(
        &mut self,
        usable: Usable,
        left: Option<i64>,
        mut report: impl FnMut(Event),
    ) -> Result<(), SheetRefusal> {
        let power = match usable {
            Usable::Ability(id, _) => find_mut(&mut self.abilities, id).map(|one| &mut one.power),
            Usable::Item(id, _) => {
                let item = find_mut(&mut self.items, id).ok_or(SheetRefusal::NotOnSheet)?;
                let (name, old) = (item.name.clone(), item.quantity);
                item.quantity -= 1;
                report(Event::Counted { name, old, new: item.quantity });
                Some(&mut item.power)
            }
            Usable::Attack(_) | Usable::Aid => None,
        };
        if let (Some(Some(Power { uses: Some(uses), .. })), Some(old)) = (power, left) {
            uses.spent += 1;
            report(Event::Counted { name: "Uses".into(), old, new: old - 1 });
        }
        Ok(())
    }

    /// Describes whatever part of the form's section is the profile's alone.
    pub(crate) fn form(&mut self, form: &mut Form) {
        match form.section {
            Section::Name | Section::Foe | Section::Identity => self.name_field(form),
            Section::Look => self.look.form(&self.name, form),

            Section::Purse => {
                let presets = || vec![Coin::new("New coin", 0)];
                form.list(&mut self.purse, presets, &mut Coin::form);
            }
            Section::Journal => {
                let presets = || vec![JournalEntry::new(UNTITLED, "", "")];
                form.list(&mut self.journal, presets, &mut JournalEntry::form);
            }
            Section::Background => {
                form.notes(CommonField::Background, &mut self.background);
                form.line(CommonField::Languages, &mut self.languages);
            }
            Section::Notes => {
                form.notes(CommonField::Notes, &mut self.notes);
            }
            Section::Dying => self.dying_rules(form),
            _ => {}
        }
    }

    pub(crate) fn counters_form(&mut self, glossary: &Glossary, form: &mut Form) {
        let presets = || vec![Counter::new("New counter", 0, None)];
        form.list(&mut self.counters, presets, |counter, form| counter.form(glossary, form));
    }

    pub(crate) fn abilities_form(
        &mut self,
        presets: &[Ability],
        glossary: &Glossary,
        form: &mut Form,
    ) {
        form.list(
            &mut self.abilities,
            || presets.into(),
            |ability, form| ability.form(glossary, form),
        );
    }

    /// Describes the items, in a game that has these `presets`, this field for a `weight`, and this
    /// coin for its prices.
    pub(crate) fn items_form(
        &mut self,
        presets: &[Item],
        weight: FieldId,
        list_coin: Option<&str>,
        glossary: &Glossary,
        form: &mut Form,
    ) {
        let (coins, coin) = (Menu::of(&self.purse), self.shop_coin(list_coin).map(|coin| coin.id));
        let priced = |item: &Item| {
            let price = item.price.zip(coin).map(|((price, _), coin)| (price, coin));
            Item { price, ..item.clone() }
        };
        let presets = || presets.iter().map(priced).chain([Item::blank()]).collect();
        let describe = |item: &mut Item, form: &mut Form| item.form(weight, &coins, glossary, form);
        form.list(&mut self.items, presets, describe);
    }

    /// The stand-in name is shown as a placeholder, so nobody has to delete it.
    fn name_field(&mut self, form: &mut Form) {
        let mut name = Some(self.name.clone()).filter(|name| **name != *UNNAMED);
        if form.optional_line(CommonField::Name, &mut name) {
            self.name = name.unwrap_or_else(|| UNNAMED.into());
        }
        form.placeholder(UNNAMED);
    }

    pub(crate) fn dying_rules(&mut self, form: &mut Form) {
        let mut full = !self.is_quick_foe;
        form.switch(CommonField::DyingRules, &mut full);
        form.hint("Off: a quick foe, who simply drops at 0. It changes later steps only.");
        self.is_quick_foe = !full;
    }
}
