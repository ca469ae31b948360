#include "core/import/merge.h"

#include "core/base/containers.h"
#include "core/graph/variables.h"
#include "core/import/tilemap_data.h"

void sw_merge_warn(SwMergePlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = sw_vformat(format, arguments);
    va_end(arguments);
    SwError warning;
    sw_error_set(&warning, SW_ERROR_TAKEN, place.file, 0, "%s", cause);
    warning.is_warning = true;
    if (place.id) {
        sw_str_copy(warning.subject, sizeof warning.subject, place.id);
        sw_error_prefix(&warning, "%s: ", place.name);
    }
    sw_faults_add(place.warnings, &warning);
    free(cause);
}

SwMemberIndex *sw_member_index(const SwData *map)
{
    SwMemberIndex *index = NULL;
    for (int i = 0; sw_data_is(map, SW_DATA_MAP) && i < sw_data_count(map); i++) {
        const char *key = sw_data_key_at(map, i);
        shput(index, key, sw_data_at(map, i));
    }
    return index;
}

static SwVersions members(SwVersions maps, const char *key)
{
    return (SwVersions){sw_data_get(maps.base, key), sw_data_get(maps.mine, key),
                        sw_data_get(maps.theirs, key)};
}

/* False when both sides changed it, each in its own way. */
static bool is_settled(SwVersions versions, SwData **merged)
{
    bool is_mine = sw_data_equal(versions.base, versions.theirs);
    if (!is_mine && !sw_data_equal(versions.base, versions.mine) &&
        !sw_data_equal(versions.mine, versions.theirs))
        return false;
    *merged = sw_data_ref(is_mine ? versions.mine : versions.theirs);
    return true;
}

/* `where` names the value for a warning: "frames/idle/rect". */
typedef SwData *Merge(SwMergePlace place, const char *where, SwVersions versions);

static SwData *merge_whole(SwMergePlace place, const char *where, SwVersions versions)
{
    SwData *merged;
    if (is_settled(versions, &merged)) return merged;
    sw_merge_warn(
        place, "\"%s\" was changed both here and in the source; the source's %s replaces %s", where,
        sw_data_summary(versions.theirs).text, sw_data_summary(versions.mine).text);
    return sw_data_ref(versions.theirs);
}

static bool is_map_or_absent(const SwData *data) { return !data || data->kind == SW_DATA_MAP; }

static void put_member(SwData **map, SwMergePlace place, const char *where, const char *key,
                       Merge *merge, SwVersions versions)
{
    char *inner = sw_format("%s%s%s", where, *where ? "/" : "", key);
    SwData *value = merge(place, inner, versions);
    if (value) sw_data_put_new(map, sw_text_new(key), value);
    free(inner);
}

/* An absent map counts as an empty one, and the other way round. */
static SwData *merge_members(SwMergePlace place, const char *where, SwVersions maps, Merge *merge)
{
    SwData *merged = NULL;
    if (is_settled(maps, &merged)) return merged;
    if (!is_map_or_absent(maps.mine) || !is_map_or_absent(maps.theirs))
        return merge_whole(place, where, maps);
    SwMemberIndex *base = sw_member_index(maps.base), *mine = sw_member_index(maps.mine);
    SwMemberIndex *theirs = sw_member_index(maps.theirs);
    for (int i = 0; i < sw_data_count(maps.mine); i++) {
        const char *key = sw_data_key_at(maps.mine, i);
        put_member(&merged, place, where, key, merge,
                   (SwVersions){shget(base, key), sw_data_at(maps.mine, i), shget(theirs, key)});
    }
    for (int i = 0; i < sw_data_count(maps.theirs); i++) {
        const char *key = sw_data_key_at(maps.theirs, i);
        if (!shget(mine, key))
            put_member(&merged, place, where, key, merge,
                       (SwVersions){shget(base, key), NULL, sw_data_at(maps.theirs, i)});
    }
    shfree(theirs);
    shfree(mine);
    shfree(base);
    return merged;
}

/* A frame, an animation or a declaration. Half of one is of no use, so one that a side has deleted
 * is not taken apart, and neither is a variable whose value may not fit its new type. */
static SwData *merge_definition(SwMergePlace place, const char *where, SwVersions versions)
{
    SwVersions type = members(versions, "type"), of = members(versions, "of");
    bool keeps_type = sw_data_equal(type.mine, type.theirs) && sw_data_equal(of.mine, of.theirs);
    if (!sw_data_is(versions.mine, SW_DATA_MAP) || !sw_data_is(versions.theirs, SW_DATA_MAP) ||
        !keeps_type)
        return merge_whole(place, where, versions);
    SwData *merged = merge_members(place, where, versions, merge_definition);
    return merged ? merged : sw_data_map();
}

static SwData *merge_section(SwMergePlace place, const char *where, SwVersions versions)
{
    return merge_members(place, where, versions, merge_definition);
}

static SwData *merge_tags(SwVersions lists)
{
    SwData *merged = NULL;
    for (int i = 0; i < sw_data_count(lists.mine); i++) {
        const SwData *tag = sw_data_at(lists.mine, i);
        if (sw_choices_find(lists.base, tag) < 0 || sw_choices_find(lists.theirs, tag) >= 0)
            sw_data_append(&merged, sw_data_ref(tag));
    }
    for (int i = 0; i < sw_data_count(lists.theirs); i++) {
        const SwData *tag = sw_data_at(lists.theirs, i);
        if (sw_choices_find(lists.base, tag) < 0 && sw_choices_find(merged, tag) < 0)
            sw_data_append(&merged, sw_data_ref(tag));
    }
    return merged;
}

typedef struct {
    const SwCells *base;
    SwCells *merged;
    int clashes, left_out, first_x, first_y;
} CellMerge;

static void take_cell(void *user, int x, int y, SwCell theirs)
{
    CellMerge *merge = user;
    SwCell mine = sw_cells_get(merge->merged, x, y);
    if (mine != theirs && mine != sw_cells_get(merge->base, x, y) && !merge->clashes++) {
        merge->first_x = x;
        merge->first_y = y;
    }
    merge->left_out += !sw_cells_set(&merge->merged, x, y, theirs, NULL);
}

static SwData *only_cells(const SwData *object)
{
    SwData *keys = NULL;
    for (const char *const *key = sw_cell_keys; *key; key++)
        sw_data_put(&keys, *key, sw_data_ref(sw_data_get(object, *key)));
    return keys;
}

static SwData *merge_cells(SwMergePlace place, SwVersions keys)
{
    SwData *merged = NULL;
    if (is_settled(keys, &merged)) return merged;
    SwTileNumbers numbers = {0};
    CellMerge merge = {.merged = sw_tilemap_data_read(keys.mine, &numbers)};
    SwCells *base = sw_tilemap_data_read(keys.base, &numbers);
    SwCells *theirs = sw_tilemap_data_read(keys.theirs, &numbers);
    merge.base = base;
    sw_cells_compare(theirs, base, take_cell, &merge);
    sw_tilemap_data_write(&merged, merge.merged, &numbers);
    if (merge.clashes)
        sw_merge_warn(place,
                      "%d cell%s painted both here and in the source, first (%d, %d); the source's "
                      "tiles are taken",
                      merge.clashes, merge.clashes == 1 ? " was" : "s were", merge.first_x,
                      merge.first_y);
    if (merge.left_out)
        sw_merge_warn(place,
                      "%d of the source's cells are left out: with those painted here the "
                      "map would be past the limit of %d cells a side",
                      merge.left_out, SW_MAX_TILEMAP_SIDE);
    sw_cells_unref(theirs);
    sw_cells_unref(base);
    sw_cells_unref(merge.merged);
    sw_tile_numbers_free(&numbers);
    return merged;
}

static SwData *merge_override(SwMergePlace place, const char *where, SwVersions overrides)
{
    SwData *merged = sw_merge_object_keys(place, overrides);
    sw_data_put(&merged, "children", sw_merge_object_lists(place, members(overrides, "children")));
    return merged;
}

static SwData *merge_key(SwMergePlace place, const char *key, SwVersions values)
{
    if (sw_str_equal(key, "children") || sw_str_index(sw_cell_keys, key) >= 0) return NULL;
    if (sw_str_equal(key, "variables")) return merge_members(place, "", values, merge_whole);
    if (sw_str_equal(key, "overrides")) return merge_members(place, key, values, merge_override);
    SwData *merged;
    if (sw_str_equal(key, "tags")) return is_settled(values, &merged) ? merged : merge_tags(values);
    return merge_whole(place, key, values);
}

SwData *sw_merge_object_keys(SwMergePlace place, SwVersions objects)
{
    SwData *merged = merge_members(place, "", objects, merge_key);
    sw_data_put(&merged, "children", NULL);
    SwData *base = only_cells(objects.base), *mine = only_cells(objects.mine);
    SwData *theirs = only_cells(objects.theirs);
    SwData *cells = merge_cells(place, (SwVersions){base, mine, theirs});
    for (const char *const *key = sw_cell_keys; *key; key++)
        sw_data_put(&merged, *key, sw_data_ref(sw_data_get(cells, *key)));
    sw_data_unref(cells);
    sw_data_unref(theirs);
    sw_data_unref(mine);
    sw_data_unref(base);
    return merged;
}

static SwData *list_of(const SwData *object)
{
    SwData *list = NULL;
    if (object) sw_data_append(&list, sw_data_ref(object));
    return list;
}

static SwData *merge_asset(SwMergePlace place, SwVersions tops)
{
    SwData *base = list_of(tops.base), *mine = list_of(tops.mine), *theirs = list_of(tops.theirs);
    SwData *list = sw_merge_object_lists(place, (SwVersions){base, mine, theirs});
    bool has_one_top = sw_data_count(list) == 1;
    SwData *merged = sw_data_ref(has_one_top ? sw_data_at(list, 0) : tops.mine);
    if (!has_one_top)
        sw_merge_warn(place, "its top object is not the source's any more, so it is left as it is");
    sw_data_unref(list);
    sw_data_unref(theirs);
    sw_data_unref(mine);
    sw_data_unref(base);
    return merged;
}

static SwData *merge_scene_key(SwMergePlace place, const char *key, SwVersions values)
{
    return sw_str_equal(key, "objects") ? sw_merge_object_lists(place, values)
                                        : merge_whole(place, key, values);
}

SwData *sw_merge_file(SwMergePlace place, SwFileKind kind, SwVersions versions)
{
    SwData *merged;
    if (is_settled(versions, &merged)) return merged;
    if (kind == SW_FILE_SCENE) return merge_members(place, "", versions, merge_scene_key);
    if (sw_file_kind_holds_objects(kind)) return merge_asset(place, versions);
    return merge_members(place, "", versions, merge_section);
}
