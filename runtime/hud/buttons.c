#include "runtime/hud/buttons.h"

#include "core/base/containers.h"
#include "runtime/hud/state.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"
#include "runtime/world/screen.h"

static bool is_live(SwWorld *world, const SwObject *object)
{
    return object && object->props.kind == SW_BUTTON && sw_hud_is_shown(world, object) &&
           !sw_object_is_paused(world, object);
}

static bool can_press(SwWorld *world, const SwObject *object)
{
    return is_live(world, object) && object->props.button.available;
}

static bool can_focus(SwWorld *world, const SwObject *object)
{
    return can_press(world, object) && object->props.button.focusable;
}

static SwObjectId id_of(const SwObject *object) { return object ? object->id : SW_NO_OBJECT; }

static SwObject *first_to_focus(SwWorld *world, bool must_be_new)
{
    SwObject *first = NULL;
    for (int i = 0; i < arrcount(world->hud->parts); i++) {
        const SwHudPart *part = &world->hud->parts[i];
        if (!part->is_panel || (must_be_new && part->was_shown)) continue;
        SwObject *object = sw_world_object(world, part->id);
        if (can_focus(world, object) && (!first || sw_object_comes_before(world, object, first)))
            first = object;
    }
    return first;
}

/* A menu that appears takes the focus, but a button that joins the menu in use does not. A node's
 * choice is judged only here, since it may come before its menu is shown. */
static void settle_focus(SwWorld *world, SwButtons *buttons)
{
    SwObject *focus = sw_world_object(world, buttons->announced);
    SwObject *earlier = sw_world_object(world, buttons->earlier_focus);
    SwObject *fresh = buttons->is_shown_known ? NULL : first_to_focus(world, true);
    if (!can_focus(world, focus)) {
        focus = fresh ? fresh : can_focus(world, earlier) ? earlier : first_to_focus(world, false);
    } else if (fresh && fresh->parent != focus->parent) {
        buttons->earlier_focus = focus->id;
        focus = fresh;
    }
    if (!buttons->is_focus_chosen || !can_focus(world, sw_world_object(world, buttons->focus)))
        buttons->focus = id_of(focus);
    buttons->is_focus_chosen = false;
}

static SwBounds place_of(SwWorld *world, SwObject *button)
{
    return sw_transform_bounds(sw_object_transform(world, button),
                               sw_hud_own_part(world, button)->box);
}

static SwVec2 middle_of(SwBounds box) { return sw_vec2_scale(sw_vec2_add(box.min, box.max), 0.5); }

/* A panel inside a button is a part of it. */
static SwObject *button_at(SwWorld *world, SwObject *front)
{
    while (front && front->props.kind != SW_BUTTON) front = sw_object_parent(world, front);
    return front;
}

static bool is_covered(SwWorld *world, SwObject *button)
{
    SwObject *front = sw_hud_front_at(world, middle_of(place_of(world, button)),
                                      sw_object_is_on_screen(world, button));
    return front && button_at(world, front) != button;
}

/* How far the way from one button to another is; infinite unless it lies in that direction. A step
 * aside counts for much, so that the focus keeps to its row or column. */
static double effort(SwBounds from, SwBounds to, SwVec2 direction)
{
    SwVec2 way = sw_vec2_sub(middle_of(to), middle_of(from));
    SwBounds common = sw_bounds_common(from, to);
    SwVec2 gap = sw_vec2_sub(common.min, common.max);
    double ahead = sw_vec2_dot(way, direction), aside = fabs(sw_vec2_cross(way, direction));
    double gap_ahead = direction.x ? gap.x : gap.y, gap_aside = direction.x ? gap.y : gap.x;
    if (ahead <= 0 || (gap_ahead < 0 && gap_ahead < gap_aside)) return INFINITY;
    return ahead + 4 * sw_max(gap_aside, 0) + aside / 4;
}

static void move_focus(SwWorld *world, SwButtons *buttons, SwVec2 direction)
{
    SwObject *from = sw_world_object(world, buttons->focus), *best = NULL;
    double least = INFINITY;
    for (int i = 0; from && i < arrcount(world->hud->parts); i++) {
        SwObject *to = sw_world_object(world, world->hud->parts[i].id);
        if (!can_focus(world, to) ||
            sw_object_is_on_screen(world, to) != sw_object_is_on_screen(world, from))
            continue;
        double cost = effort(place_of(world, from), place_of(world, to), direction);
        bool wins =
            cost < least || (best && cost == least && sw_object_comes_before(world, to, best));
        if (!wins || is_covered(world, to)) continue;
        best = to;
        least = cost;
    }
    if (best) buttons->focus = best->id;
}

/* The press that made a button appear must not press it too. */
static bool is_ready(SwWorld *world, const SwObject *button)
{
    return can_press(world, button) && sw_hud_own_part(world, button)->was_shown;
}

/* These two return the button that was pressed. */
static SwObject *follow_keys(SwWorld *world, SwButtons *buttons)
{
    static const SwVec2 DIRECTIONS[] = {[SW_MENU_LEFT] = {-1, 0},
                                        [SW_MENU_RIGHT] = {1, 0},
                                        [SW_MENU_UP] = {0, -1},
                                        [SW_MENU_DOWN] = {0, 1}};
    const SwActionState *keys = world->input.menu;
    if (!buttons->is_held_by_pointer && !keys[SW_MENU_ACCEPT].down) buttons->held = SW_NO_OBJECT;
    if (!is_ready(world, sw_world_object(world, buttons->focus))) return NULL;
    for (int key = 0; key < SW_COUNT(DIRECTIONS); key++)
        if (keys[key].pressed) move_focus(world, buttons, DIRECTIONS[key]);
    SwObject *focus = sw_world_object(world, buttons->focus);
    if (!keys[SW_MENU_ACCEPT].pressed || is_covered(world, focus)) return NULL;
    buttons->held = focus->id;
    buttons->is_held_by_pointer = false;
    return focus;
}

static SwObject *follow_pointer(SwWorld *world, SwButtons *buttons)
{
    const SwActionState *left = &world->input.buttons[SW_BUTTON_LEFT];
    SwVec2 pointer = world->input.pointer;
    bool has_moved = pointer.x != buttons->pointer.x || pointer.y != buttons->pointer.y;
    SwObject *under = button_at(world, sw_hud_under_pointer(world));
    if (!is_ready(world, under)) under = NULL;
    bool is_lifted_finger = world->input.device == SW_DEVICE_TOUCH && !left->down;
    buttons->pointer = pointer;
    buttons->hovered = is_lifted_finger ? SW_NO_OBJECT : id_of(under);
    if ((has_moved || left->pressed) && can_focus(world, under)) buttons->focus = under->id;
    if (left->pressed) {
        buttons->held = id_of(under);
        buttons->is_held_by_pointer = true;
    }
    if (!buttons->is_held_by_pointer || left->down) return NULL;
    bool is_click = under && sw_object_id_equal(under->id, buttons->held);
    buttons->held = SW_NO_OBJECT;
    buttons->is_held_by_pointer = false;
    return is_click ? under : NULL;
}

static bool is_meant(void *button, const SwValue *inputs)
{
    return sw_object_id_equal(inputs[0].object, SW_NO_OBJECT) ||
           sw_object_id_equal(inputs[0].object, *(SwObjectId *)button);
}

/* From the button upward, and last the behaviors at the top of the scene. */
static void announce(SwWorld *world, SwObjectId id, int exit)
{
    const SwObject *object = sw_world_object(world, id);
    if (!object || !sw_behaviors_any_listen(world, &sw_node_on_button)) return;
    SwValue outputs[] = {{.object = id}, {.text = sw_text_new(sw_props_name(&object->props))}};
    const SwEvent event = {&sw_node_on_button, outputs, exit, is_meant, &id};
    SwObjectId *hearers = NULL;
    for (; object; object = sw_object_parent(world, object)) arrput(hearers, object->id);
    while ((object = object ? sw_object_next_sibling(world, object)
                            : sw_object_first_child(world, NULL)))
        if (object->props.kind == SW_BEHAVIOR) arrput(hearers, object->id);
    for (int i = 0; i < arrcount(hearers); i++) {
        object = sw_world_object(world, hearers[i]);
        if (object && object->props.kind == SW_BEHAVIOR)
            sw_behavior_fire(world, object, &event);
        else if (object)
            sw_behaviors_fire(world, hearers[i], &event);
    }
    arrfree(hearers);
    sw_text_unref(outputs[1].text);
}

void sw_buttons_deliver(SwWorld *world)
{
    SwHud *hud = world->hud;
    if (!hud->button_count) return;
    SwButtons *buttons = &hud->buttons;
    sw_hud_refresh(world);
    buttons->is_shown_known &= buttons->was_paused == sw_object_is_paused(world, NULL);
    buttons->was_paused = sw_object_is_paused(world, NULL);
    settle_focus(world, buttons);
    SwObject *clicked = follow_pointer(world, buttons);
    SwObjectId pressed = id_of(clicked ? clicked : follow_keys(world, buttons));
    for (int i = 0; !buttons->is_shown_known && i < arrcount(hud->parts); i++)
        if (hud->parts[i].is_panel)
            hud->parts[i].was_shown = is_live(world, sw_world_object(world, hud->parts[i].id));
    buttons->is_shown_known = true;
    if (!sw_object_id_equal(buttons->focus, buttons->announced)) {
        buttons->announced = buttons->focus;
        announce(world, buttons->focus, SW_ON_BUTTON_FOCUSED);
    }
    announce(world, pressed, SW_ON_BUTTON_PRESSED);
}

SwButtonLook sw_button_look(const SwWorld *world, const SwObject *button)
{
    const SwButtons *buttons = &world->hud->buttons;
    if (!button->props.button.available) return SW_LOOK_UNAVAILABLE;
    bool is_hovered = sw_object_id_equal(button->id, buttons->hovered);
    if (sw_object_id_equal(button->id, buttons->held) &&
        (is_hovered || !buttons->is_held_by_pointer))
        return SW_LOOK_PRESSED;
    /* Else a pointer at rest would light a second button while keys move the focus. */
    bool is_lit = button->props.button.focusable ? sw_object_id_equal(button->id, buttons->focus)
                                                 : is_hovered;
    return is_lit ? SW_LOOK_FOCUSED : SW_LOOK_NORMAL;
}

SwObjectId sw_buttons_focus(const SwWorld *world) { return world->hud->buttons.focus; }

void sw_buttons_set_focus(SwWorld *world, SwObjectId button)
{
    world->hud->buttons.focus = button;
    world->hud->buttons.is_focus_chosen = true;
}

void sw_buttons_let_go(SwWorld *world)
{
    SwButtons *buttons = &world->hud->buttons;
    buttons->held = SW_NO_OBJECT;
    buttons->is_held_by_pointer = false;
    buttons->pointer = world->input.pointer;
}

uint64_t sw_buttons_hash(const SwWorld *world, uint64_t hash)
{
    const SwButtons *buttons = &world->hud->buttons;
    SwObjectId ids[] = {buttons->focus, buttons->earlier_focus, buttons->held};
    for (int i = 0; world->hud->button_count && i < SW_COUNT(ids); i++)
        hash = sw_value_hash(hash, SW_TYPE_OBJECT, (SwValue){.object = ids[i]});
    return hash;
}
