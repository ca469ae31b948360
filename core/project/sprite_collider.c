#include "core/project/sprite_collider.h"

#include "core/base/containers.h"
#include "core/project/collider_edits.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/project/texture_edits.h"
#include "core/properties/simplify.h"
#include "core/properties/soft_shape.h"
#include "core/properties/trace.h"

/* Fills `props` either way, for the caller to clear. */
static bool find_sprite(SwProject *project, SwDocument *document, const char *reference,
                        SwProps *props, SwFrame *frame, SwError *err)
{
    SwPlaced placed;
    if (sw_placed_find(project, document, reference, &placed)) {
        sw_chain_resolve(project, &placed.layers, props);
        sw_placed_clear(&placed);
    } else {
        sw_props_init(props, SW_GROUP);
    }
    if (props->kind == SW_SPRITE && props->sprite.picture)
        return sw_project_frame(project, props->sprite.picture->chars, frame, err);
    sw_error_set(err, SW_ERROR_TYPE, "", 0, "only a sprite with a picture can be traced");
    return false;
}

bool sw_object_can_be_traced(SwProject *project, SwDocument *document, const char *reference)
{
    SwProps props;
    SwFrame frame;
    SwError ignored;
    bool can_be = find_sprite(project, document, reference, &props, &frame, &ignored);
    sw_props_clear(&props);
    return can_be;
}

/* NULL when there is nothing to trace. */
static SwData *outlines_of(const SwFrame *frame, SwError *err)
{
    if (frame->outlines) return sw_data_ref(frame->outlines);
    SwPixels pixels;
    if (!sw_picture_decode(frame->picture->path, &frame->picture->bytes, &pixels, err)) return NULL;
    SwTraceDef def = sw_trace_def_default(pixels.rgba, pixels.width, pixels.height);
    def.x = (int)frame->x;
    def.y = (int)frame->y;
    def.width = (int)frame->width;
    def.height = (int)frame->height;
    SwData *outlines = sw_trace_outlines(&def);
    free(pixels.rgba);
    if (outlines->count) return outlines;
    sw_data_unref(outlines);
    sw_error_set(err, SW_ERROR_SHAPE, "", 0, "the picture has no solid pixels to trace");
    return NULL;
}

/* Gives the frame its outlines, and returns it as IMAGE#FRAME. NULL on failure. */
static SwData *outlined_frame(SwProject *project, const SwFrame *frame, const SwData *outlines,
                              SwError *err)
{
    const char *picture = frame->picture->path;
    char *name = frame->name ? sw_strdup(frame->name)
                             : sw_texture_add_frame(project, picture, sw_frame_bounds(frame), err);
    SwData *asset = NULL;
    if (name &&
        sw_texture_set(project, picture, SW_KEYS(name), "outlines", sw_data_ref(outlines), err)) {
        char *text = sw_format("%s#%s", picture, name);
        asset = sw_data_text(text);
        free(text);
    }
    free(name);
    return asset;
}

/* Like a frame's outlines, it is centred on the collider. */
static SwData *centred(const SwData *outline, const SwFrame *frame)
{
    SwData *points = NULL;
    for (int i = 0; i < outline->count; i++) {
        const SwData *point = sw_data_at(outline, i);
        sw_data_append(&points, sw_data_pair(sw_data_at(point, 0)->number - frame->width / 2,
                                             sw_data_at(point, 1)->number - frame->height / 2));
    }
    return points;
}

/* The shape is the new asset's, and how the sprite stretches it the placement's. */
static SwItem *add_shaped(SwProject *project, SwItem *holder, const SwSprite *sprite,
                          const SwFrame *frame, const SwData *outlines, SwError *err)
{
    SwBounds bounds = sw_sprite_bounds(project, sprite);
    SwVec2 scale = {(bounds.max.x - bounds.min.x) / frame->width,
                    (bounds.max.y - bounds.min.y) / frame->height};
    bool is_polygon = frame->is_whole_picture && outlines->count == 1;
    SwData *shape = is_polygon ? centred(sw_data_at(outlines, 0), frame)
                               : outlined_frame(project, frame, outlines, err);
    SwItem *item = shape ? sw_edit_add_collider(project, holder, (SwVec2){0}, err) : NULL;
    if (!item) {
        sw_data_unref(shape);
        return NULL;
    }
    SwItem *asset = sw_item_asset(project, item);
    sw_edit_set(project, asset, "shape", sw_data_text(is_polygon ? "polygon" : "frame"), NULL);
    sw_edit_set(project, asset, is_polygon ? "points" : "frame", shape, NULL);
    sw_edit_set(project, item, "scale_x", sw_data_number(sprite->flip_x ? -scale.x : scale.x),
                NULL);
    sw_edit_set(project, item, "scale_y", sw_data_number(sprite->flip_y ? -scale.y : scale.y),
                NULL);
    return item;
}

SwItem *sw_edit_collider_from_sprite(SwProject *project, SwDocument *document,
                                     const char *reference, SwError *err)
{
    SwProps props;
    SwFrame frame;
    SwData *outlines = find_sprite(project, document, reference, &props, &frame, err)
                           ? outlines_of(&frame, err)
                           : NULL;
    SwItem *item = NULL;
    if (outlines) {
        sw_edit_begin(project, "Collider from sprite");
        SwItem *holder = sw_edit_placed_item(project, document, reference);
        item = add_shaped(project, holder, &props.sprite, &frame, outlines, err);
        (item ? sw_edit_end : sw_edit_cancel)(project);
    }
    sw_data_unref(outlines);
    sw_props_clear(&props);
    return item;
}

static SwPoints run_of(const SwVec2 *points) { return (SwPoints){points, arrcount(points)}; }

static SwVec2 *largest_of(const SwData *outlines)
{
    SwVec2 *largest = NULL;
    for (int i = 0; i < outlines->count; i++) {
        const SwData *outline = sw_data_at(outlines, i);
        SwVec2 *points = NULL;
        for (int j = 0; j < outline->count; j++) {
            const SwData *point = sw_data_at(outline, j);
            arrput(points, ((SwVec2){sw_data_at(point, 0)->number, sw_data_at(point, 1)->number}));
        }
        if (fabs(sw_points_area(run_of(points))) > fabs(sw_points_area(run_of(largest)))) {
            arrfree(largest);
            largest = points;
        } else {
            arrfree(points);
        }
    }
    return largest;
}

/* Takes `loop`. The tolerance grows from a pixel to `size`, beyond which nothing more is gained. */
static SwVec2 *coarsened(SwVec2 *loop, int most_corners, double size)
{
    SwVec2 *best = NULL;
    double tolerance = 1;
    while (arrcount(best ? best : loop) > most_corners && tolerance < size) {
        SwVec2 *simpler = sw_simplify_loop(run_of(loop), tolerance);
        tolerance *= 1.25;
        if (!simpler) continue;
        arrfree(best);
        best = simpler;
    }
    if (!best) return loop;
    arrfree(loop);
    return best;
}

SwVec2 *sw_sprite_outline(SwProject *project, SwDocument *document, const char *reference,
                          int most_corners, SwError *err)
{
    SwProps props;
    SwFrame frame;
    SwData *outlines = find_sprite(project, document, reference, &props, &frame, err)
                           ? outlines_of(&frame, err)
                           : NULL;
    SwVec2 *points = outlines ? largest_of(outlines) : NULL;
    if (points) {
        points = coarsened(points, most_corners, sw_max(frame.width, frame.height));
        SwBounds bounds = sw_sprite_bounds(project, &props.sprite);
        SwVec2 size = sw_vec2_sub(bounds.max, bounds.min);
        for (int i = 0; i < arrcount(points); i++) {
            SwVec2 share = {points[i].x / frame.width, points[i].y / frame.height};
            points[i] =
                (SwVec2){bounds.min.x + size.x * (props.sprite.flip_x ? 1 - share.x : share.x),
                         bounds.min.y + size.y * (props.sprite.flip_y ? 1 - share.y : share.y)};
        }
    } else if (outlines) {
        sw_error_set(err, SW_ERROR_SHAPE, "", 0, "the frame's outlines have no area");
    }
    sw_data_unref(outlines);
    sw_props_clear(&props);
    return points;
}
