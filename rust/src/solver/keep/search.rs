//! The fewest melds to break: a hitting set of conflicts that are found along the way.

use super::melds::{MAX_MELDS, Set, members};
use super::oracle::{Oracle, Spent};

/// The latest sets of one kind. Forgetting one costs only time.
struct Recent<'m> {
    slots: &'m mut [[u64; 2]],
    added: usize,
}

impl Recent<'_> {
    fn add(&mut self, set: Set) {
        self.slots[self.added % self.slots.len()] = [set as u64, (set >> 64) as u64];
        self.added += 1;
    }

    fn iter(&self) -> impl ExactSizeIterator<Item = Set> {
        let filled = &self.slots[..self.added.min(self.slots.len())];
        filled.iter().map(|&[low, high]| Set::from(low) | Set::from(high) << 64)
    }
}

struct Search<'s, 'a, 'e> {
    oracle: &'s mut Oracle<'a, 'e>,
    conflicts: Recent<'s>,
    /// Sets that a best move is known to keep.
    keepable: Recent<'s>,
}

/// What the known conflicts say of a choice of melds to break and to spare.
enum Outlook {
    Hopeless,
    /// One of these must be broken too.
    BreakOneOf(Set),
    AllHit,
}

/// Asks until the oracle's best move is proved to keep the most.
pub fn run(oracle: &mut Oracle<'_, '_>, memory: &mut [u64]) -> Result<(), Spent> {
    let slots = memory.as_chunks_mut().0;
    let (conflicts, keepable) = slots.split_at_mut(slots.len() / 2);
    let [conflicts, keepable] = [conflicts, keepable].map(|slots| Recent { slots, added: 0 });
    let mut search = Search { oracle, conflicts, keepable };
    search.keepable.add(search.oracle.kept_by_best);
    search.keep_greedily()?;
    let mut most = 0;
    while most < search.broken_by_best() {
        search.break_at_most(most)?;
        most += 1;
    }
    Ok(())
}

impl Search<'_, '_, '_> {
    fn broken_by_best(&self) -> u32 {
        (self.oracle.old.all & !self.oracle.kept_by_best).count_ones()
    }

    fn can_keep(&mut self, melds: Set) -> Result<bool, Spent> {
        if self.keepable.iter().any(|kept| melds & !kept == 0) {
            return Ok(true);
        }
        let kept = self.oracle.ask(melds)?;
        Ok(kept.inspect(|&kept| self.keepable.add(kept)).is_some())
    }

    /// Gives a good move early, in case the budget runs out.
    fn keep_greedily(&mut self) -> Result<(), Spent> {
        for meld in members(self.oracle.old.all) {
            self.can_keep(self.oracle.kept_by_best | 1 << meld)?;
        }
        Ok(())
    }

    /// Depth first: each meld on the trail is first broken, and then spared.
    fn break_at_most(&mut self, most: u32) -> Result<(), Spent> {
        let (mut trail, mut depth) = ([0u8; MAX_MELDS], 0);
        let (mut broken, mut spared): (Set, Set) = (0, 0);
        while most < self.broken_by_best() {
            self.oracle.spend(1 + self.conflicts.iter().len() / 32)?;
            match self.outlook(broken, spared, most - broken.count_ones()) {
                Outlook::AllHit => self.learn(self.oracle.old.all & !broken, spared)?,
                Outlook::BreakOneOf(melds) => {
                    trail[depth] = melds.trailing_zeros() as u8;
                    broken |= 1 << trail[depth];
                    depth += 1;
                }
                Outlook::Hopeless => {
                    while depth > 0 && spared >> trail[depth - 1] & 1 == 1 {
                        depth -= 1;
                        spared ^= 1 << trail[depth];
                    }
                    let Some(&meld) = trail[..depth].last() else { break };
                    (broken, spared) = (broken ^ 1 << meld, spared | 1 << meld);
                }
            }
        }
        Ok(())
    }

    fn outlook(&self, broken: Set, spared: Set, may_break: u32) -> Outlook {
        // Conflicts that share no meld need one each.
        let (mut taken, mut needed) = (0, 0);
        let (mut fewest, mut outlook) = (u32::MAX, Outlook::AllHit);
        for conflict in self.conflicts.iter().filter(|conflict| conflict & broken == 0) {
            let choices = conflict & !spared;
            if choices & taken == 0 {
                (taken, needed) = (taken | choices, needed + 1);
                if choices == 0 || needed > may_break {
                    return Outlook::Hopeless;
                }
            }
            if choices.count_ones() < fewest {
                (fewest, outlook) = (choices.count_ones(), Outlook::BreakOneOf(choices));
            }
        }
        outlook
    }

    /// Finds either a move that keeps `melds`, or a conflict among them with no meld to spare.
    fn learn(&mut self, melds: Set, spared: Set) -> Result<(), Spent> {
        if self.can_keep(melds)? {
            return Ok(());
        }
        let mut conflict = melds;
        for meld in members(melds & !spared).chain(members(spared)) {
            if !self.can_keep(conflict ^ 1 << meld)? {
                conflict ^= 1 << meld;
            }
        }
        self.conflicts.add(conflict);
        Ok(())
    }
}
