//! Steps lead to the table that they were asked for, and read as a player would say them.

mod common;

use proptest::prelude::*;
use rummicore::solver::{Options, Position, Solver, ample_words};
use rummicore::steps::Steps;
use rummicore::table::{BREAK, Table, tiles_from_bytes};
use rummicore::tile::Tile;

/// Makes the steps on plain lists, checks the result, and gives their texts.
fn follow(before: Table<'_>, after: Table<'_>) -> Vec<String> {
    let mut rows: Vec<Vec<Tile>> = before.melds().map(<[Tile]>::to_vec).collect();
    rows.resize(256, Vec::new());
    let (mut steps, mut texts) = (Steps::between(before, after).unwrap(), Vec::new());
    while let Some(step) = steps.next_step() {
        if let Some(source) = step.source {
            let start = usize::from(source.index);
            let lifted = rows[usize::from(source.row)].drain(start..start + step.tiles.len());
            assert_eq!(lifted.as_slice(), step.tiles);
        }
        let index = usize::from(step.target.index);
        rows[usize::from(step.target.row)].splice(index..index, step.tiles.iter().copied());
        texts.push(step.to_string());
        assert!(texts.len() <= 2 * after.tiles().count(), "{before:?} {after:?}");
    }
    rows.retain(|row| !row.is_empty());
    assert_eq!(rows, after.melds().collect::<Vec<_>>(), "{before:?} {texts:?}");
    texts
}

fn texts(before: &str, after: &str) -> Vec<String> {
    let (before, after) = (common::bytes_of(before), common::bytes_of(after));
    follow(Table::from_bytes(&before).unwrap(), Table::from_bytes(&after).unwrap())
}

#[test]
fn steps_lead_to_every_known_move() {
    let mut memory = vec![0; 1 << 22];
    for case in common::cases("moves") {
        let rules = &common::rules_of(&case);
        let [table, rack] =
            ["table", "rack"].map(|key| common::bytes_of(case[key].as_str().unwrap()));
        let (table, rack) = (Table::from_bytes(&table).unwrap(), tiles_from_bytes(&rack).unwrap());
        let position = Position { table, rack, opened: case["opened"] == true };
        for keep_table in [false, true] {
            let mut solver = Solver::new(rules, &mut memory[..ample_words(rules)]).unwrap();
            let options = Options { keep_table, ..Options::default() };
            if let Some(found) = solver.best_move(&position, &options).unwrap() {
                assert!(!follow(table, found.table.as_table()).is_empty());
            }
        }
    }
}

#[test]
fn plain_plays_read_plainly() {
    let cases: [(&str, &str, &[&str]); _] = [
        ("r3-5", "r3-5", &[]),
        ("r3-5", "r3-5 | kbo7", &["lay k7 b7 o7 from your rack"]),
        ("r3-5", "r3-6", &["add r6 from your rack to r3-5"]),
        ("r3-5", "J r3-5", &["add a joker from your rack to the start of r3-5"]),
        ("r3-8", "r3-6 | r6-8", &["split r3-8 after r6", "add r6 from your rack to r7 r8"]),
        (
            "r1-3 | r5-7 | kbo7",
            "r1-7 | kbo7",
            &["add r4 from your rack to r1-3", "join r1-4 and r5-7"],
        ),
        (
            "kbor7",
            "bor7 | k7-9",
            &["lay k8 k9 from your rack", "move k7 from k7 b7 o7 r7 to k8 k9"],
        ),
        (
            "kbor7",
            "kor7 | b6-8",
            &["lay b6 b8 from your rack", "move b7 from k7 b7 o7 r7 to b6 b8"],
        ),
        (
            "r1-7",
            "r1-3 | r5-7 | k4 b4 r4",
            &["split r1-7 after r4", "lay k4 b4 from your rack", "move r4 from r1-4 to k4 b4"],
        ),
        (
            "r3 r5 r4",
            "r3-6",
            &["move r4 to just after r3 in r3 r5 r4", "add r6 from your rack to r3-5"],
        ),
        (
            "r4 J r6",
            "r4-6 | k1 b1 J",
            &[
                "lay k1 b1 from your rack",
                "replace the joker in r4 J r6 with r5 from your rack",
                "move the freed joker to k1 b1",
            ],
        ),
    ];
    for (before, after, expected) in cases {
        assert_eq!(texts(before, after), expected);
    }
}

#[test]
fn tables_that_no_play_links_have_no_steps() {
    let many = "r1 r2 |".repeat(128);
    for (before, after) in [("r3-5", "r4-6"), ("r3-5", ""), ("", "r1-26 J"), ("", &many)] {
        let (before, after) = (common::bytes_of(before), common::bytes_of(after));
        let [before, after] = [&before, &after].map(|bytes| Table::from_bytes(bytes).unwrap());
        assert!(Steps::between(before, after).is_none());
    }
}

fn in_rows(tiles: &[u8], lens: &[usize]) -> Vec<u8> {
    let (mut rest, mut bytes) = (tiles, Vec::new());
    for &len in lens.iter().cycle() {
        let Some(row) = rest.split_off(..len.min(rest.len())).filter(|row| !row.is_empty()) else {
            break;
        };
        bytes.extend(row.iter().chain(&[BREAK]));
    }
    bytes
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn steps_link_any_two_tables(
        (tiles, shuffled) in prop_oneof![9 => 0..=20usize, 1 => 250..=255usize]
            .prop_flat_map(|len| prop::collection::vec(prop_oneof![1..=6u8, 33..=35u8, Just(255)], len))
            .prop_flat_map(|tiles| (Just(tiles.clone()), Just(tiles).prop_shuffle())),
        played in 1..=5usize,
        old_lens in prop::collection::vec(prop_oneof![1..=6usize, 1..=6usize, Just(255)], 1..=4),
        new_lens in prop::collection::vec(prop_oneof![3..=5usize, 2..=26usize], 1..=4),
    ) {
        let before = in_rows(&tiles[played.min(tiles.len())..], &old_lens);
        let after = in_rows(&shuffled, &new_lens);
        prop_assume!(Table::from_bytes(&after).unwrap().melds().count() <= 127);
        follow(Table::from_bytes(&before).unwrap(), Table::from_bytes(&after).unwrap());
    }
}
