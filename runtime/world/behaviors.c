/* The behaviors' part of a step, and the world as their programs see it. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "core/project/texture.h"
#include "runtime/nodes/nodes.h"

static const SwProps *host_props(SwWorld *world, SwObjectId id, unsigned kinds)
{
    const SwObject *object = sw_object_of_kind(world, sw_world_object(world, id), kinds);
    return object ? &object->props : NULL;
}

static double host_automatic(SwWorld *world, const SwProps *props, const SwProp *row)
{
    if (props->kind != SW_SPRITE) return 0;
    SwBounds bounds = sw_sprite_bounds(world->project, &props->sprite);
    SwVec2 size = sw_vec2_sub(bounds.max, bounds.min);
    return row->offset == offsetof(SwProps, sprite.width) ? size.x : size.y;
}

static bool host_position(SwWorld *world, SwObjectId id, SwVec2 *position)
{
    SwObject *object = sw_world_object(world, id);
    if (object) *position = sw_transform_point(sw_object_transform(world, object), (SwVec2){0});
    return object != NULL;
}

static void host_trace(SwWorld *world, const SwInstance *instance, const SwGraphNode *node,
                       const SwValue *outputs)
{
    if (!world->listener.trace) return;
    SwData *map = sw_data_map();
    for (int i = 0; i < node->output_count; i++)
        sw_data_put_new(&map, sw_text_new(node->outputs[i].key),
                        sw_world_describe(world, &node->outputs[i], outputs[i]));
    world->listener.trace(world->listener.user, world, instance->behavior, node->id, map);
    sw_data_unref(map);
}

static void host_fault(SwWorld *world, const SwInstance *instance, SwError *fault)
{
    const SwObject *behavior = sw_world_object(world, instance->behavior);
    SwBuffer path = {0};
    if (behavior) sw_object_path(world, behavior, &path);
    sw_error_prefix(fault, "%s stopped in step %d: ", behavior ? path.bytes : "a behavior",
                    world->step);
    sw_buffer_free(&path);
    sw_world_report_fault(world, fault);
}

void sw_behaviors_create(SwWorld *world)
{
    static const SwHost host = {host_props, host_automatic, host_trace, host_fault,
                                .position = host_position};
    const SwSettings *settings = sw_project_settings(world->project);
    SwBehaviors *behaviors = sw_alloc(sizeof *behaviors);
    world->behaviors = behaviors;
    behaviors->vm = (SwVm){&host, world, &world->rng};
    for (int i = 0; i < SW_SHARED_FIRST_VARIABLE; i++) {
        arrput(behaviors->shared, (SwSharedSlot){0});
        arrput(behaviors->vm.shared, (SwValue){0});
    }
    behaviors->settings = sw_data_ref(settings->source);
    behaviors->layers = settings->layers;
    sw_world_add_hooks(world, &sw_behaviors_hooks);
}

void sw_behaviors_free(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    if (!behaviors) return;
    for (int i = 0; i < arrcount(behaviors->placements); i++) {
        sw_instance_free(&behaviors->vm, behaviors->placements[i].instance);
        sw_data_unref(behaviors->placements[i].own);
    }
    while (arrcount(behaviors->removed))
        sw_instance_free(&behaviors->vm, arrpop(behaviors->removed));
    for (int i = 0; i < shlen(behaviors->scripts); i++) {
        sw_program_free(behaviors->scripts[i].program);
        free(behaviors->scripts[i].key);
    }
    for (int i = 0; i < arrcount(behaviors->shared); i++) {
        sw_value_unref(behaviors->shared[i].type, behaviors->shared[i].start);
        sw_value_unref(behaviors->shared[i].type, behaviors->vm.shared[i]);
        free(behaviors->shared[i].name);
    }
    shfree(behaviors->scripts);
    arrfree(behaviors->placements);
    arrfree(behaviors->free_slots);
    arrfree(behaviors->ordered);
    arrfree(behaviors->first_of_owner);
    arrfree(behaviors->next_of_owner);
    arrfree(behaviors->removed);
    arrfree(behaviors->shared);
    arrfree(behaviors->shared_slots);
    arrfree(behaviors->vm.shared);
    sw_data_unref(behaviors->settings);
    sw_data_unref(behaviors->slotted_settings);
    sw_vm_clear(&behaviors->vm);
    free(behaviors);
    world->behaviors = NULL;
}

static bool is_awake(const SwInstance *instance)
{
    return instance->has_started && instance->is_enabled && !instance->is_stopped;
}

static inline void fire_at(SwVm *vm, SwInstance *instance, const SwEvent *event)
{
    const SwProgram *program = instance->program;
    for (int i = 0; i < arrcount(program->entries); i++) {
        const SwEntry *entry = &program->entries[i];
        if (entry->def != event->def || !is_awake(instance)) continue;
        if (!event->accepts || event->accepts(event->user, sw_entry_inputs(program, entry)))
            sw_vm_fire(vm, instance, entry, event->outputs, event->exit);
    }
}

/* A slot that has gone to a new object since the lists were made leads only to stopped ones. */
static int first_of(const SwBehaviors *behaviors, SwObjectId owner)
{
    if (!behaviors || owner.slot >= arrlenu(behaviors->first_of_owner)) return -1;
    int first = behaviors->first_of_owner[owner.slot];
    return first >= 0 && sw_object_id_equal(behaviors->ordered[first]->owner, owner) ? first : -1;
}

void sw_behaviors_fire(SwWorld *world, SwObjectId owner, const SwEvent *event)
{
    SwBehaviors *behaviors = world->behaviors;
    for (int i = first_of(behaviors, owner); i >= 0; i = behaviors->next_of_owner[i])
        fire_at(&behaviors->vm, behaviors->ordered[i], event);
}

bool sw_behaviors_listen(SwWorld *world, SwObjectId owner, const SwNodeDef *def)
{
    const SwBehaviors *behaviors = world->behaviors;
    for (int i = first_of(behaviors, owner); i >= 0; i = behaviors->next_of_owner[i]) {
        const SwInstance *instance = behaviors->ordered[i];
        if (is_awake(instance) && sw_program_listens(instance->program, def)) return true;
    }
    return false;
}

bool sw_behaviors_any_listen(SwWorld *world, const SwNodeDef *def)
{
    const SwBehaviors *behaviors = world->behaviors;
    for (int i = 0; behaviors && i < shlen(behaviors->scripts); i++) {
        const SwProgram *program = behaviors->scripts[i].program;
        if (program && sw_program_listens(program, def)) return true;
    }
    return false;
}

void sw_behaviors_start(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    sw_behaviors_refresh(world);
    behaviors->vm.step = world->step;
    behaviors->vm.shared[SW_SHARED_DT].number = world->step_length;
    behaviors->vm.shared[SW_SHARED_TIME].number = world->time;
    if (!behaviors->has_unstarted) return;
    behaviors->has_unstarted = false;
    const SwEvent start = {&sw_node_on_start, &(SwValue){.number = world->step_length}};
    for (int i = 0; i < arrcount(behaviors->ordered); i++) {
        SwInstance *instance = behaviors->ordered[i];
        if (instance->has_started) continue;
        instance->has_started = instance->is_enabled;
        behaviors->has_unstarted |= !instance->has_started;
        fire_at(&behaviors->vm, instance, &start);
        instance->failed_to_start = instance->is_stopped;
    }
}

static void deliver_action(SwWorld *world, SwInstance *instance, const SwEntry *entry)
{
    int index = sw_entry_inputs(instance->program, entry)[0].index;
    if (index >= arrcount(world->input.actions)) return;
    const SwActionState action = world->input.actions[index];
    /* When both happened, the one that left it as it is now came last. */
    bool is_press = action.value == 0;
    for (int turn = 0; turn < 2; turn++, is_press = !is_press)
        if ((is_press ? action.pressed : action.released) && is_awake(instance))
            sw_vm_fire(&world->behaviors->vm, instance, entry, NULL,
                       is_press ? SW_ON_ACTION_PRESSED : SW_ON_ACTION_RELEASED);
}

void sw_behaviors_deliver_actions(SwWorld *world)
{
    bool any = false;
    for (int i = 0; i < arrcount(world->input.actions); i++)
        any |= world->input.actions[i].pressed || world->input.actions[i].released;
    for (int i = 0; any && i < arrcount(world->behaviors->ordered); i++) {
        SwInstance *instance = world->behaviors->ordered[i];
        const SwEntry *entries = instance->program->entries;
        for (int k = 0; k < arrcount(entries); k++)
            if (entries[k].def == &sw_node_on_action) deliver_action(world, instance, &entries[k]);
    }
}

void sw_behaviors_resume_waits(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    for (int i = 0; behaviors->vm.wait_count && i < arrcount(behaviors->ordered); i++) {
        SwInstance *instance = behaviors->ordered[i];
        if (instance->is_enabled)
            sw_vm_resume(&behaviors->vm, instance);
        else
            sw_instance_delay_waits(instance);
    }
}

void sw_behaviors_update(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    const SwEvent update = {&sw_node_on_update, &(SwValue){.number = world->step_length}};
    SwInstance *const *ordered = behaviors->ordered;
    for (int i = 0, count = arrcount(ordered); i < count; i++)
        fire_at(&behaviors->vm, ordered[i], &update);
}

uint64_t sw_behaviors_hash(SwWorld *world, uint64_t hash)
{
    SwBehaviors *behaviors = world->behaviors;
    if (!behaviors) return hash;
    sw_behaviors_refresh(world);
    for (int i = 0; i < arrcount(behaviors->shared_slots); i++) {
        int slot = behaviors->shared_slots[i];
        hash = sw_value_hash(hash, behaviors->shared[slot].type, behaviors->vm.shared[slot]);
    }
    for (int i = 0; i < arrcount(behaviors->ordered); i++)
        hash = sw_instance_hash(behaviors->ordered[i], hash);
    return hash;
}
