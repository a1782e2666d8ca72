//! Finding text by the words that a player types.

use mettle::search::Query;

#[test]
fn accents_ligatures_and_apostrophes_do_not_matter_on_either_side() {
    for (plain, written) in [
        ("aether", "Æther"),
        ("elan", "Élan"),
        ("elan", "E\u{301}lan"),
        ("o'dell", "O’Dell"),
        ("odell", "O’Dell"),
        ("soren", "Søren"),
        ("strasse", "Straße"),
        ("half-elf", "Half\u{2011}elf"),
        ("fire", "ﬁre"),
        ("ΛΥΚΟΣ", "Λύκος"),
    ] {
        assert!(Query::new(plain).matches([written]), "{plain}");
        assert!(Query::new(written).matches([plain]), "{written}");
    }
}

#[test]
fn the_vowel_signs_of_other_scripts_still_count() {
    assert!(Query::new("अर्जुन").matches(["वीर अर्जुन"]));
    assert!(!Query::new("कुल").matches(["कल"]));
}
