//! Files and links as mail and chat hand them over.

use mettle::save::format::{export, file_stem, read_file};

use crate::support::*;

fn quoted(text: &str, mark: &str) -> String {
    text.lines().flat_map(|line| [mark, line, "\r\n"]).collect()
}

#[test]
fn a_file_is_found_among_fences_greetings_and_marks_of_quotation() {
    let file = export(&[&document(UT.ready_made())]).unwrap();
    let clean = read_file(file.as_bytes()).unwrap();
    for pasted in [
        format!("```json\n{file}```"),
        format!("Hi {{Tam}}, here he is:\n\n{file}\n\nSee you on Friday :-}}"),
        format!("\u{200b}{file}"),
        file.replace("documents", "docu\u{200b}ments"),
        file.replace("stamina\":", "sta\u{ad}mina\":"),
        quoted(&file, "> "),
        quoted(&file, "> > "),
        quoted(&file, "\u{a0}\u{a0}"),
    ] {
        assert_eq!(read_file(pasted.as_bytes()).as_ref(), Ok(&clean), "{pasted:.40}");
    }
}

#[test]
fn a_link_is_found_however_it_was_wrapped_or_escaped() {
    let link = format!(
        "https://example.org/mettle/#/share/{}",
        share_code(&document(DC.ready_made())).unwrap()
    );
    let clean = read_file(link.as_bytes()).unwrap();
    let broken_by = |mark: &str| {
        let lines = link.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap());
        lines.collect::<Vec<_>>().join(mark)
    };
    for pasted in [
        quoted(&broken_by("\n"), "> "),
        broken_by("\u{200b}"),
        broken_by("\u{ad}"),
        link.replace('#', "%23"),
        link.replace('#', "%23").replace('/', "%2F"),
        format!("Here: <{link}>. Thanks!"),
    ] {
        assert_eq!(read_file(pasted.as_bytes()).as_ref(), Ok(&clean), "{pasted:.90}");
    }
}

#[test]
fn what_is_neither_gets_a_cause_and_a_remedy_in_everyday_words() {
    let file = export(&[&document(UT.ready_made())]).unwrap();
    for (pasted, cause) in [
        ("See you on Friday.", "Paste all of one of those"),
        (&file[..file.len() / 2], "cut short"),
        (&format!("```\n{}\n```", &file[..file.find("Brannoc").unwrap()]), "cut short"),
        (&file.replace('"', "“"), "changed"),
    ] {
        let message = read_file(pasted.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains("JSON"), "{message}");
    }
}

#[test]
fn a_file_has_its_characters_name_in_any_script() {
    for (name, stem) in [
        ("अर्जुन", "अर्जुन"),
        ("🐉", "🐉"),
        ("Ælin of the Ford", "Ælin-of-the-Ford"),
        ("a/b: c?", "a-b-c"),
    ] {
        assert_eq!(file_stem(name, "2026-12-30"), format!("mettle-{stem}-2026-12-30"));
    }
    assert!(file_stem(&"🐉".repeat(100), "2026-12-30").len() < 240);
}

#[test]
fn a_break_that_the_player_wrote_stays() {
    let written = document(named(UT.blank(), "Sorn\u{ad}wald"));
    let read = read_file(export(&[&written]).unwrap().as_bytes()).unwrap();
    assert_eq!(read.documents[0].record.content.name(), "Sorn\u{ad}wald");
}
