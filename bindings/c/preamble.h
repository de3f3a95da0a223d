/* rummicore: a Rummikub rules engine and exact solver. MIT licence.
 *
 * This file is generated from bindings/c/src by `make c-header`. It is C99 and C++11.
 *
 * Memory     is yours. The library allocates nothing, keeps no pointer to an argument, and has no
 *            global state. You give it the time and the seed.
 * Threads    may share whatever a function takes as const. A game that is being changed, or a
 *            workspace, is for one thread at a time.
 * Failure    is a status other than RUMMI_OK. A call that fails changes nothing but its message
 *            and, if a buffer is too small, that buffer's `needed`.
 * Messages   go to the last argument, which may be null. It gets the cause of a failure or the
 *            words of a verdict, and otherwise "".
 * Pointers   may be null only where that is said, or with a length of 0. No output may overlap
 *            another argument (RUMMI_OVERLAP); inputs may overlap each other.
 * Growth     only adds. A struct that starts with `size` is filled by its init function and may
 *            gain fields at its end, so a program keeps working with later libraries. Other
 *            structs keep their size; `reserved` is written as zeros and may gain a meaning.
 */

#ifndef RUMMICORE_H
#define RUMMICORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A numbered tile, and its parts. A joker has neither part. */
#define RUMMI_TILE(color, number) ((rummi_tile)(32 * (color) + (number)))
#define RUMMI_TILE_COLOR(tile) ((rummi_color)((tile) / 32))
#define RUMMI_TILE_NUMBER(tile) ((tile) % 32)

/* Initialises a rummi_buffer with an array, not a pointer. */
#define RUMMI_BUFFER(array) {(array), sizeof(array), 0, 0}

/* A rummi_span of what a rummi_buffer, rummi_tiles or rummi_table holds. */
#ifdef __cplusplus
#define RUMMI_SPAN(held) (rummi_span{static_cast<const uint8_t *>((held).data), (held).len})
#else
#define RUMMI_SPAN(held) ((rummi_span){(const uint8_t *)(held).data, (held).len})
#endif

/* As the length of text: up to its NUL. */
#define RUMMI_TO_NUL SIZE_MAX
