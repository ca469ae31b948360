/* From a collider's points, or its frame's, to an outline. */
#include "core/properties/collider.h"

#include "core/base/containers.h"
#include "core/base/hash.h"

static SwOutline *outline_of_points(const SwList *list, bool is_closed)
{
    SwVec2 *points = NULL;
    for (int i = 0; i + 1 < sw_list_count(list); i += 2)
        arrput(points, ((SwVec2){list->items[i].number, list->items[i + 1].number}));
    SwOutline *outline = sw_outline_new(&(SwPoints){points, arrcount(points)}, 1, is_closed);
    arrfree(points);
    return outline;
}

/* The frame is centred on the collider's origin. */
static SwVec2 frame_point(const SwFrameOutlines *frame, const SwData *pair)
{
    return (SwVec2){sw_data_as_number(sw_data_at(pair, 0), 0) - frame->width / 2,
                    sw_data_as_number(sw_data_at(pair, 1), 0) - frame->height / 2};
}

static SwOutline *outline_of_frame(const SwFrameOutlines *frame)
{
    SwPoints *runs = NULL;
    for (int i = 0; i < sw_data_count(frame->outlines); i++) {
        const SwData *pairs = sw_data_at(frame->outlines, i);
        int count = sw_data_count(pairs);
        SwVec2 *points = sw_alloc((size_t)(count + 1) * sizeof *points);
        for (int j = 0; j < count; j++) points[j] = frame_point(frame, sw_data_at(pairs, j));
        arrput(runs, ((SwPoints){points, count}));
    }
    SwOutline *outline = sw_outline_new(runs, arrcount(runs), true);
    for (int i = 0; i < arrcount(runs); i++) free((void *)runs[i].points);
    arrfree(runs);
    return outline;
}

static bool has_frame(const SwFrameOutlines *frame) { return frame->width > 0; }

static SwVec2 stand_in_size(const SwCollider *collider, const SwFrameOutlines *frame)
{
    return has_frame(frame) ? (SwVec2){frame->width, frame->height}
                            : (SwVec2){collider->width, collider->height};
}

SwOutline *sw_collider_outline(const SwCollider *collider, const SwFrameOutlines *frame)
{
    if (!sw_collider_has_outline(collider)) return NULL;
    if (collider->shape != SW_SHAPE_FRAME)
        return outline_of_points(collider->points, collider->shape == SW_SHAPE_POLYGON);
    if (sw_data_count(frame->outlines)) return outline_of_frame(frame);

    SwVec2 half = sw_vec2_scale(stand_in_size(collider, frame), 0.5);
    SwVec2 box[] = {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
    return sw_outline_new_stand_in((SwPoints){box, SW_COUNT(box)},
                                   has_frame(frame) ? SW_FLAW_NO_OUTLINES : SW_FLAW_NO_FRAME);
}

static uint64_t hash_point(uint64_t hash, SwVec2 point)
{
    return sw_hash_number(sw_hash_number(hash, point.x), point.y);
}

uint64_t sw_collider_outline_hash(const SwCollider *collider, const SwFrameOutlines *frame)
{
    uint64_t hash = sw_hash_byte(SW_HASH_START, (uint8_t)collider->shape);
    if (collider->shape != SW_SHAPE_FRAME)
        return sw_value_hash(hash, SW_TYPE_POINTS, (SwValue){.list = collider->points});

    hash = hash_point(sw_hash_byte(hash, has_frame(frame)), stand_in_size(collider, frame));
    for (int i = 0; i < sw_data_count(frame->outlines); i++) {
        const SwData *pairs = sw_data_at(frame->outlines, i);
        hash = sw_hash_bits(hash, (uint64_t)sw_data_count(pairs));
        for (int j = 0; j < sw_data_count(pairs); j++)
            hash = hash_point(hash, frame_point(frame, sw_data_at(pairs, j)));
    }
    return hash;
}
