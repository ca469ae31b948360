/* Several files as one input that survives being cut and spliced: each file follows a line
 * "--- PATH". A picture is given by its size, as "32 16", and a sound or font by nothing, since the
 * libraries that decode them are not under test. */
#pragma once

#include "core/base/files.h"

/* Writes them to `files`. Returns the first one's path, or NULL, for the caller to free. */
char *fuzz_unbundle(const SwBuffer *input, SwFiles *files);
void fuzz_write_text(SwFiles *files, const char *path, const char *text);
