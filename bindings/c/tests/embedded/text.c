// The notation, packed turns, origins and steps, which no budget covers.

#include "known.h"

int main(void) {
    test_text_and_batches();
    return 0;
}
