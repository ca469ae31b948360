/* The one form in which a texture file is saved. What has a fault is kept as it is. */
#include "core/project/texture_file.h"

#include "core/base/data_check.h"
#include "core/base/sort.h"
#include "core/project/animation.h"
#include "core/project/terrain.h"

typedef SwData *Rewrite(const SwData *data);

int sw_texture_compare_names(const char *a, const char *b)
{
    static const char DIGITS[] = "0123456789";
    while (*a || *b) {
        size_t in_a = strspn(a, DIGITS), in_b = strspn(b, DIGITS);
        if (in_a && in_b && in_a != in_b) return in_a < in_b ? -1 : 1;
        size_t length = in_a && in_b ? in_a : 1;
        int order = memcmp(a, b, length);
        if (order) return order;
        a += length;
        b += length;
    }
    return 0;
}

static int compare_members(const void *a, const void *b)
{
    return sw_texture_compare_names(sw_text_chars(((const SwMember *)a)->key),
                                    sw_text_chars(((const SwMember *)b)->key));
}

static SwData *each_by_name(const SwData *map, Rewrite *rewrite)
{
    if (!sw_data_is(map, SW_DATA_MAP) || !map->count) return sw_data_ref(map);
    SwData *sorted = sw_data_map();
    for (int i = 0; i < map->count; i++)
        sw_data_put_new(&sorted, sw_text_ref(map->members[i].key), rewrite(sw_data_at(map, i)));
    sw_sort(sorted->members, (size_t)sorted->count, sizeof(SwMember), compare_members);
    return sorted;
}

SwData *sw_texture_by_name(const SwData *map) { return each_by_name(map, sw_data_ref); }

static void drop_default(SwData **map, const SwProp *row)
{
    const SwData *given = sw_data_get(*map, row->key);
    if (given)
        sw_data_put(map, row->key, sw_prop_canonical(row, given, sw_prop_initial(row), NULL));
}

/* Takes `value`, and leaves it out when it is of `kind` and empty. */
static void put_filled(SwData **map, const char *key, SwDataKind kind, SwData *value)
{
    bool is_empty = sw_data_is(value, kind) && value->count == 0;
    if (is_empty) sw_data_unref(value);
    sw_data_put(map, key, is_empty ? NULL : value);
}

static void put_each(SwData **map, const char *key, Rewrite *rewrite)
{
    put_filled(map, key, SW_DATA_MAP, each_by_name(sw_data_get(*map, key), rewrite));
}

static SwData *canonical_frame(const SwData *entry)
{
    SwData *saved = sw_data_ordered(entry, SW_FRAME_KEYS);
    SwPropTable table = sw_tile_table();
    for (int i = 0; i < table.count; i++) drop_default(&saved, &table.rows[i]);
    put_filled(&saved, "outlines", SW_DATA_LIST, sw_data_ref(sw_data_get(saved, "outlines")));
    return saved;
}

static SwData *canonical_animation(const SwData *entry)
{
    SwData *saved = sw_data_ordered(entry, SW_KEYS("repeat", "frames"));
    drop_default(&saved, sw_animation_loop_row());
    const SwData *given = sw_data_get(entry, "frames");
    if (!sw_data_is(given, SW_DATA_LIST)) return saved;
    SwData *steps = NULL;
    for (int i = 0; i < given->count; i++) {
        SwData *step = sw_data_ordered(sw_data_at(given, i), SW_KEYS("frame", "seconds"));
        drop_default(&step, sw_step_seconds_row());
        sw_data_append(&steps, step);
    }
    sw_data_put(&saved, "frames", steps);
    return saved;
}

static SwData *canonical_mask(const SwData *words)
{
    unsigned mask;
    return sw_terrain_mask_read(words, &mask, NULL) ? sw_terrain_mask_write(mask)
                                                    : sw_data_ref(words);
}

static SwData *canonical_terrain(const SwData *entry)
{
    SwData *saved = sw_data_ordered(entry, SW_KEYS("frames"));
    put_each(&saved, "frames", canonical_mask);
    return saved;
}

SwData *sw_texture_canonical(const SwData *data)
{
    SwData *saved = sw_data_ordered(data, SW_TEXTURE_KEYS);
    put_each(&saved, "frames", canonical_frame);
    put_each(&saved, "animations", canonical_animation);
    put_each(&saved, "terrains", canonical_terrain);
    return saved;
}
