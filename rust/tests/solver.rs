//! The solver against known answers, and against a search of every way to lay a few tiles.

mod common;

use std::cell::Cell;
use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;
use rummicore::bag::Bag;
use rummicore::meld;
use rummicore::rules::{Rules, Settings};
use rummicore::solver::{
    DEFAULT_MAX_NODES, Goal, Move, Options, Position, SolveError, Solver, ample_words, least_words,
};
use rummicore::table::{BREAK, Table};
use rummicore::tile::{Color, Tile};
use rummicore::turn::{self, Reason, Turn};
use serde_json::Value;

fn tiles_of(text: &Value) -> Vec<Tile> {
    common::bytes_of(text.as_str().unwrap()).into_iter().filter_map(Tile::from_byte).collect()
}

fn value(rules: &Rules, goal: Goal, tiles: impl Iterator<Item = Tile>) -> u64 {
    tiles.map(|tile| if goal == Goal::Cost { rules.cost_of(tile).into() } else { 1 }).sum()
}

fn assert_legal(rules: &Rules, position: &Position<'_>, found: &Move) {
    let (before, after) = (position.table, found.table.as_table());
    let turn = Turn { before, rack: position.rack, after, opened: position.opened };
    assert_eq!(turn::check(rules, &turn), Reason::Ok, "{turn:?}");
    assert_eq!(found.played, Bag::from(after).without(&before.into()));
}

/// The value of the best move, which must be legal and proved.
fn solve(rules: &Rules, position: &Position<'_>, goal: Goal, memory: &mut [u64]) -> Option<u64> {
    let options = Options { goal, ..Options::default() };
    let found = Solver::new(rules, memory).unwrap().best_move(position, &options).unwrap()?;
    assert!(found.optimal);
    assert_legal(rules, position, &found);
    Some(value(rules, goal, found.played.iter()))
}

fn splits(rules: &Rules, tiles: &[Tile], memory: &mut [u64]) -> bool {
    let mut solver = Solver::new(rules, memory).unwrap();
    let Some(table) = solver.partition(tiles, DEFAULT_MAX_NODES).unwrap() else { return false };
    assert!(table.as_table().melds().all(|meld| meld::is_valid(rules, meld)), "{table:?}");
    assert_eq!(Bag::from(table.as_table()), tiles.into());
    true
}

fn for_each_move_case(mut test: impl FnMut(&Value, &Rules, &Position<'_>)) {
    for case in &["moves", "move_traps", "hard_moves"].map(common::cases).concat() {
        let (table, rack) =
            (common::bytes_of(case["table"].as_str().unwrap()), tiles_of(&case["rack"]));
        let (table, opened) = (Table::from_bytes(&table).unwrap(), case["opened"] == true);
        test(case, &common::rules_of(case), &Position { table, rack: &rack, opened });
    }
}

#[test]
fn known_moves_in_the_least_and_in_ample_memory() {
    let mut memory = vec![u64::MAX; 1 << 22];
    for_each_move_case(|case, rules, position| {
        for words in [least_words(rules), ample_words(rules)] {
            for (goal, key) in [(Goal::Tiles, "tiles"), (Goal::Cost, "cost")] {
                // Both alignments of the memory.
                let memory = &mut memory[goal as usize..][..words];
                assert_eq!(solve(rules, position, goal, memory).unwrap_or(0), case[key], "{case}");
            }
        }
    });
}

#[test]
fn known_partitions() {
    let mut memory = vec![0; least_words(&Rules::STANDARD)];
    for case in common::cases("partitions") {
        let tiles = tiles_of(&case["tiles"]);
        assert_eq!(splits(&Rules::STANDARD, &tiles, &mut memory), case["splits"], "{case}");
    }
}

#[test]
fn a_search_cut_short_claims_no_more_than_it_knows() {
    let mut memory = vec![0; 1 << 18];
    let (mut unproved, mut limited) = (0, 0);
    for_each_move_case(|case, rules, position| {
        for max_nodes in [0, 15, 40, 150, 5000] {
            let options = Options { max_nodes, ..Options::default() };
            match Solver::new(rules, &mut memory).unwrap().best_move(position, &options) {
                Ok(Some(found)) => {
                    assert_legal(rules, position, &found);
                    assert!(!found.optimal || found.played.len() == case["tiles"], "{case}");
                    unproved += usize::from(!found.optimal);
                }
                Ok(None) => assert_eq!(case["tiles"], 0, "{case}"),
                Err(error) => {
                    assert_eq!(error, SolveError::SearchLimit);
                    limited += 1;
                }
            }
        }
    });
    assert!(unproved > 0 && limited > 0);
}

#[test]
fn a_long_search_stops_when_asked() {
    let asked = Cell::new(0);
    let should_stop = || asked.replace(asked.get() + 1) == 0;
    let (mut memory, mut stopped) = (vec![0; 1 << 18], 0);
    for_each_move_case(|case, rules, position| {
        let mut solver = Solver::new(rules, &mut memory).unwrap().stop_when(&should_stop);
        let answer =
            solver.best_move(position, &Options { goal: Goal::Cost, ..Options::default() });
        let proved = answer.is_ok_and(|found| found.is_none_or(|found| found.optimal));
        assert_eq!(asked.take(), u32::from(!proved), "{case}");
        stopped += u32::from(!proved);
    });
    assert!(stopped > 0);
}

#[test]
fn too_little_memory_is_refused() {
    let least = least_words(&Rules::STANDARD);
    let error = Solver::new(&Rules::STANDARD, &mut vec![0; least - 1]).err();
    assert_eq!(error, Some(SolveError::MemoryTooSmall(least)));
}

/// Knows every meld of a box, and tries every way to make sorted tiles into them.
struct Reference {
    /// Each meld with no joker.
    melds: Vec<Vec<Tile>>,
    known: HashMap<Vec<Tile>, Option<u16>>,
}

impl Reference {
    fn new(rules: &Rules) -> Self {
        let (colors, numbers) = (&Color::ALL[..rules.colors().into()], 1..=rules.numbers());
        let mut melds: Vec<Vec<Tile>> = Vec::new();
        for number in numbers.clone() {
            for (&color, end) in colors.iter().flat_map(|c| numbers.clone().map(move |n| (c, n))) {
                melds.push((number..=end).filter_map(|n| Tile::new(color, n)).collect());
            }
            for set in 0..1 << colors.len() {
                let chosen = colors.iter().filter(|&&color| set >> color as u8 & 1 == 1);
                melds.push(chosen.filter_map(|&color| Tile::new(color, number)).collect());
            }
        }
        melds.retain(|meld| meld.len() >= rules.min_meld().into());
        Self { melds, known: HashMap::new() }
    }

    /// The most points that all of the tiles make as melds, if they make any.
    fn points(&mut self, tiles: &[Tile]) -> Option<u16> {
        let Some(first) = tiles.first() else { return Some(0) };
        if let Some(&known) = self.known.get(tiles) {
            return known;
        }
        let mut best = None;
        let suits = |meld: &&Vec<Tile>| first.is_joker() || meld.contains(first);
        for meld in self.melds.iter().filter(suits).cloned().collect::<Vec<_>>() {
            let points: u16 = meld.iter().filter_map(|tile| tile.number()).map(u16::from).sum();
            for jokers in 0..1u32 << meld.len() {
                let mut rest = tiles.to_vec();
                let fits = meld.iter().enumerate().all(|(place, &face)| {
                    let wanted = if jokers >> place & 1 == 1 { Tile::JOKER } else { face };
                    rest.iter().position(|&tile| tile == wanted).map(|i| rest.remove(i)).is_some()
                });
                if fits {
                    best = best.max(self.points(&rest).map(|more| points + more));
                }
            }
        }
        self.known.insert(tiles.to_vec(), best);
        best
    }

    fn best(&mut self, rules: &Rules, position: &Position<'_>, goal: Goal) -> Option<u64> {
        let rack = position.rack;
        let values = (1..1u32 << rack.len()).filter_map(|set| {
            let played = (0..rack.len()).filter(|i| set >> i & 1 == 1).map(|i| rack[i]);
            let table = position.table.tiles().filter(|_| position.opened);
            let mut tiles: Vec<_> = table.chain(played.clone()).collect();
            tiles.sort();
            let points = self.points(&tiles)?;
            (position.opened || points >= rules.opening_points())
                .then(|| value(rules, goal, played))
        });
        values.max()
    }

    /// Lays melds from the box, with a joker wherever a pick says so or no copy is left.
    fn table(&self, stock: &mut Bag, picks: &[(Index, u8)]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (pick, joker_at) in picks {
            let mut rest = stock.clone();
            let meld = pick.get(&self.melds).iter().zip(0..).map(|(&face, place)| {
                let real = place != *joker_at && rest.remove(face);
                if real {
                    Some(face.byte())
                } else {
                    rest.remove(Tile::JOKER).then_some(Tile::JOKER.byte())
                }
            });
            if let Some(meld) = meld.collect::<Option<Vec<_>>>() {
                bytes.extend(meld.into_iter().chain([BREAK]));
                *stock = rest;
            }
        }
        bytes
    }
}

prop_compose! {
    fn small_settings()(
        (numbers, colors, copies, jokers) in (2..=6u32, 2..=5u32, 1..=4u32, 0..=4u32),
        min_meld in 2..=4u32,
        usual in any::<bool>(),
        opening_points in 0..=30u32,
        joker_penalty in prop_oneof![0..=6u32, Just(30), Just(1000)],
        strict_order in any::<bool>(),
    ) -> Settings {
        // Four colours with melds of three have code compiled for them.
        let (colors, min_meld) = if usual { (4, 3) } else { (colors, min_meld.min(numbers.max(colors))) };
        let rest = Settings { opening_points, joker_penalty, strict_order, ..Settings::default() };
        Settings { numbers, colors, copies, jokers, min_meld, ..rest }
    }
}

proptest! {
    #![proptest_config(common::seeded(4000))]

    #[test]
    fn agrees_with_the_reference(
        settings in small_settings(),
        table_picks in prop::collection::vec((any::<Index>(), 0..10u8), 0..=3),
        rack_picks in prop::collection::vec((any::<Index>(), prop::bool::weighted(0.15)), 0..=7),
        opened in any::<bool>(),
    ) {
        let rules = &Rules::new(settings).unwrap();
        let (mut reference, mut stock) = (Reference::new(rules), Bag::whole_box(rules));
        let table = reference.table(&mut stock, &table_picks);
        let mut rack = Vec::new();
        for (pick, wants_joker) in rack_picks {
            let left: Vec<_> = stock.iter().collect();
            if let Some(&last) = left.last() {
                let tile = if wants_joker { last } else { *pick.get(&left) };
                stock.remove(tile);
                rack.push(tile);
            }
        }
        let position = Position { table: Table::from_bytes(&table).unwrap(), rack: &rack, opened };
        let memory = &mut vec![u64::MAX; least_words(rules)];
        for goal in [Goal::Tiles, Goal::Cost] {
            let expected = reference.best(rules, &position, goal);
            prop_assert_eq!(solve(rules, &position, goal, memory), expected, "{:?} {:?}", goal, position);
        }
        let mut all: Vec<_> = position.table.tiles().chain(rack.iter().copied()).collect();
        all.sort();
        prop_assert_eq!(splits(rules, &all, memory), reference.points(&all).is_some());
    }
}
