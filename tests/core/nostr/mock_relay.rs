//! A relay in memory, with the faults and limits that real ones have.

use std::collections::BTreeMap;

use mettle::nostr::{Event, SocketId};
use serde_json::{Value, json};

use super::MINUTE;

/// A device, and one of its sockets.
pub type Client = (usize, SocketId);

#[derive(Default)]
pub struct MockRelay {
    pub is_down: bool,
    /// Its sockets look open, and nothing comes back.
    pub is_mute: bool,
    pub keeps_old_versions: bool,
    pub keeps_nothing: bool,
    pub refuses_without_id: bool,
    pub refuses_in_notice: bool,
    pub refusal: Option<&'static str>,
    pub read_refusal: Option<&'static str>,
    /// Subscriptions whose request contains this get no answer.
    pub ignores_requests_for: Option<String>,
    /// For all its clients together.
    pub events_a_minute: Option<usize>,
    pub largest_event: Option<usize>,
    pub stored: Vec<Event>,
    /// Every event that it was sent, and when.
    pub offered: Vec<(i64, Event)>,
    pub accepted: Vec<(i64, Event)>,
    pub subscriptions: BTreeMap<(Client, String), Vec<Value>>,
}

pub fn tag<'a>(event: &'a Event, name: &str) -> &'a str {
    &event.tags.iter().find(|tag| tag[0] == name).unwrap()[1]
}

fn has_expired(event: &Event, now: i64) -> bool {
    tag(event, "expiration").parse::<i64>().unwrap() <= now / 1000
}

fn matches(filter: &Value, event: &Event) -> bool {
    let allows = |field: &str, value: Value| {
        filter[field].as_array().is_none_or(|allowed| allowed.contains(&value))
    };
    allows("kinds", json!(event.kind))
        && allows("authors", json!(event.pubkey))
        && allows("#s", json!(tag(event, "s")))
}

impl MockRelay {
    /// The frames that it sends in answer to one.
    pub fn receive(&mut self, client: Client, frame: &str, now: i64) -> Vec<(Client, Value)> {
        let fields: Vec<Value> = serde_json::from_str(frame).unwrap();
        let name = (client, fields[1].as_str().unwrap_or_default().to_owned());
        match fields[0].as_str().unwrap() {
            _ if self.is_mute => vec![],
            "EVENT" => {
                self.publish(client, serde_json::from_value(fields[1].clone()).unwrap(), now)
            }
            "REQ" if self.ignores_requests_for.as_ref().is_some_and(|it| frame.contains(it)) => {
                vec![]
            }
            "REQ" => {
                let answers = self.subscribe(name, &fields[2..], now);
                answers.into_iter().map(|answer| (client, answer)).collect()
            }
            "CLOSE" => {
                self.subscriptions.remove(&name);
                vec![]
            }
            other => panic!("a relay was sent {other}"),
        }
    }

    fn subscribe(&mut self, name: (Client, String), filters: &[Value], now: i64) -> Vec<Value> {
        if let Some(refusal) = self.read_refusal {
            return vec![json!(["AUTH", "challenge"]), json!(["CLOSED", name.1, refusal])];
        }
        self.stored.retain(|event| !has_expired(event, now));
        let mut answers = Vec::new();
        for filter in filters {
            let found = self.stored.iter().rev().filter(|event| matches(filter, event));
            let found = found.take(filter["limit"].as_u64().unwrap() as usize);
            answers.extend(found.map(|event| json!(["EVENT", name.1, event])));
        }
        answers.push(json!(["EOSE", name.1]));
        self.subscriptions.insert(name, filters.to_vec());
        answers
    }

    fn refusal_of(&self, event: &Event, now: i64) -> Option<&'static str> {
        let recent = self.accepted.iter().filter(|(time, _)| now - time < MINUTE).count();
        let age = now / 1000 - event.created_at;
        let size = json!(["EVENT", event]).to_string().len();
        let refusals = [
            (size > self.largest_event.unwrap_or(64 * 1024), "invalid: event too large"),
            (age < -900, "invalid: created_at too late"),
            (age > 3600, "invalid: created_at too early"),
            (has_expired(event, now), "invalid: event expired"),
            (self.events_a_minute.is_some_and(|most| recent >= most), "rate-limited: wait"),
        ];
        self.refusal.or(refusals.iter().find(|(applies, _)| *applies).map(|(_, words)| *words))
    }

    fn publish(&mut self, client: Client, event: Event, now: i64) -> Vec<(Client, Value)> {
        self.offered.push((now, event.clone()));
        let id = hex::encode(event.id);
        if let Some(refusal) = self.refusal_of(&event, now) {
            let id = if self.refuses_without_id { "" } else { &id };
            let (notice, answer) = (json!(["NOTICE", refusal]), json!(["OK", id, false, refusal]));
            return vec![(client, if self.refuses_in_notice { notice } else { answer })];
        }
        self.accepted.push((now, event.clone()));
        let mut answers = vec![(client, json!(["OK", id, true, ""]))];

        let is_rival =
            |old: &Event| old.pubkey == event.pubkey && tag(old, "d") == tag(&event, "d");
        // Like some real ones, it says yes to an event that is not newer, and drops it.
        let is_stale =
            self.stored.iter().any(|old| is_rival(old) && old.created_at >= event.created_at);
        if self.keeps_nothing || is_stale {
            return answers;
        }
        self.stored.retain(|old| self.keeps_old_versions || !is_rival(old));
        for ((reader, name), filters) in &self.subscriptions {
            if filters.iter().any(|filter| matches(filter, &event)) {
                answers.push((*reader, json!(["EVENT", name, event])));
            }
        }
        self.stored.push(event);
        answers
    }
}
