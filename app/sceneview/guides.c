#include "app/sceneview/guides.h"

#include "app/sceneview/symbols.h"
#include "core/base/containers.h"

static const double REACH = 6; /* Points. */

void sw_guides_init(SwGuides *guides, SwStage *stage)
{
    SwWorld *world = sw_editor_world(stage->editor);
    const SwView *view = &stage->view;
    *guides = (SwGuides){0};
    sw_guides_hide(guides);
    sw_draw_list_build(
        &stage->sprites, world,
        (SwBounds){view->origin, sw_view_to_world(view, (SwVec2){view->width, view->height})});
    for (int i = 0; i < arrcount(stage->sprites.items); i++) {
        SwObject *object = stage->sprites.items[i].object;
        if (object->props.kind != SW_PARTICLES && !sw_stage_is_in_selection(stage, object))
            arrput(guides->others, sw_stage_extent(stage, object));
    }
    arrput(guides->others, sw_stage_game_frame(stage));
}

void sw_guides_clear(SwGuides *guides) { arrfree(guides->others); }

void sw_guides_hide(SwGuides *guides) { guides->lines[0] = guides->lines[1] = SW_BOUNDS_EMPTY; }

static double side_of(SwBounds box, int axis, int side)
{
    SwVec2 point = sw_box_point(box, (SwVec2){side, side});
    return axis ? point.y : point.x;
}

/* Edges meet edges, and middles meet middles. */
static double pull_along(SwGuides *guides, SwBounds box, int axis, double reach)
{
    static const int SIDES[][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}, {0, 0}};
    double best = NAN;
    for (int i = 0; i < arrcount(guides->others); i++) {
        for (int s = 0; s < SW_COUNT(SIDES); s++) {
            double at = side_of(guides->others[i], axis, SIDES[s][1]);
            double pull = at - side_of(box, axis, SIDES[s][0]);
            if (fabs(pull) >= (isnan(best) ? reach : fabs(best))) continue;
            best = pull;
            SwBounds span = sw_bounds_union(box, guides->others[i]);
            guides->lines[axis] = axis ? (SwBounds){{span.min.x, at}, {span.max.x, at}}
                                       : (SwBounds){{at, span.min.y}, {at, span.max.y}};
        }
    }
    return best;
}

SwVec2 sw_guides_pull(SwGuides *guides, const SwStage *stage, SwBounds box)
{
    double reach = REACH / stage->view.zoom;
    sw_guides_hide(guides);
    return (SwVec2){pull_along(guides, box, 0, reach), pull_along(guides, box, 1, reach)};
}

void sw_guides_draw(const SwGuides *guides, const SwStage *stage, SwOverlay *overlay)
{
    for (int axis = 0; axis < 2; axis++)
        if (!sw_bounds_is_empty(guides->lines[axis]))
            sw_overlay_rectangle(
                overlay, sw_bounds_grown(sw_stage_to_screen(stage, guides->lines[axis]), 0.5),
                SW_COLOR_GUIDE);
}
