//! How a character is pictured: by a portrait, or by an emblem in a colour.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::form::{CommonField, Form};
use crate::text::Text;

/// The colour of an emblem.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Colour {
    Amber,
    Red,
    Pink,
    Violet,
    Blue,
    Teal,
    Green,
    Slate,
}

/// A character's portrait and colour.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// `None` until the player picks one.
    pub colour: Option<Colour>,
    /// A JPEG, as a `data:` address.
    pub portrait: Option<Text>,
}

/// All that is needed to draw someone in a circle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emblem {
    /// The name's first letter, or the number of one foe among several.
    pub mark: String,
    pub colour: Colour,
    pub portrait: Option<Text>,
}

impl Look {
    /// An emblem in this colour, with no portrait.
    pub fn in_colour(colour: Colour) -> Self {
        Self { colour: Some(colour), portrait: None }
    }

    /// The colour that was picked, or else one that follows from the name's first letter.
    fn colour_for(&self, name: &str) -> Colour {
        let letter = name.chars().next().map_or(0, |letter| letter as usize);
        self.colour.unwrap_or(Colour::VARIANTS[letter % Colour::VARIANTS.len()])
    }

    /// The emblem of someone who has this look and this name.
    pub fn emblem(&self, name: &str) -> Emblem {
        let last_word = name.rsplit_once(' ').map(|(_, word)| word);
        let number = last_word.and_then(|word| word.parse::<u8>().ok());
        let letter = name.chars().find(|letter| letter.is_alphanumeric()).unwrap_or('?');
        Emblem {
            mark: number.map_or_else(|| letter.to_string(), |n| n.to_string()),
            colour: self.colour_for(name),
            portrait: self.portrait.clone(),
        }
    }

    pub(super) fn form(&mut self, name: &str, form: &mut Form) {
        form.picture(CommonField::Portrait, &mut self.portrait);
        let mut colour = self.colour_for(name);
        if form.choice(CommonField::Colour, &mut colour) {
            self.colour = Some(colour);
        }
    }
}
