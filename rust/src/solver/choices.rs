//! The combinations of covers, one for each colour, that the bounds allow at a node.

use core::ops::ControlFlow::{self, Continue};

use bytemuck::Zeroable;

use super::prices::{IMPOSSIBLE, Lanes, exceeds};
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

    /// Takes this grid as costs, and tries each combination whose sum is within the allowance.
    /// Covers come four bits a colour. Those up to a colour's `copies` are tried first.
    #[inline(always)]
    pub fn combine<B>(
        &self,
        shape: S,
        allowance: Lanes,
        copies: impl Fn(usize) -> u8,
        mut then: impl FnMut(u32) -> ControlFlow<B>,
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
        let (slack, covers) = (allowance - least, 0);
        let mut allowed = [1; 8];
        unrolled!(for color in shape.colors(), S::COLORS => {
            allowed[color] = self.allowed(shape, color, slack + cheapest[color], copies(color));
        });
        // Nested loops are predicted better than a recursion.
        macro_rules! nest {
            ($slack:ident $covers:ident;) => { then($covers)? };
            ($slack:ident $covers:ident; $color:literal $($rest:literal)*) => {{
                let mut allowed = allowed[$color];
                while allowed != 0 {
                    let bit = allowed.ilog2();
                    allowed ^= 1 << bit;
                    let left = $slack + cheapest[$color] - self.row($color)[bit as usize % 16];
                    if ($color < 3 && S::FIXED) || !exceeds(Lanes::ZERO, left) {
                        let $covers = $covers | (bit % 16) << (4 * $color);
                        nest!(left $covers; $($rest)*);
                    }
                }
            }};
        }
        if const { S::COLORS == 4 } {
            nest!(slack covers; 0 1 2 3);
        } else {
            nest!(slack covers; 0 1 2 3 4 5 6 7);
        }
        Continue(())
    }

    /// A bit for each cover within the slack, sixteen places higher if it needs no joker.
    #[inline(always)]
    fn allowed(&self, shape: S, color: usize, slack: Lanes, copies: u8) -> u32 {
        let mut allowed = 0;
        unrolled!(for cover in shape.width(), S::WIDTH => {
            allowed |= u32::from(!exceeds(self.row(color)[cover], slack)) << cover;
        });
        let plain = allowed & ((2 << copies) - 1);
        plain << 16 | (allowed ^ plain)
    }
}
