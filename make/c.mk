# The C library. None of this is needed by the Python package.

C_SOURCE := bindings/c
C_BUILD := build/c
CBINDGEN_VERSION := 0.29.4
CBINDGEN_ROOT := build/tools/cbindgen-$(CBINDGEN_VERSION)
CBINDGEN := $(CBINDGEN_ROOT)/bin/cbindgen
C_CARGO_OUT := $(or $(CARGO_TARGET_DIR),target)/release/librummicore_hosted

ifeq ($(shell uname -s),Darwin)
C_SHARED := dylib
C_SONAME := librummicore.1.dylib
else
C_SHARED := so
C_SONAME := librummicore.so.1
endif

PREFIX ?= /usr/local
C_ROOT = $(DESTDIR)$(PREFIX)
C_VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
C_FILL_IN = sed -e 's/@VERSION@/$(C_VERSION)/' -e 's/@SONAME@/$(C_SONAME)/'

.PHONY: c install c-header test-c

c: ## Build the C library into build/c/include and build/c/lib
	cargo build --release --package rummicore-hosted
	mkdir -p $(C_BUILD)/include $(C_BUILD)/lib
	install -m 644 $(C_SOURCE)/include/* $(C_BUILD)/include
	install -m 644 $(C_CARGO_OUT).a $(C_BUILD)/lib/librummicore.a
	install -m 755 $(C_CARGO_OUT).$(C_SHARED) $(C_BUILD)/lib/$(C_SONAME)
	ln -sf $(C_SONAME) $(C_BUILD)/lib/librummicore.$(C_SHARED)

install: c ## Install the C library under PREFIX, with files for CMake and pkg-config
	mkdir -p "$(C_ROOT)/include" "$(C_ROOT)/lib/pkgconfig" "$(C_ROOT)/lib/cmake/rummicore"
	install -m 644 $(C_SOURCE)/include/* "$(C_ROOT)/include"
	install -m 644 $(C_BUILD)/lib/librummicore.a "$(C_ROOT)/lib"
	install -m 755 $(C_BUILD)/lib/$(C_SONAME) "$(C_ROOT)/lib"
	ln -sf $(C_SONAME) "$(C_ROOT)/lib/librummicore.$(C_SHARED)"
	$(C_FILL_IN) $(C_SOURCE)/packaging/rummicore.pc.in > "$(C_ROOT)/lib/pkgconfig/rummicore.pc"
	for name in rummicore-config.cmake rummicore-config-version.cmake; do \
		$(C_FILL_IN) $(C_SOURCE)/packaging/$$name.in > "$(C_ROOT)/lib/cmake/rummicore/$$name" \
		|| exit; done

$(C_BUILD)/check_turns: $(C_SOURCE)/examples/check_turns.c c
	$(CC) -std=c99 -O2 -Wall -Wextra -Wpedantic -Wconversion -Werror -I$(C_BUILD)/include $< \
		$(C_BUILD)/lib/librummicore.a -lpthread -ldl -lm -o $@

test-c: $(C_BUILD)/check_turns $(CBINDGEN) $(VENV)/.group-c ## Test the C library and the C++ header
	.ci/need.sh c++:g++ cmake:cmake pkg-config:pkg-config valgrind:valgrind nm:binutils
	cargo test --quiet --package rummicore-c --features messages,std
	$(BIN)/python $(C_SOURCE)/make_header.py $(CBINDGEN) | diff -u $(C_SOURCE)/include/rummicore.h - \
		|| { echo 'rummicore.h does not match the source: run make c-header' >&2; exit 1; }
	$(BIN)/python -m pytest $(C_SOURCE)/tests $(PYTEST_ARGS)

$(CBINDGEN):
	cargo install --quiet --debug --locked cbindgen --version $(CBINDGEN_VERSION) \
		--root $(CBINDGEN_ROOT)

c-header: $(CBINDGEN) $(VENV)/.group-c ## Generate rummicore.h and abi.txt after adding to the C ABI
	$(PYTHON) $(C_SOURCE)/make_header.py $(CBINDGEN) > build/rummicore.h
	mv build/rummicore.h $(C_SOURCE)/include/rummicore.h
	$(BIN)/python $(C_SOURCE)/tests/record.py
