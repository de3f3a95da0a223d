//! The turn check with AVX2, for boxes of up to 4 colours and 15 numbers.
//!
//! It states no rule. It answers the questions that [`judge`] asks, and only where the answer is
//! plain; whatever is unusual goes to the portable code.

mod counts;
mod frame;
mod lanes;
mod melds;
mod opening;

pub(crate) use frame::Frame;

use super::{Evidence, Reason, TileFacts, Turn, judge, judge_opening};
use crate::meld;
use crate::rules::Rules;
use counts::Counts;
use lanes::Avx2;

/// Rules that the vector path can serve, on a processor that has it.
pub(crate) struct Checker<'a> {
    cpu: Avx2,
    rules: &'a Rules,
}

impl<'a> Checker<'a> {
    #[inline]
    pub fn new(rules: &'a Rules) -> Option<Self> {
        Avx2::detect().filter(|_| Counts::can_hold(rules)).map(|cpu| Self { cpu, rules })
    }

    /// `None` if the turn is for the portable path.
    #[inline]
    pub fn check(&self, turn: &Turn<'_>) -> Option<Reason> {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut frame = Frame::new();
                frame.set(turn)?;
                self.check_frame(Counts::whole_box(self.cpu, self.rules), &frame)
            },
        )
    }

    /// Gives each code from the turn that `fill` puts in a frame or, failing that, `otherwise`.
    #[inline]
    pub fn check_each(
        &self,
        codes: &mut [u8],
        fill: impl Fn(usize, &mut Frame) -> Option<()>,
        mut otherwise: impl FnMut(usize) -> Reason,
    ) {
        self.cpu.run(
            #[inline(always)]
            || {
                let whole_box = Counts::whole_box(self.cpu, self.rules);
                let mut frame = Frame::new();
                for (index, code) in codes.iter_mut().enumerate() {
                    let reason = match fill(index, &mut frame) {
                        Some(()) => self.check_frame(whole_box, &frame),
                        None => None,
                    };
                    *code = reason.unwrap_or_else(|| otherwise(index)) as u8;
                }
            },
        );
    }

    #[inline(always)]
    fn check_frame(&self, whole_box: Counts, frame: &Frame) -> Option<Reason> {
        let Self { cpu, rules } = *self;
        let (old_tiles, new_tiles) = (frame.before.tiles(cpu), frame.after.tiles(cpu));
        let doubtful = melds::doubtful(cpu, rules, &frame.after, new_tiles);
        let old = Counts::none(cpu).with(&frame.before);
        let (at_hand, new) = (old.with(&frame.rack), Counts::none(cpu).with(&frame.after));
        let tiles = old_tiles.count_ones() + new_tiles.count_ones() + frame.rack.len() as u32;
        // A counter that overflowed, or a byte with no counter, leaves the total short.
        if Counts::total(at_hand, new) != tiles {
            return None;
        }
        let tiles = TileFacts {
            box_has_all_at_hand: whole_box.contains(at_hand),
            new_has_old: new.contains(old),
            at_hand_has_new: at_hand.contains(new),
            old_has_new: old.contains(new),
        };
        let evidence = Framed { cpu, rules, frame, new_tiles, doubtful };
        Some(judge(tiles, frame.opened, &evidence))
    }
}

/// A frame whose bytes have all proved to be tiles and breaks.
struct Framed<'a> {
    cpu: Avx2,
    rules: &'a Rules,
    frame: &'a Frame,
    new_tiles: u128,
    doubtful: u128,
}

impl Evidence for Framed<'_> {
    #[inline(always)]
    fn melds_are_valid(&self) -> bool {
        let mut ends = self.doubtful;
        while ends != 0 {
            let meld = self.frame.after.meld_before(ends.trailing_zeros(), self.new_tiles);
            if !meld::is_valid(self.rules, meld) {
                return false;
            }
            ends &= ends - 1;
        }
        true
    }

    #[inline(always)]
    fn opening(&self) -> Reason {
        let Frame { before, after, .. } = self.frame;
        opening::shortcut(self.cpu, self.rules, self.frame)
            .unwrap_or_else(|| judge_opening(self.rules, before.as_table(), after.as_table()))
    }
}
