//! Putting each meld of the new table where a player would look for it.

use super::melds::{MAX_MELDS, OldMelds, Set, members};
use crate::bag::Bag;
use crate::draft;
use crate::meld::{self, Outline};
use crate::rules::Rules;
use crate::steps::likeness::{MAX_ROW, in_order, pairs, shared};
use crate::table::{Table, TableBuf};
use crate::tile::{MAX_BOX, Tile};

/// What becomes of a row of the old table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Gone,
    Kept,
    Becomes(u8),
}

/// The old melds of `aside` and those `laid`, as one table. Kept melds stay in their rows, a
/// changed row goes to the meld most like it, and the other melds fill the gaps, then follow.
/// Gaps that no meld is left to fill close up.
#[inline(never)]
pub fn arrange(old: &OldMelds<'_>, aside: Set, laid: Table<'_>, played: &Bag) -> TableBuf {
    let (mut kept, mut unplaced): (Set, Set) = (aside, 0);
    for (index, meld) in laid.melds().enumerate() {
        match old.find(old.all & !kept, meld) {
            Some(same) => kept |= 1 << same,
            None => unplaced |= 1 << index,
        }
    }
    let mut fates = [Fate::Gone; MAX_BOX];
    let fates = &mut fates[..old.table.melds().count()];
    let mut standing = members(kept).map(|meld| old.tiles(meld)).peekable();
    for (fate, row) in fates.iter_mut().zip(old.table.melds()) {
        if standing.next_if(|&meld| core::ptr::eq(meld, row)).is_some() {
            *fate = Fate::Kept;
        }
    }

    let unplaced = give_rows(old.table, fates, laid, unplaced);

    let nth = |index: usize| -> &[Tile] { laid.melds().nth(index).unwrap_or_default() };
    let mut table = TableBuf::new();
    for (fate, row) in fates.iter().zip(old.table.melds()) {
        let source = match *fate {
            Fate::Gone => continue,
            Fate::Kept => row,
            Fate::Becomes(index) => nth(index.into()),
        };
        let meld = &mut [Tile::JOKER; MAX_ROW][..source.len()];
        meld.copy_from_slice(source);
        if *fate != Fate::Kept {
            order_like(old.rules, row, played, meld);
        } else if !meld::is_valid(old.rules, meld) {
            // Under `strict_order`, a run can keep its tiles and yet have to be put in order.
            draft::tidy(old.rules, meld);
        }
        table.push(meld);
    }
    members(unplaced).for_each(|index| table.push(nth(index)));
    table
}

/// Gives free rows to the `unplaced` melds of `laid`, the closest match first. Returns the rest.
fn give_rows(before: Table<'_>, fates: &mut [Fate], laid: Table<'_>, mut unplaced: Set) -> Set {
    // By meld: how much it shares with the free row most like it, and that row.
    let mut likest = [(0u8, 0u8); MAX_MELDS];
    let mut stale = unplaced;
    while unplaced != 0 {
        for (index, meld) in laid.melds().enumerate().filter(|(index, _)| stale >> index & 1 == 1) {
            let free = before
                .melds()
                .zip(0..=u8::MAX)
                .filter(|&(_, row)| fates[usize::from(row)] == Fate::Gone);
            let likeness = free.map(|(tiles, row)| (shared(tiles, meld), row));
            likest[index] = likeness.min_by_key(|&(shared, _)| !shared).unwrap_or_default();
        }
        let Some(index) = members(unplaced).min_by_key(|&index| !likest[index].0) else { break };
        let row = likest[index].1;
        let Some(fate @ Fate::Gone) = fates.get_mut(usize::from(row)) else { break };
        *fate = Fate::Becomes(index as u8);
        unplaced ^= 1 << index;
        stale =
            members(unplaced).filter(|&other| likest[other].1 == row).map(|other| 1 << other).sum();
    }
    unplaced
}

/// Orders a meld so that few of the tiles that it has from `row` must shift. A run still rises.
fn order_like(rules: &Rules, row: &[Tile], played: &Bag, meld: &mut [Tile]) {
    let staying = |meld: &[Tile]| in_order(row, meld).count_ones() as usize;
    let outline = Outline::of(meld);
    if outline.is_group(rules) {
        // Rack tiles that lie side by side come in one step.
        let from_rack = meld.iter().filter(|&&tile| played.count(tile) > 0 && !row.contains(&tile));
        if from_rack.count() > 1 || staying(meld) < pairs(row, meld).count() {
            let mut front = 0;
            for tile in row {
                if let Some(offset) = meld[front..].iter().position(|other| other == tile) {
                    meld[front..=front + offset].rotate_right(1);
                    front += 1;
                }
            }
        }
    } else if outline.numbered > 0 {
        // The jokers at a run's ends can change ends, as far as there are numbers for them.
        let leading = meld.iter().take_while(|tile| tile.is_joker()).count();
        let at_ends = (outline.len - outline.span()) as usize;
        let below = usize::from(outline.lowest()) - 1;
        let above = usize::from(rules.numbers()) - below - outline.span() as usize;
        meld.rotate_left(leading);
        let best = (at_ends.saturating_sub(above)..=at_ends.min(below)).max_by_key(|&count| {
            meld.rotate_right(count);
            let score = (staying(meld), count == leading);
            meld.rotate_left(count);
            score
        });
        meld.rotate_right(best.unwrap_or(leading));
    }
}
