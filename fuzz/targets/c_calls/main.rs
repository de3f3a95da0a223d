//! Sequences of C calls, each with sound arguments or one spoiled. `call` has what must hold after
//! every call, and each step adds what it knows of the answer.

#![no_main]
// Every pointer is from a `Call`, and so is null or leads to as much memory as it claims to.
#![allow(unsafe_op_in_unsafe_fn)]

mod call;
mod games;
mod solver;
mod values;

use std::mem::MaybeUninit;

use rummicore::rules::{Rules, Settings};
use rummicore_c::rules::{rummi_rules, rummi_rules_init};
use rummicore_c::status::RUMMI_OK;
use rummicore_fuzz::Choices;

use call::Call;

/// What a C program keeps between calls. None of it need be valid.
struct Program<'a> {
    choices: Choices<'a>,
    rules: rummi_rules,
    opened: bool,
    rack: Vec<u8>,
    table: Vec<u8>,
    after: Vec<u8>,
    game: Vec<u8>,
    now: i64,
}

const STEPS: &[unsafe fn(&mut Program<'_>, &Call)] = &[
    solver::find_move,
    solver::partition,
    solver::list_steps,
    solver::lay_and_refill,
    games::deal,
    games::arrange,
    games::act,
    games::act,
    games::act,
    games::view,
    games::save_and_load,
    games::play_a_best_move,
    values::edit_tiles,
    values::edit_rules,
    values::reset_rules,
    values::parse,
    values::format,
    values::read_meld,
    values::check_turn,
    values::check_packed,
    values::trace,
    values::score,
    values::rank,
    values::name,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = Choices(bytes);
    let (rules, opened) = (c_rules(&choices.rules()), choices.flag());
    let [rack, table] = [(); 2].map(|()| choices.bytes().to_vec());
    let (after, game) = (table.clone(), vec![0; rummicore_c::game::rummi_game_size()]);
    let mut program = Program { choices, rules, opened, rack, table, after, game, now: 0 };
    for _ in 0..40 {
        if program.choices.0.is_empty() {
            break;
        }
        let (step, call) = (program.choices.pick(STEPS), Call::new(program.choices.byte()));
        // SAFETY: see the top of the file.
        unsafe { step(&mut program, &call) };
    }
});

impl Program<'_> {
    /// Mostly from 0 to below `count`, and otherwise just outside or far outside.
    fn number(&mut self, count: i32) -> i32 {
        match self.choices.byte() {
            byte @ ..240 => i32::from(byte) % count,
            byte => [-1, count, -2, 255, 256, 257, i32::MAX, i32::MIN][usize::from(byte % 8)],
        }
    }

    fn capacity(&mut self, ample: usize) -> usize {
        if self.choices.flag() { self.choices.byte().into() } else { ample }
    }
}

fn c_rules(rules: &Rules) -> rummi_rules {
    let Settings { numbers, colors, copies, jokers, min_meld, .. } = *rules.settings();
    let mut standard = MaybeUninit::uninit();
    // SAFETY: the call fills all of it.
    let standard = unsafe {
        assert_eq!(rummi_rules_init(standard.as_mut_ptr(), size_of::<rummi_rules>()), RUMMI_OK);
        standard.assume_init()
    };
    rummi_rules {
        opening_points: rules.opening_points().into(),
        strict_order: rules.strict_order().into(),
        joker_penalty: rules.joker_penalty().into(),
        ..rummi_rules { numbers, colors, copies, jokers, min_meld, ..standard }
    }
}

/// The settings that bear on a play, for the core to judge an answer by.
fn core_rules(rules: &rummi_rules) -> Option<Rules> {
    let rummi_rules { numbers, colors, copies, jokers, min_meld, .. } = *rules;
    let settings = Settings {
        numbers,
        colors,
        copies,
        jokers,
        min_meld,
        opening_points: rules.opening_points,
        strict_order: rules.strict_order != 0,
        joker_penalty: rules.joker_penalty,
        ..Default::default()
    };
    Rules::new(settings).ok()
}
