//! Passing all the plainly valid melds of a table at once.
//!
//! Each tile is compared with the numbered tile before it. A meld in which every such step
//! climbs a run, or every step goes to a later colour of one number, needs no closer look.

use super::frame::Row;
use super::lanes::Avx2;
use crate::meld;
use crate::rules::Rules;
use crate::table::BREAK;
use crate::tile::Tile;

/// For a table of tiles that the box has, and a bit for each of their places.
#[inline(always)]
pub(super) fn all_valid<const N: usize>(
    cpu: Avx2,
    rules: &Rules,
    table: &Row<N>,
    tiles: u128,
) -> bool {
    let mut ends = doubtful(cpu, rules, table, tiles);
    while ends != 0 {
        if !meld::is_valid(rules, table.meld_before(ends.trailing_zeros(), tiles)) {
            return false;
        }
        ends &= ends - 1;
    }
    true
}

/// A bit at the break after each meld that may be invalid.
#[inline(always)]
fn doubtful<const N: usize>(cpu: Avx2, rules: &Rules, table: &Row<N>, tiles: u128) -> u128 {
    let (zero, joker) = (cpu.splat(BREAK), cpu.splat(Tile::JOKER.byte()));
    let (mut fits_run, mut fits_group, mut earlier) = (0, 0, zero);
    for start in (0..N).step_by(32) {
        let tile = table.lanes(cpu, start);
        let [one_back, two_back] = tile.preceded_by(earlier);
        earlier = tile;
        let skips_joker = one_back.equals(joker);
        let previous = skips_joker.select(two_back, one_back);
        let free = previous.equals(zero) | tile.equals(joker);
        // After a second joker this is 0, which fits nothing.
        let step = tile.saturating_sub(previous);
        let climbs = (step + skips_joker).equals(cpu.splat(1));
        let changes_color = step.signed_above(zero) & (step & cpu.splat(31)).equals(zero);
        fits_run |= (free | climbs).bits() << start;
        fits_group |= (free | changes_color).bits() << start;
    }
    if rules.strict_order() {
        // A joker at either end may stand for a number that does not exist.
        fits_run &= !table.places_of(cpu, Tile::JOKER.byte());
    }
    // With constants for the usual box, the shifts are several times cheaper.
    let [long_enough, past_group, past_run] = if is_usual(rules) {
        streaks(tiles, lengths(&Rules::STANDARD))
    } else {
        streaks(tiles, lengths(rules))
    };
    // Adding any of a meld's bits to all of them carries into the break after it.
    let melds_with = |places: u128| tiles.wrapping_add(places & tiles);
    let no_run = melds_with(!fits_run | past_run);
    let no_group = melds_with(!fits_group | past_group);
    let short = (tiles ^ long_enough) << 1;
    (no_run & no_group | short) & !tiles & Row::<N>::PLACES
}

#[inline(always)]
fn is_usual(rules: &Rules) -> bool {
    let (given, usual) = (rules.settings(), Rules::STANDARD.settings());
    (given.min_meld, given.colors, given.numbers) == (usual.min_meld, usual.colors, usual.numbers)
}

#[inline(always)]
fn lengths(rules: &Rules) -> [u8; 3] {
    [rules.min_meld(), rules.colors() + 1, rules.numbers() + 1]
}

/// For each length up to 16, the tiles that end so many in a row.
#[inline(always)]
fn streaks(tiles: u128, lengths: [u8; 3]) -> [u128; 3] {
    let mut streaks = [tiles; 3];
    for (bits, len) in streaks.iter_mut().zip(lengths) {
        for reached in [1, 2, 4, 8] {
            *bits &= *bits << len.saturating_sub(reached).min(reached);
        }
    }
    streaks
}
