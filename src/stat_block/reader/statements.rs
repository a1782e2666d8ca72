//! Reads the statements of one line. Whatever is not one of them is a name or a note.

use super::cursor::{Cursor, Token, tokens};
use super::lines::Line;
use super::words::{LONGEST_NAME, is_prose};
use super::{counts, deeds, figures, lists, words};
use crate::stat_block::facts::{DeedKind, Fact, Stat, Statement, Title};
use crate::stat_block::{DETAIL, NOTE};

/// What the lines under a heading are.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Topic {
    #[default]
    Anything,
    Abilities,
    Skills,
    Notes,
}

const HEADINGS: [(Topic, &str); 4] = [
    (
        Topic::Anything,
        "actions,attacks,attributes,ability scores,combat,defences,defenses,stat block,statistics,stats,weapons",
    ),
    (Topic::Abilities, "abilities,features,powers,special abilities,spells,traits"),
    (Topic::Skills, "skills"),
    (Topic::Notes, "description,lore,notes,tactics"),
];
const NOTE_LABELS: [&str; 5] = ["notes", "note", "description", "tactics", "lore"];
/// A short line that starts with one of these and has a comma describes a foe, and does not name it.
const SIZES: [&str; 6] = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
/// Besides those of figures, armour and defences, these labels can be left without a value.
const LIST_LABELS: [&str; 11] = [
    "abilities",
    "attacks",
    "attack",
    "conditions",
    "condition",
    "equipment",
    "gear",
    "items",
    "languages",
    "skills",
    "spells",
];
const LONGEST_TITLE: usize = 10;

/// The topic that a line starts, if it is only a heading such as `Actions`.
pub fn heading_kind(text: &str) -> Option<Topic> {
    let word = text.trim_end_matches([':', '.', ' ']);
    let names = |list: &str| list.split(',').any(|one| one.eq_ignore_ascii_case(word));
    HEADINGS.iter().find(|(_, list)| names(list)).map(|(topic, _)| *topic)
}

/// `Name: Hill ogre`, `Languages: Giant`, `Notes: …`.
fn labelled_words(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let start = *cursor;
    if cursor.label(&NOTE_LABELS) {
        let is_plain = start.look(|label| label.phrase(&NOTE_LABELS[..2]));
        let words = cursor.rest();
        return Some(vec![Statement::new(
            Fact::Note,
            if is_plain { words } else { cursor.since(start) },
        )]);
    }
    // A name that looks like a count is written after `Name:`, so there it is left whole.
    let is_literal = cursor
        .attempt(|ahead| (ahead.phrase(&["name"]) && ahead.mark(":=|")).then_some(()))
        .is_some();
    let is_name = is_literal || cursor.label(&["monster"]);
    if !is_name {
        cursor.phrase(&["languages", "language"]).then_some(())?;
        cursor.mark(":|");
    }
    let words = *cursor;
    let is_next = |next: &mut Cursor| next.mark(",./") && next.attempt(figure).is_some();
    while !(cursor.is_done() || cursor.look(|next| next.mark(";|")) || cursor.look(is_next)) {
        cursor.skip();
    }
    let words = Some(cursor.since(words)).filter(|words| !words.is_empty())?;
    Some(vec![if is_literal {
        Statement::new(Fact::Title(Title::Stated), words)
    } else if is_name {
        stated(words)
    } else {
        Statement::new(Fact::Languages(words.into()), cursor.since(start))
    }])
}

fn stated(name: &str) -> Statement {
    Statement { counted: counts::counted(name), ..Statement::new(Fact::Title(Title::Stated), name) }
}

/// `Armour: —`, `Conditions: none`. It says nothing.
fn blank(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let is_known = cursor.attempt(figures::piece).is_some()
        || words::stat(cursor).is_some()
        || cursor.phrase(&LIST_LABELS)
        || cursor.attempt(lists::guard).is_some();
    let is_after_colon = cursor.mark(":=|");
    (is_known && figures::no_value(cursor, is_after_colon)).then(Vec::new)
}

/// A statement whose end is plain, so that the next can follow it with no mark between them.
fn field(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let worn =
        |ahead: &mut Cursor| figures::is_labelled_piece(*ahead).then(|| figures::worn(ahead))?;
    let readers = [blank, figure, figures::foreign, worn];
    readers.into_iter().find_map(|read| cursor.attempt(read))
}

fn figure(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    cursor.label(&["attributes", "stats", "abilities"]);
    cursor.attempt(figures::named_first).or_else(|| cursor.attempt(figures::number_first))
}

/// Armour, or a skill under its heading. Either can look like the start of an attack.
fn worn_or_skill(cursor: &mut Cursor, topic: Topic) -> Option<Vec<Statement>> {
    let Some(mut found) = cursor.attempt(figures::worn) else {
        let is_skill = topic == Topic::Skills && !deeds::has_damage(*cursor);
        return Some(vec![figures::skill(cursor, true).filter(|_| is_skill)?]);
    };
    while !cursor.is_at_break() {
        found.extend(field(cursor)?);
    }
    Some(found)
}

/// Statements that follow one another up to a break, as in `HP 70 Speed 8`.
///
/// Unless they reach one they are prose, as `Speed 8 times that of a horse` is.
fn run(cursor: &mut Cursor, topic: Topic) -> Option<Vec<Statement>> {
    let readers = [
        labelled_words,
        lists::defences,
        lists::defence_after_type,
        lists::items,
        lists::counters,
        lists::conditions,
        lists::skills,
    ];
    let whole = |ahead: &mut Cursor, read: fn(&mut Cursor) -> Option<Vec<Statement>>| {
        ahead.attempt(|ahead| read(ahead).filter(|_| ahead.is_at_break()))
    };
    let mut found = Vec::new();
    while let Some(figures) = field(cursor) {
        found.extend(figures);
        if cursor.is_at_break() {
            return Some(found);
        }
    }
    let listed = (topic == Topic::Abilities && found.is_empty()).then_some(DeedKind::Ability);
    let last = (readers.into_iter().find_map(|read| whole(cursor, read)))
        .or_else(|| cursor.attempt(|ahead| worn_or_skill(ahead, topic)))
        .or_else(|| cursor.attempt(|ahead| deeds::statements(ahead, listed)))?;
    found.extend(last);
    Some(found)
}

/// Whether a line starts with a statement that is more than words.
pub fn starts_with_rule(text: &str) -> bool {
    let tokens = tokens(text);
    run(&mut Cursor::new(text, &tokens), Topic::Anything).is_some()
}

/// Whether a line is a foe of its own, with a name and then health.
pub fn is_whole_foe(text: &str) -> bool {
    let tokens = tokens(text);
    led_by_name(Cursor::new(text, &tokens)).is_some()
}

/// Passes over a clause that is not understood. One that is prose takes its whole sentence with it.
fn skip_unread(cursor: &mut Cursor) {
    let mut is_sentence = false;
    loop {
        is_sentence |= is_prose(*cursor) || cursor.peek_word() == Some("condition");
        if cursor.bracketed().is_none() {
            cursor.skip();
        }
        let ends_sentence = cursor.is_done() || cursor.look(|next| next.mark(".;|!?"));
        if ends_sentence || !is_sentence && cursor.is_at_break() {
            return;
        }
    }
}

/// The name that leads a foe's figures, with any count or remark beside it.
fn leading_name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let start = *cursor;
    cursor.look(figure).is_none().then_some(())?;
    counts::leading(cursor);
    let is_name = |next: Cursor| {
        let is_other = next.look(figure).is_some() || next.look(figures::foreign).is_some();
        !(is_prose(next) || is_other || next.look(counts::trailing).is_some())
    };
    cursor.words(LONGEST_NAME, is_name)?;
    if counts::trailing(cursor).is_none() {
        // `Goblin 2: HP 7`
        cursor.attempt(|ahead| ahead.number().filter(|_| ahead.look(|next| next.mark(":;,|("))));
        // `Goblin (archer): HP 7`
        cursor.attempt(|ahead| {
            let remark = ahead.bracketed().filter(|remark| !starts_with_rule(remark));
            remark.filter(|_| ahead.look(|next| next.mark(":") || next.dash()))
        });
    }
    Some(cursor.since(start))
}

/// The `Orc:` that starts a second foe on a line, as in `Goblin: HP 7; Orc: HP 15`.
fn name_before_health<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let name = leading_name(cursor)?;
    let figures = cursor.mark(":").then(|| cursor.look(|next| run(next, Topic::Anything)))??;
    figures.first()?.stat()?.is_health().then_some(name)
}

fn all_statements(mut cursor: Cursor, topic: Topic) -> Vec<Statement> {
    let (mut found, mut unread) = (Vec::new(), None);
    let note = |(from, to): (Cursor, Cursor)| Statement::new(Fact::Note, to.since(from));
    while !cursor.is_done() {
        let start = cursor;
        if let Some(statements) = cursor.attempt(|ahead| run(ahead, topic)) {
            found.extend(unread.take().map(note));
            found.extend(statements);
        } else if let Some(name) = cursor.attempt(name_before_health) {
            found.extend(unread.take().map(note));
            found.push(stated(name));
        } else {
            skip_unread(&mut cursor);
            while cursor.mark(".!?)") {}
            unread = Some((unread.map_or(start, |(from, _)| from), cursor));
        }
        while cursor.divider() {}
    }
    found.extend(unread.map(note));
    found
}

/// A whole block on one line: `Goblin: HP 7, Speed 6`.
fn led_by_name(mut cursor: Cursor) -> Option<Vec<Statement>> {
    // `Armour: — HP: 36` has no name.
    let is_field = cursor.look(|next| figures::piece(next).is_some() && next.peek_word().is_none())
        || cursor.look(|next| blank(next).is_some() && next.since(cursor).contains(':'))
        || cursor.look(figures::foreign).is_some();
    let name = leading_name(&mut cursor).filter(|_| !is_field)?;
    let is_apart = cursor.mark(":(") || cursor.divider();
    let is_clear = is_apart || cursor.look(figures::named_first).is_some();
    cursor.look(field)?;
    let mut found = all_statements(cursor, Topic::Anything);
    let rules = found.iter().filter(|one| one.is_rule()).count();
    let has_health = found.iter().filter_map(Statement::stat).any(Stat::is_health);
    found.insert(0, stated(name));
    (has_health && (is_clear || rules > 1)).then_some(found)
}

/// How surely these words, which say nothing else, are a name.
fn as_title(text: &str, is_whole_line: bool) -> Option<Title> {
    let tokens = tokens(text);
    let mut cursor = Cursor::new(text, &tokens);
    let is_size = cursor.look(|next| next.phrase(&SIZES)) && text.contains(',');
    let (mut words, mut has_prose, mut has_number) = (0, false, false);
    while let Some(token) = cursor.peek() {
        words += usize::from(!matches!(token, Token::Mark(_)));
        has_number |= matches!(token, Token::Number(_) | Token::Dice);
        has_prose |= is_prose(cursor);
        cursor.skip();
    }
    let is_sentence = text.ends_with(['.', '!', '?']);
    match words {
        _ if is_sentence && (has_prose || words > 3)
            || text.trim_end_matches(':').contains(':') =>
        {
            None
        }
        1..=LONGEST_NAME
            if is_whole_line && !(has_prose || has_number || is_sentence || is_size) =>
        {
            Some(Title::ShortLine)
        }
        1..=LONGEST_TITLE => Some(Title::IfFirst),
        _ => None,
    }
}

pub fn statements(line: &Line, topic: Topic) -> Vec<Statement> {
    if line.is_byline {
        return vec![Statement::new(Fact::Byline, &line.text)];
    }
    if let Some(note) = line.text.strip_prefix(NOTE) {
        return vec![Statement::new(Fact::Note, note.strip_prefix(' ').unwrap_or(note))];
    }
    if let Some(detail) = line.text.strip_prefix(DETAIL) {
        return vec![Statement::new(Fact::Detail(detail.trim().into()), &line.text)];
    }
    let tokens = tokens(&line.text);
    let cursor = Cursor::new(&line.text, &tokens);
    let mut found = led_by_name(cursor).unwrap_or_else(|| all_statements(cursor, topic));
    // Even under Abilities, a name that stands alone may be the next foe's.
    let name = counts::counted(&line.text).map_or_else(|| line.text.clone(), |one| one.name);
    let is_bare_name = |one: &Statement| matches!(&one.fact, Fact::Deed(deed) if deed.name == name);
    if topic == Topic::Notes || found.iter().any(is_bare_name) && !line.is_listed {
        found = vec![Statement::new(Fact::Note, &line.text)];
    }
    let is_whole_line = found.len() == 1;
    if let Some(first) = found.first_mut().filter(|first| first.fact == Fact::Note) {
        let starts_line = line.text.starts_with(&first.text);
        first.counted = counts::counted(&first.text);
        let name = first.counted.as_ref().map_or(&first.text, |one| &one.name);
        let title = match as_title(name, is_whole_line).filter(|_| starts_line) {
            _ if line.is_heading && is_whole_line => Some(Title::Heading),
            title => title,
        };
        first.fact = title.map_or(Fact::Note, Fact::Title);
    }
    found
}
