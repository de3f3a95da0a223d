// Between a RummiRules resource and the library's rules.

#ifndef RULES_H
#define RULES_H

#include "call.h"

// A RummiRules, or null for the standard rules.
bool read_rules(Call *call, const Variant *value, rummi_rules *rules);

// A Dictionary of the properties of a RummiRules.
Variant of_rules(const rummi_rules *rules);

// Tells each standard setting by the name of its field in `rummi_rules`.
void each_standard_setting(void (*tell)(const char *field, uint32_t value));

#endif
