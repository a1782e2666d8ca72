//! What one sheet writes, another reads.

use mettle::rules::abilities::Payload;
use mettle::rules::combat::Part;

use super::*;

#[test]
fn the_pad_reads_back_every_hit_that_is_written_to_be_read_aloud() {
    let types = UT.blank().damage_types();
    let part = (0..200_i64, 0..5_i64, prop::sample::select(types.clone())).prop_map(
        |(amount, dice, damage_type)| Part { amount, dice, damage_type: Some(damage_type) },
    );
    for_all(
        500,
        (prop::collection::vec(part, 1..4), any::<bool>()),
        |(mut parts, is_last_typed)| {
            if !is_last_typed {
                parts.last_mut().unwrap().damage_type = None;
            }
            let line = Payload::Damage(parts.clone()).to_string();
            for heard in
                [line.clone(), format!("Guard 2: {line}, non-lethal."), line.to_lowercase()]
            {
                assert_eq!(typed_parts(&heard, &types).as_ref(), Ok(&parts), "{heard}");
            }
        },
    );
}
