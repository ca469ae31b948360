/* The behaviors' part of a step, and the world as their programs see it. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "core/project/texture.h"
#include "runtime/collision/characters.h"
#include "runtime/nodes/game_nodes.h"
#include "runtime/nodes/nodes.h"
#include "runtime/world/spawn.h"

static const SwProps *host_props(SwWorld *world, SwObjectId id, unsigned kinds)
{
    /* A body's friction or damping is its collider's or rigidbody's, whichever child is first. */
    const unsigned for_others = 1U << SW_ZONE | 1U << SW_PAIR_RULE;
    SwObject *asked = sw_world_object(world, id);
    if (asked && kinds >> asked->props.kind & 1) return &asked->props;
    const SwObject *object = sw_object_of_kind(world, asked, kinds & ~for_others);
    if (!object) object = sw_object_of_kind(world, asked, kinds);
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

static int host_place(SwWorld *world, const SwPlacing *placing)
{
    const SwPlacing all = *placing;
    for (int i = 0; i < all.count; i++) {
        SwObject *owner = sw_object_with_props((SwProps *)all.owners[i]);
        SwValue x = {.number = owner->props.x}, y = {.number = owner->props.y};
        if ((x.layers ^ all.from_x[i].layers) | (y.layers ^ all.from_y[i].layers) |
            (owner->kinds_within & 1U << SW_CHARACTER))
            return i;
        if (!(all.moved >> i & 1)) continue;
        if (!isfinite(all.x[i].number + all.y[i].number)) return i;
        sw_object_place_at(world, owner, all.x[i].number, all.y[i].number, owner->props.rotation,
                           all.jumped >> i & 1 ? SW_MOVED_BY_JUMP : SW_MOVED_ALONG);
    }
    return all.count;
}

static void host_trace(SwWorld *world, const SwInstance *instance, const SwGraphNode *node,
                       const SwValue *outputs)
{
    if (!world->listener.trace) return;
    SwData *map = sw_data_map();
    for (int i = 0; i < node->output_count; i++)
        sw_data_put_new(&map, sw_text_new(node->outputs[i].key),
                        sw_world_describe(world, &node->outputs[i], outputs[i]));
    char *name = node->graph == instance->program->graph
                     ? sw_strdup(node->id)
                     : sw_format("%s#%s", node->graph->file, node->id);
    world->listener.trace(world->listener.user, world, instance->behavior, name, map);
    free(name);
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
    int taken_back =
        fault->code == SW_ERROR_LIMIT ? sw_world_take_back_spawns(world, instance->behavior) : 0;
    size_t length = strlen(fault->cause);
    if (taken_back)
        snprintf(fault->cause + length, sizeof fault->cause - length,
                 "; the %d objects that it spawned in this step are taken back", taken_back);
    world->behaviors->at_fault = instance->behavior;
    sw_world_report_fault(world, fault);
    world->behaviors->at_fault = SW_NO_OBJECT;
}

void sw_behaviors_create(SwWorld *world)
{
    static const SwHost host = {
        host_props,         host_automatic, host_trace, host_fault, .position = host_position,
        .place = host_place};
    const SwSettings *settings = sw_project_settings(world->project);
    SwBehaviors *behaviors = sw_alloc(sizeof *behaviors);
    world->behaviors = behaviors;
    behaviors->vm = (SwVm){&host, world, &world->rng, .timelines = world->time.lines,
                           .pool = {&world->slots, sizeof(SwObject), offsetof(SwObject, props)}};
    for (int i = 0; i < SW_SHARED_FIRST_VARIABLE; i++) {
        arrput(behaviors->shared, (SwSharedSlot){0});
        arrput(behaviors->vm.shared, (SwValue){0});
    }
    behaviors->order.is_stale = true;
    behaviors->settings = sw_data_ref(settings->source);
    behaviors->layers = settings->layers;
    sw_world_add_hooks(world, &sw_behaviors_hooks);
}

void sw_behaviors_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->behaviors)) return;
    SwBehaviors *behaviors = world->behaviors;
    sw_vm_walk(walk, &behaviors->vm);
    sw_pause_walk(walk, behaviors);
    sw_order_walk(walk, &behaviors->order);
    sw_placements_walk(walk, behaviors);
    sw_walk_array(walk, behaviors->shared);
    sw_walk_array(walk, behaviors->vm.shared);
    for (int i = 0; i < arrcount(behaviors->shared); i++) {
        SwSharedSlot *slot = &behaviors->shared[i];
        sw_walk_string(walk, slot->name);
        sw_walk_value(walk, slot->type, slot->start);
        sw_walk_value(walk, slot->type, behaviors->vm.shared[i]);
    }
    sw_walk_array(walk, behaviors->shared_slots);
    sw_walk_data(walk, behaviors->settings);
    sw_walk_data(walk, behaviors->slotted_settings);
}

/* The objects that an event node names are each placement's own, so the program lacks them. A node
 * whose object is missing hears nothing: the empty object would mean any. */
static bool is_accepted(const SwInstance *instance, const SwEntry *entry, const SwEvent *event)
{
    const SwProgram *program = instance->program;
    if (!program->references) return event->accepts(event->user, sw_entry_inputs(program, entry));
    const SwGraphNode *node = program->sites[entry->node].node;
    SwValue inputs[SW_MAX_PORTS];
    for (int i = 0; i < node->input_count; i++) {
        inputs[i] = sw_entry_inputs(program, entry)[i];
        if (node->inputs[i].port.type != SW_TYPE_OBJECT) continue;
        for (int j = 0; j < arrcount(program->references); j++) {
            if (program->references[j].input != &node->inputs[i]) continue;
            inputs[i] = instance->values[program->references[j].slot];
            if (sw_object_id_equal(inputs[i].object, SW_NO_OBJECT)) return false;
        }
    }
    return event->accepts(event->user, inputs);
}

static inline void fire_at(SwVm *vm, SwInstance *instance, const SwEvent *event)
{
    const SwProgram *program = instance->program;
    SwWhenPaused fate = sw_instance_is_paused(vm, instance) ? event->when_paused : SW_PAUSED_HEARS;
    if (fate == SW_PAUSED_MISSES) return;
    for (int i = 0; i < arrcount(program->entries); i++) {
        const SwEntry *entry = &program->entries[i];
        if (entry->def != event->def || !sw_instance_is_awake(instance)) continue;
        if (event->accepts && !is_accepted(instance, entry, event)) continue;
        if (fate == SW_PAUSED_HEARS)
            sw_vm_fire(vm, instance, entry, event->outputs, event->exit);
        else
            sw_pause_hold(vm->world->behaviors, instance, entry, event);
    }
}

void sw_behaviors_fire(SwWorld *world, SwObjectId owner, const SwEvent *event)
{
    if (!world->behaviors || !sw_order_first_of(world, owner)) return;
    SwAudience audience = sw_gather_behaviors_of(world, owner);
    for (SwInstance *instance; (instance = sw_audience_next(&audience));)
        fire_at(&world->behaviors->vm, instance, event);
}

bool sw_behaviors_listen(SwWorld *world, SwObjectId owner, const SwNodeDef *def)
{
    if (!world->behaviors) return false;
    for (const SwInstance *each = sw_order_first_of(world, owner); each; each = each->next_of_owner)
        if (sw_object_id_equal(each->owner, owner) && sw_instance_is_awake(each) &&
            sw_program_listens(each->program, def))
            return true;
    return false;
}

void sw_behavior_fire(SwWorld *world, const SwObject *behavior, const SwEvent *event)
{
    SwInstance *instance = world->behaviors ? sw_behaviors_instance(world, behavior) : NULL;
    if (instance) fire_at(&world->behaviors->vm, instance, event);
}

bool sw_behavior_listens(SwWorld *world, const SwObject *behavior, const SwNodeDef *def)
{
    const SwInstance *instance = world->behaviors ? sw_behaviors_instance(world, behavior) : NULL;
    return instance && sw_instance_is_awake(instance) && sw_program_listens(instance->program, def);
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

bool sw_behaviors_charge_search(SwWorld *world, int objects)
{
    /* Low enough that one loop may search thousands of objects for each of them. */
    enum { OBJECTS_PER_INSTRUCTION = 2 };
    return !world->behaviors ||
           sw_vm_charge(&world->behaviors->vm, objects / OBJECTS_PER_INSTRUCTION);
}

SwTimeline sw_behaviors_time(const SwCall *call)
{
    SwWorld *world = call->world;
    const SwInstance *instance =
        sw_behaviors_instance(world, sw_world_object(world, call->behavior));
    if (!instance) return world->time.lines[SW_TIME_GAME];
    SwTimeline time = world->time.lines[instance->timeline];
    time.now += instance->clock_offset;
    return time;
}

void sw_instance_start(SwWorld *world, SwInstance *instance)
{
    if (instance->has_started || !instance->is_enabled) return;
    instance->has_started = true;
    const SwValue dt = {.number = world->time.lines[instance->timeline].dt};
    const SwEvent start = {&sw_node_on_start, &dt, .when_paused = SW_PAUSED_HEARS};
    fire_at(&world->behaviors->vm, instance, &start);
    instance->failed_to_start = instance->is_stopped;
    if (instance->states) sw_states_catch_up(world, instance);
}

static bool walks_its_owner(const SwProgram *program)
{
    for (int i = 0; i < program->site_count; i++) {
        const SwSite *site = &program->sites[i];
        if (site->routine && site->node->def == &sw_node_move_character &&
            site->node->inputs[0].source == SW_INPUT_DEFAULT)
            return true;
    }
    return false;
}

/* Before any of them runs, so that a lift takes its rider along wherever it is in the tree. */
static void announce_characters(SwWorld *world)
{
    SwAudience audience = sw_gather_unstarted(world);
    for (SwInstance *instance; (instance = sw_audience_next(&audience));)
        if (instance->is_enabled && walks_its_owner(instance->program))
            sw_characters_expect(world, instance->owner);
}

void sw_behaviors_fire_all(SwWorld *world, const SwEvent *event)
{
    SwBehaviors *behaviors = world->behaviors;
    behaviors->vm.step = world->step; /* A restore brings back an earlier one. */
    SwInstance *const *ordered = behaviors->order.of_step[SW_DUTY_ANY];
    for (int i = 0; i < arrcount(ordered); i++) fire_at(&behaviors->vm, ordered[i], event);
}

static void tell_of_pause(SwWorld *world)
{
    int exit = world->time.was_paused ? SW_ON_PAUSE_PAUSED : SW_ON_PAUSE_RESUMED;
    sw_behaviors_fire_all(
        world, &(SwEvent){&sw_node_on_pause, .exit = exit, .when_paused = SW_PAUSED_HEARS});
}

void sw_behaviors_start(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    sw_behaviors_refresh(world);
    behaviors->vm.step = world->step;
    sw_vm_show_timeline(&behaviors->vm, SW_TIME_GAME);
    if (world->time.has_turned) tell_of_pause(world);
    announce_characters(world);
    SwAudience audience = sw_gather_unstarted(world);
    for (SwInstance *instance; (instance = sw_audience_next(&audience));)
        sw_instance_start(world, instance);
}

static void deliver_action(SwWorld *world, SwInstance *instance, const SwEntry *entry)
{
    int index = sw_entry_inputs(instance->program, entry)[0].index;
    if (index >= arrcount(world->input.actions)) return;
    SwActionState action = world->input.actions[index];
    if (instance->timeline == SW_TIME_GAME) {
        action.pressed = world->behaviors->actions[index].pressed;
        action.released = world->behaviors->actions[index].released;
    } else {
        action.released |= world->behaviors->actions[index].was_lost;
    }
    /* When both happened, the one that left it as it is now came last. */
    bool is_press = !action.down;
    for (int turn = 0; turn < 2; turn++, is_press = !is_press)
        if ((is_press ? action.pressed : action.released) && sw_instance_is_awake(instance))
            sw_vm_fire(&world->behaviors->vm, instance, entry, NULL,
                       is_press ? SW_ON_ACTION_PRESSED : SW_ON_ACTION_RELEASED);
}

void sw_behaviors_deliver_actions(SwWorld *world)
{
    sw_pause_deliver_held(world);
    sw_pause_follow_actions(world);
    bool any = false;
    for (int i = 0; i < arrcount(world->input.actions); i++)
        any |= world->input.actions[i].pressed || world->input.actions[i].released ||
               world->behaviors->actions[i].released || world->behaviors->actions[i].was_lost;
    SwInstance *const *ordered = world->behaviors->order.of_step[SW_DUTY_ACTIONS];
    for (int i = 0; any && i < arrcount(ordered); i++) {
        SwInstance *instance = ordered[i];
        const SwEntry *entries = instance->program->entries;
        for (int k = 0; k < arrcount(entries); k++)
            if (entries[k].def == &sw_node_on_action) deliver_action(world, instance, &entries[k]);
    }
}

void sw_behaviors_resume_waits(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    SwInstance *const *ordered = behaviors->order.of_step[SW_DUTY_WAITS];
    for (int i = 0; behaviors->vm.wait_count && i < arrcount(ordered); i++) {
        SwInstance *instance = ordered[i];
        if (sw_instance_is_paused(&behaviors->vm, instance)) continue;
        if (instance->states && instance->waits) sw_states_catch_up(world, instance);
        if (instance->is_enabled)
            sw_vm_resume(&behaviors->vm, instance);
        else
            sw_instance_delay_waits(&behaviors->vm, instance);
    }
}

static void ask_events(SwBehaviors *behaviors)
{
    SwInstance *const *ordered = behaviors->order.of_step[SW_DUTY_ASKED_EVENTS];
    for (int i = 0; i < arrcount(ordered); i++)
        if (sw_instance_is_awake(ordered[i]) && !sw_instance_is_paused(&behaviors->vm, ordered[i]))
            sw_vm_ask_events(&behaviors->vm, ordered[i]);
}

/* NULL unless a step has just one run to begin in it. */
static const SwEntry *sole_update(const SwInstance *instance)
{
    if (instance->states || !sw_instance_is_awake(instance)) return NULL;
    const SwEntry *entries = instance->program->entries, *found = NULL;
    for (int i = 0; i < arrcount(entries); i++) {
        if (entries[i].def != &sw_node_on_update) continue;
        if (found) return NULL;
        found = &entries[i];
    }
    return found;
}

/* Updates the first, and returns how many it has updated. */
static int update_some(SwWorld *world, SwInstance *const *instances, int count)
{
    SwVm *vm = &world->behaviors->vm;
    SwInstance *first = instances[0];
    const SwValue dt = {.number = world->time.lines[first->timeline].dt};
    if (dt.number == 0) return 1;
    const SwEntry *entry = sole_update(first);
    if (entry) return sw_vm_fire_in_turn(vm, instances, count, entry, &dt);
    fire_at(vm, first, &(SwEvent){&sw_node_on_update, &dt, .when_paused = SW_PAUSED_HEARS});
    if (first->states) sw_states_update(world, first);
    return 1;
}

void sw_behaviors_update(SwWorld *world)
{
    ask_events(world->behaviors);
    SwInstance *const *ordered = world->behaviors->order.of_step[SW_DUTY_UPDATE];
    for (int done = 0, count = arrcount(ordered); done < count;)
        done += update_some(world, ordered + done, count - done);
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
    SwInstance *const *ordered = behaviors->order.of_step[SW_DUTY_ANY];
    for (int i = 0; i < arrcount(ordered); i++) {
        const SwInstance *instance = ordered[i];
        hash = sw_instance_hash(instance, hash);
        if (instance->states) hash = sw_states_hash(instance, hash);
    }
    return sw_pause_hash(behaviors, hash);
}
