//! A game as bytes, the same in every language. `docs/formats.md` has the layout.

use core::fmt;

use super::{Chance, Clock, Game, Progress, Seed, State, StateError};
use crate::rules::{Rules, RulesError, Settings};
use crate::seats::{MAX_PLAYERS, Seats};
use crate::table::{self, BytesError, Table, TableBuf};
use crate::tile::{self, Tile};

const MAGIC: [u8; 8] = *b"RUMMGAME";
const VERSION: u16 = 1;
const HEADER: usize = MAGIC.len() + 2 + 2;
const CHECKSUM: usize = 4;
/// The header, rules, progress, two piles' sizes and checksum.
const FIXED: usize = HEADER + 19 + 55 + 2 + CHECKSUM;

/// The most bytes in a snapshot.
pub const MAX_SNAPSHOT: usize = FIXED + MAX_PLAYERS + TableBuf::CAPACITY;

/// Why some bytes are no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnapshotError {
    /// They do not start as a snapshot does.
    Foreign,
    /// They are of this version, which this release does not know.
    Version(u16),
    /// They end too soon.
    Cut,
    /// They go on after the snapshot's end.
    Trailing,
    /// They do not match their checksum.
    Checksum,
    /// A field holds a value that it cannot have.
    Malformed,
    /// The rules are invalid.
    Rules(RulesError),
    /// The game is impossible.
    State(StateError),
}

impl fmt::Display for SnapshotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("this is not a snapshot of a rummicore game"),
            Self::Version(version) => write!(
                f,
                "the snapshot has version {version}, and this release reads version {VERSION}: \
                 it may be from a newer one"
            ),
            Self::Cut => f.write_str("the snapshot is cut short"),
            Self::Trailing => f.write_str("there are bytes after the end of the snapshot"),
            Self::Checksum => f.write_str("the snapshot is damaged: its checksum is wrong"),
            Self::Malformed => f.write_str("the snapshot has a field that cannot be read"),
            Self::Rules(error) => write!(f, "the snapshot's rules are invalid: {error}"),
            Self::State(error) => write!(f, "the snapshot's game is impossible: {error}"),
        }
    }
}

impl core::error::Error for SnapshotError {}

impl From<BytesError> for SnapshotError {
    fn from(_: BytesError) -> Self {
        Self::Malformed
    }
}

impl Game {
    /// How many bytes the snapshot takes: at most [`MAX_SNAPSHOT`].
    pub fn snapshot_len(&self) -> usize {
        let piles = self.rules.box_size() - self.table().tiles().count();
        FIXED + usize::from(self.players) + piles + self.table().as_bytes().len()
    }

    /// Writes the whole game, seed and pool included, at the start of `buffer`, and gives that
    /// part. A buffer shorter than [`Self::snapshot_len`] is left alone.
    pub fn write_snapshot<'a>(&self, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let len = self.snapshot_len();
        let (body, checksum) = buffer.get_mut(..len)?.split_at_mut(len - CHECKSUM);
        let mut writer = Writer(body);
        writer.put(&MAGIC);
        writer.put(&VERSION.to_le_bytes());
        writer.put(&(len as u16).to_le_bytes());
        writer.rules(&self.rules);
        writer.progress(&self.progress);
        writer.put(&[self.players]);
        self.racks()[..self.players.into()].iter().for_each(|rack| writer.pile(rack));
        writer.pile(self.pool());
        writer.pile(self.out_of_play());
        writer.put(self.table().as_bytes());
        checksum.copy_from_slice(&crc32(body).to_le_bytes());
        Some(&buffer[..len])
    }

    /// Loads a snapshot, checking all of it.
    pub fn from_snapshot(bytes: &[u8]) -> Result<Self, SnapshotError> {
        let mut reader = Reader(body(bytes)?);
        let (rules, progress) = (reader.rules()?, reader.progress()?);
        let mut racks = [&[][..]; MAX_PLAYERS];
        let racks = racks.get_mut(..reader.byte()?.into()).ok_or(SnapshotError::Malformed)?;
        for rack in racks.iter_mut() {
            *rack = reader.pile()?;
        }
        let (pool, out_of_play) = (reader.pile()?, reader.pile()?);
        let table = Table::from_bytes(reader.0)?;
        // A game has exactly one snapshot, so equal games can be told by their bytes.
        if table.has_empty_row() {
            return Err(SnapshotError::Malformed);
        }
        let state = State { rules: &rules, table, racks, pool, out_of_play, progress };
        let mut game = Self::empty(&rules, progress);
        game.load(&state).map_err(SnapshotError::State)?;
        Ok(game)
    }
}

/// What lies between a sound header and a matching checksum.
fn body(bytes: &[u8]) -> Result<&[u8], SnapshotError> {
    if !bytes.iter().zip(MAGIC).all(|(&byte, expected)| byte == expected) {
        return Err(SnapshotError::Foreign);
    }
    let &[.., v0, v1, l0, l1] = bytes.first_chunk::<HEADER>().ok_or(SnapshotError::Cut)?;
    let (version, len) = (u16::from_le_bytes([v0, v1]), u16::from_le_bytes([l0, l1]).into());
    let (summed, &checksum) = bytes.split_last_chunk().ok_or(SnapshotError::Cut)?;
    if version != VERSION {
        Err(SnapshotError::Version(version))
    } else if bytes.len() < len {
        Err(SnapshotError::Cut)
    } else if bytes.len() > len {
        Err(SnapshotError::Trailing)
    } else if crc32(summed) != u32::from_le_bytes(checksum) {
        Err(SnapshotError::Checksum)
    } else {
        summed.get(HEADER..).ok_or(SnapshotError::Malformed)
    }
}

/// The CRC-32 of zlib, a bit at a time, as a table would cost a kilobyte of flash.
fn crc32(bytes: &[u8]) -> u32 {
    let step = |crc: u32, _| (crc >> 1) ^ (0xEDB8_8320 * (crc & 1));
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}

struct Writer<'a>(&'a mut [u8]);

impl Writer<'_> {
    fn put(&mut self, bytes: &[u8]) {
        let (head, rest) = core::mem::take(&mut self.0).split_at_mut(bytes.len());
        head.copy_from_slice(bytes);
        self.0 = rest;
    }

    fn pile(&mut self, tiles: &[Tile]) {
        self.put(&[tiles.len() as u8]);
        self.put(tile::as_bytes(tiles));
    }

    fn rules(&mut self, rules: &Rules) {
        self.put(&[rules.numbers(), rules.colors(), rules.copies(), rules.jokers()]);
        self.put(&[rules.min_meld(), rules.max_players(), rules.rack_size()]);
        self.put(&rules.opening_points().to_le_bytes());
        self.put(&[rules.opening_ends_turn().into(), rules.strict_order().into()]);
        self.put(&rules.joker_penalty().to_le_bytes());
        self.put(&rules.turn_millis().unwrap_or(0).to_le_bytes());
        self.put(&[rules.timeout_draw(), rules.failed_turn_draw()]);
    }

    fn progress(&mut self, progress: &Progress) {
        let (clock, millis) = match progress.clock {
            Clock::Off => (0, 0),
            Clock::Running(deadline) => (1, deadline),
            Clock::Paused(left) => (2, left),
        };
        self.put(&progress.chance.seed.0);
        self.put(&progress.chance.shuffles.to_le_bytes());
        self.put(&[clock]);
        self.put(&millis.to_le_bytes());
        self.put(&progress.revision.to_le_bytes());
        self.put(&[progress.current, progress.opened.0, progress.resigned.0]);
        self.put(&[progress.passes, progress.just_opened.into()]);
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], SnapshotError> {
        let (head, rest) = self.0.split_first_chunk().ok_or(SnapshotError::Malformed)?;
        self.0 = rest;
        Ok(*head)
    }

    fn byte(&mut self) -> Result<u8, SnapshotError> {
        self.take().map(u8::from_le_bytes)
    }

    fn flag(&mut self) -> Result<bool, SnapshotError> {
        match self.byte()? {
            byte @ (0 | 1) => Ok(byte == 1),
            _ => Err(SnapshotError::Malformed),
        }
    }

    fn pile(&mut self) -> Result<&'a [Tile], SnapshotError> {
        let len = self.byte()?.into();
        Ok(table::tiles_from_bytes(self.0.split_off(..len).ok_or(SnapshotError::Malformed)?)?)
    }

    fn rules(&mut self) -> Result<Rules, SnapshotError> {
        let [numbers, colors, copies, jokers, min_meld, max_players, rack_size] =
            self.take()?.map(u32::from);
        let settings = Settings {
            numbers,
            colors,
            copies,
            jokers,
            min_meld,
            max_players,
            rack_size,
            opening_points: u16::from_le_bytes(self.take()?).into(),
            opening_ends_turn: self.flag()?,
            strict_order: self.flag()?,
            joker_penalty: u16::from_le_bytes(self.take()?).into(),
            turn_millis: Some(u32::from_le_bytes(self.take()?)).filter(|&millis| millis > 0),
            timeout_draw: self.byte()?.into(),
            failed_turn_draw: self.byte()?.into(),
        };
        Rules::new(settings).map_err(SnapshotError::Rules)
    }

    fn progress(&mut self) -> Result<Progress, SnapshotError> {
        Ok(Progress {
            chance: Chance { seed: Seed(self.take()?), shuffles: u32::from_le_bytes(self.take()?) },
            clock: match (self.byte()?, i64::from_le_bytes(self.take()?)) {
                (0, 0) => Clock::Off,
                (1, deadline) => Clock::Running(deadline),
                (2, left) => Clock::Paused(left),
                _ => return Err(SnapshotError::Malformed),
            },
            revision: u32::from_le_bytes(self.take()?),
            current: self.byte()?,
            opened: Seats(self.byte()?),
            resigned: Seats(self.byte()?),
            passes: self.byte()?,
            just_opened: self.flag()?,
        })
    }
}
