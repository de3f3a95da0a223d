// The checks and the game state.

#include "known.h"

int main(void) {
    static uint64_t memory[72];
    test_games((rummi_game *)memory, sizeof memory);
    test_turns();
    return 0;
}
