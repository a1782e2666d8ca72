//! The screen that is open, as it is kept in the fragment of the address.

use strum::{IntoEnumIterator, IntoStaticStr, VariantArray};

use crate::games::Game;
use crate::history::{Content, Record};
use crate::id::{DocumentId, Labelled, SceneId, SeatId};
use crate::reference::{Book, Rule};
use crate::rules::sheet::Stage;

/// One part of a character's sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Tab {
    Play,
    Skills,
    Gear,
    /// The sessions, each told in a few lines.
    Journal,
    Log,
    /// The player's own part of the journal.
    Entries,
    Sheet,
    Print,
    /// These four are stages of creation. On a character who is made they open [`Self::Sheet`].
    Ancestry,
    Class,
    Attributes,
    Spells,
}

impl From<Stage> for Tab {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Ancestry => Self::Ancestry,
            Stage::Class => Self::Class,
            Stage::Attributes => Self::Attributes,
            Stage::Skills => Self::Skills,
            Stage::Spells => Self::Spells,
            Stage::Gear => Self::Gear,
        }
    }
}

impl Tab {
    /// The stage of creation that has this tab's address, if one does.
    pub fn stage(self) -> Option<Stage> {
        Stage::VARIANTS.iter().copied().find(|&stage| Self::from(stage) == self)
    }
}

/// A game's name in an address.
fn slug(game: Game) -> String {
    game.name().to_ascii_lowercase().replace(' ', "-")
}

/// One screen of the app.
#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    /// The home screen.
    Characters,
    /// The start of a new character.
    New,
    /// The same, for the table whose invitation is open.
    NewForTable,
    /// Joining a GM's table, with the code of their link while that is in the address.
    Join(String),
    /// A sheet with nothing on it, to be printed.
    Blank(Game),
    /// Taking in a file or a link.
    Import,
    /// Backups, storage and the theme.
    Settings,
    /// A person's linked devices, with the code of another's link while that is in the address.
    Devices(String),
    /// The character in a share link, with that link's code.
    Share(String),
    /// One book of the rules reference.
    Rules(Book),
    /// A saved character, or the one in a seat of an encounter.
    Sheet { id: DocumentId, seat: Option<SeatId> },
    /// An encounter, as its GM runs it.
    Encounter(DocumentId),
    /// An encounter as its players may see it.
    PlayersView(DocumentId),
    /// A campaign, on any of its [`Page`]s. Its fight is an [`Self::Encounter`] with the same id.
    Campaign(DocumentId),
    /// A campaign's invitation, and whether the way back is to its fight.
    Invite { id: DocumentId, is_from_fight: bool },
    /// The players' view of the campaign that this device watches as an onlooker.
    Watch,
    /// One game's foes.
    Bestiary(Game),
}

impl Screen {
    /// The invitation that is open, or else where to paste one.
    pub const JOIN: Self = Self::Join(String::new());

    /// The list of linked devices.
    pub const DEVICES: Self = Self::Devices(String::new());

    /// The sheet of a saved character.
    pub fn character(id: &DocumentId) -> Self {
        Self::Sheet { id: id.clone(), seat: None }
    }

    /// Where a document is opened.
    pub fn of(record: &Record) -> Self {
        match record.content {
            Content::Character(_) => Self::character(&record.id),
            Content::Encounter(_) => Self::Encounter(record.id.clone()),
            Content::Campaign(_) => Self::Campaign(record.id.clone()),
        }
    }

    /// The document that is open, if one is.
    pub fn id(&self) -> Option<&DocumentId> {
        match self {
            Self::Sheet { id, .. }
            | Self::Encounter(id)
            | Self::PlayersView(id)
            | Self::Invite { id, .. }
            | Self::Campaign(id) => Some(id),
            Self::Characters
            | Self::New
            | Self::NewForTable
            | Self::Join(_)
            | Self::Blank(_)
            | Self::Bestiary(_)
            | Self::Import
            | Self::Settings
            | Self::Devices(_)
            | Self::Watch
            | Self::Share(_)
            | Self::Rules(_) => None,
        }
    }

    /// Reads a fragment. One that means nothing leads to the list of characters.
    pub fn parse(hash: &str) -> (Self, Tab) {
        let parts: Vec<&str> = hash.split('/').skip(1).collect();
        let second = parts.get(1).copied().unwrap_or_default();
        let game = Game::iter().find(|&game| slug(game) == second);
        let screen = match parts[..] {
            ["new", "for-table", ..] => Self::NewForTable,
            ["new", ..] => Self::New,
            ["join", ..] => Self::Join(second.into()),
            ["blank", ..] => game.map_or(Self::New, Self::Blank),
            ["bestiary", ..] => Self::Bestiary(game.unwrap_or_default()),
            ["import", ..] => Self::Import,
            ["settings", ..] => Self::Settings,
            ["devices", ..] => Self::DEVICES,
            ["link", ..] => Self::Devices(second.into()),
            ["share", ..] => Self::Share(second.into()),
            ["rules", ..] => Self::Rules(second.parse().unwrap_or_default()),
            ["c", id, ..] => Self::character(&id.into()),
            ["watch", ..] => Self::Watch,
            [from @ ("campaign" | "t"), id, "invite"] => {
                Self::Invite { id: id.into(), is_from_fight: from == "t" }
            }
            ["campaign", id, ..] => Self::Campaign(id.into()),
            ["t", id, seat, _] => {
                Self::Sheet { id: id.into(), seat: seat.parse().ok().map(SeatId) }
            }
            ["t", id, "players"] => Self::PlayersView(id.into()),
            ["t", id, ..] => Self::Encounter(id.into()),
            _ => Self::Characters,
        };
        let last = parts.last().copied().unwrap_or_default();
        let tab = Tab::VARIANTS.iter().copied().find(|tab| last.eq_ignore_ascii_case(tab.label()));
        (screen, tab.unwrap_or(Tab::Play))
    }

    /// The fragment for this screen, at this tab if it is a sheet.
    pub fn at(&self, tab: Tab) -> String {
        let tab = tab.label().to_ascii_lowercase();
        match self {
            Self::Characters => "#/".into(),
            Self::New => "#/new".into(),
            Self::NewForTable => "#/new/for-table".into(),
            Self::Join(code) => format!("#/join/{code}"),
            Self::Blank(game) => format!("#/blank/{}", slug(*game)),
            Self::Import => "#/import".into(),
            Self::Settings => "#/settings".into(),
            Self::Devices(code) if code.is_empty() => "#/devices".into(),
            Self::Devices(code) => format!("#/link/{code}"),
            Self::Share(code) => format!("#/share/{code}"),
            Self::Rules(book) => format!("#/rules/{}", <&str>::from(book)),
            Self::Sheet { id, seat: None } => format!("#/c/{id}/{tab}"),
            Self::Sheet { id, seat: Some(seat) } => format!("#/t/{id}/{seat}/{tab}"),
            Self::Encounter(id) if tab == "print" => format!("#/t/{id}/print"),
            Self::Encounter(id) => format!("#/t/{id}"),
            Self::PlayersView(id) => format!("#/t/{id}/players"),
            Self::Campaign(id) => format!("#/campaign/{id}"),
            Self::Invite { id, is_from_fight: true } => format!("#/t/{id}/invite"),
            Self::Invite { id, is_from_fight: false } => format!("#/campaign/{id}/invite"),
            Self::Watch => "#/watch".into(),
            Self::Bestiary(game) => format!("#/bestiary/{}", slug(*game)),
        }
    }

    /// The fragment for this screen.
    pub fn href(&self) -> String {
        self.at(Tab::Play)
    }
}

/// One part of a campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// The party and the list of scenes.
    Overview,
    Scene(SceneId),
    Notes,
    Sessions,
}

impl Page {
    /// Reads the fragment of a campaign.
    pub fn parse(hash: &str) -> Self {
        match hash.split('/').skip(3).collect::<Vec<_>>()[..] {
            ["scene", id, ..] => id.parse().map_or(Self::Overview, |id| Self::Scene(SceneId(id))),
            ["notes", ..] => Self::Notes,
            ["sessions", ..] => Self::Sessions,
            _ => Self::Overview,
        }
    }

    /// The fragment for this page of the campaign that has this id.
    pub fn href(self, id: &DocumentId) -> String {
        let campaign = Screen::Campaign(id.clone()).href();
        match self {
            Self::Overview => campaign,
            Self::Scene(scene) => format!("{campaign}/scene/{scene}"),
            Self::Notes => format!("{campaign}/notes"),
            Self::Sessions => format!("{campaign}/sessions"),
        }
    }
}

/// The fragment that opens a rule's book at that rule.
pub fn rule_href(rule: Rule) -> String {
    format!("{}/{}", Screen::Rules(rule.passage().book).href(), rule.label())
}

/// The rule that a fragment opens its book at, if it names one.
pub fn rule_in(hash: &str) -> Option<Rule> {
    Rule::named(hash.strip_prefix("#/rules/")?.split('/').nth(1)?)
}
