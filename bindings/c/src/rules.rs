//! Rule sheets.

use rummicore::rules::{Rules, RulesError, Settings};

use crate::bytes::rummi_flag;
use crate::call::{Call, Result};
use crate::message::rummi_message;
use crate::options::{self, Options};
use crate::status::{RUMMI_INVALID_RULES, rummi_status};

/// A published rule sheet.
pub type rummi_preset = i32;

/// The Korean sheet, with the box of 106 tiles.
pub const RUMMI_PRESET_STANDARD: rummi_preset = 0;
/// The English sheet.
pub const RUMMI_PRESET_CLASSIC: rummi_preset = 1;
/// The box of 160 tiles, for up to six players.
pub const RUMMI_PRESET_XP: rummi_preset = 2;

/// The settings of a rule sheet. Start with `rummi_rules_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct rummi_rules {
    /// Set by `rummi_rules_init`.
    pub size: u32,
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
    /// If not, the opener may play once more on the same clock.
    pub opening_ends_turn: rummi_flag,
    /// If so, a run must be laid rising or falling, each joker in the place it fills.
    pub strict_order: rummi_flag,
    /// What a joker left on a rack costs.
    pub joker_penalty: u32,
    /// The milliseconds for a turn, or 0 for no clock.
    pub turn_millis: u32,
    /// Tiles drawn when time runs out.
    pub timeout_draw: u32,
    /// Tiles drawn on giving up a rearrangement.
    pub failed_turn_draw: u32,
}

// SAFETY: all its fields are `u32`.
unsafe impl Options for rummi_rules {
    const DEFAULT: Self = Self::of(&Rules::STANDARD);
}

impl rummi_rules {
    pub(crate) const fn of(rules: &Rules) -> Self {
        let settings = rules.settings();
        Self {
            size: size_of::<Self>() as u32,
            numbers: settings.numbers,
            colors: settings.colors,
            copies: settings.copies,
            jokers: settings.jokers,
            min_meld: settings.min_meld,
            max_players: settings.max_players,
            rack_size: settings.rack_size,
            opening_points: settings.opening_points,
            opening_ends_turn: settings.opening_ends_turn as u32,
            strict_order: settings.strict_order as u32,
            joker_penalty: settings.joker_penalty,
            turn_millis: if let Some(millis) = settings.turn_millis { millis } else { 0 },
            timeout_draw: settings.timeout_draw,
            failed_turn_draw: settings.failed_turn_draw,
        }
    }

    fn settings(&self) -> Settings {
        Settings {
            numbers: self.numbers,
            colors: self.colors,
            copies: self.copies,
            jokers: self.jokers,
            min_meld: self.min_meld,
            max_players: self.max_players,
            rack_size: self.rack_size,
            opening_points: self.opening_points,
            opening_ends_turn: self.opening_ends_turn != 0,
            strict_order: self.strict_order != 0,
            joker_penalty: self.joker_penalty,
            turn_millis: (self.turn_millis > 0).then_some(self.turn_millis),
            timeout_draw: self.timeout_draw,
            failed_turn_draw: self.failed_turn_draw,
        }
    }
}

impl Call {
    #[inline(never)]
    pub(crate) unsafe fn rules(&self, rules: *const rummi_rules) -> Result<Rules> {
        Rules::new(self.options("rules", rules)?.settings()).map_err(|error| match error {
            // The core's words name the field as Python has it, in seconds.
            RulesError::TurnTime => self.blame(RUMMI_INVALID_RULES, "turn_millis", &error),
            _ => self.fail(RUMMI_INVALID_RULES, &error),
        })
    }
}

/// Fills in the standard rules. `size` is `sizeof(rummi_rules)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_rules_init(rules: *mut rummi_rules, size: usize) -> rummi_status {
    options::init(rules, size)
}

/// Changes every setting of initialised rules to that of a preset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_rules_reset(
    rules: *mut rummi_rules,
    preset: rummi_preset,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let rules = call.options_output("rules", rules)?;
        rules.set(&rummi_rules::of(match preset {
            RUMMI_PRESET_STANDARD => &Rules::STANDARD,
            RUMMI_PRESET_CLASSIC => &Rules::CLASSIC,
            RUMMI_PRESET_XP => &Rules::XP,
            _ => return Err(call.bad_enum("preset", preset)),
        }));
        Ok(())
    })
}

/// `RUMMI_INVALID_RULES` if the settings make no game; the message names the field. Every function
/// that takes rules makes this check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_rules_check(
    rules: *const rummi_rules,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| call.rules(rules).map(drop))
}
