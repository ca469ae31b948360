#include "app/ui/state/step_thread.h"

#include <glib.h>

struct SwStepThread {
    SwWorld *world;
    GThread *thread;
    GMutex mutex;
    GCond turn_changed;
    bool is_its_turn, has_ended_step, must_quit;
};

static void give_turn(SwStepThread *self, bool to_thread)
{
    g_mutex_lock(&self->mutex);
    self->is_its_turn = to_thread;
    g_cond_signal(&self->turn_changed);
    g_mutex_unlock(&self->mutex);
}

static void await_turn(SwStepThread *self, bool as_thread)
{
    g_mutex_lock(&self->mutex);
    while (self->is_its_turn != as_thread) g_cond_wait(&self->turn_changed, &self->mutex);
    g_mutex_unlock(&self->mutex);
}

void sw_step_thread_leave(SwStepThread *thread)
{
    give_turn(thread, false);
    await_turn(thread, true);
}

static gpointer take_steps(gpointer user)
{
    SwStepThread *self = user;
    await_turn(self, true);
    while (!self->must_quit) {
        sw_world_step(self->world);
        self->has_ended_step = true;
        sw_step_thread_leave(self);
    }
    return NULL;
}

bool sw_step_thread_run(SwStepThread *thread)
{
    thread->has_ended_step = false;
    give_turn(thread, true);
    await_turn(thread, false);
    return thread->has_ended_step;
}

bool sw_step_thread_is_inside(const SwStepThread *thread)
{
    return thread && g_thread_self() == thread->thread;
}

SwStepThread *sw_step_thread_new(SwWorld *world)
{
    SwStepThread *self = g_new0(SwStepThread, 1);
    self->world = world;
    g_mutex_init(&self->mutex);
    g_cond_init(&self->turn_changed);
    self->thread = g_thread_new("step", take_steps, self);
    return self;
}

void sw_step_thread_free(SwStepThread *thread)
{
    if (!thread) return;
    thread->must_quit = true;
    give_turn(thread, true);
    g_thread_join(thread->thread);
    g_mutex_clear(&thread->mutex);
    g_cond_clear(&thread->turn_changed);
    g_free(thread);
}
