//! The turn check with AVX2, for boxes of up to 4 colours and 14 numbers.
//!
//! It states no rule. It answers the questions that [`judge`] asks, and only where the answer is
//! plain; whatever is unusual goes to the portable code.

mod counts;
mod frame;
mod lanes;
mod melds;
mod opening;

pub(crate) use frame::{Frame, Row, Unframed};

use super::{Evidence, Reason, TileFacts, Turn, judge, judge_opening};
use crate::rules::Rules;
use crate::table::Table;
use counts::Counts;
use frame::MAX_PLACES;
use lanes::Avx2;

/// Most turns fit in rows this long, which halves the work.
const FEW_PLACES: usize = 64;

/// Rules that the vector path can serve, on a processor that has it.
#[derive(Clone, Copy)]
pub(crate) struct Checker<'a> {
    cpu: Avx2,
    rules: &'a Rules,
    whole_box: Counts,
}

impl<'a> Checker<'a> {
    #[inline]
    pub fn new(rules: &'a Rules) -> Option<Self> {
        let cpu = Avx2::detect().filter(|_| Counts::can_hold(rules))?;
        Some(Self { cpu, rules, whole_box: Counts::whole_box(rules) })
    }

    /// `None` if the turn is for the portable path.
    #[inline]
    pub fn check(self, turn: &Turn<'_>) -> Option<Reason> {
        self.cpu.run(
            #[inline(always)]
            move || self.check_any(turn),
        )
    }

    /// For a table of tiles that the box has. `None` if it is for the portable path.
    #[inline]
    pub fn melds_are_valid(self, table: Table<'_>) -> Option<bool> {
        let (Self { cpu, rules, .. }, bytes) = (self, table.as_bytes());
        (bytes.len() < MAX_PLACES).then(|| {
            let mut row = Row::<MAX_PLACES>::EMPTY;
            row.set(bytes);
            cpu.run(
                #[inline(always)]
                || melds::all_valid(cpu, rules, &row, row.tiles(cpu)),
            )
        })
    }

    /// Gives each code from the turn that `find` has for its index or, failing that, `otherwise`.
    #[inline]
    pub fn check_each<T: Unframed>(
        self,
        codes: &mut [u8],
        find: impl Fn(usize) -> Option<T>,
        mut otherwise: impl FnMut(usize) -> Reason,
    ) {
        self.cpu.run(
            #[inline(always)]
            move || {
                for (index, code) in codes.iter_mut().enumerate() {
                    let reason = match find(index) {
                        Some(turn) => self.check_any(&turn),
                        None => None,
                    };
                    *code = reason.unwrap_or_else(|| otherwise(index)) as u8;
                }
            },
        );
    }

    #[inline(always)]
    fn check_any(self, turn: &impl Unframed) -> Option<Reason> {
        let [before, rack, after] = turn.lens();
        match before | rack | after {
            ..FEW_PLACES => self.check_in::<FEW_PLACES>(turn),
            FEW_PLACES..MAX_PLACES => self.check_in::<MAX_PLACES>(turn),
            _ => None,
        }
    }

    #[inline(always)]
    fn check_in<const N: usize>(self, turn: &impl Unframed) -> Option<Reason> {
        let mut frame = Frame::<N>::EMPTY;
        turn.fill(&mut frame)?;
        let frame = &frame;
        let Self { cpu, rules, whole_box } = self;
        let Frame { before, rack, after, opened } = frame;
        let new_tiles = after.tiles(cpu);
        let sizes = [before.tiles(cpu).count_ones(), rack.len() as u32, new_tiles.count_ones()];
        let (old, new) = (Counts::of(cpu, before, sizes[0]), Counts::of(cpu, after, sizes[2]));
        let at_hand = old + Counts::of(cpu, rack, sizes[1]);
        // A counter that overflowed, or a byte with no counter, leaves the total short.
        if at_hand.total() + new.total() != sizes.iter().sum() {
            return None;
        }
        let tiles = TileFacts {
            box_has_all_at_hand: whole_box.contains(at_hand),
            new_has_old: new.contains(old),
            at_hand_has_new: at_hand.contains(new),
            new_is_old: new == old,
        };
        Some(judge(tiles, *opened, &Framed { cpu, rules, frame, new_tiles }))
    }
}

/// A frame whose bytes have all proved to be tiles and breaks.
struct Framed<'a, const N: usize> {
    cpu: Avx2,
    rules: &'a Rules,
    frame: &'a Frame<N>,
    new_tiles: u128,
}

impl<const N: usize> Evidence for Framed<'_, N> {
    #[inline(always)]
    fn melds_are_valid(&self) -> bool {
        melds::all_valid(self.cpu, self.rules, &self.frame.after, self.new_tiles)
    }

    #[inline(always)]
    fn opening(&self) -> Reason {
        let Frame { before, after, .. } = self.frame;
        opening::shortcut(self.cpu, self.rules, self.frame)
            .unwrap_or_else(|| judge_opening(self.rules, before.as_table(), after.as_table()))
    }
}
