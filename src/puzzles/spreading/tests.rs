use proptest::prelude::*;

use super::rules::RULESET;
use super::tasks::{FLAT, LAYERED};
use crate::rules::Setup;
use crate::testing::{assert_exact_throughout, grids, seeded};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_engine_follows_the_rules(grid in grids(1..=12, 1..=7, "0000#000#001#", "1")) {
        let rows = grid.size().rows;
        for layers in (1..=rows).filter(|&layers| rows.is_multiple_of(layers)) {
            assert_exact_throughout(&RULESET.instance(Setup { layers, ..grid.clone().into() }).unwrap());
        }
    }
}

#[test]
fn nothing_unripe_takes_no_days() {
    assert_eq!(FLAT.printed("2 2/1 -1/-1 1"), "0");
}

#[test]
fn one_tomato_out_of_reach_spoils_the_box() {
    assert_eq!(FLAT.printed("2 2/0 0/0 0"), "-1");
    assert_eq!(FLAT.printed("2 2/1 -1/-1 0"), "-1");
    assert_eq!(FLAT.topics("2 2/1 -1/-1 0", "W"), ["never-ripens"]);
}

#[test]
fn all_sources_start_together() {
    assert_eq!(FLAT.printed("5 2/1 0 0 0 1/-1 -1 -1 -1 -1"), "2");
    assert_eq!(FLAT.topics("3 2/1 0 1/-1 -1 -1", "W"), ["several-sources", "meeting"]);
}

#[test]
fn layers_touch_face_to_face_and_not_end_to_end() {
    assert_eq!(LAYERED.printed("2 2 2/-1 -1/1 -1/0 -1/-1 -1"), "-1");
    assert_eq!(LAYERED.printed("2 2 2/-1 -1/1 -1/-1 -1/0 -1"), "1");
    assert_eq!(LAYERED.topics("2 2 2/-1 -1/1 -1/-1 -1/0 -1", "W"), ["layers"]);
}
