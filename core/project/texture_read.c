/* From a texture file's data to its frames, animations and terrains, and the faults in it. */
#include "core/project/texture_file.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/base/sort.h"
#include "core/project/animation.h"
#include "core/project/terrain.h"

typedef struct {
    SwTexture *texture;
    const char *file;
    SwFaults *faults;
} Reader;

static bool read_rect(const SwData *entry, SwFrame *frame, SwError *err)
{
    const SwData *rect = sw_data_get(entry, "rect");
    int line = sw_data_line(rect ? rect : entry);
    double *parts[] = {&frame->x, &frame->y, &frame->width, &frame->height};
    bool fits = sw_data_is(rect, SW_DATA_LIST) && sw_data_count(rect) == SW_COUNT(parts);
    for (int i = 0; fits && i < SW_COUNT(parts); i++) {
        *parts[i] = sw_data_as_number(sw_data_at(rect, i), -1);
        fits = *parts[i] >= 0;
    }
    if (!fits)
        return sw_error_set(err, SW_ERROR_TYPE, "", line,
                            "\"rect\": expected [x, y, width, height], none of them negative");
    if (frame->x + frame->width > frame->picture_width ||
        frame->y + frame->height > frame->picture_height)
        return sw_error_set(err, SW_ERROR_RANGE, "", line,
                            "\"rect\" reaches outside the picture, which is %d x %d px",
                            frame->picture_width, frame->picture_height);
    return true;
}

bool sw_frame_check_outlines(const SwData *outlines, SwError *err)
{
    static const SwProp row = {.key = "outlines", .type = SW_TYPE_POINTS};
    if (outlines && outlines->kind != SW_DATA_LIST)
        return sw_error_set(err, SW_ERROR_TYPE, "", outlines->line,
                            "\"outlines\": expected a list of outlines, found %s",
                            sw_data_summary(outlines).text);
    for (int i = 0; i < sw_data_count(outlines); i++) {
        SwValue points;
        if (!sw_prop_read(&row, sw_data_at(outlines, i), &(SwScope){0}, &points, err)) return false;
        sw_value_unref(row.type, points);
    }
    return true;
}

bool sw_frame_read_shape(const char *name, const SwData *entry, SwFrame *frame, SwError *err)
{
    const SwData *outlines = sw_data_get(entry, "outlines");
    frame->name = name;
    frame->is_whole_picture = false;
    frame->outlines = sw_data_count(outlines) ? outlines : NULL;
    if (read_rect(entry, frame, err) && sw_frame_check_outlines(outlines, err)) return true;
    sw_error_prefix(err, "frame \"%s\": ", name);
    return false;
}

static void report(const Reader *reader, SwError *err)
{
    sw_str_copy(err->file, sizeof err->file, reader->file);
    sw_faults_add(reader->faults, err);
}

/* NULL when it is absent, or a fault. */
static const SwData *part(const Reader *reader, const SwData *map, const char *key, SwDataKind kind)
{
    const SwData *data = sw_data_get(map, key);
    return sw_data_expect(data, kind, reader->file, key, reader->faults) ? data : NULL;
}

static bool is_entry(const Reader *reader, const SwData *entry, const char *name,
                     const char *const *keys)
{
    if (!sw_data_expect(entry, SW_DATA_MAP, reader->file, name, reader->faults)) return false;
    if (reader->faults) sw_data_warn_unknown(entry, keys, reader->file, reader->faults);
    return true;
}

static int compare_places(const void *first, const void *second)
{
    const SwFrame *a = first, *b = second;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    if (a->x != b->x) return a->x < b->x ? -1 : 1;
    return sw_texture_compare_names(a->name, b->name);
}

static void read_frames(const Reader *reader, const SwData *frames)
{
    SwTexture *texture = reader->texture;
    texture->frames = sw_alloc((size_t)(sw_data_count(frames) + 1) * sizeof(SwFrame));
    for (int i = 0; i < sw_data_count(frames); i++) {
        const SwData *entry = sw_data_at(frames, i);
        const char *name = sw_data_key_at(frames, i);
        SwFrame frame = texture->whole;
        SwError err;
        if (!is_entry(reader, entry, name, SW_FRAME_KEYS)) continue;
        sw_table_read(sw_tile_table(), &frame.tile, reader->file, entry, reader->faults);
        if (sw_frame_read_shape(name, entry, &frame, &err))
            texture->frames[texture->frame_count++] = frame;
        else
            report(reader, &err);
    }
    sw_sort(texture->frames, (size_t)texture->frame_count, sizeof(SwFrame), compare_places);
    for (int i = 0; i < texture->frame_count; i++)
        shput(texture->index, texture->frames[i].name, &texture->frames[i]);
}

/* A frame that is there with a fault of its own has been reported already. */
static const SwFrame *frame_used(const Reader *reader, const char *user, const char *user_name,
                                 const char *name, int line)
{
    const SwFrame *frame = sw_texture_frame(reader->texture, name);
    if (frame || sw_data_get_in(reader->texture->data, SW_KEYS("frames", name))) return frame;
    SwError err;
    sw_error_set(&err, SW_ERROR_MISSING, "", line, "%s \"%s\": there is no frame \"%s\"", user,
                 user_name, name);
    report(reader, &err);
    return NULL;
}

static void read_step(const Reader *reader, const SwData *entry, SwAnimation *animation)
{
    if (!is_entry(reader, entry, "frames", SW_KEYS("frame", "seconds"))) return;
    const char *name = sw_data_as_text(sw_data_get(entry, "frame"), "");
    SwAnimationStep step = {frame_used(reader, "animation", animation->name, name, entry->line),
                            sw_step_seconds_row()->initial.number};
    sw_table_read((SwPropTable){sw_step_seconds_row(), 1}, &step, reader->file, entry,
                  reader->faults);
    if (!step.frame) return;
    step.start = animation->seconds;
    animation->seconds += step.seconds;
    animation->steps[animation->step_count++] = step;
}

static void read_animations(const Reader *reader, const SwData *given)
{
    SwTexture *texture = reader->texture;
    SwData *animations = sw_texture_by_name(given);
    texture->animations = sw_alloc((size_t)(sw_data_count(given) + 1) * sizeof(SwAnimation));
    for (int i = 0; i < sw_data_count(animations); i++) {
        const SwData *entry = sw_data_at(animations, i);
        const char *name = sw_data_key_at(animations, i);
        if (!is_entry(reader, entry, name, SW_KEYS("repeat", "frames"))) continue;
        const SwData *steps = part(reader, entry, "frames", SW_DATA_LIST);
        SwAnimation *animation = &texture->animations[texture->animation_count++];
        animation->name = name;
        animation->steps = sw_alloc((size_t)(sw_data_count(steps) + 1) * sizeof(SwAnimationStep));
        sw_table_read((SwPropTable){sw_animation_loop_row(), 1}, animation, reader->file, entry,
                      reader->faults);
        for (int k = 0; k < sw_data_count(steps); k++)
            read_step(reader, sw_data_at(steps, k), animation);
    }
    sw_data_unref(animations);
}

static void link_animated_tiles(const Reader *reader, const SwData *frames)
{
    SwTexture *texture = reader->texture;
    for (int i = 0; i < sw_data_count(frames); i++) {
        const SwData *named = part(reader, sw_data_at(frames, i), "animation", SW_DATA_TEXT);
        SwFrame *frame = named ? shget(texture->index, sw_data_key_at(frames, i)) : NULL;
        if (!frame) continue;
        const SwAnimation *animation = sw_texture_animation(texture, sw_data_as_text(named, ""));
        if (animation && animation->step_count) frame->animation = animation;
        if (animation) continue;
        SwError err;
        sw_error_set(&err, SW_ERROR_MISSING, "", named->line,
                     "frame \"%s\": there is no animation %s", frame->name,
                     sw_data_summary(named).text);
        report(reader, &err);
    }
}

static int compare_tiles(const void *first, const void *second)
{
    return compare_places(((const SwTerrainTile *)first)->frame,
                          ((const SwTerrainTile *)second)->frame);
}

static void read_tiles(const Reader *reader, const SwData *tiles, SwTerrain *terrain)
{
    terrain->tiles = sw_alloc((size_t)(sw_data_count(tiles) + 1) * sizeof(SwTerrainTile));
    for (int i = 0; i < sw_data_count(tiles); i++) {
        const SwData *words = sw_data_at(tiles, i);
        SwTerrainTile tile = {
            frame_used(reader, "terrain", terrain->name, sw_data_key_at(tiles, i), words->line)};
        SwError err;
        if (!sw_terrain_mask_read(words, &tile.mask, &err)) {
            sw_error_prefix(&err, "terrain \"%s\": ", terrain->name);
            report(reader, &err);
        } else if (tile.frame) {
            terrain->tiles[terrain->tile_count++] = tile;
            if (tile.mask & SW_TERRAIN_SIDES) terrain->parts |= SW_TERRAIN_SIDES;
            if (tile.mask & SW_TERRAIN_CORNERS) terrain->parts |= SW_TERRAIN_CORNERS;
        }
    }
    sw_sort(terrain->tiles, (size_t)terrain->tile_count, sizeof(SwTerrainTile), compare_tiles);
}

static void read_terrains(const Reader *reader, const SwData *given)
{
    SwTexture *texture = reader->texture;
    SwData *terrains = sw_texture_by_name(given);
    texture->terrains = sw_alloc((size_t)(sw_data_count(given) + 1) * sizeof(SwTerrain));
    for (int i = 0; i < sw_data_count(terrains); i++) {
        const SwData *entry = sw_data_at(terrains, i);
        const char *name = sw_data_key_at(terrains, i);
        if (!is_entry(reader, entry, name, SW_KEYS("frames"))) continue;
        SwTerrain *terrain = &texture->terrains[texture->terrain_count++];
        terrain->name = name;
        read_tiles(reader, part(reader, entry, "frames", SW_DATA_MAP), terrain);
    }
    sw_data_unref(terrains);
}

SwTexture *sw_texture_read(SwDocument *picture, const SwData *data, const char *file,
                           SwFaults *faults)
{
    SwTexture *texture = sw_alloc(sizeof *texture);
    texture->data = sw_data_ref(data);
    texture->whole = (SwFrame){.picture = picture,
                               .picture_width = picture->picture_width,
                               .picture_height = picture->picture_height,
                               .width = picture->picture_width,
                               .height = picture->picture_height,
                               .is_whole_picture = true,
                               .tile = sw_tile_settings_default()};
    Reader reader = {texture, file, faults};
    if (data) is_entry(&reader, data, file, SW_TEXTURE_KEYS);
    const SwData *frames = part(&reader, data, "frames", SW_DATA_MAP);
    read_frames(&reader, frames);
    read_animations(&reader, part(&reader, data, "animations", SW_DATA_MAP));
    link_animated_tiles(&reader, frames);
    read_terrains(&reader, part(&reader, data, "terrains", SW_DATA_MAP));
    return texture;
}

void sw_texture_free(SwTexture *texture)
{
    if (!texture) return;
    for (int i = 0; i < texture->animation_count; i++) free(texture->animations[i].steps);
    for (int i = 0; i < texture->terrain_count; i++) free(texture->terrains[i].tiles);
    free(texture->frames);
    free(texture->animations);
    free(texture->terrains);
    shfree(texture->index);
    sw_data_unref(texture->data);
    free(texture);
}
