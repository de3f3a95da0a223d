// The solver for the standard box.

#include "known.h"

int main(void) {
    static uint64_t memory[25 * 1024 / sizeof(uint64_t)];
    static rummi_rules rules;
    static size_t least;
    OK(rummi_rules_init(&rules, sizeof rules));
    OK(rummi_workspace_size(&rules, &least, NULL, message));
    CHECK(least <= sizeof memory);
    test_solver((rummi_workspace *)memory, sizeof memory);
    return 0;
}
