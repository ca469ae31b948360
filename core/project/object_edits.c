#include "core/project/object_edits.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/base/rounding.h"
#include "core/base/wording.h"
#include "core/project/check.h"
#include "core/project/collider_edits.h"
#include "core/project/import_edits.h"
#include "core/project/object_clip.h"
#include "core/project/sheet_face.h"
#include "core/project/texture.h"
#include "core/properties/keep_place.h"

/* Ends the step when there is a result, and takes it back when there is none. */
static void *conclude(SwProject *project, void *result)
{
    if (result)
        sw_edit_end(project);
    else
        sw_edit_cancel(project);
    return result;
}

bool sw_kind_holds_objects(SwObjectKind kind)
{
    return sw_props_find(kind, "visible")->applies(&(SwProps){.kind = kind});
}

void sw_edit_begin_on(SwProject *project, const char *step, int count, const char *only)
{
    /* Translators: takes the place of an object's name in an undo step, "Move 3 objects". */
    char *several = sw_format(sw_counted_words("%d object", "%d objects", count), count);
    sw_edit_begin(project, step, count == 1 ? only : several);
    free(several);
}

void sw_edit_begin_for(SwProject *project, SwDocument *document, const char *step,
                       SwReferences objects)
{
    int count = arrcount(objects);
    sw_edit_begin_on(project, step, count,
                     count == 1 ? sw_reference_name(project, document, objects[0]->chars) : NULL);
}

/* "Crate" if that is free, else "Crate 2" and so on, also when `wanted` has a number already. */
static char *free_name(SwProject *project, const SwItem *parent, const SwItem *ignored,
                       const char *wanted)
{
    struct {
        const char *key;
        bool value;
    } *taken = NULL;
    SwPlaced placed;
    if (sw_item_placed(project, parent, &placed)) {
        for (SwPlacedChildren each = {&placed}; sw_placed_next_child(project, &each);)
            if (each.child.item != ignored) shput(taken, sw_chain_name(&each.child.layers), true);
        sw_placed_clear(&placed);
    }
    const char *space = strrchr(wanted, ' ');
    bool is_numbered = space && space[1] && !space[1 + strspn(space + 1, "0123456789")];
    int stem = (int)(is_numbered ? (size_t)(space - wanted) : strlen(wanted));
    char *name = sw_strdup(wanted);
    for (int number = 2; shgeti(taken, name) >= 0; number++) {
        free(name);
        name = sw_format("%.*s %d", stem, wanted, number);
    }
    shfree(taken);
    return name;
}

/* "art/old_crate.png" gives "Old crate". */
static char *name_after_file(const char *asset)
{
    char *name = sw_path_stem(asset);
    for (char *at = name; *at; at++)
        if (strchr("_-#", *at)) *at = ' ';
    if (name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

char *sw_file_name_for(const char *name)
{
    char *file = sw_strdup(name);
    for (char *at = file; *at; at++) {
        if (*at >= 'A' && *at <= 'Z') *at += 'a' - 'A';
        if (*at == ' ') *at = '_';
    }
    return file;
}

static void set_number(SwProject *project, SwItem *item, const char *key, double number)
{
    sw_edit_set(project, item, key, sw_data_number(number), NULL);
}

static SwItem *insert_named(SwProject *project, SwItem *parent, SwData *object, const char *wanted,
                            SwVec2 position, SwError *err)
{
    char *name = free_name(project, parent, NULL, wanted);
    sw_data_put(&object, "name", sw_data_text(name));
    free(name);
    if (position.x != 0) sw_data_put(&object, "x", sw_data_number(position.x));
    if (position.y != 0) sw_data_put(&object, "y", sw_data_number(position.y));
    SwItem *item = sw_edit_insert(project, parent, -1, object, err);
    /* Drops a name that its asset gives it anyway. */
    if (item)
        sw_edit_set(project, item, "name", sw_data_ref(sw_data_get(item->keys, "name")), NULL);
    return item;
}

static SwData *object_of_type(SwObjectKind kind)
{
    SwData *object = NULL;
    sw_data_put(&object, "type", sw_data_text(sw_object_type(kind)->key));
    return object;
}

bool sw_asset_can_be_placed(const char *asset)
{
    char *path = sw_asset_split(asset, NULL);
    SwFileKind kind = sw_file_kind(path);
    free(path);
    return kind == SW_FILE_PICTURE || kind == SW_FILE_GRAPH || kind == SW_FILE_COLLIDER ||
           kind == SW_FILE_PREFAB || kind == SW_FILE_SOUND || kind == SW_FILE_FONT;
}

static SwData *sprite_for_sheet(const char *asset, SwSheetFace face)
{
    SwData *object = object_of_type(SW_SPRITE);
    char *picture = sw_format("%s#%s", asset, face.frame->name);
    sw_data_put(&object, "picture", sw_data_text(picture));
    free(picture);
    if (face.animation) sw_data_put(&object, "animation", sw_data_text(face.animation->name));
    return object;
}

static SwData *object_for_asset(SwProject *project, SwFileKind kind, const char *asset)
{
    SwSheetFace face = sw_sheet_face(project, asset);
    if (face.frame) return sprite_for_sheet(asset, face);
    SwData *object = NULL;
    const char *key = "asset";
    if (kind == SW_FILE_PICTURE || kind == SW_FILE_GRAPH) {
        object = object_of_type(kind == SW_FILE_PICTURE ? SW_SPRITE : SW_BEHAVIOR);
        key = kind == SW_FILE_PICTURE ? "picture" : "graph";
    } else if (kind == SW_FILE_SOUND) {
        object = object_of_type(SW_SOUND);
        key = "file";
    } else if (kind == SW_FILE_FONT) {
        object = object_of_type(SW_TEXT);
        key = "font";
    }
    sw_data_put(&object, key, sw_data_text(asset));
    return object;
}

SwItem *sw_edit_place_asset(SwProject *project, SwItem *parent, const char *asset, SwVec2 position,
                            SwError *err)
{
    char *path = sw_asset_split(asset, NULL);
    const SwDocument *document = sw_project_require(project, path, err);
    free(path);
    if (!document) return NULL;
    if (!sw_asset_can_be_placed(asset)) {
        sw_error_set(err, SW_ERROR_TYPE, asset, 0, "a %s cannot be placed in a scene",
                     sw_file_kind_label(document->kind));
        return NULL;
    }
    const SwItem *placed = sw_document_asset(document);
    bool has_name =
        placed && (document->kind == SW_FILE_COLLIDER || sw_data_get(placed->keys, "name"));
    char *name = has_name ? sw_strdup(sw_item_name(project, placed)) : name_after_file(asset);
    sw_edit_begin(project, "Place %s", name);
    SwItem *item = insert_named(project, parent, object_for_asset(project, document->kind, asset),
                                name, position, err);
    if (item && placed && !sw_document_check_extent(project, parent->document, err)) item = NULL;
    free(name);
    return conclude(project, item);
}

SwDocument *sw_edit_new_file(SwProject *project, SwFileKind kind, const char *name, SwError *err)
{
    const char *folder = kind == SW_FILE_SCENE   ? "scenes"
                         : kind == SW_FILE_GRAPH ? "behaviors"
                                                 : "colliders";
    char *path = sw_project_free_path(project, folder, name, sw_file_kind_suffix(kind));
    SwData *content = sw_data_map();
    if (kind == SW_FILE_COLLIDER) {
        sw_data_put(&content, "type", sw_data_text(sw_object_type(SW_COLLIDER)->key));
        sw_data_put(&content, "name", sw_data_text(sw_object_type(SW_COLLIDER)->label));
    }
    sw_edit_begin(project, "New %s", sw_words(sw_file_kind_label(kind)));
    SwDocument *document = sw_edit_create(project, path, content, err);
    free(path);
    return conclude(project, document);
}

SwDocument *sw_edit_new_file_for(SwProject *project, const SwItem *owner, SwFileKind kind,
                                 SwError *err)
{
    const char *plain = kind == SW_FILE_GRAPH ? "behavior" : "box";
    char *name = sw_file_name_for(sw_item_is_root(owner) ? plain : sw_item_name(project, owner));
    SwDocument *document = sw_edit_new_file(project, kind, name, err);
    free(name);
    return document;
}

SwItem *sw_edit_add_object(SwProject *project, SwItem *parent, SwObjectKind kind, SwVec2 position,
                           SwError *err)
{
    if (kind == SW_COLLIDER) return sw_edit_add_collider(project, parent, position, err);
    const SwObjectType *type = sw_object_type(kind);
    sw_edit_begin(project, "Add %s", sw_words(type->key));
    const SwDocument *graph = NULL;
    if (kind == SW_BEHAVIOR) graph = sw_edit_new_file_for(project, parent, SW_FILE_GRAPH, err);
    if (kind == SW_BEHAVIOR && !graph) return conclude(project, NULL);
    SwData *object =
        graph ? object_for_asset(project, graph->kind, graph->path) : object_of_type(kind);
    return conclude(project, insert_named(project, parent, object, type->label, position, err));
}

void sw_edit_give_free_name(SwProject *project, SwItem *item)
{
    char *name = free_name(project, item->parent, item, sw_item_name(project, item));
    if (!sw_str_equal(name, sw_item_name(project, item)))
        sw_edit_set(project, item, "name", sw_data_text(name), NULL);
    free(name);
}

SwItem *sw_edit_duplicate(SwProject *project, SwItem *item, SwError *err)
{
    SwReferences original = NULL;
    arrput(original, sw_item_reference(item));
    SwReferences copies = sw_edit_duplicate_objects(project, item->document, original, err);
    SwItem *copy = copies ? sw_document_find(item->document, copies[0]->chars) : NULL;
    sw_references_free(copies);
    sw_references_free(original);
    return copy;
}

static SwTransform world_transform(SwProject *project, const SwItem *item)
{
    SwPlaced placed;
    if (!sw_item_placed(project, item, &placed)) return SW_TRANSFORM_IDENTITY;
    SwTransform transform = sw_placed_transform(project, &placed);
    sw_placed_clear(&placed);
    return transform;
}

/* Rounding hides the last digits that going to the world and back leaves. */
static void set_tidy(SwProject *project, SwItem *item, const char *key, double number)
{
    set_number(project, item, key, fabs(number) < 1e9 ? sw_round(number * 1e6) / 1e6 : number);
}

void sw_edit_keep_place(SwProject *project, SwItem *item, const SwTransform *from,
                        const SwTransform *to)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool moves =
        sw_props_find(props.kind, "x")->applies(&props) && sw_props_keep_place(&props, from, to);
    for (int i = 0; moves && i < sw_props_count(props.kind); i++) {
        const SwProp *row = sw_props_row(props.kind, i);
        if (row->flags & SW_PROP_MOVES)
            set_tidy(project, item, row->key, sw_prop_get(row, &props).number);
    }
    sw_props_clear(&props);
}

SwItem *sw_edit_reparent(SwProject *project, SwItem *item, SwItem *parent, int index, SwError *err)
{
    SwItem *old_parent = item->parent;
    SwTransform from = world_transform(project, old_parent), to = world_transform(project, parent);
    sw_edit_begin(project, "Move %s", sw_item_name(project, item));
    bool moved = sw_edit_move(project, item, parent, index, err);
    if (moved && old_parent != parent) sw_edit_keep_place(project, item, &from, &to);
    if (sw_override_is_empty(old_parent)) sw_edit_remove(project, old_parent);
    return conclude(project, moved ? item : NULL);
}

SwDocument *sw_edit_import_picture(SwProject *project, const char *system_path, SwError *err)
{
    const char *file = sw_path_name(system_path);
    if (sw_file_kind(file) != SW_FILE_PICTURE) {
        sw_error_set(err, SW_ERROR_TYPE, file, 0, "only PNG and JPEG pictures can be imported");
        return NULL;
    }
    return sw_edit_import_file(project, system_path, "art", err);
}
