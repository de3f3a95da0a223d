# The Godot add-on and its demo. None of this is needed by the Python package.

GODOT ?= build/tools/godot/godot
# The same, from any directory.
GODOT_RELATIVE := $(and $(findstring /,$(GODOT)),$(filter-out /%,$(firstword $(GODOT))))
GODOT_COMMAND := '$(if $(GODOT_RELATIVE),$(CURDIR)/)$(GODOT)'
GODOT_SOURCE := bindings/godot
GODOT_BUILD := build/godot
GODOT_ADDON := $(GODOT_BUILD)/addons/rummicore
GODOT_DEMO := $(GODOT_BUILD)/demo
GODOT_CFLAGS := -std=c11 -O2 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror \
	-fPIC -fvisibility=hidden

# Only the entry point is exported, so another extension may hold another release of the library.
ifeq ($(shell uname -s),Darwin)
GODOT_LIBRARY := librummicore.darwin.$(shell uname -m).dylib
GODOT_LDFLAGS := -Wl,-dead_strip,-exported_symbol,_rummi_godot_init
else
GODOT_LIBRARY := librummicore.linux.$(shell uname -m).so
GODOT_LDFLAGS := -s -Wl,--gc-sections,--exclude-libs,ALL,--no-undefined -lpthread -ldl -lm
endif

.PHONY: godot demo-godot test-godot

build/tools/godot/godot:
	.ci/get-godot.sh $(@D)

godot: c $(filter build/tools/godot/godot,$(GODOT)) ## Build the Godot add-on and its demo into build/godot
	rm -rf $(GODOT_BUILD)
	mkdir -p $(GODOT_BUILD)/include $(GODOT_ADDON)/bin
	cd $(GODOT_BUILD)/include && $(GODOT_COMMAND) --headless --quiet --dump-gdextension-interface
	$(CC) $(GODOT_CFLAGS) $(CFLAGS) -I$(C_BUILD)/include -isystem $(GODOT_BUILD)/include -shared \
		$(GODOT_SOURCE)/src/*.c $(C_BUILD)/lib/librummicore.a $(GODOT_LDFLAGS) \
		-o $(GODOT_ADDON)/bin/$(GODOT_LIBRARY)
	cp $(GODOT_SOURCE)/addons/rummicore/* LICENSE $(GODOT_ADDON)
	cp -R $(GODOT_SOURCE)/demo $(GODOT_DEMO)
	cp -R $(GODOT_BUILD)/addons $(GODOT_DEMO)
	$(GODOT_SOURCE)/import.sh $(GODOT_COMMAND) $(GODOT_DEMO)

demo-godot: godot ## Play the solver in a window
	$(GODOT_COMMAND) --path $(GODOT_DEMO)

test-godot: godot $(VENV)/.group-godot ## Test the add-on and its demo in headless Godot
	$(BIN)/gdformat --check $(GODOT_SOURCE)
	$(BIN)/gdlint $(GODOT_SOURCE)
	GODOT=$(GODOT_COMMAND) $(BIN)/python -m pytest $(GODOT_SOURCE)/tests $(PYTEST_ARGS)
