// One call from GDScript. Its answer is a Dictionary of the fields of a RummiAnswer.

#ifndef CALL_H
#define CALL_H

#include "rummicore.h"
#include "variant.h"

typedef struct Call {
    const GDExtensionConstVariantPtr *arguments;
    Variant answer;
    // The name of the failure, or null.
    const char *error;
    rummi_message message;
} Call;

// These three return whether the call may go on, so that steps chain with &&.

// Takes the status of a library function that was given `&call->message`.
bool ok(Call *call, rummi_status status);
bool fail(Call *call, rummi_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool wrong_type(Call *call, const char *what, const char *wanted, const Variant *value);

// Memory for `engine.mem_free`, aligned for any type; or null, and the call has failed.
void *allocate(Call *call, size_t size);

// Adds a field to the answer.
void put(Call *call, const char *key, Variant value);

// Closes the call, and gives its answer.
Variant finish(Call *call);

// A PackedByteArray.
Variant of_tiles(const rummi_tiles *tiles);
// An Array of them, one a row.
Variant of_table(rummi_span table);
// A Vector2i, with -1 as the row of the rack.
Variant of_place(rummi_place place);

#endif
