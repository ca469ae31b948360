/* Runs prepared exports, one after the other, on a thread of their own. */
#pragma once

#include "app/export/export.h"
#include "app/ui/state/worker.h"

typedef struct SwExportJob SwExportJob;

/* Takes the exports, which are NULL for the targets that are not wanted. One that fails does not
 * stop the others. */
SwExportJob *sw_export_job_start(SwExport *const exports[SW_TARGET_COUNT]);
/* Cancels what is left, and waits for it. */
void sw_export_job_free(SwExportJob *job);
SwWorker *sw_export_job_worker(SwExportJob *job);

/* These two are for a job that is over. Both are NULL for a target that was cancelled. */
const SwExportResult *sw_export_job_result(const SwExportJob *job, SwTarget target);
const SwError *sw_export_job_failure(const SwExportJob *job, SwTarget target);
