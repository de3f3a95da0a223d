#include "rules.h"

#include "methods.h"
#include "read.h"

typedef struct Setting {
    const char *name;
    size_t offset;
    enum { COUNT, FLAG, MILLIS } kind;
} Setting;

#define SETTING(field, kind) {#field, offsetof(rummi_rules, field), kind}

static const Setting SETTINGS[] = {
    SETTING(numbers, COUNT),          SETTING(colors, COUNT),
    SETTING(copies, COUNT),           SETTING(jokers, COUNT),
    SETTING(min_meld, COUNT),         SETTING(max_players, COUNT),
    SETTING(rack_size, COUNT),        SETTING(opening_points, COUNT),
    SETTING(opening_ends_turn, FLAG), SETTING(strict_order, FLAG),
    SETTING(joker_penalty, COUNT),    SETTING(turn_millis, MILLIS),
    SETTING(timeout_draw, COUNT),     SETTING(failed_turn_draw, COUNT),
};
static const Setting *const SETTINGS_END = SETTINGS + sizeof SETTINGS / sizeof *SETTINGS;

static const char *property_of(const Setting *setting) {
    return setting->kind == MILLIS ? "turn_seconds" : setting->name;
}

static uint32_t value_of(const Setting *setting, const rummi_rules *rules) {
    return *(const uint32_t *)((const char *)rules + setting->offset);
}

static bool read_seconds(Call *call, const char *what, const Variant *value, uint32_t *millis) {
    if (type_of(value) != TYPE(FLOAT)) return wrong_type(call, what, "a float", value);
    double seconds = as_float(value), rounded = seconds * 1000 + 0.5;
    // A short time must not round to 0, which means no clock. NaN fails both comparisons.
    if (seconds != 0 && !(rounded >= 1 && rounded < UINT32_MAX)) {
        return fail(call, RUMMI_INVALID_RULES, "%s cannot be %g", what, seconds);
    }
    *millis = (uint32_t)rounded;
    return true;
}

static bool read_setting(Call *call, const Setting *setting, const Variant *value,
                         rummi_rules *rules) {
    const char *what = property_of(setting);
    uint32_t *field = (uint32_t *)((char *)rules + setting->offset);
    if (setting->kind == FLAG) return read_flag(call, what, value, field);
    if (setting->kind == MILLIS) return read_seconds(call, what, value, field);
    int64_t count = 0;
    bool read = read_within(call, what, value, 0, UINT32_MAX, RUMMI_INVALID_RULES, &count);
    *field = (uint32_t)count;
    return read;
}

bool read_rules(Call *call, const Variant *value, rummi_rules *rules) {
    if (!ok(call, rummi_rules_init(rules, sizeof *rules))) return false;
    if (type_of(value) == TYPE(NIL)) return true;
    if (type_of(value) != TYPE(OBJECT)) return wrong_type(call, "rules", "a RummiRules", value);
    bool read = true;
    for (const Setting *setting = SETTINGS; read && setting < SETTINGS_END; setting++) {
        Variant property = object_get(value, property_of(setting));
        read = read_setting(call, setting, &property, rules);
        variant_free(property);
    }
    return read;
}

Variant of_rules(const rummi_rules *rules) {
    Variant properties = of_type(TYPE(DICTIONARY));
    for (const Setting *setting = SETTINGS; setting < SETTINGS_END; setting++) {
        uint32_t value = value_of(setting, rules);
        dictionary_put(&properties, property_of(setting),
                       setting->kind == FLAG     ? of_bool(value)
                       : setting->kind == MILLIS ? of_float(value / 1000.0)
                                                 : of_int(value));
    }
    return properties;
}

void each_standard_setting(void (*tell)(const char *field, uint32_t value)) {
    rummi_rules rules;
    if (rummi_rules_init(&rules, sizeof rules) != RUMMI_OK) return;
    for (const Setting *setting = SETTINGS; setting < SETTINGS_END; setting++) {
        tell(setting->name, value_of(setting, &rules));
    }
}

static bool put_preset(Call *call, rummi_preset preset) {
    rummi_rules rules;
    if (!ok(call, rummi_rules_init(&rules, sizeof rules)) ||
        !ok(call, rummi_rules_reset(&rules, preset, &call->message))) {
        return false;
    }
    put(call, "rules", of_rules(&rules));
    return true;
}

bool rules_classic(Call *call) { return put_preset(call, RUMMI_PRESET_CLASSIC); }

bool rules_xp(Call *call) { return put_preset(call, RUMMI_PRESET_XP); }

bool rules_check(Call *call) {
    rummi_rules rules;
    return read_rules(call, call->arguments[0], &rules) &&
           ok(call, rummi_rules_check(&rules, &call->message));
}
