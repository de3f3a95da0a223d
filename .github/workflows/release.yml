# Builds and tries every artefact. A tag vX.Y.Z also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheels:
    name: Wheel for ${{ matrix.python }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
        # The first is abi3, and so serves every later Python that has the GIL.
        python: ["3.11", "3.14t"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Build
        run: |
          flags=()
          if [ "$RUNNER_OS" = Linux ]; then
            python -m pip install 'ziglang>=0.13'
            flags=(--zig --compatibility manylinux2014)
          fi
          python -m pip install 'maturin>=1.12,<2'
          home=$(python -c 'import os; print(os.getenv("CARGO_HOME") or os.path.join(os.path.expanduser("~"), ".cargo"))')
          CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$home=cargo" \
            maturin build --release --locked --strip --interpreter python --out dist ${flags[@]+"${flags[@]}"}
      - name: Run the main job
        run: |
          python -m pip install --no-index --find-links dist rummicore
          python tests/dist/user_program.py
      - name: Check the known answers
        run: |
          python -m pip install pytest
          # Windows lacks the timer that the Ctrl-C test sets.
          python -m pytest -k 'not ctrl_c' tests/test_{api,cases,playthroughs,solver}.py
        env:
          PYTHONUTF8: "1"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.python }}
          path: dist/*.whl

  archives:
    name: Source, C library and Godot add-on
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - name: Require the tag to name the version
        if: github.ref_type == 'tag'
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: make test-dist
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: |
            dist/*.tar.gz
            dist/*.zip

  release:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [wheels, archives]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
