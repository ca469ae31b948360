#include "app/sceneview/body_pick.h"

#include "app/sceneview/picking.h"
#include "app/sceneview/symbols.h"
#include "app/ui/state/editor_pick.h"
#include "runtime/render/joint_overlay.h"

#include <glib/gi18n.h>

typedef struct {
    SwObject *object; /* NULL where there is no body. */
    bool is_taken;    /* The other end holds it. */
} Choice;

static SwObject *holder_of(SwStage *stage)
{
    return sw_editor_find_object(stage->editor, sw_editor_pick_holder(stage->editor));
}

static bool picks_a(SwStage *stage)
{
    return sw_str_equal(sw_editor_pick_row(stage->editor)->key, "body_a");
}

static bool is_held_at_other_end(SwStage *stage, SwObject *object)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwObject *holder = holder_of(stage);
    if (!holder || !(sw_editor_pick_row(stage->editor)->flags & SW_PROP_BODY)) return false;
    SwHeldBodies held = sw_held_bodies(world, holder);
    return sw_object_body(world, object) == (picks_a(stage) ? held.b : held.a);
}

/* Joined bodies often overlap, so this looks past the one at the other end. */
static Choice choice_at(SwStage *stage, SwVec2 place)
{
    Choice choice = {0};
    int count = sw_pick_reaching(stage, place, SW_REACH_ALL);
    for (int i = 0; i < count; i++) {
        SwObject *hit = sw_pick_hit(stage, i);
        if (hit->props.kind == SW_JOINT || hit->props.kind == SW_RAY) continue;
        SwObject *object = sw_editor_pick_choice(stage->editor, hit);
        if (!object) continue;
        choice = (Choice){object, is_held_at_other_end(stage, object)};
        if (!choice.is_taken) break;
    }
    return choice;
}

/* What the row means once it is emptied. */
static const char *name_of_empty(SwStage *stage)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwObject *holder = holder_of(stage);
    const SwProp *row = sw_editor_pick_row(stage->editor);
    const SwObject *above = holder && row->flags & SW_PROP_OR_ABOVE
                                ? sw_object_nearest_body(world, sw_object_parent(world, holder))
                                : NULL;
    if (above) return sw_props_name(&above->props);
    return row->zero ? _(row->zero) : _("None");
}

static char *taken_text(SwStage *stage, const SwObject *object)
{
    return g_strdup_printf(picks_a(stage) ? _("%s is body B already") : _("%s is body A already"),
                           sw_props_name(&object->props));
}

void sw_body_pick_describe(SwStage *stage, SwVec2 place, char *text, size_t size)
{
    Choice choice = choice_at(stage, place);
    g_autofree char *taken = choice.is_taken ? taken_text(stage, choice.object) : NULL;
    const char *name = choice.object ? sw_props_name(&choice.object->props) : name_of_empty(stage);
    sw_str_copy(text, size, taken ? taken : name);
}

void sw_body_pick_click(SwStage *stage, SwVec2 place)
{
    Choice choice = choice_at(stage, place);
    if (choice.is_taken) {
        g_autofree char *text = taken_text(stage, choice.object);
        sw_editor_toast(stage->editor, "%s", text);
        return;
    }
    g_autofree char *reference = choice.object ? sw_editor_object_reference(choice.object) : NULL;
    sw_editor_finish_pick(stage->editor, reference);
}

void sw_body_pick_draw(SwStage *stage, SwOverlay *overlay, SwVec2 place)
{
    Choice choice = choice_at(stage, place);
    if (choice.object && !choice.is_taken) sw_symbols_light(stage, overlay, choice.object);
    SwObject *holder = holder_of(stage);
    if (!holder) return;
    SwVec2 from = sw_object_transform(sw_editor_world(stage->editor), holder)->origin;
    SwColor color = choice.is_taken ? SW_COLOR_BROKEN : SW_COLOR_JOINT;
    for (SwPen pen = sw_pen(overlay, color, 2); sw_pen_next(&pen);)
        sw_pen_dashes(pen, sw_view_from_world(&stage->view, from), place);
}

char *sw_body_pick_hint(SwStage *stage)
{
    return g_strdup_printf(_("%s: click a body, or empty space for %s. Esc cancels."),
                           _(sw_editor_pick_row(stage->editor)->label), name_of_empty(stage));
}
