/* QEMU's mps2-an386. All that is taken from the library, memcpy and the like included, lies apart
 * from the test and its data, so that it can be measured. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 4M
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 256K
}

ENTRY(reset)

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        library_start = .;
        *librummicore.a:*(.text* .rodata*)
        library_end = .;
        *(.text* .rodata*)
        . = ALIGN(8);
    } > FLASH
    .data : { data_start = .; *(.data*) . = ALIGN(8); data_end = .; } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);
    .bss : { *(.bss* COMMON) . = ALIGN(8); bss_end = .; } > RAM
    stack_top = ORIGIN(RAM) + LENGTH(RAM);

    /* Nothing unwinds. */
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
