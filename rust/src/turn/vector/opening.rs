//! The usual openings: new melds laid after the old table, or an old meld plainly gone.

use super::frame::{Frame, TABLE_PLACES, TableRow};
use super::lanes::Avx2;
use crate::meld;
use crate::rules::Rules;
use crate::table::{BREAK, Table};
use crate::turn::Reason;

/// For a play that is legal but for the rules of the opening. `None` if the answer is not plain.
#[inline(always)]
pub(super) fn shortcut(cpu: Avx2, rules: &Rules, frame: &Frame) -> Option<Reason> {
    match appended(cpu, frame) {
        Some(new) => is_enough(rules, new).then_some(Reason::Ok),
        None => lacks_an_old_meld(cpu, frame).then_some(Reason::OpeningTouchesTable),
    }
}

/// The melds after the old table, if the new table starts with it.
#[inline(always)]
fn appended(cpu: Avx2, Frame { before, after, .. }: &Frame) -> Option<Table<'_>> {
    let mut same = 0;
    for index in 0..4 {
        let equal = before.quarter(cpu, index).equals(after.quarter(cpu, index));
        same |= u128::from(equal.bits()) << (32 * index);
    }
    // The break that ends the old table must match too.
    let rest = after.as_table().as_bytes().get(before.len()..)?;
    (before.len() == 0 || same.trailing_ones() as usize > before.len())
        .then_some(Table::from_checked_bytes(rest))
}

/// Both sums are lower bounds: a joker adds to the first, and an old twin may read higher.
#[inline(always)]
fn is_enough(rules: &Rules, new: Table<'_>) -> bool {
    let numbers = new.tiles().map(|tile| u16::from(tile.number().unwrap_or(0)));
    let readings = new.melds().filter_map(|meld| meld::read(rules, meld).ok());
    numbers.sum::<u16>() >= rules.opening_points()
        || readings.map(|reading| reading.points()).sum::<u16>() >= rules.opening_points()
}

#[inline(always)]
fn lacks_an_old_meld(cpu: Avx2, Frame { before, after, .. }: &Frame) -> bool {
    let ((old, count), (new, _)) = (fingerprints(before), fingerprints(after));
    let mut all_found = true;
    for &print in &old[..count] {
        let print = cpu.splat(print);
        all_found &= !(cpu.load(&new).equals(print) | cpu.load(&new[32..]).equals(print)).is_zero();
    }
    !all_found
}

/// A byte for each meld that depends on its tiles but not their order, and how many there are.
#[inline(always)]
fn fingerprints(table: &TableRow) -> ([u8; TABLE_PLACES], usize) {
    let (mut prints, mut count, mut sum, mut previous) = ([0; TABLE_PLACES], 0, 0u8, BREAK);
    for &byte in &table.padded()[..=table.len()] {
        sum = sum.wrapping_add(SCATTERED[usize::from(byte)]);
        prints[count % TABLE_PLACES] = sum;
        count += usize::from((byte == BREAK) & (previous != BREAK));
        sum &= if byte == BREAK { 0 } else { 0xFF };
        previous = byte;
    }
    (prints, count)
}

/// Bytes with no pattern, so that melds seldom share a sum. A break has 0.
const SCATTERED: [u8; 256] = {
    let (mut bytes, mut index) = ([0; 256], 0);
    while index < 256 {
        bytes[index] = ((index as u32).pow(3).wrapping_mul(0x9E37_79B9) >> 24) as u8;
        index += 1;
    }
    bytes
};
