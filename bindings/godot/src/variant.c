#include "variant.h"

String string_new(const char *utf8) {
    String string;
    engine.string_new_with_utf8_chars(&string, utf8);
    return string;
}

void string_free(String string) { engine.variant_get_ptr_destructor(TYPE(STRING))(&string); }

StringName name_new(const char *utf8) {
    StringName name;
    engine.string_name_new_with_utf8_chars(&name, utf8);
    return name;
}

void name_free(StringName name) { engine.variant_get_ptr_destructor(TYPE(STRING_NAME))(&name); }

static Variant wrap(GDExtensionVariantType type, void *native) {
    Variant value;
    engine.get_variant_from_type_constructor(type)(&value, native);
    return value;
}

static void unwrap(GDExtensionVariantType type, const Variant *value, void *native) {
    engine.get_variant_to_type_constructor(type)(native, (Variant *)value);
}

Variant of_bool(bool value) { return wrap(TYPE(BOOL), &(GDExtensionBool){value}); }

Variant of_int(int64_t value) { return wrap(TYPE(INT), &value); }

Variant of_float(double value) { return wrap(TYPE(FLOAT), &value); }

Variant of_vector2i(int32_t x, int32_t y) { return wrap(TYPE(VECTOR2I), (int32_t[]){x, y}); }

Variant of_text(const char *utf8) {
    String string = string_new(utf8);
    Variant value = wrap(TYPE(STRING), &string);
    string_free(string);
    return value;
}

Variant of_name(const char *utf8) {
    StringName name = name_new(utf8);
    Variant value = wrap(TYPE(STRING_NAME), &name);
    name_free(name);
    return value;
}

Variant of_type(GDExtensionVariantType type) {
    Variant value;
    GDExtensionCallError error;
    engine.variant_construct(type, &value, NULL, 0, &error);
    return value;
}

static void call_method(Variant *self, const char *method, Variant argument) {
    StringName name = name_new(method);
    GDExtensionConstVariantPtr arguments[] = {&argument};
    Variant result;
    GDExtensionCallError error;
    engine.variant_call(self, &name, arguments, 1, &result, &error);
    variant_free(result);
    variant_free(argument);
    name_free(name);
}

Variant of_bytes(const uint8_t *bytes, size_t len) {
    Variant array = of_type(TYPE(PACKED_BYTE_ARRAY));
    call_method(&array, "resize", of_int((int64_t)len));
    for (size_t i = 0; i < len; i++) {
        Variant byte = of_int(bytes[i]);
        GDExtensionBool valid, outside;
        engine.variant_set_indexed(&array, (GDExtensionInt)i, &byte, &valid, &outside);
        variant_free(byte);
    }
    return array;
}

void variant_free(Variant value) { engine.variant_destroy(&value); }

GDExtensionVariantType type_of(const Variant *value) { return engine.variant_get_type(value); }

static size_t take_utf8(String string, char *utf8, size_t capacity) {
    GDExtensionInt len = engine.string_to_utf8_chars(&string, utf8, (GDExtensionInt)capacity);
    string_free(string);
    return (size_t)len;
}

void type_name(const Variant *value, char *name, size_t capacity) {
    String string;
    engine.variant_get_type_name(type_of(value), &string);
    size_t len = take_utf8(string, name, capacity - 1);
    name[len < capacity ? len : capacity - 1] = '\0';
}

bool as_bool(const Variant *value) {
    GDExtensionBool native;
    unwrap(TYPE(BOOL), value, &native);
    return native;
}

int64_t as_int(const Variant *value) {
    int64_t native;
    unwrap(TYPE(INT), value, &native);
    return native;
}

double as_float(const Variant *value) {
    double native;
    unwrap(TYPE(FLOAT), value, &native);
    return native;
}

size_t as_utf8(const Variant *value, char *utf8, size_t capacity) {
    String string = {0};
    engine.variant_stringify(value, &string);
    return take_utf8(string, utf8, capacity);
}

void array_push(Variant *array, Variant item) { call_method(array, "push_back", item); }

bool array_get(const Variant *array, size_t index, Variant *item) {
    GDExtensionBool valid, outside;
    engine.variant_get_indexed(array, (GDExtensionInt)index, item, &valid, &outside);
    if (valid && !outside) return true;
    variant_free(*item);
    return false;
}

void dictionary_put(Variant *dictionary, const char *key, Variant value) {
    Variant name = of_text(key);
    GDExtensionBool valid;
    engine.variant_set(dictionary, &name, &value, &valid);
    variant_free(name);
    variant_free(value);
}

Variant object_get(const Variant *object, const char *property) {
    Variant name = of_text(property), value;
    GDExtensionBool valid;
    engine.variant_get(object, &name, &value, &valid);
    variant_free(name);
    return value;
}
