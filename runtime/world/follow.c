/* Edits flow from the project into a world. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "runtime/hud/hud.h"
#include "runtime/world/cameras.h"
#include "runtime/world/spawn.h"

static void remove_object(SwWorld *world, const char *reference)
{
    SwObject *object = sw_world_find_reference(world, reference);
    if (object) sw_object_destroy(world, object);
}

/* What the run has destroyed stays away. */
static void remake_object(SwWorld *world, const char *reference)
{
    if (!sw_world_find_reference(world, reference)) return;
    remove_object(world, reference);
    sw_world_instantiate(world, reference);
}

/* Whether the object's value for a row comes from `source`, or would if that gave one. */
static bool takes_key_from(const SwItemChain *layers, const SwItem *source, const SwProp *prop)
{
    for (int level = 0; level < layers->count; level++) {
        if (layers->items[level] == source) return true;
        bool merges = prop->type == SW_TYPE_VARIABLES;
        if (!merges && sw_data_get(layers->items[level]->keys, prop->key)) return false;
        if (level == layers->own && prop->flags & SW_PROP_NOT_INHERITED) return false;
    }
    return false;
}

static void take_row(SwWorld *world, SwObject *object, const SwItem *source, const SwProp *prop)
{
    SwPlaced placed;
    if (!sw_object_placed(world, object, &placed)) return;
    if (takes_key_from(&placed.layers, source, prop)) {
        SwProps stored;
        sw_chain_resolve(world->project, &placed.layers, &stored);
        sw_data_unref(object->variables);
        object->variables = sw_chain_variables(&placed.layers);
        if (prop->flags & SW_PROP_CELLS)
            sw_tilemaps_follow(world, object, &stored.tilemap);
        else if (prop->type == SW_TYPE_OBJECT)
            sw_links_follow(world, object, prop);
        else
            sw_object_set(world, object, prop,
                          sw_value_ref(prop->type, sw_prop_get(prop, &stored)));
        sw_props_clear(&stored);
    }
    sw_placed_clear(&placed);
}

static void follow_key(SwWorld *world, const SwChange *change)
{
    SwObjectKind kind = sw_item_kind(world->project, change->item);
    const SwProp *prop = sw_props_find(kind, change->key);
    if (!prop) return;
    if (change->document == world->scene) {
        SwText *reference = sw_item_reference(change->item);
        SwObject *object = sw_world_find_reference(world, sw_text_chars(reference));
        if (object) take_row(world, object, change->item, prop);
        sw_text_unref(reference);
        return;
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (object->props.kind == kind) take_row(world, object, change->item, prop);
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

/* The scene's own object that places this one, or the top of what was spawned with it. */
static const SwObject *whole_of(SwWorld *world, const SwObject *object)
{
    if (object->reference) {
        char *id = sw_strndup(object->reference->chars, strcspn(object->reference->chars, "/"));
        const SwObject *placement = sw_world_find_reference(world, id);
        free(id);
        return placement;
    }
    while (world->slots[object->parent].origin.copy == object->origin.copy)
        object = sw_object_parent(world, object);
    return object;
}

/* Makes each placed or spawned object anew that has some of `file` in it. */
static void follow_asset(SwWorld *world, const SwDocument *file)
{
    SwObjectId *stale = NULL;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        const SwObject *whole = places_file(world, object, file) ? whole_of(world, object) : NULL;
        if (whole) arrput(stale, whole->id);
    }
    for (int i = 0; i < arrcount(stale); i++) {
        SwObject *object = sw_world_object(world, stale[i]);
        if (object && object->reference)
            remake_object(world, sw_item_id(object->item));
        else if (object && object->origin.document->kind != SW_FILE_SCENE)
            sw_object_respawn(world, stale[i]);
    }
    arrfree(stale);
}

/* An object that the run moved out from under what an edit takes away must go too. */
static void drop_orphans(SwWorld *world)
{
    SwObjectId *orphans = NULL;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        if (sw_object_is_made(object)) continue;
        SwPlaced placed;
        bool is_found = sw_object_placed(world, object, &placed);
        if (!is_found || placed.item != object->item ||
            sw_chain_kind(&placed.layers) != object->props.kind)
            arrput(orphans, object->id);
        if (is_found) sw_placed_clear(&placed);
    }
    for (int i = 0; i < arrcount(orphans); i++) {
        SwObject *object = sw_world_object(world, orphans[i]);
        if (object) sw_object_destroy(world, object);
    }
    arrfree(orphans);
}

static bool is_in_file(const SwText *asset, const char *path)
{
    const char *name = sw_text_chars(asset);
    return sw_str_starts_with(name, path) && (!name[strlen(path)] || name[strlen(path)] == '#');
}

static bool names_file(const SwObject *object, const char *path)
{
    SwPropTable table = sw_object_type(object->props.kind)->own;
    for (int i = 0; i < table.count; i++) {
        const SwProp *prop = &table.rows[i];
        SwValue value = sw_prop_get(prop, &object->props);
        if (prop->type == SW_TYPE_ASSET && is_in_file(value.text, path)) return true;
        for (int k = 0; prop->of == SW_TYPE_ASSET && k < sw_list_count(value.list); k++)
            if (is_in_file(value.list->items[k].text, path)) return true;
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
    SwPlaced placed;
    if (!sw_object_placed(world, object, &placed)) return;
    SwProps stored;
    sw_chain_resolve(world->project, &placed.layers, &stored);
    sw_placed_clear(&placed);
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
    if (world->mode == SW_MODE_PLAY && section_changed(change, "debug_view"))
        world->shows_debug_view = settings->debug_view;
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

/* An override may be what brings its object into the tree, as well as what takes it out. */
static void follow_override(SwWorld *world, const SwChange *change)
{
    const SwItem *override = change->item;
    const SwItem *placement = override->parent ? override->parent : change->old_parent;
    char *reference = sw_format("%s/%s", sw_item_id(placement), override->target->chars);
    remove_object(world, reference);
    SwPlaced placed;
    if (!world->lacks_prefabs && sw_placed_find(world->project, world->scene, reference, &placed)) {
        if (sw_str_equal(placed.reference->chars, reference))
            sw_world_instantiate(world, reference);
        sw_placed_clear(&placed);
    }
    free(reference);
}

/* An item may have had no object because it lay under a removed one or in a stray override. */
static void bring_out_of_hiding(SwWorld *world, const SwChange *change)
{
    SwPlaced old_parent;
    bool is_found = sw_item_placed(world->project, change->old_parent, &old_parent);
    bool was_hidden = !is_found || !sw_placed_is_present(world->project, &old_parent);
    sw_placed_clear(&old_parent);
    if (was_hidden) sw_world_instantiate(world, sw_item_id(change->item));
}

static void follow_scene(SwWorld *world, const SwChange *change)
{
    if (!change->item) {
        sw_world_destroy_all(world);
        sw_world_instantiate_scene(world);
        return;
    }
    const char *id = sw_item_id(change->item);
    if (change->item->target)
        follow_override(world, change);
    else if (change->kind == SW_CHANGE_REMOVED)
        remove_object(world, id);
    else if (change->kind == SW_CHANGE_INSERTED)
        sw_world_instantiate(world, id);
    else if (change->kind == SW_CHANGE_MOVED && !sw_world_find_reference(world, id))
        bring_out_of_hiding(world, change);
    else
        remake_object(world, id);
}

/* The edit that mends a circle may be far from the placements that went without their prefabs. */
static void bring_prefabs_back(SwWorld *world)
{
    const SwItem *root = world->scene ? world->scene->root : NULL;
    if (!root || !sw_document_check_extent(world->project, world->scene, NULL)) return;
    world->lacks_prefabs = false;
    for (SwItem *item = sw_item_next(root, root); item; item = sw_item_next(item, root))
        if (sw_data_get(item->keys, "asset")) remake_object(world, sw_item_id(item));
}

/* No object is made anew. A placement's "variables" are kept as the file has them, so they alone
 * are read again. */
static void follow_renaming(SwWorld *world, const SwChange *change)
{
    if (change->begins_renaming) sw_world_rename_asset(world, change->renaming);
    if (sw_str_equal(change->key, "variables")) follow_key(world, change);
}

/* Persistent objects outlast their scene. */
static bool has_any_from(SwWorld *world, const SwDocument *scene)
{
    if (!world->has_reparented) return false;
    const SwObject *object = sw_object_next(world, NULL, NULL);
    while (object && object->origin.document != scene) object = sw_object_next(world, object, NULL);
    return object != NULL;
}

static void follow_change(SwWorld *world, const SwChange *change)
{
    const SwDocument *file = change->document;
    if (change->kind == SW_CHANGE_HISTORY) return;
    if (change->renaming) {
        follow_renaming(world, change);
        return;
    }
    if (file->kind == SW_FILE_SCENE && file != world->scene && !has_any_from(world, file)) return;
    /* Every override that an edit makes begins and ends empty, and remakes nothing. */
    if (change->kind != SW_CHANGE_KEY && change->item && sw_override_is_empty(change->item)) return;
    bool sets_a_row = change->kind == SW_CHANGE_KEY &&
                      sw_str_index(SW_KEYS("type", "asset", "removed"), change->key) < 0;
    if (change->kind == SW_CHANGE_FILE) sw_tilemaps_drop_parsed(world);
    if (sets_a_row)
        follow_key(world, change);
    else if (file == world->scene)
        follow_scene(world, change);
    else if (file->kind == SW_FILE_SCENE)
        drop_orphans(world);
    else if (sw_file_kind_holds_objects(file->kind))
        follow_asset(world, file);
    else if (file->kind == SW_FILE_SETTINGS)
        follow_settings(world, change);
    else
        follow_used_file(world, file);
    if (sets_a_row) return;
    if (world->has_reparented && sw_file_kind_holds_objects(file->kind)) drop_orphans(world);
    if (world->lacks_prefabs) bring_prefabs_back(world);
    sw_links_mend(world);
}

static void follow(SwWorld *world, const SwChange *change)
{
    follow_change(world, change);
    if (world->mode == SW_MODE_STILL) sw_cameras_begin(world);
}

void sw_world_follow(SwWorld *world, const SwChange *change)
{
    follow(world, change);
    sw_hud_refresh(world);
}
