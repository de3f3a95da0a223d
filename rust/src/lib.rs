#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

#[cfg(any(feature = "std", test))]
extern crate std;

pub mod bag;
pub mod draft;
pub mod game;
pub mod meld;
pub mod notation;
pub mod packed;
pub mod rules;
pub mod score;
pub mod seats;
pub mod solver;
pub mod standings;
pub mod steps;
pub mod table;
pub mod tile;
pub mod turn;
mod wording;
