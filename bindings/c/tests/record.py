"""Adds the header's new promises to abi.txt. It never takes one away."""

import re
import sys

from header import CONSTANTS, DECLARATIONS, FUNCTIONS, ROOT, TEXT, ffi

RECORD = ROOT / "bindings/c/abi.txt"
TITLE = "# The C ABI, with sizes and offsets as on 64-bit machines. `make c-header` adds lines.\n"


def struct(name, body):
    fields = re.findall(r"(\w[\w ]*[ *]+)(\w+)(\[\w+\])?;", body)
    # Such a struct may gain fields. Those that it has keep their offsets.
    size = "that grows" if fields[0][1] == "size" else f"of size {ffi.sizeof(name)}"
    yield f"struct {name} {size}, aligned to {ffi.alignof(name)}"
    for kind, field, length in fields:
        yield f"field {name}.{field} at {ffi.offsetof(name, field)}: {kind.strip()}{length}"


def promises():
    assert ffi.sizeof("void *") == 8, "the record is for 64-bit machines"
    for name, value in CONSTANTS.items():
        yield f"constant {name} = {value}"
    for macro in re.findall(r"(?m)^#define (\w+(?:\(.*| [A-Z].*))$", TEXT):
        yield f"macro {macro}"
    for kind, name in re.findall(r"(?m)^typedef ([\w ]+) (\w+);", DECLARATIONS):
        yield f"type {name} = {kind}"
    for name, body in re.findall(r"typedef struct (\w+) \{([^}]*)\}", DECLARATIONS):
        yield from struct(name, body)
    for name, (returns, parameters) in FUNCTIONS.items():
        yield f"function {name}({', '.join(kind.strip() for kind, _ in parameters)}): {returns}"


def recorded():
    return RECORD.read_text(encoding="utf-8").splitlines()[1:]


if __name__ == "__main__":
    current = list(promises())
    if broken := [line for line in recorded() if line not in current]:
        sys.exit("\n".join(["This change would break programs that rely on:", *broken]))
    RECORD.write_text(TITLE + "".join(f"{line}\n" for line in current), encoding="utf-8")
