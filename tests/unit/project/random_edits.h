/* Every kind of edit that the editor makes, aimed at random at a small project that has one of
 * everything. An edit may be refused or find nothing to do. */
#pragma once

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/action_edits.h"
#include "core/project/animation_edits.h"
#include "core/project/asset_edits.h"
#include "core/project/collapse.h"
#include "core/project/collider_edits.h"
#include "core/project/differences.h"
#include "core/project/function_edits.h"
#include "core/project/graph_clip.h"
#include "core/project/group_edits.h"
#include "core/project/layer_edits.h"
#include "core/project/message_edits.h"
#include "core/project/object_clip.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"
#include "core/project/prefab_edits.h"
#include "core/project/terrain_edits.h"
#include "core/project/texture_edits.h"
#include "core/project/tilemap_edits.h"
#include "core/project/variable_edits.h"
#include "tests/unit/fixture.h"

/* What one edit is aimed at. Texts are its own, since an edit may free what they came from. */
typedef struct {
    SwProject *project;
    SwRng *rng;
    SwDocument *file; /* A scene or a prefab. */
    SwText *object, *other;
    SwItem *item; /* Of `object`; NULL inside a placed prefab. */
    SwDocument *graph, *settings, *any_file;
    char picture[128], frame[64], node[64], other_node[64], variable[64], function[64];
    const char *name; /* One of a few, so that some are taken. */
} Aim;

static int below(const Aim *aim, int count) { return sw_rng_below(aim->rng, count); }

static const char *random_key(SwRng *rng, const SwData *map)
{
    return sw_data_count(map) ? sw_data_key_at(map, sw_rng_below(rng, map->count)) : "";
}

/* The name of one thing that a file declares, or "". */
static void declared(Aim *aim, const SwDocument *file, const char *group, char out[64])
{
    sw_str_copy(out, 64, random_key(aim->rng, file ? sw_data_get(file->data, group) : NULL));
}

static SwDocument *texture_of(Aim *aim)
{
    char *path = sw_format("%s.json", aim->picture);
    SwDocument *texture = sw_project_document(aim->project, path);
    free(path);
    return texture;
}

static SwItem *holder(Aim *aim)
{
    return sw_edit_placed_item(aim->project, aim->file, aim->object->chars);
}

static void add_object(Aim *aim)
{
    sw_edit_add_object(aim->project, holder(aim), below(aim, SW_OBJECT_KIND_COUNT), (SwVec2){0},
                       NULL);
}

static void place_asset(Aim *aim)
{
    sw_edit_place_asset(aim->project, holder(aim), aim->any_file->path, (SwVec2){1, 2}, NULL);
}

static void remove_object(Aim *aim)
{
    sw_edit_remove_placed(aim->project, aim->file, aim->object->chars);
}

static void set_key(Aim *aim)
{
    static const char *const keys[] = {"x", "rotation", "scale_x", "z"};
    sw_edit_set_placed(aim->project, aim->file, aim->object->chars, keys[below(aim, 4)],
                       sw_data_number(1 + below(aim, 3)), NULL);
}

static void set_variable_value(Aim *aim)
{
    sw_edit_set_placed_variable(aim->project, aim->file, aim->object->chars, aim->variable,
                                sw_data_number(below(aim, 9)), NULL);
}

/* Aimed at the file's first joint, wherever that stands. */
static void set_link(Aim *aim)
{
    SwWorld *world =
        sw_world_new(&(SwWorldDef){SW_MODE_STILL, aim->file->path}, aim->project, NULL);
    const SwObject *joint = sw_object_next(world, NULL, NULL);
    while (joint && joint->props.kind != SW_JOINT) joint = sw_object_next(world, joint, NULL);
    if (joint)
        sw_edit_set_placed(aim->project, aim->file, joint->reference->chars, "body_b",
                           below(aim, 4) ? sw_data_text(aim->other->chars) : sw_data_null(), NULL);
    sw_world_free(world);
}

static void set_shape(Aim *aim)
{
    if (aim->item && sw_item_kind(aim->project, aim->item) == SW_COLLIDER)
        sw_edit_set_shape(aim->project, aim->item, sw_data_text("polygon"), NULL);
}

static void reparent(Aim *aim)
{
    if (aim->item)
        sw_edit_reparent(aim->project, aim->item,
                         sw_edit_placed_item(aim->project, aim->file, aim->other->chars),
                         below(aim, 3), NULL);
}

static SwReferences both(Aim *aim)
{
    return sw_references_tops(aim->project, aim->file,
                              SW_KEYS(aim->object->chars, aim->other->chars), 2);
}

static void duplicate(Aim *aim)
{
    SwReferences tops = both(aim);
    sw_references_free(sw_edit_duplicate_objects(aim->project, aim->file, tops, NULL));
    sw_references_free(tops);
}

static void paste(Aim *aim)
{
    SwReferences tops = both(aim);
    SwData *clip = sw_object_clip_new(aim->project, aim->file, tops, (SwVec2){0}, below(aim, 2));
    SwDocument *to = aim->any_file->kind == SW_FILE_PREFAB ? aim->any_file : aim->file;
    sw_references_free(sw_edit_paste_objects(aim->project, to, sw_item_id(sw_document_holder(to)),
                                             clip, &(SwVec2){3, 4}, NULL));
    sw_data_unref(clip);
    sw_references_free(tops);
}

static void group(Aim *aim)
{
    SwReferences tops = both(aim);
    sw_edit_group(aim->project, aim->file, tops, (SwVec2){5, 6}, NULL);
    sw_references_free(tops);
}

static void ungroup(Aim *aim)
{
    SwReferences tops = sw_references_tops(aim->project, aim->file, SW_KEYS(aim->object->chars), 1);
    sw_references_free(sw_edit_ungroup(aim->project, aim->file, tops, NULL));
    sw_references_free(tops);
}

static void make_prefab(Aim *aim)
{
    SwItem *items[] = {aim->item, sw_document_find(aim->file, aim->other->chars)};
    if (aim->item) sw_edit_make_prefab(aim->project, items, items[1] ? 2 : 1, NULL, NULL);
}

static void unpack(Aim *aim)
{
    if (aim->item) sw_edit_unpack(aim->project, aim->item, NULL, NULL);
}

static void apply(Aim *aim)
{
    SwDifference *found = sw_differences_find(aim->project, aim->file, aim->object->chars);
    SwSource *sources = sw_sources_find(aim->project, aim->file, aim->object->chars);
    if (found && sw_difference_graph(aim->project, aim->file, found))
        sw_edit_apply_to_graph(aim->project, aim->file, found, NULL);
    else if (found)
        sw_edit_apply(aim->project, aim->file, found, arrcount(found),
                      &sources[below(aim, arrcount(sources))], NULL, NULL);
    sw_sources_free(sources);
    sw_differences_free(found);
}

static void revert(Aim *aim)
{
    SwDifference *found = sw_differences_find(aim->project, aim->file, aim->object->chars);
    sw_edit_revert(aim->project, aim->file, found, arrcount(found));
    sw_differences_free(found);
}

static void paint_cells(Aim *aim)
{
    char *tile = sw_format("%s#%s", aim->picture, aim->frame);
    SwCellEdit cells[] = {{below(aim, 9) - 4, below(aim, 9) - 4, tile, below(aim, 8)}, {0, 0}};
    SwDocument *scene = sw_document_find(aim->file, "map") ? aim->file : NULL;
    if (scene) sw_edit_cells(aim->project, scene, "map", cells, SW_COUNT(cells), NULL);
    free(tile);
}

static void edit_layers(Aim *aim)
{
    int count = sw_project_settings(aim->project)->layers.count, layer = below(aim, count);
    switch (below(aim, 4)) {
    case 0: sw_edit_add_layer(aim->project, aim->name, NULL); break;
    case 1: sw_edit_rename_layer(aim->project, layer, aim->name, NULL); break;
    case 2: sw_edit_move_layer(aim->project, layer, below(aim, count), NULL); break;
    default:
        if (count > 1) sw_edit_remove_layer(aim->project, layer, (layer + 1) % count, NULL);
    }
}

static void edit_actions(Aim *aim)
{
    char action[64];
    declared(aim, aim->settings, "actions", action);
    switch (below(aim, *action ? 4 : 1)) {
    case 0: sw_edit_add_action(aim->project, aim->name, NULL); break;
    case 1: sw_edit_rename_action(aim->project, action, aim->name, NULL); break;
    case 2: sw_edit_bind_action(aim->project, action, "key:q", below(aim, 2), NULL); break;
    default: sw_edit_remove_action(aim->project, action, NULL);
    }
}

static void edit_messages(Aim *aim)
{
    char message[64];
    declared(aim, aim->settings, "messages", message);
    switch (below(aim, *message ? 4 : 1)) {
    case 0: sw_edit_add_message(aim->project, aim->name, NULL); break;
    case 1: sw_edit_rename_message(aim->project, message, aim->name, NULL); break;
    case 2: sw_edit_add_field(aim->project, message, aim->name, SW_TYPE_NUMBER, NULL); break;
    default: sw_edit_remove_message(aim->project, message, NULL);
    }
}

static void edit_variables(Aim *aim)
{
    SwProject *project = aim->project;
    const char *name = aim->variable;
    switch (below(aim, *name ? 5 : 1)) {
    case 0: sw_edit_add_variable(project, aim->graph, aim->name, SW_TYPE_NUMBER, NULL); break;
    case 1: sw_edit_rename_variable(project, aim->graph, name, aim->name, NULL); break;
    case 2: sw_edit_retype_variable(project, aim->graph, name, SW_TYPE_LIST, SW_TYPE_TEXT); break;
    case 3: sw_edit_move_variable(project, aim->graph, name, 0); break;
    default: sw_edit_remove_variable(project, aim->graph, name);
    }
}

static void edit_nodes(Aim *aim)
{
    SwProject *project = aim->project;
    const char *node = aim->node;
    const SwNodeDef *log = sw_catalog_find(sw_catalog(), "log");
    switch (below(aim, *node ? 5 : 1)) {
    case 0: free(sw_edit_add_node(project, aim->graph, "", log, (SwVec2){8, 8}, NULL)); break;
    case 1: sw_edit_place_nodes(project, aim->graph, &(SwNodePlace){node, {40, 80}}, 1); break;
    case 2: sw_edit_set_formula(project, aim->graph, node, "value", "1 + 2", NULL); break;
    case 3:
        sw_edit_connect(project, aim->graph, (SwWire){node, "then", aim->other_node}, NULL);
        break;
    default: sw_edit_remove_nodes(project, aim->graph, &node, 1);
    }
}

static void paste_nodes(Aim *aim)
{
    if (!*aim->node) return;
    SwData *clip =
        sw_clip_new(aim->project, aim->graph, &(SwClipDef){&(SwNodePlace){aim->node}, 1});
    sw_data_unref(sw_edit_paste(aim->project, aim->graph, "", clip, (SwVec2){16, 16}, NULL));
    sw_data_unref(clip);
}

static void edit_functions(Aim *aim)
{
    SwProject *project = aim->project;
    const char *node = aim->node, *function = aim->function;
    SwFunctionPort port = {aim->graph, function, SW_SIDE_INPUTS, aim->name};
    switch (below(aim, *function ? 5 : 2)) {
    case 0: sw_edit_add_function(project, aim->graph, aim->name, NULL); break;
    case 1:
        if (*node) free(sw_edit_collapse(project, aim->graph, &node, 1, aim->name, NULL));
        break;
    case 2: sw_edit_rename_function(project, aim->graph, function, aim->name, NULL); break;
    case 3: sw_edit_add_function_port(project, port, SW_TYPE_NUMBER, NULL); break;
    default: sw_edit_remove_function(project, aim->graph, function);
    }
}

static void edit_frames(Aim *aim)
{
    SwProject *project = aim->project;
    const char *picture = aim->picture, *const *frames = SW_KEYS(aim->frame);
    switch (below(aim, *aim->frame ? 6 : 2)) {
    case 0: sw_texture_cut_grid(project, picture, (SwGridCut){4, 4 << below(aim, 2)}, NULL); break;
    case 1: free(sw_texture_add_frame(project, picture, (SwBounds){{1, 1}, {3, 3}}, NULL)); break;
    case 2: sw_texture_set(project, picture, frames, "solid", sw_data_bool(true), NULL); break;
    case 3:
        sw_texture_set(project, picture, frames, "outlines",
                       fixture_data("[[[0, 0], [2, 0], [0, 2]]]"), NULL);
        break;
    case 4: sw_edit_rename_frame(project, picture, aim->frame, aim->name, NULL); break;
    default: sw_texture_remove_frames(project, picture, frames, NULL);
    }
}

static void edit_animations(Aim *aim)
{
    char name[64];
    declared(aim, texture_of(aim), "animations", name);
    switch (below(aim, *name ? 3 : 1)) {
    case 0: free(sw_animation_add(aim->project, aim->picture, SW_KEYS(aim->frame), NULL)); break;
    case 1: sw_animation_rename(aim->project, aim->picture, name, aim->name, NULL); break;
    default: sw_animation_remove(aim->project, aim->picture, name, NULL);
    }
}

static void edit_terrains(Aim *aim)
{
    char name[64];
    declared(aim, texture_of(aim), "terrains", name);
    switch (below(aim, *name ? 3 : 1)) {
    case 0: free(sw_terrain_add(aim->project, aim->picture, NULL)); break;
    case 1: sw_terrain_rename(aim->project, aim->picture, name, aim->name, NULL); break;
    default: sw_terrain_remove(aim->project, aim->picture, name, NULL);
    }
}

static bool is_asset(const SwDocument *file)
{
    return file->kind != SW_FILE_SETTINGS && file->kind != SW_FILE_TEXTURE;
}

static void move_file(Aim *aim)
{
    if (!is_asset(aim->any_file)) return;
    char *from = sw_strdup(aim->any_file->path);
    char *to = below(aim, 2) ? sw_asset_path_named(from, aim->name, NULL)
                             : sw_asset_path_in(from, below(aim, 2) ? "old/" : "");
    sw_edit_move_asset(aim->project, from, to, NULL);
    free(to);
    free(from);
}

static void duplicate_file(Aim *aim)
{
    if (is_asset(aim->any_file)) sw_edit_duplicate_asset(aim->project, aim->any_file->path, NULL);
}

static void delete_file(Aim *aim)
{
    if (sw_document_asset(aim->any_file))
        sw_edit_delete_asset(aim->project, aim->any_file->path, NULL);
}

typedef struct {
    const char *name;
    void (*run)(Aim *aim);
} RandomEdit;

#define EDIT(function)                                                                             \
    {                                                                                              \
#function, function                                                                        \
    }

static const RandomEdit RANDOM_EDITS[] = {
    EDIT(add_object),         EDIT(place_asset),     EDIT(remove_object), EDIT(set_key),
    EDIT(set_variable_value), EDIT(set_link),        EDIT(set_shape),     EDIT(reparent),
    EDIT(duplicate),          EDIT(paste),           EDIT(group),         EDIT(ungroup),
    EDIT(make_prefab),        EDIT(unpack),          EDIT(apply),         EDIT(revert),
    EDIT(paint_cells),        EDIT(edit_layers),     EDIT(edit_actions),  EDIT(edit_messages),
    EDIT(edit_variables),     EDIT(edit_nodes),      EDIT(paste_nodes),   EDIT(edit_functions),
    EDIT(edit_frames),        EDIT(edit_animations), EDIT(edit_terrains), EDIT(move_file),
    EDIT(duplicate_file),     EDIT(delete_file),
};
