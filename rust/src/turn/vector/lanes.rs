//! Thirty-two bytes at a time. All of the vector path's `unsafe` is here.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, BitAnd, BitOr, Sub};

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"))
            .then_some(Self(()))
    }

    /// Compiles whatever is inlined into `work` for these instructions.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has them.
        unsafe { enabled(work) }
    }

    /// The first 32 bytes of a slice.
    #[inline(always)]
    pub fn load(self, bytes: &[u8]) -> Lanes {
        // SAFETY: the slice has been cut to a vector's size, and may have any alignment.
        Lanes(unsafe { bytes[..32].as_ptr().cast::<__m256i>().read_unaligned() })
    }

    #[inline(always)]
    pub fn splat(self, byte: u8) -> Lanes {
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { _mm256_set1_epi8(byte as i8) })
    }
}

/// A vector of bytes. Only an [`Avx2`] makes one, so each is itself a proof.
///
/// A comparison gives 255 in the lanes where it holds, and 0 in the others.
#[derive(Clone, Copy)]
pub(super) struct Lanes(__m256i);

macro_rules! lanewise {
    ($vis:vis $name:ident = $intrinsic:ident) => {
        #[inline(always)]
        $vis fn $name(self, other: Self) -> Self {
            // SAFETY: a `Lanes` proves AVX2.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    };
    ($($trait:ident::$name:ident = $intrinsic:ident),*) => {$(
        impl $trait for Lanes {
            type Output = Self;
            lanewise!($name = $intrinsic);
        }
    )*};
}

lanewise!(
    Add::add = _mm256_add_epi8,
    Sub::sub = _mm256_sub_epi8,
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256
);

impl Lanes {
    lanewise!(pub equals = _mm256_cmpeq_epi8);
    lanewise!(pub signed_above = _mm256_cmpgt_epi8);
    lanewise!(pub saturating_sub = _mm256_subs_epu8);
    lanewise!(pub inverted_and = _mm256_andnot_si256);

    /// `chosen` where this comparison holds, and `other` elsewhere.
    #[inline(always)]
    pub fn select(self, chosen: Self, other: Self) -> Self {
        // SAFETY: a `Lanes` proves AVX2.
        Self(unsafe { _mm256_blendv_epi8(other.0, chosen.0, self.0) })
    }

    /// The lanes one and two places back, reaching into the vector before.
    #[inline(always)]
    pub fn preceded_by(self, earlier: Self) -> [Self; 2] {
        // SAFETY: a `Lanes` proves AVX2.
        unsafe {
            let seam = _mm256_permute2x128_si256::<0x21>(earlier.0, self.0);
            [
                Self(_mm256_alignr_epi8::<15>(self.0, seam)),
                Self(_mm256_alignr_epi8::<14>(self.0, seam)),
            ]
        }
    }

    /// Each lane's high four bits, moved down, under four bits of its neighbour.
    #[inline(always)]
    pub fn shifted_by_nibble(self) -> Self {
        // SAFETY: a `Lanes` proves AVX2.
        Self(unsafe { _mm256_srli_epi16::<4>(self.0) })
    }

    /// The top bit of each lane.
    #[inline(always)]
    pub fn bits(self) -> u32 {
        // SAFETY: a `Lanes` proves AVX2.
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        // SAFETY: a `Lanes` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    pub fn sum(self) -> u32 {
        // SAFETY: a `Lanes` proves AVX2, and any bits make a `u64`.
        let sums: [u64; 4] = unsafe { transmute(_mm256_sad_epu8(self.0, _mm256_setzero_si256())) };
        sums.iter().sum::<u64>() as u32
    }
}
