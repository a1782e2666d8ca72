//! What a player is told of a stored value that has the wrong kind or shape.

use mettle::save::format::read_content;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::*;

fn stored(game: Game) -> Value {
    document(game.ready_made()).record.content.to_value()
}

#[test]
fn a_value_of_the_wrong_kind_is_named_with_the_kind_that_it_must_be() {
    for (pointer, value, cause) in [
        ("/stamina", json!("9"), "stamina: it must be a whole number."),
        ("/stamina", json!(0.5), "stamina: it must be a whole number."),
        ("/stamina", json!(u64::MAX), "stamina: it is out of range."),
        ("/skills/2/id", json!(-1), "skills.2.id: it is out of range."),
        ("/gnome", json!(1), "gnome: it must be true or false."),
        ("/class", json!(null), "class: it must be text."),
        ("/skills", json!({}), "skills: it must be a list."),
        ("/attributes", json!([]), "attributes: it must be a list of 6."),
        ("/turn", json!(7), "turn: it must be an object."),
        ("/turn", json!({}), "turn: missing field `in_battle`."),
        ("/status", json!(7), "status: it must be a name, or an object with one field."),
    ] {
        let mut content = stored(UT);
        *content.pointer_mut(&format!("/Character/UnboundTales{pointer}")).unwrap() = value;
        let refusal = read_content(&content).unwrap_err().to_string();
        assert_eq!(refusal, format!("Character.UnboundTales.{cause}"));
    }
}

#[test]
fn no_message_about_a_replaced_value_names_a_rust_type() {
    let odd =
        json!([null, true, -1, u64::MAX, 0.5, "x", "Up", "Heal", [], [1, 2, 3], {}, { "a": 1 }]);
    let odd = select(odd.as_array().unwrap().clone());
    let refused = Tally::default();
    for_all(4_000, (select(vec![UT, DC]), any::<Index>(), odd), |(game, index, odd)| {
        let mut content = stored(game);
        let pointer = index.get(&pointers(&content, usize::MAX)).clone();
        *content.pointer_mut(&pointer).unwrap() = odd;
        if let Err(cause) = read_content(&content).map_err(|error| error.to_string()) {
            refused.count();
            let jargon =
                ["i64", "u64", "usize", "struct", "tuple", "sequence", "invalid", "newtype"];
            assert!(jargon.iter().all(|word| !cause.contains(word)), "{cause}");
        }
    });
    refused.assert_at_least(2_000, "values were refused");
}
