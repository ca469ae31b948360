#include "runtime/render/particle_paint.h"

#include "runtime/motion/emitters.h"
#include "runtime/world/smoothing.h"

typedef struct {
    SwPainter *painter;
    const SwTransform *axes; /* From the cloud's to the painter's. NULL when they are the same. */
    SwBounds form;           /* Within a particle's square, or past it for a high picture. */
    SwQuad quad;
} Brush;

static SwBounds bounds(SwWorld *world, SwObject *object)
{
    const SwParticles *rows = &object->props.particles;
    SwBounds reach = sw_cloud_reach(sw_emitter_cloud(world, object), rows);
    if (!rows->local_space || sw_bounds_is_empty(reach)) return reach;
    return sw_transform_bounds(sw_object_drawn_transform(world, object), reach);
}

static void paint_one(const SwParticle *particle, void *user)
{
    Brush *brush = user;
    SwTransform square =
        brush->axes ? sw_transform_combine(brush->axes, &particle->quad) : particle->quad;
    brush->quad.place = sw_quad_place(&square, brush->form);
    brush->quad.color = particle->color;
    sw_paint_quad(brush->painter, &brush->quad);
}

static void paint(SwPainter *painter)
{
    const SwParticles *rows = &painter->object->props.particles;
    const SwFrame *frame = sw_painter_frame(painter, sw_text_chars(rows->picture));
    double half_height =
        frame->picture && frame->width > 0 ? frame->height / frame->width / 2 : 0.5;
    bool is_dot = rows->form == SW_FORM_DOT;
    Brush brush = {painter,
                   rows->local_space ? &painter->transform : NULL,
                   {{-0.5, -half_height}, {0.5, half_height}},
                   {.frame = frame, .blend = rows->blend, .is_dot = is_dot, .is_soft = is_dot}};
    sw_cloud_visit(sw_emitter_cloud(painter->world, painter->object), rows,
                   sw_smoothing_share(painter->world), paint_one, &brush);
}

const SwDrawnKind sw_particles_drawn = {bounds, paint, .has_placed_bounds = true};
