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

.PHONY: c c-header

c: ## Build the C library into build/c/include and build/c/lib
	cargo build --release --package rummicore-hosted
	mkdir -p $(C_BUILD)/include $(C_BUILD)/lib
	install -m 644 $(C_SOURCE)/include/* $(C_BUILD)/include
	install -m 644 $(C_CARGO_OUT).a $(C_BUILD)/lib/librummicore.a
	install -m 755 $(C_CARGO_OUT).$(C_SHARED) $(C_BUILD)/lib/$(C_SONAME)
	ln -sf $(C_SONAME) $(C_BUILD)/lib/librummicore.$(C_SHARED)

$(CBINDGEN):
	cargo install --quiet --debug --locked cbindgen --version $(CBINDGEN_VERSION) \
		--root $(CBINDGEN_ROOT)

c-header: $(CBINDGEN) ## Generate rummicore.h again, after a change to the C ABI
	$(PYTHON) $(C_SOURCE)/make_header.py $(CBINDGEN) > build/rummicore.h
	mv build/rummicore.h $(C_SOURCE)/include/rummicore.h
