//! What Play offers: attacks, abilities, items, aid and pinned skills, each described alike.

use super::character::with_sheet;
use super::{Action, ActionRefusal, Character, Events};
use crate::rules::abilities::{Aim, Effect, EffectKind, Glossary, Landing, Subject, Usable};
use crate::rules::combat::DamageType;
use crate::rules::procedures::{power_dice, use_in_words};
use crate::rules::sheet::{Figure, FigureId, Group};
use crate::text::join;

/// An ability that has only a text shows its first sentence, if that is this short.
const MAX_GIST: usize = 60;

/// Something that a tap rolls or uses.
#[derive(Debug, Clone, PartialEq)]
pub struct Tile {
    pub subject: Subject,
    pub name: String,
    /// The bonus or the skill that it rolls, if it rolls one.
    pub value: String,
    /// The first sentence of its text, if it has no effect to show.
    pub gist: String,
    /// What it does.
    pub figures: String,
    /// What it takes from the sheet, and how many are left.
    pub price: String,
    /// What it costs to act at all, as it does the Wounded.
    pub action_price: String,
    pub is_fatal: bool,
    /// Why it cannot be used now.
    pub refusal: Option<ActionRefusal>,
    pub has_dice: bool,
    /// The answers to whom it is for, if it must ask.
    pub aims: Vec<Aim>,
    /// Its first effect, if it is an ability or an item that has one.
    pub effect: Option<EffectKind>,
    pub damage_type: Option<DamageType>,
    can_heal_user: bool,
}

impl Tile {
    fn new(subject: Subject, name: String, value: String, figures: String) -> Self {
        Self {
            subject,
            name,
            value,
            gist: String::new(),
            figures,
            price: String::new(),
            action_price: String::new(),
            is_fatal: false,
            refusal: None,
            has_dice: true,
            aims: Vec::new(),
            effect: None,
            damage_type: None,
            can_heal_user: false,
        }
    }

    fn of_figure(figure: &Figure) -> Option<Self> {
        let Figure { name, value, note, damage_type, .. } = figure.clone();
        Some(Self { damage_type, ..Self::new(figure.subject()?, name, value, join(note, "")) })
    }

    /// What it uses, unless it only rolls a skill.
    pub fn usable(&self) -> Option<Usable> {
        if let Subject::Use(usable) = self.subject { Some(usable) } else { None }
    }
}

impl Character {
    /// The attacks, abilities and items. The `figures` are this character's own.
    pub fn usable_tiles(&self, figures: &[Figure]) -> Vec<Tile> {
        self.priced(self.unpriced_usables(figures))
    }

    /// All that Play offers. For someone who is down, whatever could heal them comes first.
    pub fn tiles(&self, figures: &[Figure]) -> Vec<Tile> {
        let mut tiles = self.unpriced_usables(figures);
        tiles.push(self.aid_tile());
        let pinned = figures.iter().filter(|one| one.training.is_some_and(|one| one.pinned));
        tiles.extend(pinned.filter_map(Tile::of_figure));
        let mut tiles = self.priced(tiles);
        if self.is_at_zero_health() {
            tiles.sort_by_key(|tile| !tile.can_heal_user);
        }
        tiles
    }

    fn unpriced_usables(&self, figures: &[Figure]) -> Vec<Tile> {
        let (profile, glossary) = (self.profile(), self.glossary());
        let attacks = figures.iter().filter(|figure| figure.group == Group::Attacks);
        let abilities =
            profile.abilities.iter().map(|one| (Usable::Ability(one.id, Aim::Other), None));
        // One that is used up keeps its place, so that nothing moves under a finger.
        let carried = profile.items.iter().filter(|item| item.quantity > 0 || item.at_camp == 0);
        let items = carried.map(|one| (Usable::Item(one.id, Aim::Other), Some(one.quantity)));
        let powers = abilities
            .chain(items)
            .filter_map(|(usable, quantity)| self.power_tile(usable, quantity, figures, &glossary));
        attacks.filter_map(Tile::of_figure).chain(powers).collect()
    }

    fn power_tile(
        &self,
        usable: Usable,
        quantity: Option<i64>,
        figures: &[Figure],
        glossary: &Glossary,
    ) -> Option<Tile> {
        let (name, text, power) = self.profile().power(usable)?;
        let usable = usable.aimed(power.usual_aim());
        let skill = power.skill.map(|skill| FigureId::Roll(Subject::Skill(skill)));
        let skill = figures.iter().find(|figure| Some(figure.id) == skill);
        let (does, dice) = with_sheet!(self, sheet => (
            use_in_words(&**sheet, usable),
            power_dice(&**sheet, usable, Landing::Hit),
        ));
        let aims = match power.targets {
            _ if !(power.has_targets() && power.helps()) => Vec::new(),
            Some(2..) => vec![Aim::Me, Aim::Other, Aim::MeAndOthers],
            _ => vec![Aim::Me, Aim::Other],
        };
        let gist = text.split_inclusive(['.', '\n']).next().map(str::trim);
        let gist = gist.filter(|gist| power.effects.is_empty() && gist.chars().count() <= MAX_GIST);
        let figures = [does, self.chance_to_hit(usable, None)];
        let left = quantity.map(|quantity| format!("× {quantity}"));
        let value = skill.map(|skill| skill.value.clone()).unwrap_or_default();
        Some(Tile {
            gist: gist.unwrap_or_default().into(),
            price: join(left.into_iter().chain([power.price_in_words(glossary)]), " · "),
            has_dice: power.skill.is_some() || dice.as_ref().is_some_and(|one| one.roll.has_dice()),
            aims,
            can_heal_user: power.heals_user(Aim::Me),
            effect: power.aimed_effects().next().map(Effect::kind),
            damage_type: dice.and_then(|dice| dice.roll.first_type().cloned()),
            ..Tile::new(
                Subject::Use(usable),
                name.to_string(),
                value,
                join(figures.into_iter().flatten(), " · "),
            )
        })
    }

    fn aid_tile(&self) -> Tile {
        let rulebook = self.game().rulebook();
        let subject = Subject::Use(Usable::Aid);
        let tile = Tile::new(subject, rulebook.aid.into(), String::new(), self.aid_rating().1);
        Tile { price: join(rulebook.aid_price, ""), ..tile }
    }

    /// Adds to each tile what stands in its way, or else what taking it as an action would cost.
    fn priced(&self, mut tiles: Vec<Tile>) -> Vec<Tile> {
        let action = self.action_cost();
        for tile in &mut tiles {
            tile.refusal = self.apply(&[Action::Begin(tile.subject)]).err();
            if tile.refusal.is_none() {
                price_action(tile, &action);
            }
        }
        tiles
    }
}

/// The cost of an `action` is paid after its effect, so healing oneself escapes it (C3).
fn price_action(tile: &mut Tile, action: &Events) {
    let Some(cost) = action.cost() else { return };
    (tile.action_price, tile.is_fatal) = match tile.subject {
        _ if tile.can_heal_user => (format!("{cost}, unless it heals you"), false),
        Subject::Use(_) => (cost, action.fatal()),
        Subject::Skill(_) | Subject::Attribute(_) => (format!("as an action: {cost}"), false),
    };
}
