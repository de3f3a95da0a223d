// Godot's values. Whoever is returned one owns it, and a parameter that is not a pointer takes it.

#ifndef VARIANT_H
#define VARIANT_H

#include <stddef.h>
#include <stdint.h>

#include "engine.h"

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

// Large enough for a build of Godot with double precision too.
typedef struct Variant {
    uint64_t opaque[5];
} Variant;

typedef struct String {
    void *opaque;
} String;

typedef struct StringName {
    void *opaque;
} StringName;

String string_new(const char *utf8);
void string_free(String string);
StringName name_new(const char *utf8);
void name_free(StringName name);

Variant of_bool(bool value);
Variant of_int(int64_t value);
Variant of_float(double value);
Variant of_text(const char *utf8);
Variant of_name(const char *utf8);
Variant of_vector2i(int32_t x, int32_t y);
// A PackedByteArray.
Variant of_bytes(const uint8_t *bytes, size_t len);
// An empty Array, Dictionary or packed array.
Variant of_type(GDExtensionVariantType type);
void variant_free(Variant value);

GDExtensionVariantType type_of(const Variant *value);
// Writes the name that GDScript has for a value's type.
void type_name(const Variant *value, char *name, size_t capacity);

// Each of these is only for a value of its type.
bool as_bool(const Variant *value);
int64_t as_int(const Variant *value);
double as_float(const Variant *value);
// Writes at most `capacity` bytes of a String or StringName, with no NUL, and gives its length.
size_t as_utf8(const Variant *value, char *utf8, size_t capacity);

void array_push(Variant *array, Variant item);
// False past the end of any kind of array, and then there is no item to free.
bool array_get(const Variant *array, size_t index, Variant *item);
void dictionary_put(Variant *dictionary, const char *key, Variant value);
// Null if the object has no such property.
Variant object_get(const Variant *object, const char *property);

#endif
