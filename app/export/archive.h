/* A bundle as a zip, with its files at the top. The same bundle always gives the same bytes. */
#pragma once

#include "app/export/bundle.h"
#include "app/export/progress.h"

/* Also fails, without a cause, when it is cancelled. */
bool sw_archive_write(const SwBundle *bundle, SwBuffer *zip, SwProgress *progress, SwError *err);
/* Whether these are the bytes of such a zip, unchanged. */
bool sw_archive_is_ours(const SwBuffer *zip);
