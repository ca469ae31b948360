/* Decoding and decompression that never make more than the caller expects. */
#pragma once

#include "core/import/draft.h"

typedef enum { SW_COMPRESSION_ZLIB, SW_COMPRESSION_GZIP, SW_COMPRESSION_ZSTD } SwCompression;

/* Exactly `size` bytes for the caller to free. Refuses the draft, at `file` and `line`, when the
 * data is damaged or holds more or fewer. */
uint8_t *sw_draft_inflate(SwDraft *draft, const char *file, int line, SwCompression compression,
                          const void *packed, size_t packed_size, uint64_t size);
/* Adds to `out`, and skips white space. False for text that is not Base64. */
bool sw_base64_decode(const char *text, size_t length, SwBuffer *out);
