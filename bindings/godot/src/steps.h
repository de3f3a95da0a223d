// A play as steps that a person can follow.

#ifndef STEPS_H
#define STEPS_H

#include "call.h"

// Adds `steps` to the answer: an Array with the fields of a RummiStep for each.
bool put_steps(Call *call, rummi_span before, rummi_span after);

#endif
