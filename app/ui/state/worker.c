#include "app/ui/state/worker.h"

enum { WHOLE = 1000 }; /* The share is shared as an integer. */

struct SwWorker {
    GThread *thread;
    SwWorkerTask *task;
    void *user;
    int count, finished_count;
    int share, is_cancelled, is_over; /* Atomic. */
};

bool sw_worker_may_go_on(double share, void *worker)
{
    SwWorker *self = worker;
    g_atomic_int_set(&self->share, (int)(WHOLE * (self->finished_count + share) / self->count));
    return !g_atomic_int_get(&self->is_cancelled);
}

static gpointer run(gpointer user)
{
    SwWorker *self = user;
    for (; self->finished_count < self->count && sw_worker_may_go_on(0, self);
         self->finished_count++)
        self->task(self, self->finished_count, self->user);
    g_atomic_int_set(&self->is_over, true);
    return NULL;
}

SwWorker *sw_worker_start(int count, SwWorkerTask *task, void *user)
{
    SwWorker *self = g_new(SwWorker, 1);
    *self = (SwWorker){NULL, task, user, count};
    self->thread = g_thread_new("worker", run, self);
    return self;
}

void sw_worker_free(SwWorker *worker)
{
    sw_worker_cancel(worker);
    g_thread_join(worker->thread);
    g_free(worker);
}

void sw_worker_cancel(SwWorker *worker) { g_atomic_int_set(&worker->is_cancelled, true); }

double sw_worker_share(SwWorker *worker)
{
    return (double)g_atomic_int_get(&worker->share) / WHOLE;
}

bool sw_worker_is_over(SwWorker *worker) { return g_atomic_int_get(&worker->is_over); }
