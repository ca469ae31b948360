#include "app/ui/assets/import_job.h"

typedef struct {
    char *path;
    SwDraft *draft;
    SwError fault;
} Source;

struct SwImportJob {
    SwWorker *worker;
    Source *sources;
    int count;
};

static void read_source(SwWorker *worker, int index, void *user)
{
    Source *source = &((SwImportJob *)user)->sources[index];
    SwImportDef def = {source->path, .may_go_on = sw_worker_may_go_on, .user = worker};
    source->draft = sw_import_read(&def, &source->fault);
}

SwImportJob *sw_import_job_start(const char *const *paths)
{
    SwImportJob *job = g_new0(SwImportJob, 1);
    while (paths[job->count]) job->count++;
    job->sources = g_new0(Source, job->count);
    for (int i = 0; i < job->count; i++) job->sources[i].path = g_strdup(paths[i]);
    job->worker = sw_worker_start(job->count, read_source, job);
    return job;
}

void sw_import_job_free(SwImportJob *job)
{
    sw_worker_free(job->worker);
    for (int i = 0; i < job->count; i++) {
        sw_draft_free(job->sources[i].draft);
        g_free(job->sources[i].path);
    }
    g_free(job->sources);
    g_free(job);
}

SwWorker *sw_import_job_worker(SwImportJob *job) { return job->worker; }

const SwDraft *sw_import_job_draft(const SwImportJob *job, int index, SwError *err)
{
    if (!job->sources[index].draft) *err = job->sources[index].fault;
    return job->sources[index].draft;
}
