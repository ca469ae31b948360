/* Runs prepared exports, one after the other, on a thread of their own. */
#pragma once

#include "app/export/export.h"

typedef struct SwExportJob SwExportJob;

/* Takes the exports, which are NULL for the targets that are not wanted. One that fails does not
 * stop the others. */
SwExportJob *sw_export_job_start(SwExport *const exports[SW_TARGET_COUNT]);
/* Cancels what is left, and waits for it. */
void sw_export_job_free(SwExportJob *job);

void sw_export_job_cancel(SwExportJob *job);
double sw_export_job_share(SwExportJob *job); /* Of all the work, from 0 to 1. */
bool sw_export_job_is_over(SwExportJob *job);

/* These two are for a job that is over. Both are NULL for a target that was cancelled. */
const SwExportResult *sw_export_job_result(const SwExportJob *job, SwTarget target);
const SwError *sw_export_job_failure(const SwExportJob *job, SwTarget target);
