//! What must hold of a simulated table once its messages have stopped.

use std::collections::{BTreeMap, BTreeSet};

use mettle::history::{Line, LogEntry};
use mettle::role::{Reply, Standing};
use serde_json::Value;

use crate::random_play::{COIN, MARK, TOKEN};
use crate::table::*;

/// How often each thing was seen, over many runs. A check that is never reached shows nothing.
pub type Tally = BTreeMap<&'static str, usize>;

pub fn count(tally: &mut Tally, what: &'static str, times: usize) {
    *tally.entry(what).or_default() += times;
}

pub fn marks(lines: &[std::sync::Arc<Line>]) -> Vec<&str> {
    let mark =
        |line: &'_ std::sync::Arc<Line>| line.math.as_deref().and_then(|math| math.find(MARK));
    lines
        .iter()
        .filter_map(|line| Some(&line.math.as_deref()?[mark(line)?..][..MARK.len() + 8]))
        .collect()
}

fn has_figure(value: &Value) -> bool {
    match value {
        Value::Number(number) => number
            .as_i64()
            .is_some_and(|number| (OGRE_HEALTH - 1_500..=OGRE_HEALTH).contains(&number)),
        Value::String(text) => text
            .split(' ')
            .any(|word| word.parse().is_ok_and(|number: i64| has_figure(&number.into()))),
        Value::Array(list) => list.iter().any(has_figure),
        // No test gives a roll a target number, so any would be a foe's defence.
        Value::Object(fields) => {
            fields.get("target").is_some_and(Value::is_number) || fields.values().any(has_figure)
        }
        Value::Null | Value::Bool(_) => false,
    }
}

impl Table {
    fn joined(&self) -> impl Iterator<Item = (usize, &Player)> {
        let is_joined = |player: &Player| {
            player
                .device
                .tab
                .doc(&player.id)
                .guest()
                .is_some_and(|guest| guest.standing == Standing::Joined)
        };
        self.players.iter().enumerate().filter(move |(_, player)| is_joined(player))
    }

    /// Each of the GM's hits is in its player's log once, or else the GM has been told why not.
    pub fn assert_hits_landed_once(&self, tally: &mut Tally) {
        for (index, player) in self.joined() {
            let copy = self
                .gm
                .database
                .whole(&self.gm.tab, self.member(NAMES[index]).sheet.as_ref().unwrap());
            let own = player.device.database.whole(&player.device.tab, &player.id);
            let (sent, landed) = (&copy.record.history.log, &own.record.history.log);
            let redone = sent
                .iter()
                .filter(|line| line.source.is_none() && line.text.starts_with("Redone"))
                .count();
            let (sent, landed) = (marks(sent), marks(landed));
            let distinct = BTreeSet::from_iter(&landed);
            assert!(
                landed.iter().all(|mark| sent.contains(mark)),
                "a hit was sent before it was on disk"
            );
            assert!(landed.len() - distinct.len() <= redone, "a hit landed twice: {landed:?}");
            let missing = sent.iter().filter(|mark| !landed.contains(mark)).count();
            let told = self
                .notices()
                .iter()
                .filter(|notice| notice.contains(&format!("{}: Took", NAMES[index])))
                .count();
            assert!(missing <= told, "a hit vanished: {sent:?} {landed:?} {:?}", self.notices());
            count(tally, "hits that landed", landed.len());
            count(tally, "hits that no longer applied", missing);
        }
    }

    /// Each use that a player sent has had one reply, and is in the GM's log as often as that says it landed.
    pub fn assert_uses_landed_once(&self, tally: &mut Tally) {
        let campaign = self.gm.database.whole(&self.gm.tab, &self.campaign);
        let entries = LogEntry::all_of(&campaign.record.history.log);
        let from_gm = self.gm.posts().next().unwrap().0;
        for (index, player) in self.joined() {
            let (mut uses, mut replies) = (BTreeSet::new(), BTreeMap::new());
            for sealed in
                self.relay.sent.iter().filter(|sealed| player.device.keys.contains(&sealed.key))
            {
                let Ok(json) = serde_json::from_str::<Value>(&sealed.text()) else { continue };
                let list =
                    |name: &str| json["message"][name].as_array().cloned().unwrap_or_default();
                if sealed.author == from_gm {
                    for (id, reply) in list("replies")
                        .into_iter()
                        .map(|one| serde_json::from_value::<(String, Reply)>(one).unwrap())
                    {
                        let has_landed = match reply {
                            Reply::Done(words) => !words.contains("first roll stands"),
                            Reply::Refused(words) => words.contains("GM has undone"),
                            Reply::Withdrawn | Reply::Verdict(_) => false,
                        };
                        assert_eq!(
                            *replies.entry(id).or_insert(has_landed),
                            has_landed,
                            "a reply changed"
                        );
                    }
                } else {
                    let requests =
                        list("requests").into_iter().filter(|one| one["body"].get("Use").is_some());
                    uses.extend(requests.map(|one| one["id"].as_str().unwrap().to_owned()));
                }
            }
            let seat = self.seat(NAMES[index]);
            let is_theirs = |entry: &&LogEntry| {
                entry.lines[0].source.is_some()
                    && entry.deed().is_some_and(|deed| deed.doer() == Some(seat))
            };
            let done = uses.iter().filter(|id| replies[*id]).count();
            assert_eq!(entries.iter().filter(is_theirs).count(), done, "{replies:?}");
            assert_eq!(player.guest().on_its_way(), None);
            count(tally, "uses that landed", done);
            count(tally, "uses that were refused or given up", uses.len() - done);
        }
    }

    /// No gift was lost or doubled.
    pub fn assert_nothing_lost(&self, tokens: i64, coins: i64) {
        let campaign = self.gm.tab.doc(&self.campaign).record.content.campaign().unwrap();
        let with_party = |name: &str| {
            campaign
                .goods
                .iter()
                .filter(|goods| &*goods.name == name)
                .map(|goods| goods.amount)
                .sum::<i64>()
        };
        let sheets: Vec<_> = self.players.iter().map(Player::sheet).collect();
        let purses = sheets.iter().flat_map(|sheet| &sheet.profile().purse);
        assert_eq!(
            with_party(TOKEN) + sheets.iter().map(|sheet| quantity(sheet, TOKEN)).sum::<i64>(),
            tokens
        );
        assert_eq!(
            with_party(COIN)
                + purses.filter(|coin| &*coin.name == COIN).map(|coin| coin.amount).sum::<i64>(),
            coins
        );
    }

    pub fn assert_copies_agree(&self) {
        let view = self.gm.tab.public_view(&self.campaign);
        for (index, player) in self.joined() {
            self.assert_agrees(index);
            assert_eq!(player.guest().view.as_ref().unwrap().view, view);
            assert_eq!(player.guest().held_steps(), 0);
        }
    }

    /// Reads all that each device has a key for, of all that was ever sent.
    pub fn assert_secrets_kept(&self, tally: &mut Tally) {
        for sealed in &self.relay.sent {
            let text = sealed.text();
            assert!(!text.contains(PLAYER_SECRET) && !text.contains(GM_SECRET), "{text}");
            for (index, player) in self.players.iter().enumerate() {
                if player.device.keys.contains(&sealed.key) {
                    assert!(
                        (0..NAMES.len())
                            .all(|other| other == index || !text.contains(&own_mark(other))),
                        "{text}"
                    );
                    count(tally, "messages that a player could read", 1);
                }
            }
            assert!(!serde_json::from_str(&text).is_ok_and(|json| has_figure(&json)), "{text}");
        }
        // A key that a device had stored without using it would escape all of the above.
        for player in &self.players {
            let stored: String =
                player.device.snapshot().into_iter().filter_map(|(_, text)| text).collect();
            for key in self.gm.keys.difference(&player.device.keys) {
                assert!(!stored.contains(&serde_json::to_string(key).unwrap()));
            }
        }
    }

    /// One who was removed can read nothing that the GM has sent since the message with this index.
    pub fn assert_shut_out(&self, player: usize, since: usize) {
        let from_gm = self.gm.posts().next().unwrap().0;
        let later = self.relay.sent[since..].iter().filter(|sealed| sealed.author == from_gm);
        for sealed in later.filter(|sealed| self.players[player].device.keys.contains(&sealed.key))
        {
            assert_eq!(sealed.text(), "");
        }
        assert_eq!(self.players[player].guest().standing, Standing::Removed);
    }
}
