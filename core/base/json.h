/* JSON text to and from SwData. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/data.h"
#include "core/base/error.h"

/* Objects nest 100 deep at two levels each; the rest is room for their values. */
enum { SW_JSON_MAX_DEPTH = 256 };
/* Ten for each object of the largest scene. A value takes up to 80 bytes of memory. */
enum { SW_JSON_MAX_VALUES = 10 * 1000 * 1000 };

/* Also takes a byte order mark, UTF-16, comments and trailing commas. Duplicate keys and numbers
 * that are not finite are faults. `file` is only for `err`. Returns NULL on a fault. */
SwData *sw_json_parse(const char *file, const char *bytes, size_t size, SwError *err);
/* For JSON written in the source, which must be right. */
SwData *sw_json_literal(const char *text);

/* The layout of saved files: one value to a line, so that changes merge well, except for lists of
 * numbers and other things too small to split. Ends in a line break. */
void sw_json_write(SwBuffer *out, const SwData *data);
/* The same for a map of long lists, whose items take one line each. */
void sw_json_write_rows(SwBuffer *out, const SwData *map);
/* All on one line, without a line break. */
void sw_json_write_line(SwBuffer *out, const SwData *data);
void sw_json_write_text(SwBuffer *out, const char *text);
