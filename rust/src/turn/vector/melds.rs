//! Passing all the plainly valid melds of a table at once.
//!
//! Each tile is compared with the numbered tile before it. A meld in which every such step
//! climbs a run, or every step goes to a later colour of one number, needs no closer look.

use super::frame::TableRow;
use super::lanes::Avx2;
use crate::rules::Rules;
use crate::table::BREAK;
use crate::tile::Tile;

/// A bit at the break after each meld that may be invalid, given that the box has every tile.
#[inline(always)]
pub(super) fn doubtful(cpu: Avx2, rules: &Rules, table: &TableRow, tiles: u128) -> u128 {
    let (zero, joker) = (cpu.splat(BREAK), cpu.splat(Tile::JOKER.byte()));
    let (mut fits_run, mut fits_group) = (0, 0);
    let mut earlier = zero;
    for index in 0..4 {
        let tile = table.quarter(cpu, index);
        let [one_back, two_back] = tile.preceded_by(earlier);
        earlier = tile;
        let skips_joker = one_back.equals(joker);
        let previous = skips_joker.select(two_back, one_back);
        let free = previous.equals(zero) | tile.equals(joker);
        // After a second joker this is 0, which fits nothing.
        let step = tile.saturating_sub(previous);
        let climbs = (step + skips_joker).equals(cpu.splat(1));
        let changes_color = step.equals(zero).inverted_and((step & cpu.splat(31)).equals(zero));
        fits_run |= u128::from((free | climbs).bits()) << (32 * index);
        fits_group |= u128::from((free | changes_color).bits()) << (32 * index);
    }
    // Adding any of a meld's bits to all of them carries into the break after it.
    let melds_with = |places: u128| tiles.wrapping_add(places & tiles) & !tiles;
    if rules.strict_order() {
        // A joker at either end may stand for a number that does not exist.
        fits_run &= !table.places_of(cpu, Tile::JOKER.byte());
    }
    let no_run = melds_with(!fits_run | streaks(tiles, rules.numbers() + 1));
    let no_group = melds_with(!fits_group | streaks(tiles, rules.colors() + 1));
    let short = melds_with(tiles) & !(streaks(tiles, rules.min_meld()) << 1);
    no_run & no_group | short
}

/// The bits that end `len` set bits in a row.
#[inline(always)]
fn streaks(mut bits: u128, len: u8) -> u128 {
    let mut reached = 1;
    while reached < len {
        let more = reached.min(len - reached);
        bits &= bits << (more % 64);
        reached += more;
    }
    bits
}
