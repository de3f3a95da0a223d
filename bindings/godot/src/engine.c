#include "engine.h"

Engine engine;

bool engine_load(GDExtensionInterfaceGetProcAddress find) {
    bool complete = true;
    // A cast through void (*)(void) is how C says that a change of function type is meant.
#define X(Type, name)                                                                              \
    engine.name = (GDExtensionInterface##Type)(void (*)(void))find(#name);                         \
    complete = complete && engine.name;
    ENGINE_FUNCTIONS(X)
#undef X
    return complete;
}
