//! Any text can be pasted as a stat block, and any foe comes back from its own.

use mettle::form::Section;
use mettle::stat_block::{self, Answers, MAX_BYTES, StatBlockRefusal};
use proptest::sample::select;

use super::*;
use crate::monkey::taps;
use crate::stat_blocks::OGRE;

const PIECES: &str = "Ogre~Stamina~HP~hp~Speed~Body~STR~AGL~WP~AC~AR~Armour~Shield~hide~Resist~Vulnerable to~Immune~\
    fire~cold iron~Skills~Stealth~Attack:~Ability:~Item:~Items:~Counter:~Condition:~Name:~Note:~Languages~\
    Detail: Skills > #1 > Ranks:~Detail: Purse > add: New coin~Actions~Spells~melee~to hit~Hit:~damage~heals~\
    9:15~[9:15] Jo:~—~none~(x3)~4x~Damage Bonus:~costs~per battle~targets~against~rolls~inflicts~for~and~x~ft~0~1~7~70~+5~-1~−9999~9999~1,000~2.5~\
    99999999999999999999~2d6~d%~0d0~101d6~4d6kh3~+~-~,~,~.~;~:~|~/~(~)~[~](~**~#~>~```~\t~\n~\n~\n~\n\n~\r~\
    \u{feff}~\u{a0}~İ~ß~🐉~\0~７";

fn texts() -> impl Strategy<Value = String> {
    let piece = (select(PIECES.split('~').collect::<Vec<_>>()), select(vec![" ", " ", ""]));
    let soup = prop::collection::vec(piece, 0..40)
        .prop_map(|pieces| pieces.into_iter().flat_map(<[&str; 2]>::from).collect::<String>());
    let noise = prop::collection::vec(any::<char>(), 0..60).prop_map(String::from_iter);
    let spliced = (soup.clone(), 0..OGRE.chars().count()).prop_map(|(soup, at)| {
        OGRE.chars().take(at).chain(soup.chars()).chain(OGRE.chars().skip(at)).collect()
    });
    prop_oneof![soup, noise, spliced]
}

#[test]
fn no_text_and_no_answer_panics_the_reader_or_makes_a_foe_that_cannot_be_saved() {
    let (added, asked) = (Tally::default(), Tally::default());
    let replies = select(vec!["3", "9999", "-1", "2d6 fire", "Another foe", "Leave it out", "İ\n"]);
    for_all(6_000, (games(), texts(), replies), |(game, text, reply)| {
        stat_block::recognise(&text);
        let Ok(first) = stat_block::read(&text, game, &Answers::new()) else { return };
        let questions =
            first.questions.iter().chain(first.foes.iter().flat_map(|foe| &foe.questions));
        let answers: Answers = questions.map(|one| (one.key.clone(), reply.into())).collect();
        for _ in answers.keys() {
            asked.count();
        }
        for reading in [Ok(first), stat_block::read(&text, game, &answers)].into_iter().flatten() {
            for foe in reading.finished().unwrap_or_default() {
                assert_saves(&document(foe));
                added.count();
            }
        }
    });
    added.assert_at_least(1_500, "foes were added");
    asked.assert_at_least(5_000, "questions were asked");
}

#[test]
fn no_unknown_word_is_lost() {
    let checked = Tally::default();
    for_all(4_000, (games(), texts(), texts()), |(game, before, after)| {
        let text = format!("{before} zyzzyva {after}");
        // A link's address and a fence's language are no part of the block.
        let is_markup = text.contains("](") || text.contains("```") || text.contains("~~~");
        let Ok(reading) = stat_block::read(&text, game, &Answers::new()) else { return };
        if !is_markup {
            assert!(format!("{reading:?}").to_lowercase().contains("zyzzyva"), "{text:?}");
            checked.count();
        }
    });
    checked.assert_at_least(2_000, "texts were checked");
}

#[test]
fn a_text_is_read_up_to_100_kb_and_refused_unread_past_that() {
    for_all(40, (games(), texts()), |(game, text)| {
        let piece = text + "x";
        let mut long = piece.repeat(MAX_BYTES / piece.len());
        long.push_str(&"x".repeat(MAX_BYTES - long.len()));
        let answers = Answers::new();
        assert_ne!(stat_block::read(&long, game, &answers).err(), Some(StatBlockRefusal::TooLong));
        long.push('x');
        let allocations = allocation_counter::measure(|| {
            assert_eq!(stat_block::read(&long, game, &answers), Err(StatBlockRefusal::TooLong));
            assert_eq!(stat_block::recognise(&long), None);
        });
        assert_eq!(allocations.count_total, 0);
    });
}

/// Every field of a sheet, as its player reads it.
fn fields(foe: &Character) -> Vec<String> {
    let of_section = |section: Section| {
        let page = foe.page(section);
        let all = page.fields.into_iter().chain(page.rows.into_iter().flat_map(|row| row.fields));
        all.map(move |one| format!("{section:?}, {}: {:?}", one.label(), one.control.reading()))
    };
    foe.game().sections().into_iter().flat_map(of_section).collect()
}

#[test]
fn an_edited_foe_is_read_back_from_its_text_with_every_field_the_same() {
    let foes =
        [UT, DC].into_iter().flat_map(|game| [game.stock_foes(), vec![game.ready_made()]].concat());
    let with_details = Tally::default();
    for_all(400, (select(foes.collect::<Vec<_>>()), taps(80)), |(mut foe, taps)| {
        for mut tap in taps {
            let section = tap.pick(foe.game().sections()).unwrap();
            foe = foe.apply(&[tap.edit(&foe, section)]).map_or(foe, |(edited, _)| edited);
        }
        let written = stat_block::write(&foe);
        let reading = stat_block::read(&written.text, foe.game(), &Answers::new()).unwrap();
        let copies = reading.finished().expect(&written.text);
        let (read_back, original) = (fields(&copies[0]), fields(&foe.healed()));
        let difference = read_back.iter().zip(&original).find(|(one, other)| one != other);
        assert_eq!(difference, None, "{}", written.text);
        assert_eq!(
            (copies.len(), read_back.len(), written.left_out),
            (1, original.len(), Vec::new())
        );
        if written.text.contains("Detail:") {
            with_details.count();
        }
    });
    with_details.assert_at_least(300, "foes needed details");
}
