#include "core/project/collider_frame.h"

#include "core/project/texture.h"

static SwFrameOutlines frame_named(SwProject *project, const SwText *asset)
{
    SwFrame frame;
    SwError ignored;
    if (!asset || !sw_project_frame(project, sw_text_chars(asset), &frame, &ignored) ||
        frame.is_whole_picture)
        return (SwFrameOutlines){0};
    return (SwFrameOutlines){frame.width, frame.height, frame.outlines};
}

SwFrameOutlines sw_collider_frame(SwProject *project, const SwCollider *collider)
{
    return frame_named(project, collider->shape == SW_SHAPE_FRAME ? collider->frame : NULL);
}

SwFrameOutlines sw_sprite_frame(SwProject *project, const SwSprite *sprite, SwTransform *fit)
{
    SwFrameOutlines frame = frame_named(project, sprite->picture);
    SwBounds covered = sw_sprite_bounds(project, sprite);
    SwVec2 size = sw_vec2_sub(covered.max, covered.min), scale = {1, 1};
    if (frame.width > 0)
        scale = (SwVec2){(sprite->flip_x ? -size.x : size.x) / frame.width,
                         (sprite->flip_y ? -size.y : size.y) / frame.height};
    *fit = sw_transform_make(sw_vec2_along(covered.min, size, 0.5), 0, scale);
    return frame;
}

SwFlaw sw_collider_outline_flaw(SwProject *project, const SwCollider *collider)
{
    if (sw_collider_follows_sprite(collider)) return SW_FLAW_NONE;
    SwFrameOutlines frame = sw_collider_frame(project, collider);
    SwOutline *outline = sw_collider_outline(collider, &frame);
    SwFlaw flaw = outline ? outline->flaw : SW_FLAW_NONE;
    sw_outline_free(outline);
    return flaw;
}
