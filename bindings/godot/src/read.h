// Reads what GDScript passed. Each function checks the type and the range, and returns whether the
// call may go on. `what` names the value in a message.

#ifndef READ_H
#define READ_H

#include "call.h"

// A table, a rack or a snapshot, as the library takes it.
typedef struct Bytes {
    size_t len;
    uint8_t data[RUMMI_MAX_TABLE_BYTES];
} Bytes;

bool read_flag(Call *call, const char *what, const Variant *value, rummi_flag *flag);
bool read_int(Call *call, const char *what, const Variant *value, int64_t *number);
// An int from `least` to `most`. Any other fails with `status`.
bool read_within(Call *call, const char *what, const Variant *value, int64_t least, int64_t most,
                 rummi_status status, int64_t *number);
bool read_seat(Call *call, const Variant *value, rummi_seat *seat);
// A PackedByteArray. One that is too long fails with `status`.
bool read_bytes(Call *call, const char *what, const Variant *value, rummi_status status,
                Bytes *bytes);

// Notation, or an array of tiles, each an int or notation.
bool read_tiles(Call *call, const char *what, const Variant *value, Bytes *tiles);
// Notation, or an array of rows, each as for `read_tiles`.
bool read_table(Call *call, const char *what, const Variant *value, Bytes *table);

#endif
