#include "app/ui/exporting/export_job.h"

#include <glib.h>

enum { WHOLE = 1000 }; /* The share is shared as an integer. */

struct SwExportJob {
    GThread *thread;
    /* The thread's own until `is_over`. */
    SwExport *exports[SW_TARGET_COUNT];
    SwExportOutcome outcomes[SW_TARGET_COUNT];
    SwError errors[SW_TARGET_COUNT];
    int count, finished_count;
    /* Atomic. */
    int share, is_cancelled, is_over;
};

static bool on_progress(double share, void *user)
{
    SwExportJob *job = user;
    g_atomic_int_set(&job->share, (int)(WHOLE * (job->finished_count + share) / job->count));
    return !g_atomic_int_get(&job->is_cancelled);
}

static gpointer run(gpointer user)
{
    SwExportJob *job = user;
    for (int i = 0; i < SW_TARGET_COUNT; i++) {
        if (!job->exports[i] || !on_progress(0, job)) continue;
        job->outcomes[i] = sw_export_run(job->exports[i], on_progress, job, &job->errors[i]);
        job->finished_count++;
    }
    g_atomic_int_set(&job->is_over, true);
    return NULL;
}

SwExportJob *sw_export_job_start(SwExport *const exports[SW_TARGET_COUNT])
{
    SwExportJob *job = g_new0(SwExportJob, 1);
    for (int i = 0; i < SW_TARGET_COUNT; i++) {
        job->exports[i] = exports[i];
        job->outcomes[i] = SW_EXPORT_CANCELLED;
        job->count += exports[i] != NULL;
    }
    job->thread = g_thread_new("export", run, job);
    return job;
}

void sw_export_job_free(SwExportJob *job)
{
    sw_export_job_cancel(job);
    g_thread_join(job->thread);
    for (int i = 0; i < SW_TARGET_COUNT; i++) g_clear_pointer(&job->exports[i], sw_export_free);
    g_free(job);
}

void sw_export_job_cancel(SwExportJob *job) { g_atomic_int_set(&job->is_cancelled, true); }

double sw_export_job_share(SwExportJob *job)
{
    return (double)g_atomic_int_get(&job->share) / WHOLE;
}

bool sw_export_job_is_over(SwExportJob *job) { return g_atomic_int_get(&job->is_over); }

const SwExportResult *sw_export_job_result(const SwExportJob *job, SwTarget target)
{
    return job->outcomes[target] == SW_EXPORT_DONE ? sw_export_result(job->exports[target]) : NULL;
}

const SwError *sw_export_job_failure(const SwExportJob *job, SwTarget target)
{
    return job->outcomes[target] == SW_EXPORT_FAILED ? &job->errors[target] : NULL;
}
