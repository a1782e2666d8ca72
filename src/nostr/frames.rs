//! The messages of NIP-01, as they go over a socket.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Address, Event, KIND, PublicKey};

/// No event of ours is longer, so a longer frame is not even parsed.
const MAX_FRAME: usize = 64 * 1024;
/// Relays commonly give at most 500 events for a filter, and a slot can have several parts.
const SLOTS_IN_A_FILTER: usize = 100;
const EVENTS_FOR_A_FILTER: usize = 500;
const EVENTS_FROM_ANYONE: usize = 100;

pub enum Frame {
    Event {
        subscription: String,
        event: Box<Event>,
    },
    /// `id` is empty when some relays refuse.
    Ok {
        id: String,
        accepted: bool,
        message: String,
    },
    EndOfStored {
        subscription: String,
    },
    Closed {
        subscription: String,
        message: String,
    },
    Notice {
        message: String,
    },
}

impl Frame {
    /// `None` for garbage, and for what we have no use for, such as `AUTH`.
    pub fn parse(text: &str) -> Option<Self> {
        fn field<T: DeserializeOwned>(fields: &[&RawValue], index: usize) -> Option<T> {
            serde_json::from_str(fields.get(index)?.get()).ok()
        }
        if text.len() > MAX_FRAME {
            return None;
        }
        let fields: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let text = |index| field::<String>(&fields, index);
        Some(match text(0)?.as_str() {
            "EVENT" => Self::Event { subscription: text(1)?, event: field(&fields, 2)? },
            "OK" => Self::Ok {
                id: text(1).unwrap_or_default(),
                accepted: field(&fields, 2)?,
                message: text(3).unwrap_or_default(),
            },
            "EOSE" => Self::EndOfStored { subscription: text(1)? },
            "CLOSED" => {
                Self::Closed { subscription: text(1)?, message: text(2).unwrap_or_default() }
            }
            "NOTICE" => Self::Notice { message: text(1)? },
            _ => return None,
        })
    }
}

pub fn publish(event: &Event) -> String {
    json!(["EVENT", event]).to_string()
}

pub fn unsubscribe(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}

/// Asks for the slots of `known` authors, and for whatever anyone has put at the `open` addresses.
pub fn subscribe(subscription: &str, known: &[(PublicKey, &Address)], open: &[&Address]) -> String {
    let known = known.chunks(SLOTS_IN_A_FILTER).map(|slots| {
        let authors: BTreeSet<_> = slots.iter().map(|(author, _)| author).collect();
        let addresses: BTreeSet<_> = slots.iter().map(|(_, address)| &address.0).collect();
        json!({ "kinds": [KIND], "authors": authors, "#s": addresses, "limit": EVENTS_FOR_A_FILTER })
    });
    let open = open
        .iter()
        .map(|address| json!({ "kinds": [KIND], "#s": [address.0], "limit": EVENTS_FROM_ANYONE }));
    let head = ["REQ", subscription].map(Value::from);
    head.into_iter().chain(known).chain(open).collect::<Value>().to_string()
}
