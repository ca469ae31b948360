/* Reads the sources of an import, one after the other, on a thread of their own. */
#pragma once

#include "core/import/import.h"

typedef struct SwImportJob SwImportJob;

/* `paths` ends in NULL, and is copied. One that is refused does not stop the others. */
SwImportJob *sw_import_job_start(const char *const *paths);
/* Cancels what is left, and waits for it. */
void sw_import_job_free(SwImportJob *job);

void sw_import_job_cancel(SwImportJob *job);
double sw_import_job_share(SwImportJob *job); /* Of all the work, from 0 to 1. */
bool sw_import_job_is_over(SwImportJob *job);

/* For a job that is over and was not cancelled. NULL, with `err` filled, after a refusal. */
const SwDraft *sw_import_job_draft(const SwImportJob *job, int index, SwError *err);
