//! The C ABI with no operating system.

#![no_std]

extern crate rummicore_c;

/// Only a bug in the library gets here. A trap hands it to the firmware's fault handler.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        // SAFETY: the instruction raises a fault and touches nothing.
        #[cfg(target_arch = "arm")]
        unsafe {
            core::arch::asm!("udf #0", options(nomem, nostack));
        }
        // SAFETY: as above.
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        unsafe {
            core::arch::asm!("unimp", options(nomem, nostack));
        }
        #[cfg(target_arch = "wasm32")]
        core::arch::wasm32::unreachable();
    }
}
