//! Any text, file or link is understood, or refused with its cause.

use std::cell::OnceCell;

use mettle::history::{Command, Content};
use mettle::rules::combat::DamageRoll;
use mettle::save::format::{Document, export, read_content, read_file, read_link};
use mettle::save::import::Resolution;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Tally, any_command, assert_saves, assert_worded, crowded, for_all, pointers};
use crate::monkey::{Monkey, taps};
use crate::support::*;

#[test]
fn any_text_is_refused_or_understood_in_a_form_that_reads_back() {
    let notation = ["d", "W", "kh", "dl", "%", "+", "−", " ", "0", "2", "6", "99", "2d6", "３"];
    let words = ["fire", "İ", "ß", " and ", " damage", " sla", ",", ".", "(", ")", "[", "]"];
    let piece = prop_oneof![
        9 => prop::sample::select(notation.to_vec()).prop_map(String::from),
        4 => prop::sample::select(words.to_vec()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    let (known, [rolls, amounts]) = (UT.blank().damage_types(), <[Tally; 2]>::default());
    for_all(10_000, prop::collection::vec(piece, 0..7), |pieces| {
        let text = pieces.concat();
        match DamageRoll::read(&text, &known) {
            Ok(roll) => {
                let range = roll.range();
                let figures = range.split([' ', ',']).filter_map(|word| word.parse::<f64>().ok());
                let [min, max, mean] = figures.collect::<Vec<_>>()[..] else { panic!("{range}") };
                assert!((min..=max).contains(&mean), "{range}");
                assert_eq!(DamageRoll::try_from(roll.to_string()), Ok(roll));
                rolls.count();
            }
            Err(refusal) => assert_worded(&refusal.to_string()),
        }
        for part in typed_parts(&text, &known).unwrap_or_default() {
            assert!((0..=9_999).contains(&part.amount));
            amounts.count();
        }
        assert!(read_file(text.as_bytes()).is_err() && read_link(&format!("1.{text}")).is_err());
    });
    rolls.assert_at_least(800, "rolls were understood");
    amounts.assert_at_least(500, "amounts were understood");
}

/// Long lists would crowd out the fields that differ.
const FIRST_ITEMS: usize = 2;

/// Whatever was read can be played, undone and saved again.
fn assert_playable(document: Document, taps: &[Monkey], accepted: &Tally) {
    let mut tab = Tab::new();
    let id = tab.import(&[(document, Resolution::Replace)]).remove(0);
    for tap in &mut taps.to_vec() {
        let command = if tap.below(4) == 0 { Command::Undo } else { any_command(&tab, &id, tap) };
        match tab.send(&id, command) {
            Ok(()) => accepted.count(),
            Err(refusal) => assert_worded(&refusal.to_string()),
        }
    }
    assert_saves(tab.doc(&id));
}

/// What can be wrong with a document as a whole, or with a part that no form shows.
const CAUSES: [&str; 12] = [
    "has no version",
    "version must be a number",
    "newer Mettle",
    "letters and digits",
    "that is not a time",
    "do not fit the rest of the sheet",
    "The round is out of range",
    "that are due are out of range",
    "ticks spent are out of range",
    "an id of its own",
    "It needs a name",
    "in that order",
];

/// Whether the cause names a rule of the format, or a field by the label that a player knows.
fn names_a_rule_or_label(cause: &str) -> bool {
    let labels = [UT, DC].map(crowded).into_iter().flat_map(|character| {
        let pages =
            character.game().sections().into_iter().map(move |section| character.page(section));
        pages.flat_map(|page| page.rows.into_iter().flat_map(|row| row.fields).chain(page.fields))
    });
    thread_local!(static LABELS: OnceCell<Vec<String>> = const { OnceCell::new() });
    let labelled = LABELS.with(|known| {
        let known = known.get_or_init(|| {
            let others = ["Turns", "Skills"].into_iter();
            labels.map(|field| field.label()).chain(others).map(|l| format!("{l}: ")).collect()
        });
        known.iter().any(|label| cause.contains(label))
    });
    labelled || CAUSES.iter().any(|known| cause.contains(known))
}

/// Whether the cause gives the path to the value that was changed, or to something inside it.
fn names_the_path(cause: &str, pointer: &str) -> bool {
    let path = pointer.trim_start_matches("/content").trim_start_matches('/').replace('/', ".");
    match path.as_str() {
        "" => cause.starts_with("it must be") || cause.ends_with("`Character` or `Table`."),
        _ => [".", ":"].iter().any(|next| cause.starts_with(&format!("{path}{next}"))),
    }
}

fn samples() -> Vec<Document> {
    crate::frozen::FILES
        .iter()
        .flat_map(|file| read_file(file.as_bytes()).unwrap().documents)
        .collect()
}

#[test]
fn a_file_with_any_value_changed_is_playable_or_refused_with_a_cause() {
    let odd = json!([
        null,
        true,
        false,
        0,
        1,
        -1,
        21,
        9_999,
        10_000,
        999_999_999,
        u64::MAX,
        i64::MAX,
        i64::MIN,
        0.5,
        "",
        "Dead",
        "1d6",
        [],
        {}
    ]);
    let sample = |document: Document| {
        let value = document.to_text().parse().unwrap();
        let all = pointers(&value, FIRST_ITEMS);
        (value, all)
    };
    let samples: Vec<(Value, Vec<String>)> = samples().into_iter().map(sample).collect();
    let [accepted, refused] = <[Tally; 2]>::default();
    for_all(1_200, taps(6), |mut taps| {
        let tap = &mut taps[0];
        let (original, pointers) = tap.pick(&samples).unwrap();
        let mut value = original.clone();
        let pointer = tap.pick(pointers).unwrap();
        let index = value.pointer_mut(pointer).unwrap();
        let numbers_only = index.is_number();
        let fitting = odd.as_array().unwrap().iter().filter(|new| !numbers_only || new.is_number());
        *index = tap.pick(fitting).unwrap().clone();
        match read_file(value.to_string().as_bytes()).map_err(|error| error.to_string()) {
            Ok(mut incoming) => assert_playable(incoming.documents.remove(0), &taps, &accepted),
            Err(cause) => {
                let is_no_object = pointer.is_empty() && cause.contains("neither a Mettle file");
                let named = is_no_object
                    || names_the_path(&cause, pointer)
                    || names_a_rule_or_label(&cause);
                assert!(named, "{pointer}: {cause}");
                refused.count();
            }
        }
    });
    accepted.assert_at_least(500, "steps were played on files that loaded");
    refused.assert_at_least(500, "files were refused");
}

#[test]
fn a_file_or_link_with_any_byte_changed_is_playable_or_refused_with_a_cause() {
    let forms =
        |d: &Document| [export(&[d]).unwrap(), format!("#/share/{}", share_code(d).unwrap())];
    let texts: Vec<String> = samples().iter().flat_map(forms).collect();
    let [accepted, refused] = <[Tally; 2]>::default();
    for_all(600, taps(4), |mut taps| {
        let tap = &mut taps[0];
        let mut bytes = tap.pick(&texts).unwrap().clone().into_bytes();
        let index = tap.below(bytes.len());
        match tap.below(3) {
            0 => bytes[index] ^= 1 << tap.below(8),
            1 => _ = bytes.remove(index),
            _ => bytes.insert(index, bytes[index]),
        }
        match read_file(&bytes).map_err(|error| error.to_string()) {
            Ok(mut incoming) => assert_playable(incoming.documents.remove(0), &taps, &accepted),
            Err(cause) => {
                let of_bytes = [
                    "changed or damaged, at line ",
                    "neither a Mettle file",
                    "not UTF-8",
                    "cut short",
                    "link is incomplete",
                    "unknown field `",
                    "unknown variant `",
                    "missing field `",
                    "At character ",
                    "A damage type is words",
                ];
                let named = of_bytes.iter().any(|known| cause.contains(known));
                assert!(named || names_a_rule_or_label(&cause), "{cause}");
                refused.count();
            }
        }
    });
    accepted.assert_at_least(100, "steps were played on files that loaded");
    refused.assert_at_least(300, "files were refused");
}

#[test]
fn no_number_in_a_sheet_escapes_validation() {
    let frozen = samples().into_iter().map(|document| document.record.content);
    for content in frozen.chain([UT, DC].map(crowded).map(Content::Character)) {
        let original = content.to_value();
        let mut all = pointers(&original, FIRST_ITEMS);
        // A null may be a number that is not set.
        all.retain(|at| matches!(original.pointer(at), Some(Value::Number(_) | Value::Null)));
        assert!(all.len() > 5);
        for pointer in &all {
            for extreme in [i64::MIN, i64::MAX] {
                let mut value = original.clone();
                *value.pointer_mut(pointer).unwrap() = extreme.into();
                assert!(read_content(&value).is_err(), "{pointer} can be {extreme}");
            }
        }
    }
}
