/* Reads the sources of an import, one after the other, on a thread of their own. */
#pragma once

#include "app/ui/state/worker.h"
#include "core/import/import.h"

typedef struct SwImportJob SwImportJob;

/* `paths` ends in NULL, and is copied. One that is refused does not stop the others. */
SwImportJob *sw_import_job_start(const char *const *paths);
/* Cancels what is left, and waits for it. */
void sw_import_job_free(SwImportJob *job);
SwWorker *sw_import_job_worker(SwImportJob *job);

/* For a job that is over and was not cancelled. NULL, with `err` filled, after a refusal. */
const SwDraft *sw_import_job_draft(const SwImportJob *job, int index, SwError *err);
