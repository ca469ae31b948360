#include "core/project/collider_frame.h"

#include "core/project/texture.h"

SwFrameOutlines sw_collider_frame(SwProject *project, const SwCollider *collider)
{
    SwFrame frame;
    SwError ignored;
    if (collider->shape != SW_SHAPE_FRAME || !collider->frame ||
        !sw_project_frame(project, sw_text_chars(collider->frame), &frame, &ignored) ||
        frame.is_whole_picture)
        return (SwFrameOutlines){0};
    return (SwFrameOutlines){frame.width, frame.height, frame.outlines};
}

SwFlaw sw_collider_outline_flaw(SwProject *project, const SwCollider *collider)
{
    SwFrameOutlines frame = sw_collider_frame(project, collider);
    SwOutline *outline = sw_collider_outline(collider, &frame);
    SwFlaw flaw = outline ? outline->flaw : SW_FLAW_NONE;
    sw_outline_free(outline);
    return flaw;
}
