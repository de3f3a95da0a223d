// Starts a Cortex-M4 under QEMU, runs `main`, and measures it against its budgets.
// There is no C library: output and the exit status go through semihosting.

#include "known.h"

extern uint32_t data_start[], data_end[], data_in_flash[], bss_end[], stack_top[];
extern const char library_start[], library_end[];

#ifdef MESSAGES
rummi_message *const message = &(rummi_message){{0}};
#else
rummi_message *const message = NULL;
#endif

int main(void);
void reset(void);

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };

static const uint32_t PAINT = 0xC5A17E3B;

static void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

static void print(const char *text) { semihost(SYS_WRITE0, (uintptr_t)text); }

static void print_number(uint32_t number) {
    if (number >= 10) print_number(number / 10);
    const char digit[] = {(char)('0' + number % 10), '\0'};
    print(digit);
}

static void stop(int has_failed) {
    for (;;) semihost(SYS_EXIT, has_failed ? RUN_TIME_ERROR : APPLICATION_EXIT);
}

void check_failed(const char *file, int line) {
    print(file);
    print(":");
    print_number((uint32_t)line);
    print(": check failed. ");
    if (message) print(message->text);
    print("\n");
    stop(1);
}

static void fault(void) {
    print("the processor faulted\n");
    stop(1);
}

// Prints a figure, and tells whether it is over its budget. A budget of 0 is none.
static int report(const char *name, uint32_t bytes, uint32_t budget) {
    print(name);
    print_number(bytes);
    if (budget) {
        print(bytes > budget ? ", which is OVER the budget of " : " of ");
        print_number(budget);
    }
    print("\n");
    return budget && bytes > budget;
}

void reset(void) {
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; // Turns the floating-point unit on.
    volatile uint32_t *word = data_start, *stack;
    __asm__ volatile("dsb; isb; mov %0, sp" : "=r"(stack));
    for (const uint32_t *source = data_in_flash; word < data_end;) *word++ = *source++;
    while (word < bss_end) *word++ = 0;
    while (word < stack) *word++ = PAINT;

    int has_failed = main();

    for (word = bss_end; *word == PAINT;) word++;
    const uint32_t peak = (uintptr_t)stack_top - (uintptr_t)word;
    const uint32_t statics = (uintptr_t)bss_end - (uintptr_t)data_start;
    has_failed |= report("  library's flash  ", (uintptr_t)library_end - (uintptr_t)library_start, FLASH_BUDGET);
    has_failed |= report("  peak stack       ", peak, 0);
    has_failed |= report("  RAM in all       ", statics + peak, RAM_BUDGET);
    stop(has_failed);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*non_maskable)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};
