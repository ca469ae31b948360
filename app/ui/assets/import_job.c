#include "app/ui/assets/import_job.h"

#include <glib.h>

enum { WHOLE = 1000 }; /* The share is shared as an integer. */

typedef struct {
    char *path;
    SwDraft *draft;
    SwError fault;
} Source;

struct SwImportJob {
    GThread *thread;
    /* The thread's own until `is_over`. */
    Source *sources;
    int count, finished_count;
    /* Atomic. */
    int share, is_cancelled, is_over;
};

static bool may_go_on(double share, void *user)
{
    SwImportJob *job = user;
    g_atomic_int_set(&job->share, (int)(WHOLE * (job->finished_count + share) / job->count));
    return !g_atomic_int_get(&job->is_cancelled);
}

static gpointer run(gpointer user)
{
    SwImportJob *job = user;
    for (; job->finished_count < job->count; job->finished_count++) {
        Source *source = &job->sources[job->finished_count];
        SwImportDef def = {source->path, .may_go_on = may_go_on, .user = job};
        source->draft = sw_import_read(&def, &source->fault);
    }
    g_atomic_int_set(&job->is_over, true);
    return NULL;
}

SwImportJob *sw_import_job_start(const char *const *paths)
{
    SwImportJob *job = g_new0(SwImportJob, 1);
    while (paths[job->count]) job->count++;
    job->sources = g_new0(Source, job->count);
    for (int i = 0; i < job->count; i++) job->sources[i].path = g_strdup(paths[i]);
    job->thread = g_thread_new("import", run, job);
    return job;
}

void sw_import_job_free(SwImportJob *job)
{
    sw_import_job_cancel(job);
    g_thread_join(job->thread);
    for (int i = 0; i < job->count; i++) {
        sw_draft_free(job->sources[i].draft);
        g_free(job->sources[i].path);
    }
    g_free(job->sources);
    g_free(job);
}

void sw_import_job_cancel(SwImportJob *job) { g_atomic_int_set(&job->is_cancelled, true); }

double sw_import_job_share(SwImportJob *job)
{
    return (double)g_atomic_int_get(&job->share) / WHOLE;
}

bool sw_import_job_is_over(SwImportJob *job) { return g_atomic_int_get(&job->is_over); }

const SwDraft *sw_import_job_draft(const SwImportJob *job, int index, SwError *err)
{
    if (!job->sources[index].draft) *err = job->sources[index].fault;
    return job->sources[index].draft;
}
