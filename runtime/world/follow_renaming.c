/* A run holds names of assets that no file does: those that it has set, and what it has spawned. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "runtime/world/world_private.h"

/* False when it stays as it is. Else `renamed` is the caller's. */
static bool rename_value(const SwRenaming *renaming, SwType type, SwValue value, SwValue *renamed)
{
    if (type == SW_TYPE_ASSET) {
        char *name = sw_renaming_apply(renaming, sw_text_chars(value.text));
        if (name) renamed->text = sw_text_new(name);
        bool differs = name != NULL;
        free(name);
        return differs;
    }
    if (type != SW_TYPE_LIST || !value.list || value.list->of != SW_TYPE_ASSET) return false;
    bool differs = false;
    renamed->list = NULL;
    for (int i = 0; i < value.list->count; i++) {
        SwValue item;
        if (rename_value(renaming, SW_TYPE_ASSET, value.list->items[i], &item))
            differs = true;
        else
            item = sw_value_ref(SW_TYPE_ASSET, value.list->items[i]);
        sw_list_append(&renamed->list, SW_TYPE_ASSET, item);
    }
    if (!differs) sw_list_unref(renamed->list);
    return differs;
}

static void rename_in_place(const SwRenaming *renaming, SwType type, SwValue *value)
{
    SwValue renamed;
    if (!rename_value(renaming, type, *value, &renamed)) return;
    sw_value_unref(type, *value);
    *value = renamed;
}

static void rename_in_object(SwWorld *world, SwObject *object, const SwRenaming *renaming)
{
    SwPropTable table = sw_object_type(object->props.kind)->own;
    for (const SwProp *prop = table.rows; prop < table.rows + table.count; prop++) {
        SwValue renamed;
        if (rename_value(renaming, prop->type, sw_prop_get(prop, &object->props), &renamed))
            sw_object_set(world, object, prop, renamed);
    }
}

/* Each keeps its place, so that its behaviors are carried over and do not start again. */
static void rename_scripts(SwBehaviors *behaviors, const SwRenaming *renaming)
{
    SwScript *old = behaviors->scripts;
    behaviors->scripts = NULL;
    for (int i = 0; i < shlen(old); i++) {
        char *path = sw_renaming_apply(renaming, old[i].key);
        bool is_free = path && shgeti(old, path) < 0;
        SwScript script = old[i];
        if (is_free) script.key = path;
        shputs(behaviors->scripts, script);
        if (!is_free) free(path);
    }
    for (int i = 0; i < shlen(old); i++)
        if (old[i].key != behaviors->scripts[i].key) free(old[i].key);
    shfree(old);
}

static void rename_in_variables(SwBehaviors *behaviors, const SwRenaming *renaming)
{
    for (int i = SW_SHARED_FIRST_VARIABLE; i < arrcount(behaviors->shared); i++)
        rename_in_place(renaming, behaviors->shared[i].type, &behaviors->vm.shared[i]);
    for (int i = 0; i < arrcount(behaviors->placements); i++) {
        SwInstance *instance = behaviors->placements[i].instance;
        const SwVariables *variables = instance ? &instance->program->graph->variables : NULL;
        for (int k = 0; variables && k < variables->count; k++)
            rename_in_place(renaming, variables->items[k].prop.type, &instance->values[k]);
    }
}

void sw_world_rename_asset(SwWorld *world, const SwRenaming *renaming)
{
    if (world->behaviors) {
        rename_scripts(world->behaviors, renaming);
        rename_in_variables(world->behaviors, renaming);
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        rename_in_object(world, object, renaming);
}
