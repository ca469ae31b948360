/* The frames of a picture. */
#include "core/project/texture.h"

#include "core/base/data_check.h"

/* What a sprite without a picture measures. */
enum { PLAIN_SPRITE_SIDE = 32 };

static SwFrame whole_picture(SwDocument *picture)
{
    return (SwFrame){.picture = picture,
                     .picture_width = picture->picture_width,
                     .picture_height = picture->picture_height,
                     .width = picture->picture_width,
                     .height = picture->picture_height,
                     .is_whole_picture = true};
}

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

static bool check_outlines(const SwData *outlines, SwError *err)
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

static bool read_frame(const char *name, const SwData *entry, SwFrame *frame, SwError *err)
{
    const SwData *outlines = sw_data_get(entry, "outlines");
    frame->is_whole_picture = false;
    frame->outlines = sw_data_count(outlines) ? outlines : NULL;
    if (read_rect(entry, frame, err) && check_outlines(outlines, err)) return true;
    sw_error_prefix(err, "frame \"%s\": ", name);
    return false;
}

static bool cut_frame(SwProject *project, const char *name, SwFrame *frame, SwError *err)
{
    char *path = sw_format("%s%s", frame->picture->path, sw_file_kind_suffix(SW_FILE_TEXTURE));
    const SwDocument *texture = sw_project_require(project, path, err);
    free(path);
    if (!texture) return false;
    const SwData *entry = sw_data_get_in(texture->data, SW_KEYS("frames", name));
    if (entry) return read_frame(name, entry, frame, err);
    return sw_error_set(err, SW_ERROR_MISSING, "", 0, "\"%s\" has no frame \"%s\"",
                        frame->picture->path, name);
}

bool sw_project_frame(SwProject *project, const char *asset, SwFrame *frame, SwError *err)
{
    const char *name;
    char *path = sw_asset_split(asset, &name);
    SwDocument *picture = sw_project_require(project, path, err);
    free(path);
    if (!picture) return false;
    if (picture->kind != SW_FILE_PICTURE)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a picture", asset);
    *frame = whole_picture(picture);
    return !name || cut_frame(project, name, frame, err);
}

void sw_texture_check(SwProject *project, const SwDocument *texture, SwFaults *faults)
{
    const char *file = texture->path;
    sw_data_warn_unknown(texture->data, SW_KEYS("format", "frames"), file, faults);
    char *path = sw_strndup(file, strlen(file) - strlen(sw_file_kind_suffix(SW_FILE_TEXTURE)));
    SwError err;
    SwDocument *picture = sw_project_require(project, path, &err);
    free(path);
    if (!picture) {
        sw_str_copy(err.file, sizeof err.file, file);
        err.is_warning = true;
        sw_faults_add(faults, &err);
        return;
    }
    const SwData *frames = sw_data_get(texture->data, "frames");
    if (!sw_data_expect(frames, SW_DATA_MAP, file, "frames", faults)) return;
    for (int i = 0; i < frames->count; i++) {
        sw_data_warn_unknown(sw_data_at(frames, i), SW_KEYS("rect", "outlines"), file, faults);
        SwFrame frame = whole_picture(picture);
        if (read_frame(sw_data_key_at(frames, i), sw_data_at(frames, i), &frame, &err)) continue;
        sw_str_copy(err.file, sizeof err.file, file);
        sw_faults_add(faults, &err);
    }
}

SwBounds sw_sprite_bounds(SwProject *project, const SwSprite *sprite)
{
    SwVec2 size = {sprite->width, sprite->height};
    if (isnan(size.x) || isnan(size.y)) {
        SwFrame frame = {0};
        bool has_frame =
            sprite->picture && sw_project_frame(project, sprite->picture->chars, &frame, NULL);
        if (isnan(size.x)) size.x = has_frame ? frame.width : PLAIN_SPRITE_SIDE;
        if (isnan(size.y)) size.y = has_frame ? frame.height : PLAIN_SPRITE_SIDE;
    }
    SwVec2 corner = {-sprite->pivot_x * size.x, -sprite->pivot_y * size.y};
    return (SwBounds){corner, sw_vec2_add(corner, size)};
}
