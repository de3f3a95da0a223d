//! The C ABI. It converts, and states no rule. `rummicore.h` is generated from this crate, so the
//! comments on public items are written for a C programmer, and `preamble.h` has the conventions.
//!
//! # Safety
//! Every function has the same contract: a pointer is null, or leads to as much memory as its type
//! or length says, which no other thread writes to during the call. The functions hand their
//! pointers to [`call::Call`], which checks all that can be checked, and never follow one themselves.

#![no_std]
#![allow(non_camel_case_types, unsafe_code, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

#[cfg(any(feature = "std", test))]
extern crate std;

// The header follows this order, and blank lines keep rustfmt from changing it.
pub mod status;

pub mod message;

pub mod bytes;

pub mod names;

pub mod rules;

pub mod notation;

pub mod meld;

pub mod turn;

pub mod packed;

pub mod game;

pub mod origins;

pub mod score;

mod call;
mod options;
mod storage;
