//! The native half of `Game`, `Match` and `Draft`.

mod arguments;
pub mod draft;
pub mod log;
pub mod referee;
mod refusal;
mod save;
pub mod score;
