//! What a display needs while a player is still arranging tiles.

use crate::meld::{self, Kind};
use crate::rules::{Rules, Settings};
use crate::table::Table;
use crate::tile::{MAX_NUMBER, Tile};
use crate::turn::Opening;

/// Sorts by number and then colour, with jokers last. Tiles sort by colour first on their own.
pub fn sort_by_number(tiles: &mut [Tile]) {
    tiles.sort_unstable_by_key(|tile| (tile.number_bits(), tile.color_bits()));
}

/// Puts a row in reading order, and never lowers its points: a run rises, with each joker in the
/// place that it fills. Any other row is sorted by number.
pub fn tidy(rules: &Rules, row: &mut [Tile]) {
    let any_order = Rules::new(Settings { strict_order: false, ..*rules.settings() });
    let any_order = any_order.as_ref().unwrap_or(rules);
    let reading = meld::read(rules, row).or_else(|_| meld::read(any_order, row));
    let Some(run) = reading.ok().filter(|reading| reading.kind() == Kind::Run) else {
        return sort_by_number(row);
    };
    let mut by_number = [None; MAX_NUMBER as usize + 1];
    for (face, &tile) in run.faces().zip(&*row) {
        by_number[usize::from(face.number_bits())] = Some(tile);
    }
    row.iter_mut().zip(by_number.into_iter().flatten()).for_each(|(slot, tile)| *slot = tile);
}

/// What the valid new melds of an unfinished opening are worth; nothing if it changes an old meld.
pub fn opening_points(rules: &Rules, before: Table<'_>, after: Table<'_>) -> u16 {
    match Opening::of(rules, before, after) {
        Opening::Worth(points) => points,
        Opening::Touches(_) => 0,
    }
}
