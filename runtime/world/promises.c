#include "runtime/world/promises.h"

#include "runtime/world/behaviors_private.h"
#include "runtime/world/game_time.h"

SwPromise sw_promise_make(SwCall *call)
{
    if (call->node->exits[SW_EXIT_DONE].node < 0) return (SwPromise){0};
    call->ticket = ++call->world->behaviors->vm.last_ticket;
    return (SwPromise){call->behavior, call->ticket};
}

void sw_promise_keep(SwWorld *world, SwPromise promise)
{
    const SwObject *behavior = sw_world_object(world, promise.behavior);
    SwInstance *instance = behavior ? sw_behaviors_instance(world, behavior) : NULL;
    if (!instance) return;
    sw_vm_wake_fork(&world->behaviors->vm, instance, promise.ticket,
                    sw_instance_is_awake(instance) && !sw_object_is_paused(world, behavior));
}

void sw_promise_drop(SwWorld *world, SwPromise promise)
{
    const SwObject *behavior = sw_world_object(world, promise.behavior);
    SwInstance *instance = behavior ? sw_behaviors_instance(world, behavior) : NULL;
    if (instance) sw_vm_drop_fork(&world->behaviors->vm, instance, promise.ticket);
}
