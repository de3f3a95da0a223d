//! The settings of a rule sheet, and their ranges.

use core::fmt;

use crate::tile::{MAX_BOX, MAX_NUMBER, Tile};

const MAX_TURN_MILLIS: u32 = 30 * 24 * 60 * 60 * 1000;

/// Unchecked values for [`Rules::new`]. The default is the Korean rule sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// Tiles run from 1 to this.
    pub numbers: u32,
    /// How many colours the box has.
    pub colors: u32,
    /// Copies of each numbered tile.
    pub copies: u32,
    /// Jokers in the box.
    pub jokers: u32,
    /// The shortest meld.
    pub min_meld: u32,
    /// The most players; the fewest is 2.
    pub max_players: u32,
    /// Tiles dealt to each player.
    pub rack_size: u32,
    /// The least value of a player's first play.
    pub opening_points: u32,
    /// If false, the opener may play once more on the same clock.
    pub opening_ends_turn: bool,
    /// If true, a run must be laid rising or falling, each joker in the place it fills.
    pub strict_order: bool,
    /// What a joker left on a rack costs.
    pub joker_penalty: u32,
    /// The time for a turn, or `None` for no clock.
    pub turn_millis: Option<u32>,
    /// Tiles drawn when time runs out.
    pub timeout_draw: u32,
    /// Tiles drawn on giving up a rearrangement.
    pub failed_turn_draw: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Rules::STANDARD.0
    }
}

/// Why some [`Settings`] make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// A whole-number setting is outside its range.
    OutOfRange {
        /// The setting's name.
        field: &'static str,
        /// Its least value.
        least: u32,
        /// Its greatest value.
        most: u32,
    },
    /// The time for a turn is outside its range.
    TurnTime,
    /// The box would hold this many tiles.
    BoxTooLarge(u32),
    /// `min_meld` is above both `numbers` and `colors`.
    NoMeld,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { field, least, most } => {
                write!(f, "{field} must be from {least} to {most}")
            }
            Self::TurnTime => f.write_str("turn_seconds must be from 0.001 seconds to 30 days"),
            Self::BoxTooLarge(size) => write!(
                f,
                "numbers * colors * copies + jokers make a box of {size} tiles, \
                 and the most is {MAX_BOX}"
            ),
            Self::NoMeld => {
                f.write_str("no meld can exist: min_meld is above both numbers and colors")
            }
        }
    }
}

impl core::error::Error for RulesError {}

/// Checked [`Settings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(Settings);

macro_rules! getters {
    ($($field:ident: $type:ty),* $(,)?) => {$(
        #[doc = concat!("See [`Settings::", stringify!($field), "`].")]
        pub const fn $field(&self) -> $type {
            self.0.$field as $type
        }
    )*};
}

impl Rules {
    /// The Korean rule sheet, with the box of 106 tiles.
    pub const STANDARD: Self = Self(Settings {
        numbers: 13,
        colors: 4,
        copies: 2,
        jokers: 2,
        min_meld: 3,
        max_players: 4,
        rack_size: 14,
        opening_points: 30,
        opening_ends_turn: true,
        strict_order: false,
        joker_penalty: 30,
        turn_millis: Some(60_000),
        timeout_draw: 3,
        failed_turn_draw: 3,
    });

    /// The English rule sheet.
    pub const CLASSIC: Self = Self(Settings { timeout_draw: 1, ..Self::STANDARD.0 });

    /// The box of 160 tiles, for up to six players.
    pub const XP: Self =
        Self(Settings { copies: 3, jokers: 4, max_players: 6, ..Self::STANDARD.0 });

    /// Checks the settings.
    pub fn new(settings: Settings) -> Result<Self, RulesError> {
        let ranges = [
            ("numbers", settings.numbers, 2, MAX_NUMBER.into()),
            ("colors", settings.colors, 2, 8),
            ("copies", settings.copies, 1, 4),
            ("jokers", settings.jokers, 0, 4),
            ("min_meld", settings.min_meld, 2, 4),
            ("max_players", settings.max_players, 2, 8),
            ("rack_size", settings.rack_size, 1, 100),
            ("opening_points", settings.opening_points, 0, 1000),
            ("joker_penalty", settings.joker_penalty, 0, 1000),
            ("timeout_draw", settings.timeout_draw, 0, 100),
            ("failed_turn_draw", settings.failed_turn_draw, 0, 100),
        ];
        for (field, value, least, most) in ranges {
            if !(least..=most).contains(&value) {
                return Err(RulesError::OutOfRange { field, least, most });
            }
        }
        let rules = Self(settings);
        if settings.turn_millis.is_some_and(|millis| !(1..=MAX_TURN_MILLIS).contains(&millis)) {
            Err(RulesError::TurnTime)
        } else if rules.box_size() > MAX_BOX {
            Err(RulesError::BoxTooLarge(rules.box_size() as u32))
        } else if settings.min_meld > settings.numbers.max(settings.colors) {
            Err(RulesError::NoMeld)
        } else {
            Ok(rules)
        }
    }

    /// The values that these rules were made from.
    pub const fn settings(&self) -> &Settings {
        &self.0
    }

    getters! {
        numbers: u8,
        colors: u8,
        copies: u8,
        jokers: u8,
        min_meld: u8,
        max_players: u8,
        rack_size: u8,
        opening_points: u16,
        opening_ends_turn: bool,
        strict_order: bool,
        joker_penalty: u16,
        turn_millis: Option<u32>,
        timeout_draw: u8,
        failed_turn_draw: u8,
    }

    /// How many tiles the box holds.
    pub const fn box_size(&self) -> usize {
        (self.0.numbers * self.0.colors * self.0.copies + self.0.jokers) as usize
    }

    /// How many copies of a tile the box holds.
    pub const fn copies_of(&self, tile: Tile) -> u8 {
        if tile.is_joker() {
            self.jokers()
        } else if tile.color_bits() < self.colors() && tile.number_bits() <= self.numbers() {
            self.copies()
        } else {
            0
        }
    }

    /// What a tile costs when it is left on a rack.
    pub const fn cost_of(&self, tile: Tile) -> u16 {
        if tile.is_joker() { self.joker_penalty() } else { tile.number_bits() as u16 }
    }
}
