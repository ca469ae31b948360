/* Edits flow from the project into a world, and what an editor run did flows back. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "core/project/resolve.h"
#include "runtime/world/behaviors.h"

static SwObject *object_of(SwWorld *world, const SwItem *item)
{
    return sw_world_find_reference(world, sw_item_id(item));
}

/* Nothing is made under an object that the run has destroyed. */
static void add_item(SwWorld *world, SwItem *item)
{
    SwObject *parent = object_of(world, item->parent);
    if (!parent && !sw_item_is_root(item->parent)) return;
    SwObject *object = sw_world_instantiate(world, item, parent), *next = NULL;
    for (int i = item->index + 1; !next && i < sw_item_child_count(item->parent); i++)
        next = object_of(world, item->parent->children[i]);
    if (next && next->parent == object->parent) sw_object_put_before(world, object, next);
    sw_behaviors_reorder(world);
}

static void remove_item(SwWorld *world, const SwItem *item)
{
    SwObject *object = object_of(world, item);
    if (object) sw_object_destroy(world, object);
}

static void remake_item(SwWorld *world, SwItem *item)
{
    if (!object_of(world, item)) return;
    remove_item(world, item);
    add_item(world, item);
}

static void take_row(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwProps stored;
    sw_item_resolve(world->project, object->item, &stored);
    sw_object_set(world, object, prop, sw_value_ref(prop->type, sw_prop_get(prop, &stored)));
    sw_props_clear(&stored);
}

static bool takes_key_from(SwWorld *world, const SwObject *object, const SwItem *source,
                           const SwProp *prop)
{
    SwItemChain chain = sw_item_chain(world->project, object->item);
    for (int level = 0; level < chain.count; level++) {
        if (chain.items[level] == source) return true;
        bool merges = prop->type == SW_TYPE_VARIABLES;
        if (!merges && sw_data_get(chain.items[level]->keys, prop->key)) return false;
        if (prop->flags & SW_PROP_NOT_INHERITED) return false;
    }
    return false;
}

static void follow_key(SwWorld *world, const SwChange *change)
{
    const SwProp *prop = sw_props_find(sw_item_kind(world->project, change->item), change->key);
    if (!prop) return;
    if (change->document == world->scene) {
        SwObject *object = object_of(world, change->item);
        if (object) take_row(world, object, prop);
        return;
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (takes_key_from(world, object, change->item, prop)) take_row(world, object, prop);
}

static bool places_file(SwWorld *world, const SwObject *object, const SwDocument *file)
{
    SwItemChain chain = sw_item_chain(world->project, object->item);
    for (int level = 0; level < chain.count; level++) {
        const SwData *asset = sw_data_get(chain.items[level]->keys, "asset");
        if (sw_str_equal(sw_data_as_text(asset, NULL), file->path)) return true;
    }
    return object->item->document == file;
}

/* Makes each of the scene's objects anew that has some of `file` in it. */
static void follow_asset(SwWorld *world, const SwDocument *file)
{
    SwObjectId *stale = NULL;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        if (!places_file(world, object, file)) continue;
        const SwObject *placement = object;
        while (placement->reference && placement->item->document != world->scene)
            placement = sw_object_parent(world, placement);
        arrput(stale, placement->id);
    }
    for (int i = 0; i < arrcount(stale); i++) {
        SwObject *object = sw_world_object(world, stale[i]);
        if (object && object->reference)
            remake_item(world, object->item);
        else if (object)
            sw_object_destroy(world, object);
    }
    arrfree(stale);
}

static bool names_file(const SwObject *object, const char *path)
{
    SwPropTable table = sw_object_type(object->props.kind)->own;
    for (int i = 0; i < table.count; i++) {
        if (table.rows[i].type != SW_TYPE_ASSET) continue;
        const char *asset = sw_text_chars(sw_prop_get(&table.rows[i], &object->props).text);
        if (!sw_str_starts_with(asset, path)) continue;
        if (!asset[strlen(path)] || asset[strlen(path)] == '#') return true;
    }
    return false;
}

static void follow_used_file(SwWorld *world, const SwDocument *file)
{
    /* Objects name a picture, never the file of frames beside it. */
    size_t suffix = file->kind == SW_FILE_TEXTURE ? strlen(sw_file_kind_suffix(file->kind)) : 0;
    char *path = sw_strndup(file->path, strlen(file->path) - suffix);
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (names_file(object, path)) sw_object_tell_changed(world, object, NULL);
    free(path);
}

static bool section_changed(const SwChange *change, const char *key)
{
    return change->kind == SW_CHANGE_FILE ||
           sw_data_get(change->old_data, key) != sw_data_get(change->document->data, key);
}

/* How many layers there were, if they all kept their names and places; else 0. */
static int count_undisturbed_layers(const SwChange *change, const SwLayers *layers)
{
    if (change->kind == SW_CHANGE_FILE) return 0;
    SwSettings old = {0};
    sw_settings_read(&old, change->old_data, NULL);
    int count = old.layers.count <= layers->count ? old.layers.count : 0;
    for (int i = 0; i < count; i++)
        if (!sw_str_equal(old.layers.names[i], layers->names[i])) count = 0;
    sw_settings_clear(&old);
    return count;
}

/* What a run made of the row outlasts a new layer, unless the file was waiting for that name. */
static void follow_layers(SwWorld *world, SwObject *object, const SwProp *prop, int undisturbed)
{
    SwProps stored;
    sw_item_resolve(world->project, object->item, &stored);
    SwValue value = sw_prop_get(prop, &stored);
    uint64_t named = prop->type == SW_TYPE_LAYER ? sw_layer_bit(value.index) : value.layers;
    bool names_a_new_one = undisturbed < SW_MAX_LAYERS && named >> undisturbed;
    if (!undisturbed || (names_a_new_one && named != SW_ALL_LAYERS))
        sw_object_set(world, object, prop, value);
    sw_props_clear(&stored);
}

static void follow_settings(SwWorld *world, const SwChange *change)
{
    const SwSettings *settings = sw_project_settings(world->project);
    if (section_changed(change, "actions")) sw_input_reset(&world->input, settings);
    bool layers_changed = section_changed(change, "layers");
    int undisturbed = layers_changed ? count_undisturbed_layers(change, &settings->layers) : 0;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        SwPropTable table = sw_object_type(object->props.kind)->own;
        for (int i = 0; layers_changed && i < table.count; i++)
            if (table.rows[i].type == SW_TYPE_LAYER || table.rows[i].type == SW_TYPE_LAYERS)
                follow_layers(world, object, &table.rows[i], undisturbed);
        sw_object_tell_changed(world, object, NULL);
    }
}

static void follow_scene(SwWorld *world, const SwChange *change)
{
    switch (change->kind) {
    case SW_CHANGE_INSERTED: add_item(world, change->item); break;
    case SW_CHANGE_REMOVED: remove_item(world, change->item); break;
    case SW_CHANGE_KEY:
    case SW_CHANGE_MOVED: remake_item(world, change->item); break;
    default: sw_world_destroy_all(world); sw_world_instantiate_scene(world);
    }
}

/* The edit that mends a circle may be far from the placements that went without their prefabs. */
static void bring_prefabs_back(SwWorld *world)
{
    const SwItem *root = world->scene ? world->scene->root : NULL;
    if (!root || !sw_document_check_extent(world->project, world->scene, NULL)) return;
    world->lacks_prefabs = false;
    for (SwItem *item = sw_item_next(root, root); item; item = sw_item_next(item, root))
        if (sw_data_get(item->keys, "asset")) remake_item(world, item);
}

void sw_world_follow(SwWorld *world, const SwChange *change)
{
    const SwDocument *file = change->document;
    if (change->kind == SW_CHANGE_HISTORY) return;
    if (file->kind == SW_FILE_SCENE && file != world->scene) return;
    bool sets_a_row = change->kind == SW_CHANGE_KEY && !sw_str_equal(change->key, "type") &&
                      !sw_str_equal(change->key, "asset");
    if (sets_a_row)
        follow_key(world, change);
    else if (file == world->scene)
        follow_scene(world, change);
    else if (sw_file_kind_holds_objects(file->kind))
        follow_asset(world, file);
    else if (file->kind == SW_FILE_SETTINGS)
        follow_settings(world, change);
    else
        follow_used_file(world, file);
    if (world->lacks_prefabs && !sets_a_row) bring_prefabs_back(world);
}

static void keep_rows(SwWorld *world, const SwObject *object)
{
    const SwLayers *layers = &sw_project_settings(world->project)->layers;
    SwProps stored;
    sw_item_resolve(world->project, object->item, &stored);
    for (int i = 0; i < sw_props_count(stored.kind); i++) {
        const SwProp *prop = sw_props_row(stored.kind, i);
        SwValue now = sw_prop_get(prop, &object->props);
        if (!sw_value_equal(prop->type, now, sw_prop_get(prop, &stored)))
            sw_edit_set(world->project, object->item, prop->key, sw_prop_write(prop, now, layers),
                        NULL);
    }
    sw_props_clear(&stored);
}

static void keep_changes_under(SwWorld *world, const SwItem *parent)
{
    for (int i = sw_item_child_count(parent) - 1; i >= 0; i--) {
        SwItem *item = parent->children[i];
        SwObject *object = object_of(world, item);
        if (!object) {
            sw_edit_remove(world->project, item);
            continue;
        }
        keep_rows(world, object);
        sw_behaviors_keep_changes(world, object);
        keep_changes_under(world, item);
    }
}

void sw_world_keep_changes(SwWorld *world)
{
    sw_behaviors_refresh(world);
    if (world->scene && world->scene->root) keep_changes_under(world, world->scene->root);
}
