//! Portraits, colours and pinned skills.

use mettle::form::{CommonField, MAX_PORTRAIT, Section};
use mettle::games::Character;
use mettle::rules::sheet::{Colour, Look};
use mettle::save::format::{Document, read_link};
use mettle::save::import::{self, ImportMatch, Resolution};

use crate::support::*;

const JPEG: &str = "data:image/jpeg;base64,/9j/4AAQ";

fn portrait(character: &Character) -> Option<&str> {
    character.profile().look.portrait.as_deref()
}

#[test]
fn an_emblem_shows_the_first_letter_or_a_foes_number() {
    let mark = |name| Look::default().emblem(name).mark;
    assert_eq!(["brannoc", "Goblin 12", "“Æther” Jo", "🐉"].map(mark), ["b", "12", "Æ", "?"]);
    let colour = |name| Look::default().emblem(name).colour;
    assert_eq!(colour("Goblin 1"), colour("Goblin 2"));
    assert_eq!(Look::in_colour(Colour::Pink).emblem("Goblin").colour, Colour::Pink);
}

#[test]
fn a_portrait_is_a_step_that_survives_a_reload_and_can_be_undone() {
    for game in [UT, DC] {
        let mut tab = Tab::new();
        let id = tab.create(game.ready_made());
        tab.act(&id, set(Section::Look, CommonField::Portrait, JPEG));
        assert_eq!(tab.log(&id), ["Portrait: changed"]);
        let mut tab = tab.reopen();
        assert_eq!(portrait(&tab.character(&id)), Some(JPEG));
        tab.undo(&id);
        assert_eq!(portrait(&tab.character(&id)), None);
    }
}

#[test]
fn a_portrait_that_is_no_small_jpeg_is_refused_as_an_edit_and_in_a_file() {
    let too_long = format!("{JPEG}{}", "A".repeat(MAX_PORTRAIT));
    for address in ["https://example.com/a.jpg", "data:image/svg+xml;base64,AAAA", &too_long] {
        assert!(UT.blank().apply(&[set(Section::Look, CommonField::Portrait, address)]).is_err());
        let text = document(UT.blank()).to_text();
        let forged = text.replace(r#""portrait":null"#, &format!(r#""portrait":"{address}""#));
        assert!(Document::from_text(&text).is_ok() && Document::from_text(&forged).is_err());
    }
}

#[test]
fn a_link_carries_no_portrait_and_takes_none_away() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    tab.act(&id, set(Section::Look, CommonField::Portrait, JPEG));
    let linked = read_link(&share_code(tab.doc(&id)).unwrap()).unwrap();
    assert_eq!(portrait(linked.record.content.character().unwrap()), None);
    assert!(matches!(import::find_match(&tab.library, &linked), ImportMatch::Same(_)));

    tab.act(&id, hit(UT, 5));
    tab.import(&[(linked, Resolution::Replace)]);
    assert_eq!((tab.health(&id), portrait(&tab.character(&id))), (40, Some(JPEG)));
}

#[test]
fn a_skill_is_pinned_and_unpinned() {
    let pinned = |character: &Character| -> Vec<String> {
        let figures = character.figures().into_iter();
        figures.filter(|f| f.training.is_some_and(|t| t.pinned)).map(|f| f.name).collect()
    };
    for (game, first) in [(UT, "Acrobatics"), (DC, "Melee")] {
        let blank = game.blank();
        let pin =
            |on| set_in(Section::Skills, blank.entry(Section::Skills, 0), CommonField::Pinned, on);
        let (with, _) = blank.apply(&[pin(true)]).unwrap();
        assert_eq!(pinned(&with), [first]);
        assert_eq!(with.apply(&[pin(false)]).unwrap().0, blank);
    }
}
