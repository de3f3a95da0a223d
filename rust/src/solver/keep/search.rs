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
    search.break_fewer()
}

impl Search<'_, '_, '_> {
    fn can_keep(&mut self, melds: Set) -> Result<bool, Spent> {
        let melds = self.oracle.old.with_earlier_twins(melds);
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

    /// Tries every way to break fewer melds than the best move does. Each meld on the trail is
    /// first broken, and then spared.
    fn break_fewer(&mut self) -> Result<(), Spent> {
        let (mut trail, mut depth) = ([0u8; MAX_MELDS], 0);
        let (mut broken, mut spared): (Set, Set) = (0, 0);
        loop {
            self.oracle.spend(1 + self.conflicts.iter().len() / 32)?;
            match self.outlook(broken, spared) {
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
                    let Some(&meld) = trail[..depth].last() else { return Ok(()) };
                    (broken, spared) = (broken ^ 1 << meld, spared | 1 << meld);
                }
            }
        }
    }

    fn outlook(&self, broken: Set, spared: Set) -> Outlook {
        let standing = (self.oracle.old.all & !broken).count_ones();
        let Some(may_break) = standing.checked_sub(self.oracle.kept_by_best.count_ones() + 1)
        else {
            return Outlook::Hopeless;
        };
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

    /// Takes conflicts out of `melds` until the rest can be kept. Conflicts that share no meld
    /// make the best bounds.
    fn learn(&mut self, mut melds: Set, spared: Set) -> Result<(), Spent> {
        while !self.can_keep(melds)? {
            let conflict = self.shrink(melds, melds & !spared)?;
            let conflict = self.shrink(conflict, conflict & spared)?;
            self.conflicts.add(conflict);
            melds &= !conflict;
        }
        Ok(())
    }

    /// Drops those of `untried` that the conflict can do without. As most can go, it tries several
    /// at a time.
    fn shrink(&mut self, mut conflict: Set, mut untried: Set) -> Result<Set, Spent> {
        let mut at_once = 4;
        while untried != 0 {
            let some: Set = members(untried).take(at_once).map(|meld| 1 << meld).sum();
            if !self.can_keep(conflict ^ some)? {
                (conflict, untried, at_once) = (conflict ^ some, untried ^ some, at_once + 1);
            } else if some.is_power_of_two() {
                (untried, at_once) = (untried ^ some, 1);
            } else {
                at_once = some.count_ones() as usize / 2;
            }
        }
        Ok(conflict)
    }
}
