/* How far one part of an export has come, told as a share of the whole. */
#pragma once

#include <stdbool.h>

/* Told the share that is done, from 0 to 1. Returning false cancels the export. */
typedef bool SwExportProgress(double share, void *user);

typedef struct {
    SwExportProgress *tell; /* May be NULL. */
    void *user;
    double from, to; /* The shares of the whole between which the present part lies. */
    bool is_cancelled;
} SwProgress;

/* Returns whether to go on. */
static inline bool sw_progress_tell(SwProgress *progress, double share_of_part)
{
    double share = progress->from + (progress->to - progress->from) * share_of_part;
    if (progress->tell && !progress->is_cancelled)
        progress->is_cancelled = !progress->tell(share, progress->user);
    return !progress->is_cancelled;
}

static inline bool sw_progress_begin_part(SwProgress *progress, double to)
{
    progress->from = progress->to;
    progress->to = to;
    return sw_progress_tell(progress, 0);
}
