//! Parses the rule books in `docs/rules/` into the static data that `src/reference.rs` includes.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each book's variant of `Book`, and its file.
const BOOKS: [(&str, &str); 5] = [
    ("UnboundTales", "docs/rules/unbound-tales.md"),
    ("DeathClock", "docs/rules/death-clock.md"),
    ("Campaign", "docs/rules/campaign.md"),
    ("Dice", "docs/rules/dice.md"),
    ("Encounter", "docs/rules/encounters.md"),
];

/// A heading, with the blocks under it as Rust expressions.
struct Part {
    level: HeadingLevel,
    title: String,
    blocks: Vec<String>,
}

/// The title of each rule, by its id.
type Titles<'a> = HashMap<&'a str, &'a str>;

/// Puts a rule's title wherever the text has its id, which means nothing to a player.
fn with_titles(text: &str, titles: &Titles) -> String {
    let mut written = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        match titles.get(word) {
            Some(title) => {
                let see = if written.ends_with('(') { "see " } else { "" };
                written.extend([see, "“", title, "”", &piece[word.len()..]]);
            }
            None => written.push_str(piece),
        }
    }
    written
}

/// Cuts a book at its headings. Markdown that the app cannot draw stops the build.
fn parts(markdown: &str, titles: &Titles) -> Outcome<Vec<Part>> {
    let mut parts: Vec<Part> = Vec::new();
    let (mut text, mut origin, mut in_heading) = (String::new(), None, false);
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::Heading { .. }) => in_heading = true,
            Event::Text(words) if !in_heading => text.push_str(&with_titles(&words, titles)),
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::SoftBreak => text.push(' '),
            // Bold words open a paragraph, and say where it comes from.
            Event::Start(Tag::Strong) if text.is_empty() => {}
            Event::End(TagEnd::Strong) => {
                origin = Some(std::mem::take(&mut text).trim_end_matches('.').to_owned());
            }
            Event::End(TagEnd::Heading(level)) => {
                in_heading = false;
                parts.push(Part { level, title: std::mem::take(&mut text), blocks: Vec::new() });
            }
            Event::End(end @ (TagEnd::Paragraph | TagEnd::Item)) => {
                let (words, origin) = (std::mem::take(&mut text), origin.take());
                let (words, is_point) = (words.trim(), end == TagEnd::Item);
                let block = format!(
                    "Block {{ origin: {origin:?}, is_point: {is_point}, text: {words:?} }}"
                );
                let part = parts.last_mut().ok_or("there is text before the title")?;
                part.blocks.extend((!words.is_empty()).then_some(block));
            }
            Event::Start(Tag::Paragraph | Tag::List(None) | Tag::Item)
            | Event::End(TagEnd::List(_)) => {}
            other => return Err(format!("the reference cannot show {other:?}").into()),
        }
    }
    Ok(parts)
}

fn main() -> Outcome<()> {
    let (mut books, mut rules) = (Vec::new(), Vec::new());
    let texts: Vec<String> =
        BOOKS.iter().map(|(_, file)| fs::read_to_string(file)).collect::<Result<_, _>>()?;
    let lines = texts.iter().flat_map(|text| text.lines());
    let titles = lines.filter_map(|line| line.strip_prefix("### ")?.split_once(' ')).collect();
    for ((book, file), text) in BOOKS.into_iter().zip(&texts) {
        println!("cargo::rerun-if-changed={file}");
        let mut chapter = String::new();
        for Part { level, title, blocks } in
            parts(text, &titles).map_err(|cause| format!("{file}: {cause}"))?
        {
            let blocks = blocks.join(", ");
            match level {
                HeadingLevel::H1 => books.push(format!(
                    "Book::{book} => &Preface {{ title: {title:?}, blocks: &[{blocks}] }},"
                )),
                HeadingLevel::H2 if blocks.is_empty() => chapter = title,
                HeadingLevel::H3 => {
                    let (id, title) =
                        title.split_once(' ').ok_or("a rule needs an id and a title")?;
                    rules.push(format!(
                        "Rule::{id} => &Passage {{ book: Book::{book}, chapter: {chapter:?}, \
                         title: {title:?}, blocks: &[{blocks}] }},"
                    ));
                }
                _ => {
                    return Err(
                        format!("{file}: the text under \"{title}\" belongs to no rule").into()
                    );
                }
            }
        }
    }
    // The matches make the compiler check that every id has a heading, and every heading an id.
    let code = format!(
        "fn preface(book: Book) -> &'static Preface {{ match book {{ {} }} }}\n\
         fn passage(rule: Rule) -> &'static Passage {{ match rule {{ {} }} }}\n",
        books.join("\n"),
        rules.join("\n"),
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("books.rs"), code)?)
}
