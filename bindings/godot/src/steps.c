#include "steps.h"

#include <string.h>

typedef rummi_status Writer(rummi_span, rummi_span, rummi_buffer *, rummi_message *);

// Asks for the size, and then writes into memory that the caller frees.
static bool fetch(Call *call, Writer *write, rummi_span before, rummi_span after,
                  rummi_buffer *output) {
    rummi_status status = write(before, after, output, &call->message);
    if (status != RUMMI_BUFFER_TOO_SMALL) return ok(call, status);
    output->data = allocate(call, output->needed);
    output->capacity = output->needed;
    return output->data && ok(call, write(before, after, output, &call->message));
}

static Variant of_steps(const rummi_step *steps, size_t count, char *lines) {
    Variant list = of_type(TYPE(ARRAY));
    for (const rummi_step *step = steps; count > 0; step++, count--) {
        size_t len = strcspn(lines, "\n");
        lines[len] = '\0';
        Variant fields = of_type(TYPE(DICTIONARY));
        dictionary_put(&fields, "kind", of_name(rummi_step_kind_name(step->kind)));
        dictionary_put(&fields, "tiles", of_tiles(&step->tiles));
        dictionary_put(&fields, "source", of_place(step->source));
        dictionary_put(&fields, "target", of_place(step->target));
        dictionary_put(&fields, "message", of_text(lines));
        array_push(&list, fields);
        lines += len + 1;
    }
    return list;
}

bool put_steps(Call *call, rummi_span before, rummi_span after) {
    rummi_buffer steps = {0}, text = {0};
    bool done = fetch(call, rummi_steps_list, before, after, &steps) &&
                fetch(call, rummi_steps_format, before, after, &text);
    if (done) put(call, "steps", of_steps(steps.data, steps.len / sizeof(rummi_step), text.data));
    if (steps.data) engine.mem_free(steps.data);
    if (text.data) engine.mem_free(text.data);
    return done;
}
