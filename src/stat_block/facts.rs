//! What a stat block can say, in terms of neither game.

use strum::{IntoStaticStr, VariantArray};

use crate::games::Game;
use crate::rules::abilities::{Payment, Recipient, Refill};

/// A number that a block can name. Each game has some of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Stat {
    #[strum(serialize = "HP")]
    Hp,
    Stamina,
    #[strum(serialize = "WP")]
    Wp,
    #[strum(serialize = "SP")]
    Sp,
    Speed,
    Level,
    Recoveries,
    #[strum(serialize = "Armour Class")]
    ArmourClass,
    #[strum(serialize = "Damage Reduction")]
    DamageReduction,
    Defence,
    Agility,
    Body,
    Charisma,
    Dexterity,
    Education,
    Foresight,
    #[strum(serialize = "STR")]
    Strength,
    #[strum(serialize = "CON")]
    Constitution,
    #[strum(serialize = "INT")]
    Intelligence,
    #[strum(serialize = "WIL")]
    Will,
    #[strum(serialize = "WIS")]
    Wisdom,
}

impl Stat {
    /// The ways in which it is written. One that starts with another comes before it.
    pub fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Hp => &["hp", "hit points", "hitpoints", "health", "life", "max hp", "hits"],
            Self::Stamina => &["stamina", "stam", "sta", "max stamina", "maximum stamina"],
            Self::Wp => &["wp", "willpower points"],
            Self::Sp => &["sp"],
            Self::Speed => &["speed", "spd", "movement rate", "movement", "move", "mov", "mv"],
            Self::Level => &["level", "lvl", "lv"],
            Self::Recoveries => &["recoveries"],
            Self::ArmourClass => &["armour class", "armor class", "ac"],
            Self::DamageReduction => &["damage reduction", "dr"],
            Self::Defence => &["agility defence", "agility defense", "defence", "defense", "def"],
            Self::Agility => &["agility", "agi", "agl"],
            Self::Body => &["body", "bod", "bdy"],
            Self::Charisma => &["charisma", "cha", "chr"],
            Self::Dexterity => &["dexterity", "dex"],
            Self::Education => &["education", "edu"],
            Self::Foresight => &["foresight", "fore", "for", "fst"],
            Self::Strength => &["strength", "str"],
            Self::Constitution => &["constitution", "con"],
            Self::Intelligence => &["intelligence", "int"],
            Self::Will => &["willpower", "will", "wil"],
            Self::Wisdom => &["wisdom", "wis"],
        }
    }

    pub fn is_health(self) -> bool {
        matches!(self, Self::Hp | Self::Stamina)
    }

    /// The game that a block is likely to be for, if it names this.
    pub fn game(self) -> Option<Game> {
        match self {
            Self::Stamina | Self::Recoveries | Self::Body | Self::Education | Self::Foresight => {
                Some(Game::UnboundTales)
            }
            Self::Wp | Self::Sp | Self::Will => Some(Game::DeathClock),
            _ => None,
        }
    }
}

/// A number as it was written.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Value {
    pub number: i64,
    pub is_signed: bool,
    /// The `+4` of `18 (+4)`.
    pub bonus: Option<i64>,
    pub is_in_feet: bool,
}

/// How surely some words are a foe's name. The surest is last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Title {
    /// They are a name only if nothing comes before them.
    IfFirst,
    ShortLine,
    Heading,
    /// They follow `Name:`, or lead a line that has the foe's health.
    Stated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Piece {
    Armour,
    Shield,
    Helmet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Guard {
    Resistant,
    Vulnerable,
    Immune,
}

/// What a block calls something that a foe does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeedKind {
    Attack,
    Ability,
    Item,
}

/// An effect, with its amount still in words.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Damage(String),
    Healing(String, Payment),
    TempStamina(String),
    Condition(String, Option<i64>),
}

/// An attack, an ability or an item.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Deed {
    /// `None` if the block does not say.
    pub kind: Option<DeedKind>,
    pub name: String,
    pub text: String,
    pub quantity: Option<i64>,
    /// The bonus, or the skill's level.
    pub value: Option<Value>,
    pub skill: Option<String>,
    pub against: Option<Stat>,
    pub target_number: Option<i64>,
    pub is_melee: Option<bool>,
    pub outcomes: Vec<(Outcome, Recipient)>,
    /// A price, and the name of what pays it.
    pub cost: Option<(i64, String)>,
    pub uses: Option<(i64, Refill)>,
    /// The most targets. 0 stands for any number.
    pub targets: Option<i64>,
    pub half_on_miss: bool,
    /// What was said of it that no game has a rule for, such as its reach.
    pub asides: Vec<String>,
}

impl Deed {
    /// Whether it has anything that an attack cannot have.
    pub fn is_beyond_an_attack(&self) -> bool {
        self.cost.is_some()
            || self.uses.is_some()
            || self.half_on_miss
            || self.target_number.is_some()
            || self.targets.is_some_and(|most| most != 1)
            || !matches!(self.outcomes[..], [] | [(Outcome::Damage(_), Recipient::Targets)])
    }

    pub fn has_effect(&self) -> bool {
        !self.outcomes.is_empty()
    }

    pub fn is_rolled(&self) -> bool {
        self.value.is_some()
            || self.skill.is_some()
            || self.against.is_some()
            || self.target_number.is_some()
    }

    pub fn kind(&self) -> DeedKind {
        match self.kind {
            Some(DeedKind::Attack) | None if self.is_beyond_an_attack() => DeedKind::Ability,
            kind => kind.unwrap_or(DeedKind::Attack),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Title(Title),
    Figure(Stat, Value),
    Worn {
        piece: Piece,
        name: Option<String>,
        number: Option<i64>,
    },
    Defence {
        guard: Guard,
        damage_type: String,
        amount: Option<i64>,
    },
    Skill {
        name: String,
        value: Value,
        attribute: Option<Stat>,
    },
    Deed(Box<Deed>),
    Counter {
        name: String,
        value: i64,
        max: Option<i64>,
    },
    Condition(String),
    Languages(String),
    /// Any field of the sheet, by its path.
    Detail(String),
    /// Who sent a chat message, and when. It is kept as a note.
    Byline,
    Note,
}

/// What `4x Goblin` says, if it turns out to name a foe.
#[derive(Debug, Clone, PartialEq)]
pub struct Counted {
    pub name: String,
    pub count: i64,
}

/// A fact, with the words that said it.
#[derive(Debug, Clone, PartialEq)]
pub struct Statement {
    pub fact: Fact,
    pub text: String,
    pub counted: Option<Counted>,
    /// Whether a blank line or a rule comes just before it.
    pub is_after_gap: bool,
    /// Its place among all the statements of the text.
    pub place: usize,
}

impl Statement {
    pub fn new(fact: Fact, text: &str) -> Self {
        Self { fact, text: text.into(), counted: None, is_after_gap: false, place: 0 }
    }

    pub fn title(&self) -> Option<Title> {
        if let Fact::Title(title) = self.fact { Some(title) } else { None }
    }

    pub fn stat(&self) -> Option<Stat> {
        if let Fact::Figure(stat, _) = self.fact { Some(stat) } else { None }
    }

    /// Whether it is more than words.
    pub fn is_rule(&self) -> bool {
        !matches!(self.fact, Fact::Title(_) | Fact::Byline | Fact::Note)
    }
}
