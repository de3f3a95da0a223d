//! What the tests share.

#![allow(dead_code, reason = "each test file uses its own part")]

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// The rows of a file in `tests/cases`.
pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/../tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Makes a property test try the same inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(106), failure_persistence: None, ..Config::default() }
}
