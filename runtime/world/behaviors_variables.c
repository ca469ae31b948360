/* The values of variables: where they start, what edits do to them, and how they are shown. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"

static int shared_slot_for(SwBehaviors *behaviors, const SwProp *prop)
{
    for (int i = SW_SHARED_FIRST_VARIABLE; i < arrcount(behaviors->shared); i++) {
        const SwSharedSlot *slot = &behaviors->shared[i];
        if (slot->type == prop->type && slot->of == prop->of && sw_str_equal(slot->name, prop->key))
            return i;
    }
    arrput(behaviors->shared, ((SwSharedSlot){sw_strdup(prop->key), prop->type, prop->of}));
    arrput(behaviors->vm.shared, (SwValue){0});
    return arrcount(behaviors->shared) - 1;
}

void sw_behaviors_assign_shared_slots(SwWorld *world)
{
    const SwVariables *variables = &sw_project_settings(world->project)->variables;
    arrclear(world->behaviors->shared_slots);
    for (int i = 0; i < variables->count; i++) {
        int slot = shared_slot_for(world->behaviors, &variables->items[i].prop);
        arrput(world->behaviors->shared_slots, slot);
    }
}

/* Takes over what a run made of a variable, unless it is still as it started, in which case
 * `target` keeps the new starting value. Layers go by name, as their places may have changed. */
static void carry(const SwProp *prop, SwValue *target, const SwLayers *layers, SwValue old,
                  SwValue old_start, const SwLayers *old_layers)
{
    if (sw_value_equal(prop->type, old, old_start) || !sw_variable_allows(prop, old)) return;
    if (prop->type != SW_TYPE_LAYER && prop->of != SW_TYPE_LAYER) {
        sw_value_assign(prop->type, target, old);
        return;
    }
    SwData *names = sw_prop_write(prop, old, old_layers);
    SwValue value;
    if (sw_prop_read(prop, names, &(SwScope){layers}, &value, NULL))
        sw_value_assign(prop->type, target, value);
    sw_value_unref(prop->type, value);
    sw_data_unref(names);
}

static SwObjectId find_in_scene(void *world, const char *reference)
{
    const SwObject *object = sw_world_find_reference(world, reference);
    return object ? object->id : SW_NO_OBJECT;
}

void sw_behaviors_set_shared_values(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    const SwSettings *settings = sw_project_settings(world->project);
    const SwScope scope = {&settings->layers, find_in_scene, world};
    for (int i = 0; i < settings->variables.count; i++) {
        const SwVariable *variable = &settings->variables.items[i];
        SwSharedSlot *slot = &behaviors->shared[behaviors->shared_slots[i]];
        SwValue *value = &behaviors->vm.shared[behaviors->shared_slots[i]];
        SwValue old = *value, old_start = slot->start;
        slot->start = sw_variable_start(variable, NULL, &scope);
        *value = sw_value_ref(slot->type, slot->start);
        carry(&variable->prop, value, &settings->layers, old, old_start, &behaviors->layers);
        sw_value_unref(slot->type, old);
        sw_value_unref(slot->type, old_start);
    }
    behaviors->has_shared_values = true;
}

/* What a variable of a program starts as in a placement. The caller's. */
static SwValue start_value(SwWorld *world, const SwPlacement *placement, const SwProgram *program,
                           int index)
{
    const SwVariable *variable = &program->graph->variables.items[index];
    SwObjectScope scope;
    sw_object_scope(world, sw_world_object(world, placement->object), &scope);
    scope.scope.layers = &program->graph->layers;
    scope.variable = variable->prop.key;
    return sw_variable_start(variable, sw_data_get(placement->own, variable->prop.key),
                             &scope.scope);
}

void sw_placement_start_values(SwWorld *world, const SwPlacement *placement)
{
    SwInstance *instance = placement->instance;
    const SwProgram *program = instance->program;
    for (int i = 0; i < program->graph->variables.count; i++)
        instance->values[i] = start_value(world, placement, program, i);
    SwObjectScope scope;
    sw_object_scope(world, sw_world_object(world, placement->object), &scope);
    for (int i = 0; i < arrcount(program->references); i++) {
        const SwReference *reference = &program->references[i];
        sw_prop_read(&reference->input->port, reference->input->data, &scope.scope,
                     &instance->values[reference->slot], NULL);
    }
}

void sw_placement_carry_values(SwWorld *world, const SwPlacement *placement, const SwInstance *old)
{
    const SwGraph *graph = placement->instance->program->graph, *old_graph = old->program->graph;
    for (int i = 0; i < graph->variables.count; i++) {
        const SwProp *prop = &graph->variables.items[i].prop;
        int was = sw_variables_find(&old_graph->variables, prop->key);
        if (was < 0 || graph->variables.items[i].is_state) continue;
        const SwProp *old_prop = &old_graph->variables.items[was].prop;
        if (old_prop->type != prop->type || old_prop->of != prop->of) continue;
        SwValue old_start = start_value(world, placement, old->program, was);
        carry(prop, &placement->instance->values[i], &graph->layers, old->values[was], old_start,
              &old_graph->layers);
        sw_value_unref(prop->type, old_start);
    }
}

void sw_placement_follow_values(SwWorld *world, SwPlacement *placement)
{
    SwData *before = placement->own;
    placement->own = sw_data_ref(sw_world_object(world, placement->object)->variables);
    SwInstance *instance = placement->instance;
    for (int i = 0; instance && i < instance->program->graph->variables.count; i++) {
        const SwProp *prop = &instance->program->graph->variables.items[i].prop;
        if (sw_data_equal(sw_data_get(before, prop->key), sw_data_get(placement->own, prop->key)))
            continue;
        sw_value_unref(prop->type, instance->values[i]);
        instance->values[i] = start_value(world, placement, instance->program, i);
    }
    sw_data_unref(before);
}

static SwLiveVariable variable_of(SwInstance *instance, const char *name)
{
    const SwVariables *variables = instance ? &instance->program->graph->variables : NULL;
    int index = variables ? sw_variables_find(variables, name) : -1;
    if (index < 0) return (SwLiveVariable){0};
    return (SwLiveVariable){&variables->items[index].prop, &instance->values[index],
                            variables->items[index].is_state};
}

SwLiveVariable sw_behaviors_find_variable(SwWorld *world, SwObjectId id, const char *name)
{
    const SwObject *object = world->behaviors ? sw_world_object(world, id) : NULL;
    if (!object) return (SwLiveVariable){0};
    SwLiveVariable found = variable_of(sw_behaviors_instance(world, object), name);
    for (const SwObject *child = sw_object_first_child(world, object); child && !found.prop;
         child = sw_object_next_sibling(world, child))
        found = variable_of(sw_behaviors_instance(world, child), name);
    return found;
}

SwLiveVariable sw_behaviors_own_variable(const SwCall *call, const char *name)
{
    SwWorld *world = call->world;
    SwInstance *instance = sw_behaviors_instance(world, sw_world_object(world, call->behavior));
    if (!instance || sw_variables_find(&call->node->graph->variables, name) >= 0)
        return variable_of(instance, name);
    /* As its program knows them, which has a register for each whatever was edited since. */
    const SwVariables *shared = &instance->program->graph->project_variables;
    int index = sw_variables_find(shared, name);
    if (index < 0) return (SwLiveVariable){0};
    const SwProp *prop = &shared->items[index].prop;
    int slot = shared_slot_for(world->behaviors, prop);
    return (SwLiveVariable){prop, &world->behaviors->vm.shared[slot]};
}

SwLiveVariable sw_behaviors_project_variable(SwWorld *world, const char *name)
{
    const SwVariables *variables = &sw_project_settings(world->project)->variables;
    int index = sw_variables_find(variables, name);
    if (index < 0) return (SwLiveVariable){0};
    const SwProp *prop = &variables->items[index].prop;
    int slot = shared_slot_for(world->behaviors, prop);
    return (SwLiveVariable){prop, &world->behaviors->vm.shared[slot]};
}

SwType sw_world_variable(SwWorld *world, const char *name, SwValue *value)
{
    const SwSettings *settings = sw_project_settings(world->project);
    int index = sw_variables_find(&settings->variables, name);
    if (index < 0) return SW_TYPE_NONE;
    const SwVariable *variable = &settings->variables.items[index];
    const SwBehaviors *behaviors = world->behaviors;
    if (behaviors && behaviors->has_shared_values &&
        behaviors->slotted_settings == settings->source)
        *value =
            sw_value_ref(variable->prop.type, behaviors->vm.shared[behaviors->shared_slots[index]]);
    else
        *value = sw_variable_start(variable, NULL, &(SwScope){&settings->layers});
    return variable->prop.type;
}

SwData *sw_world_describe_variables(SwWorld *world, SwObjectId behavior)
{
    SwData *map = sw_data_map();
    SwBehaviors *behaviors = world->behaviors;
    if (!behaviors) return map;
    sw_behaviors_refresh(world);
    const SwInstance *instance = sw_behaviors_instance(world, sw_world_object(world, behavior));
    if (!instance && !sw_object_id_equal(behavior, SW_NO_OBJECT)) return map;
    const SwVariables *variables = instance ? &instance->program->graph->variables
                                            : &sw_project_settings(world->project)->variables;
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        SwValue value =
            instance ? instance->values[i] : behaviors->vm.shared[behaviors->shared_slots[i]];
        sw_data_put_new(&map, sw_text_new(prop->key), sw_world_describe(world, prop, value));
    }
    return map;
}
