// The solver for the standard box.

#include "known.h"

int main(void) {
    static uint64_t memory[20 * 1024 / sizeof(uint64_t)];
    test_solver((rummi_workspace *)memory, sizeof memory);
    return 0;
}
