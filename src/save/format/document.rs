//! One character or encounter as it is stored, and the one path by which it is read.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::migrate::migrate;
use super::{LoadError, LongLists, Revision, read};
use crate::history::{Archive, Command, Content, History, Line, Record, is_shallow};
use crate::id::DocumentId;
use crate::linked::{Outline, Version};
use crate::role::{Guest, Host, Mirror, Role};
use crate::util::require;

/// The format that is written. Any change to a released shape raises it, additions included, so
/// that an old build cannot strip a new field.
pub const VERSION: u64 = 3;

/// The furthest from 1970, either way, that a browser can show as a date.
const MAX_TIME: i64 = 8_640_000_000_000_000;
/// More pages than this came from no play.
const MAX_PAGES: usize = 1_000_000;

/// A record, with the dates that storage keeps beside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Document {
    pub record: Record,
    /// When it was last played or edited, on any device. Milliseconds since 1970.
    pub played_at: i64,
    /// For a copy of someone else's, when that was last played.
    pub original_played_at: Option<i64>,
    /// Its part at a live table. It goes only to linked devices.
    pub(crate) role: Option<Arc<Role>>,
    /// Where it stands among the copies on linked devices, if it has been linked.
    pub(crate) version: Option<Arc<Version>>,
}

/// It is read with `()` for the last five, which are each read by their own rule.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<R, C, H, L, V> {
    version: u64,
    id: DocumentId,
    #[serde(rename = "saved")]
    played_at: i64,
    deleted: Option<i64>,
    #[serde(rename = "copied")]
    original_played_at: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<R>,
    content: C,
    #[serde(default)]
    history: H,
    /// These two come last, so that they can be cut from a text that is damaged.
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<L>,
    #[serde(skip_serializing_if = "Option::is_none")]
    linked: Option<V>,
}

/// A stored text, sound or not, without the keys of any live table, or its version among linked devices.
pub fn without_role(text: &str) -> Cow<'_, str> {
    // Inside a player's own text, the quotation marks would be escaped.
    let split = text.split_once(",\"role\":").or_else(|| text.split_once(",\"linked\":"));
    split.map_or(text.into(), |(rest, _)| format!("{rest}}}").into())
}

pub(super) fn parse(text: &str) -> Result<Value, LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    require(!text.trim().is_empty(), LoadError::Empty)?;
    Ok(serde_json::from_str(text)?)
}

/// The format of a document or file. Ask this first, since a newer format may have any shape.
pub(super) fn version_of(value: &Value) -> Result<u64, LoadError> {
    match value.get("version").ok_or(LoadError::NoVersion)?.as_u64() {
        None | Some(0) => Err(LoadError::BadVersion),
        Some(newer) if newer > VERSION => Err(LoadError::TooNew(newer)),
        Some(version) => Ok(version),
    }
}

/// Reads content of today's format, and refuses any that play could not have made.
pub fn read_content(value: &Value) -> Result<Content, LoadError> {
    let content: Content = read(value)?;
    content.validate()?;
    Ok(content)
}

impl Document {
    /// A document with no history.
    pub fn new(id: DocumentId, content: Content, played_at: i64) -> Self {
        Self {
            record: Record { id, content, history: History::default(), deleted: None },
            played_at,
            original_played_at: None,
            role: None,
            version: None,
        }
    }

    /// Its part at a live table, if it is a campaign that has invited others.
    pub fn host(&self) -> Option<&Host> {
        if let Role::Host(host) = self.role.as_deref()? { Some(host) } else { None }
    }

    /// Its part at a live table, if it is the GM's copy of a joined sheet.
    pub fn mirror(&self) -> Option<&Mirror> {
        if let Role::Mirror(mirror) = self.role.as_deref()? { Some(mirror) } else { None }
    }

    /// Its part at a live table, if it is a player's own character.
    pub fn guest(&self) -> Option<&Guest> {
        if let Role::Guest(guest) = self.role.as_deref()? { Some(guest) } else { None }
    }

    pub(crate) fn host_mut(&mut self) -> Option<&mut Host> {
        if let Role::Host(host) = Arc::make_mut(self.role.as_mut()?) { Some(host) } else { None }
    }

    pub(crate) fn mirror_mut(&mut self) -> Option<&mut Mirror> {
        if let Role::Mirror(mirror) = Arc::make_mut(self.role.as_mut()?) {
            Some(mirror)
        } else {
            None
        }
    }

    pub(crate) fn guest_mut(&mut self) -> Option<&mut Guest> {
        Arc::make_mut(self.role.as_mut()?).guest_mut()
    }

    /// The document as a `command` at this time leaves it, with its new `record`.
    pub(crate) fn after_step(&self, record: Record, command: &Command, at: i64) -> Self {
        let played = record.was_played_since(&self.record);
        // Whoever plays a copy on its own sheet has made it theirs.
        let is_adopted = played && matches!(command, Command::Character(_));
        Self {
            record,
            played_at: if played { at } else { self.played_at },
            original_played_at: self.original_played_at.filter(|_| !is_adopted),
            role: self.role.clone(),
            version: self.version.clone(),
        }
    }

    /// Its JSON, as a file or a link has it.
    pub fn to_text(&self) -> String {
        // Cannot fail: every key is text.
        serde_json::to_string(&self.stored(None)).unwrap_or_default()
    }

    pub(crate) fn to_value(&self) -> Value {
        serde_json::to_value(self.stored(None)).unwrap_or_default()
    }

    /// Its JSON as it is stored, with the revision and the role that only this browser has a use for.
    pub(crate) fn stored_text(&self, revision: &Revision, lists: &mut LongLists) -> String {
        let text = match self.record.content.character() {
            Some(character) => serde_json::to_string(
                &self.stored_with(Some(revision), lists.content_json(character)),
            ),
            None => serde_json::to_string(&self.stored(Some(revision))),
        };
        text.unwrap_or_default()
    }

    pub(super) fn stored<'a>(&'a self, revision: Option<&'a Revision>) -> impl Serialize + 'a {
        self.stored_with(revision, &self.record.content)
    }

    fn stored_with<'a>(
        &'a self,
        revision: Option<&'a Revision>,
        content: impl Serialize + 'a,
    ) -> impl Serialize + 'a {
        let readable = |time: i64| time.clamp(-MAX_TIME, MAX_TIME);
        Stored {
            version: VERSION,
            id: self.record.id.clone(),
            played_at: readable(self.played_at),
            deleted: self.record.deleted.map(readable),
            original_played_at: self.original_played_at.map(readable),
            revision,
            content,
            history: &self.record.history,
            role: revision.and(self.role.as_deref()),
            linked: revision.and(self.version.as_deref()),
        }
    }

    /// All but its sheet and its log, as linked devices are sent it. `None` if it is not linked.
    pub(crate) fn outline(&self) -> Option<Outline> {
        Some(Outline {
            version: self.version.as_ref()?.shared(),
            role: self.role.as_ref().map(|role| role.shared().into()),
            deleted: self.record.deleted,
            played_at: self.played_at,
        })
    }

    /// A copy with its whole log, to leave this browser.
    pub fn with_archive(&self, archive: &Archive) -> Self {
        let mut whole = self.clone();
        whole.record.history.restore_archived(archive);
        whole.record.history.detach_archive();
        whole
    }

    /// A copy for someone else: no journal or notes, and no log or undo, which would tell of them.
    pub fn without_private_parts(&self) -> Self {
        let record = &self.record;
        Self::new(record.id.clone(), record.content.without_private_writing(), self.played_at)
    }

    /// Reads a stored text of any released format.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Self::from_value(parse(text)?)
    }

    pub(crate) fn from_value(mut value: Value) -> Result<Self, LoadError> {
        let version = version_of(&value)?;
        // Replaced, and not removed, so that the log can say that it was lost.
        if let Some(history) = value.get_mut("history").filter(|history| !is_shallow(history)) {
            *history = Value::Bool(false);
        }
        migrate(&mut value, version);
        let content = value.get_mut("content").map(Value::take).unwrap_or_default();
        let history = value.get_mut("history").map(Value::take).unwrap_or_default();
        value.get_mut("revision").map(Value::take);
        let role = value.get_mut("role").map(Value::take).unwrap_or_default();
        let linked = value.get_mut("linked").map(Value::take).unwrap_or_default();
        let Stored::<(), (), (), (), ()> { id, played_at, deleted, original_played_at, .. } =
            read(&value)?;

        require(id.is_plain(), LoadError::BadId)?;
        let mut times = [Some(played_at), deleted, original_played_at].into_iter().flatten();
        require(times.all(|time| (-MAX_TIME..=MAX_TIME).contains(&time)), LoadError::BadTime)?;

        let (content, mut history) = (read_content(&content)?, read_history(&history));
        // Whoever loses their role can join again, so it never stands in the way of a sheet either.
        let role = read(&role).unwrap_or_else(|_| {
            history
                .write(vec![Line::plain(0, "Its link to a live table could not be read".into())]);
            None
        });
        Ok(Self {
            record: Record { id, content, history, deleted },
            played_at,
            original_played_at,
            role,
            // Without it, the copies are compared as they are when two devices are first linked.
            version: read(&linked).unwrap_or_default(),
        })
    }
}

/// History is expendable, so it never stands in the way of a sheet.
fn read_history(value: &Value) -> History {
    let (mut history, lines) = match read::<Option<History>>(value) {
        Ok(history) => (history.unwrap_or_default(), Vec::new()),
        Err(_) => {
            (History::default(), vec![Line::plain(0, "Earlier history could not be read".into())])
        }
    };
    history.archived = history.archived.min(MAX_PAGES);
    history.recent = history.recent.min(history.log.len());
    history.write(lines);
    history
}

/// The lines of one archived page. One that is damaged has none.
pub fn read_page(text: &str) -> Vec<Arc<Line>> {
    serde_json::from_str(text).unwrap_or_default()
}

/// A stored text that cannot be read. It is never written to.
#[derive(Debug, Clone, PartialEq)]
pub struct Broken {
    pub id: DocumentId,
    pub text: Rc<str>,
    pub error: LoadError,
}
