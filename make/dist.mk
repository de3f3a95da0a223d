# What a release ships. The version is the one in Cargo.toml.

DIST_BUILD := build/dist
DIST_PLATFORM := $(shell uname -s | tr A-Z a-z)-$(shell uname -m)
DIST_C = rummicore-c-$(C_VERSION)-$(DIST_PLATFORM)
DIST_GODOT = rummicore-godot-$(C_VERSION)-$(DIST_PLATFORM)

# A panic's message holds its source file's path, so Cargo's home gets a neutral name. Other flags
# rebuild everything, so these builds have a target directory of their own.
DIST_CARGO = CARGO_TARGET_DIR=target/dist \
	CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$${CARGO_HOME:-$$HOME/.cargo}=cargo"
# zig links against glibc 2.17, whichever this machine has.
DIST_WHEEL_FLAGS := $(if $(filter linux-%,$(DIST_PLATFORM)),--zig --compatibility manylinux2014)
DIST_TESTS := $(BIN)/python -m pytest $(PYTEST_ARGS)

.PHONY: dist dist-sdist dist-wheel dist-c dist-godot test-dist test-packaging

dist: dist-sdist dist-wheel dist-c dist-godot ## Build the wheel, sdist, C library and Godot add-on into dist

dist-sdist: tools $(VENV)/.ready
	rm -f dist/rummicore-[0-9]*.tar.gz
	$(BIN)/maturin sdist --out dist

dist-wheel: tools $(VENV)/.group-dist
	rm -f dist/rummicore-*.whl
	PATH='$(CURDIR)/$(BIN)':"$$PATH" $(DIST_CARGO) \
		maturin build --release --locked --strip $(DIST_WHEEL_FLAGS) --out dist

dist-c: tools $(VENV)/.ready
	rm -rf $(DIST_BUILD)/$(DIST_C) dist/rummicore-c-*
	$(DIST_CARGO) $(MAKE) --no-print-directory install C_BUILD=$(DIST_BUILD)/c \
		DESTDIR= PREFIX=$(DIST_BUILD)/$(DIST_C)
	cp LICENSE $(DIST_BUILD)/$(DIST_C)
	$(BIN)/python make/archive.py $(DIST_BUILD)/$(DIST_C) dist/$(DIST_C).tar.gz

# After dist-c, as both would write the same library.
dist-godot: dist-c
	rm -f dist/rummicore-godot-*
	$(DIST_CARGO) $(MAKE) --no-print-directory godot C_BUILD=$(DIST_BUILD)/c \
		GODOT_BUILD=$(DIST_BUILD)/godot
	$(BIN)/python make/archive.py $(DIST_BUILD)/godot/addons dist/$(DIST_GODOT).zip

test-packaging: dist-sdist $(VENV)/.group-test ## Check the crate, its docs, the sdist and the workflow
	RUSTDOCFLAGS='-D warnings' cargo doc --quiet --no-deps --package rummicore
	cargo package --quiet --locked --allow-dirty --package rummicore
	"$$(.ci/from-conda.sh actionlint)"/actionlint .github/workflows/*.yml
	$(DIST_TESTS) tests/dist/test_sources.py

test-dist: dist test-packaging ## Install each artefact as a user would, and test it on several Pythons
	.ci/need.sh cmake:cmake pkg-config:pkg-config
	GODOT=$(GODOT_COMMAND) $(DIST_TESTS) tests/dist/test_binaries.py tests/dist/test_installs.py
