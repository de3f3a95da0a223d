#include "read.h"

#include <inttypes.h>
#include <string.h>

bool read_flag(Call *call, const char *what, const Variant *value, rummi_flag *flag) {
    if (type_of(value) != TYPE(BOOL)) return wrong_type(call, what, "a bool", value);
    *flag = as_bool(value);
    return true;
}

bool read_int(Call *call, const char *what, const Variant *value, int64_t *number) {
    if (type_of(value) != TYPE(INT)) return wrong_type(call, what, "an int", value);
    *number = as_int(value);
    return true;
}

bool read_within(Call *call, const char *what, const Variant *value, int64_t least, int64_t most,
                 rummi_status status, int64_t *number) {
    if (!read_int(call, what, value, number)) return false;
    if (least <= *number && *number <= most) return true;
    return fail(call, status, "%s cannot be %" PRId64, what, *number);
}

bool read_seat(Call *call, const Variant *value, rummi_seat *seat) {
    int64_t number = 0;
    bool read =
        read_within(call, "a seat", value, INT32_MIN, INT32_MAX, RUMMI_NO_SUCH_SEAT, &number);
    *seat = (rummi_seat)number;
    return read;
}

bool read_bytes(Call *call, const char *what, const Variant *value, rummi_status status,
                Bytes *bytes) {
    if (type_of(value) != TYPE(PACKED_BYTE_ARRAY)) {
        return wrong_type(call, what, "a PackedByteArray", value);
    }
    Variant item;
    for (bytes->len = 0; array_get(value, bytes->len, &item); bytes->len++) {
        uint8_t byte = (uint8_t)as_int(&item);
        variant_free(item);
        if (bytes->len == sizeof bytes->data) return fail(call, status, "%s is too long", what);
        bytes->data[bytes->len] = byte;
    }
    return true;
}

static bool is_text(const Variant *value) {
    return type_of(value) == TYPE(STRING) || type_of(value) == TYPE(STRING_NAME);
}

static bool is_list(const Variant *value) {
    GDExtensionVariantType type = type_of(value);
    return type == TYPE(ARRAY) || type == TYPE(PACKED_BYTE_ARRAY) ||
           type == TYPE(PACKED_INT32_ARRAY) || type == TYPE(PACKED_INT64_ARRAY) ||
           type == TYPE(PACKED_STRING_ARRAY);
}

static bool append(Call *call, const char *what, const uint8_t *data, size_t len, Bytes *to) {
    if (len > sizeof to->data - to->len) {
        return fail(call, RUMMI_TOO_LARGE, "%s has too many tiles or rows", what);
    }
    memcpy(to->data + to->len, data, len);
    to->len += len;
    return true;
}

typedef rummi_status Parser(const char *, size_t, rummi_buffer *, rummi_message *);

static bool append_text(Call *call, const char *what, const Variant *value, Parser *parse,
                        Bytes *to) {
    size_t len = as_utf8(value, NULL, 0);
    char *text = allocate(call, len + 1);
    if (!text) return false;
    as_utf8(value, text, len);
    uint8_t room[RUMMI_MAX_TABLE_BYTES];
    rummi_buffer parsed = RUMMI_BUFFER(room);
    bool read = ok(call, parse(text, len, &parsed, &call->message));
    engine.mem_free(text);
    return read && append(call, what, room, parsed.len, to);
}

typedef bool Appender(Call *, const char *what, const Variant *item, size_t index, Bytes *to);

static bool append_each(Call *call, const char *what, const Variant *list, Appender *append_item,
                        Bytes *to) {
    bool read = true;
    Variant item;
    for (size_t index = 0; read && array_get(list, index, &item); index++) {
        read = append_item(call, what, &item, index, to);
        variant_free(item);
    }
    return read;
}

static bool append_tile(Call *call, const char *what, const Variant *item, size_t index,
                        Bytes *to) {
    (void)index;
    if (is_text(item)) return append_text(call, what, item, rummi_tiles_parse, to);
    if (type_of(item) != TYPE(INT)) return wrong_type(call, "a tile", "an int or text", item);
    // The library judges every other byte, but would take this one for the end of a row.
    int64_t tile = as_int(item);
    if (tile <= RUMMI_BREAK || tile > UINT8_MAX) {
        return fail(call, RUMMI_BAD_TILE, "%s holds %" PRId64 ", which is no tile", what, tile);
    }
    return append(call, what, &(uint8_t){(uint8_t)tile}, 1, to);
}

static bool append_row(Call *call, const char *what, const Variant *row, size_t index, Bytes *to) {
    if (index > 0 && !append(call, what, &(uint8_t){RUMMI_BREAK}, 1, to)) return false;
    if (is_text(row)) return append_text(call, what, row, rummi_tiles_parse, to);
    if (is_list(row)) return append_each(call, what, row, append_tile, to);
    return wrong_type(call, "a row of a table", "text or an array of tiles", row);
}

bool read_tiles(Call *call, const char *what, const Variant *value, Bytes *tiles) {
    tiles->len = 0;
    if (is_text(value)) return append_text(call, what, value, rummi_tiles_parse, tiles);
    if (is_list(value)) return append_each(call, what, value, append_tile, tiles);
    return wrong_type(call, what, "text or an array of tiles", value);
}

bool read_table(Call *call, const char *what, const Variant *value, Bytes *table) {
    table->len = 0;
    if (is_text(value)) return append_text(call, what, value, rummi_table_parse, table);
    if (is_list(value)) return append_each(call, what, value, append_row, table);
    return wrong_type(call, what, "text or an array of rows", value);
}
