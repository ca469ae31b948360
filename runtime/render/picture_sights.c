#include "runtime/render/picture_sights.h"

#include "core/project/animation.h"
#include "core/properties/tilemap.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/joint_paint.h"
#include "runtime/world/smoothing.h"

static SwSight sprite_sight(SwDrawList *list, SwWorld *world, SwObject *object)
{
    const SwSprite *sprite = &object->props.sprite;
    bool repeats = sprite->repeat_x || sprite->repeat_y;
    SwBounds box = sw_sprite_bounds(sw_world_project(world), sprite);
    if (!repeats && !sw_object_of_kind(world, object, 1U << SW_SOFTBODY)) return (SwSight){box};
    SwTransform quad = sw_quad_place(sw_object_drawn_transform(world, object), box);
    if (repeats) return (SwSight){sw_quad_bounds(&quad, object), true};
    return (SwSight){
        sw_transform_bounds(&quad, sw_soft_skins_reach(&list->skins, world, object, box)), true};
}

static double longer_side(const SwFrame *frame) { return sw_max(frame->width, frame->height); }

/* A tile may be larger than its cell, at any step of its animation. */
static SwSight tilemap_sight(SwDrawList *list, SwWorld *world, const SwObject *object)
{
    const SwTilemap *map = &object->props.tilemap;
    double longest = 0;
    for (int i = 0; i < sw_list_count(map->tiles); i++) {
        const SwFrame *frame = sw_draw_list_frame(list, sw_world_project(world),
                                                  sw_text_chars(map->tiles->items[i].text));
        longest = sw_max(longest, longer_side(frame));
        for (int step = 0; frame->animation && step < frame->animation->step_count; step++)
            longest = sw_max(longest, longer_side(frame->animation->steps[step].frame));
    }
    return (SwSight){
        sw_bounds_grown(sw_tilemap_range_bounds(map, sw_cells_range(object->cells)), longest)};
}

static SwSight measure(SwSights *sights, SwWorld *world, SwObject *object, void *list)
{
    SwObjectKind kind = object->props.kind;
    if (kind == SW_SPRITE) return sprite_sight(list, world, object);
    if (kind == SW_TILEMAP) return tilemap_sight(list, world, object);
    if (kind == SW_JOINT) return (SwSight){sw_drawn_joint_reach(sights, world, object), true};
    const SwDrawnKind *drawn = sw_drawn_kind(kind);
    return (SwSight){drawn->bounds(world, object), drawn->has_placed_bounds};
}

const SwLens sw_picture_lens = {1U << SW_SPRITE | 1U << SW_TILEMAP | 1U << SW_PARTICLES |
                                    1U << SW_JOINT | 1U << SW_TEXT | 1U << SW_PANEL | 1U << SW_BAR |
                                    1U << SW_BUTTON,
                                measure};
