"""The fields of a saved game. The core judges whether they make one."""

from typing import Any

from rummicore import _schema
from rummicore._enums import EventKind

_millis = _schema.integer(-(2**53), 2**53)
_read_fields = _schema.record(
    players=_schema.by_seat(_schema.text),
    rules=_schema.rules,
    seed=_schema.seed,
    shuffles=_schema.counter,
    revision=_schema.counter,
    current=_schema.seat,
    opened=_schema.by_seat(_schema.flag),
    resigned=_schema.by_seat(_schema.flag),
    passes=_schema.integer(0, 8),
    just_opened=_schema.flag,
    deadline_ms=_schema.optional(_millis),
    paused_with_ms=_schema.optional(_millis),
    table=_schema.table,
    racks=_schema.by_seat(_schema.tiles),
    pool=_schema.tiles,
    out_of_play=_schema.tiles,
    events_since=_schema.counter,
    table_before_events=_schema.table,
    events=_schema.each(
        _schema.record(
            kind=_schema.one_of(EventKind),
            seat=_schema.seat,
            time_ms=_schema.integer(-(10**15), 10**15),
            table=_schema.optional(_schema.table),
            drawn=_schema.tiles,
        )
    ),
)


def read(data: object) -> dict[str, Any]:
    fields = _read_fields(data)
    _schema.require_one_a_seat(fields, "racks", "players", "opened", "resigned")
    return fields
