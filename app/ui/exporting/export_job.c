#include "app/ui/exporting/export_job.h"

struct SwExportJob {
    SwWorker *worker;
    SwExport *exports[SW_TARGET_COUNT];
    SwExportOutcome outcomes[SW_TARGET_COUNT];
    SwError errors[SW_TARGET_COUNT];
    int wanted[SW_TARGET_COUNT];
};

static void run_export(SwWorker *worker, int index, void *user)
{
    SwExportJob *job = user;
    int target = job->wanted[index];
    job->outcomes[target] =
        sw_export_run(job->exports[target], sw_worker_may_go_on, worker, &job->errors[target]);
}

SwExportJob *sw_export_job_start(SwExport *const exports[SW_TARGET_COUNT])
{
    SwExportJob *job = g_new0(SwExportJob, 1);
    int count = 0;
    for (int i = 0; i < SW_TARGET_COUNT; i++) {
        job->exports[i] = exports[i];
        job->outcomes[i] = SW_EXPORT_CANCELLED;
        if (exports[i]) job->wanted[count++] = i;
    }
    job->worker = sw_worker_start(count, run_export, job);
    return job;
}

void sw_export_job_free(SwExportJob *job)
{
    sw_worker_free(job->worker);
    for (int i = 0; i < SW_TARGET_COUNT; i++) g_clear_pointer(&job->exports[i], sw_export_free);
    g_free(job);
}

SwWorker *sw_export_job_worker(SwExportJob *job) { return job->worker; }

const SwExportResult *sw_export_job_result(const SwExportJob *job, SwTarget target)
{
    return job->outcomes[target] == SW_EXPORT_DONE ? sw_export_result(job->exports[target]) : NULL;
}

const SwError *sw_export_job_failure(const SwExportJob *job, SwTarget target)
{
    return job->outcomes[target] == SW_EXPORT_FAILED ? &job->errors[target] : NULL;
}
