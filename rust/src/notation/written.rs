//! A shortcut for text exactly as the library writes it. All else goes to the full reader.
//!
//! A word and the space after it fit in a `u32`. A hash of that names the only byte it can be,
//! and that byte's own spelling confirms it.

use crate::table::{BREAK, MAX_TILES};
use crate::tile::Tile;

/// Found by trial. Building [`BYTE_OF_SLOT`] fails if two words share a slot.
const MULTIPLIER: u32 = 0x4D84_91ED;

const SLOT_BITS: u32 = 10;

/// Each byte as written, with the space after it; 0 for the bytes that stand for nothing.
static SPELLING: [u32; 256] = {
    let (mut spellings, mut byte) = ([0; 256], 0);
    while byte < 256 {
        spellings[byte] = u32::from_le_bytes(spell(byte as u8));
        byte += 1;
    }
    spellings
};

static BYTE_OF_SLOT: [u8; 1 << SLOT_BITS] = {
    let (mut bytes, mut byte) = ([BREAK; 1 << SLOT_BITS], 1);
    while byte < 256 {
        if SPELLING[byte] != 0 {
            let slot = slot_of(SPELLING[byte]);
            assert!(bytes[slot] == BREAK && slot != slot_of(SPELLING[BREAK as usize]));
            bytes[slot] = byte as u8;
        }
        byte += 1;
    }
    bytes
};

const fn spell(byte: u8) -> [u8; 4] {
    let Some(tile) = Tile::from_byte(byte) else {
        return if byte == BREAK { *b"| \0\0" } else { [0; 4] };
    };
    match (tile.color(), tile.number_bits()) {
        (None, _) => *b"J \0\0",
        (Some(color), number @ ..10) => [color.letter() as u8, b'0' + number, b' ', 0],
        (Some(color), number) => {
            [color.letter() as u8, b'0' + number / 10, b'0' + number % 10, b' ']
        }
    }
}

const fn slot_of(spelling: u32) -> usize {
    (spelling.wrapping_mul(MULTIPLIER) >> (u32::BITS - SLOT_BITS)) as usize
}

#[inline(always)]
fn byte_of(spelling: u32) -> Option<u8> {
    let byte = BYTE_OF_SLOT[slot_of(spelling)];
    (SPELLING[usize::from(byte)] == spelling).then_some(byte)
}

/// The first word of four bytes, and its length with the space after it.
#[inline(always)]
fn first_word(window: u32) -> Option<(u8, usize)> {
    // Digits have bit 4 and a space does not. With no space, the whole window is tried and fails.
    let space = (!window & 0x0010_1000 | 0x1000_0000).trailing_zeros();
    Some((byte_of(window & u32::MAX >> (28 - space))?, space as usize / 8 + 1))
}

/// The spelling of a text of one to three bytes, without a branch on its length.
#[inline(always)]
fn spelling_of(text: &[u8]) -> Option<u32> {
    let len = text.len();
    let at = |index: usize| u32::from(text[index]) << (8 * index);
    (1..4).contains(&len).then(|| at(0) | at(len / 2) | at(len - 1) | u32::from(b' ') << (8 * len))
}

/// One tile, if it is spelled exactly as the library writes it.
#[inline(always)]
pub fn tile(text: &[u8]) -> Option<Tile> {
    Tile::from_byte(byte_of(spelling_of(text)?)?)
}

/// Reads a table into `out`, and gives its length.
pub(super) fn table(text: &str, out: &mut [u8]) -> Option<usize> {
    let room = out.len().min(MAX_TILES);
    let (mut rest, mut previous) = (text.as_bytes(), BREAK);
    for (len, slot) in out[..room].iter_mut().enumerate() {
        let (byte, taken) = match rest.first_chunk() {
            Some(&window) => first_word(u32::from_le_bytes(window))?,
            None if rest.is_empty() => return (len == 0 || previous != BREAK).then_some(len),
            None => {
                first_word(spelling_of(rest)?).map(|(byte, taken)| (byte, taken.min(rest.len())))?
            }
        };
        if byte | previous == BREAK {
            return None;
        }
        (*slot, previous, rest) = (byte, byte, &rest[taken..]);
    }
    None
}
