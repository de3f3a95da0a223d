//! The combinations of covers, one for each colour, that the bounds allow at a node.

use core::num::NonZero;
use core::ops::ControlFlow::{self, Continue};

use bytemuck::Zeroable;

use super::prices::{IMPOSSIBLE, Lanes, exceeds};
use super::runs::{MAX_COPIES, MAX_OPEN};
use super::shape::{Shape, unrolled};

/// Lanes by colour and cover.
pub struct Grid<S: Shape>(S::Grid);

impl<S: Shape> Grid<S> {
    #[inline(always)]
    pub fn from_fn(shape: S, lanes: impl Fn(usize, usize) -> Lanes) -> Self {
        let mut grid = S::Grid::zeroed();
        let flat: &mut [Lanes] = bytemuck::cast_slice_mut(core::slice::from_mut(&mut grid));
        unrolled!(for color in shape.colors(), S::COLORS => {
            unrolled!(for cover in shape.width(), S::WIDTH => {
                flat[color * S::WIDTH + cover] = lanes(color, cover);
            });
        });
        Self(grid)
    }

    #[inline(always)]
    pub fn row(&self, color: usize) -> &[Lanes] {
        &bytemuck::cast_slice(core::slice::from_ref(&self.0))[color * S::WIDTH..][..S::WIDTH]
    }

    /// Takes this grid as costs, and tries each combination of the colours' `candidates` whose
    /// sum is within the allowance.
    #[inline(always)]
    pub fn combine<B>(
        &self,
        shape: S,
        allowance: Lanes,
        candidates: impl Fn(usize) -> Covers,
        mut then: impl FnMut(&[usize; 8]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (mut cheapest, mut least) = ([Lanes::ZERO; 8], Lanes::ZERO);
        unrolled!(for color in shape.colors(), S::COLORS => {
            let costs = self.row(color)[..shape.width()].iter().copied();
            cheapest[color] = costs.reduce(Lanes::min).unwrap_or(IMPOSSIBLE);
            least = least.saturating_add(cheapest[color]);
        });
        if exceeds(least, allowance) {
            return Continue(());
        }
        // What is left in each lane if the colours still to choose take their cheapest.
        let slack = allowance - least;
        let mut allowed = [Covers::ONLY_ZERO; 8];
        unrolled!(for color in shape.colors(), S::COLORS => {
            let mut within = 0;
            unrolled!(for cover in shape.width(), S::WIDTH => {
                let fits = !exceeds(self.row(color)[cover], slack + cheapest[color]);
                within |= u32::from(fits) * Covers::both_places(cover);
            });
            allowed[color] = Covers(candidates(color).0 & within);
        });
        let mut covers = [0; 8];
        // Nested loops are predicted better than a recursion.
        macro_rules! nest {
            ($slack:ident;) => { if !exceeds(Lanes::ZERO, $slack) { then(&covers)? } };
            ($slack:ident; $color:literal $($rest:literal)*) => {
                if S::FIXED || !exceeds(Lanes::ZERO, $slack) {
                    for cover in allowed[$color] {
                        covers[$color] = cover;
                        let left = $slack + cheapest[$color] - self.row($color)[cover];
                        nest!(left; $($rest)*);
                    }
                }
            };
        }
        if const { S::COLORS == 4 } {
            nest!(slack; 0 1 2 3);
        } else {
            nest!(slack; 0 1 2 3 4 5 6 7);
        }
        Continue(())
    }
}

/// Covers of one tile, the most promising first: those that need no joker, and the highest.
#[derive(Clone, Copy)]
pub struct Covers(u32);

impl Covers {
    /// For a colour that the box lacks.
    const ONLY_ZERO: Self = Self(Self::place(0, false));

    const fn place(cover: usize, needs_joker: bool) -> u32 {
        1 << (15 - cover + 16 * needs_joker as usize)
    }

    const fn both_places(cover: usize) -> u32 {
        Self::place(cover, false) | Self::place(cover, true)
    }

    /// The covers worth trying with so many `copies` of the tile, `open` runs and `groups`.
    #[inline(always)]
    pub fn candidates(copies: u8, open: u8, groups: usize, joker_may_begin: bool) -> Self {
        const SIDE: usize = MAX_COPIES + 1;
        type ByGroups = [Covers; SIDE];
        const fn by_groups(copies: usize, open: usize, joker_may_begin: bool) -> ByGroups {
            let (mut row, mut index) = ([Covers(0); SIDE], 0);
            while index < SIDE * (MAX_OPEN + 1) {
                let (groups, cover) = (index % SIDE, index / SIDE);
                let begins_with_joker = cover > copies && cover > open;
                // To end a run and leave out a tile that would extend it is never best.
                let wastes = cover < open && cover + groups < copies;
                if !wastes && (joker_may_begin || !begins_with_joker) {
                    row[groups].0 |= Covers::place(cover, cover > copies);
                }
                index += 1;
            }
            row
        }
        static TABLE: [[[ByGroups; MAX_OPEN + 1]; SIDE]; 2] = {
            let (mut table, mut index) = ([[[[Covers(0); SIDE]; MAX_OPEN + 1]; SIDE]; 2], 0);
            while index < SIDE * (MAX_OPEN + 1) {
                let (copies, open) = (index % SIDE, index / SIDE);
                table[0][copies][open] = by_groups(copies, open, false);
                table[1][copies][open] = by_groups(copies, open, true);
                index += 1;
            }
            table
        };
        let by_copies = &TABLE[usize::from(joker_may_begin)];
        by_copies[usize::from(copies)][usize::from(open)][groups.min(MAX_COPIES)]
    }
}

impl Iterator for Covers {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(!bit as usize % 16)
    }
}
