/* Works through a number of tasks on a thread of its own, with progress, until it is cancelled. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct SwWorker SwWorker;
/* On the worker's thread. What it writes is its own until the worker is over. */
typedef void SwWorkerTask(SwWorker *worker, int index, void *user);

SwWorker *sw_worker_start(int count, SwWorkerTask *task, void *user);
/* Cancels what is left, and waits for it. */
void sw_worker_free(SwWorker *worker);

void sw_worker_cancel(SwWorker *worker);
double sw_worker_share(SwWorker *worker); /* Of all the work, from 0 to 1. */
bool sw_worker_is_over(SwWorker *worker);
/* For a task, with the `share` of itself that is done. False once it should give up. */
bool sw_worker_may_go_on(double share, void *worker);
