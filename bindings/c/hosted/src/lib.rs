//! The C ABI with the standard library, so that a panic becomes `RUMMI_INTERNAL_ERROR`.

extern crate rummicore_c;
