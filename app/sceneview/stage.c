#include "app/sceneview/stage.h"

#include "app/sceneview/picking.h"
#include "app/sceneview/symbol_sights.h"
#include "app/ui/objects/object_switches.h"
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/project/collider_edits.h"
#include "core/project/missing_assets.h"
#include "core/properties/tilemap.h"
#include "runtime/collision/collisions.h"
#include "runtime/hud/hud.h"
#include "runtime/world/smoothing.h"

static const double ZOOMS[] = {0.02, 0.03, 0.05, 0.08, 0.12, 0.18, 0.25, 0.33, 0.5, 0.67, 1, 1.5,
                               2,    3,    4,    6,    8,    12,   16,   24,   32,  48,   64};

/* Points left free around what is fitted; the toolbars take the top. */
static const double FIT_TOP = 52, FIT_MARGIN = 18;
/* Points along a picture's longer side. */
static const double LEAST_UNDER_ICONS = 5 * SW_ICON_ROOM, LEAST_WITH_ICONS = 12;
/* Points: more than an icon in sight can be from its object's origin. */
static const double ICON_STRAY = 10 * SW_ICON_ROOM;
enum { ICONS_IN_ROW = 5, FIRST_PARTS = 8 };
/* Points. A joint's icon leaves its anchor in sight. */
static const SwVec2 BESIDE_ANCHOR = {-22, -22};

void sw_stage_init(SwStage *stage, SwEditor *editor)
{
    *stage = (SwStage){.editor = editor, .view.zoom = 1, .grid_size = 16, .shows_grid = true};
}

void sw_stage_clear(SwStage *stage)
{
    sw_picking_clear(stage);
    sw_draw_list_free(&stage->sprites);
    arrfree(stage->icons);
    arrfree(stage->captions);
    arrfree(stage->colliders);
    arrfree(stage->hits);
    arrfree(stage->near);
}

static void show_at(SwStage *stage, SwVec2 point, SwVec2 place, double zoom)
{
    stage->view.zoom = CLAMP(zoom, ZOOMS[0], ZOOMS[SW_COUNT(ZOOMS) - 1]);
    stage->view.origin = sw_vec2_sub(point, sw_vec2_scale(place, 1 / stage->view.zoom));
}

void sw_stage_zoom_to(SwStage *stage, double zoom, SwVec2 pivot)
{
    show_at(stage, sw_view_to_world(&stage->view, pivot), pivot, zoom);
}

void sw_stage_zoom_step(SwStage *stage, bool is_inward, SwVec2 pivot)
{
    for (int i = 0; i < SW_COUNT(ZOOMS); i++) {
        double zoom = ZOOMS[is_inward ? i : SW_COUNT(ZOOMS) - 1 - i];
        if (is_inward ? zoom < stage->view.zoom * 1.05 : zoom > stage->view.zoom / 1.05) continue;
        sw_stage_zoom_to(stage, zoom, pivot);
        return;
    }
}

static SwVec2 centre_of(SwBounds box) { return sw_vec2_scale(sw_vec2_add(box.min, box.max), 0.5); }

void sw_stage_fit(SwStage *stage, SwBounds area, double largest_zoom)
{
    if (sw_bounds_is_empty(area)) return;
    SwBounds room = {{FIT_MARGIN, FIT_TOP},
                     {stage->view.width - FIT_MARGIN, stage->view.height - FIT_MARGIN}};
    double zoom = fmin((room.max.x - room.min.x) / fmax(area.max.x - area.min.x, 1),
                       (room.max.y - room.min.y) / fmax(area.max.y - area.min.y, 1));
    /* Pixel art looks even only at a whole zoom. */
    if (floor(zoom) > zoom * 0.85) zoom = floor(zoom);
    show_at(stage, centre_of(area), centre_of(room), fmin(zoom, largest_zoom));
}

SwBounds sw_stage_game_frame(const SwStage *stage)
{
    SwWorld *world = sw_editor_world(stage->editor);
    if (world) return sw_game_frame(world);
    const SwSettings *settings = sw_project_settings(sw_editor_project(stage->editor));
    return (SwBounds){{0, 0}, {settings->width, settings->height}};
}

static bool has_hud_in(SwStage *stage, SwBounds places)
{
    SwWorld *world = sw_editor_world(stage->editor);
    if (!world) return false;
    sw_draw_list_build(&stage->sprites, world,
                       (SwBounds){sw_view_to_world(&stage->view, places.min),
                                  sw_view_to_world(&stage->view, places.max)});
    for (int i = 0; i < arrcount(stage->sprites.items); i++)
        if (stage->sprites.items[i].is_on_screen) return true;
    return false;
}

bool sw_stage_frame_has_label(SwStage *stage)
{
    static const double BELOW_BARS = 44, LEAST_WIDTH = 140, HEIGHT = 36; /* Points. */
    SwBounds frame = sw_stage_to_screen(stage, sw_stage_game_frame(stage));
    return frame.min.y > BELOW_BARS && frame.max.x - frame.min.x > LEAST_WIDTH &&
           !has_hud_in(
               stage, (SwBounds){frame.min, sw_vec2_add(frame.min, (SwVec2){LEAST_WIDTH, HEIGHT})});
}

void sw_stage_fit_game(SwStage *stage)
{
    sw_stage_fit(stage, sw_stage_game_frame(stage), INFINITY);
}

SwVec2 sw_stage_middle(const SwStage *stage)
{
    return (SwVec2){stage->view.width / 2, stage->view.height / 2};
}

SwBounds sw_stage_to_screen(const SwStage *stage, SwBounds area)
{
    return (SwBounds){sw_view_from_world(&stage->view, area.min),
                      sw_view_from_world(&stage->view, area.max)};
}

SwVec2 sw_stage_snap(const SwStage *stage, SwVec2 point, bool to_grid)
{
    double step = to_grid ? stage->grid_size : 1;
    return (SwVec2){floor(point.x / step + 0.5) * step, floor(point.y / step + 0.5) * step};
}

SwVec2 sw_stage_landing_point(const SwStage *stage, SwVec2 place)
{
    return sw_stage_snap(stage, sw_view_to_world(&stage->view, place), stage->snaps_to_grid);
}

SwVec2 sw_box_point(SwBounds box, SwVec2 way)
{
    return (SwVec2){box.min.x + (box.max.x - box.min.x) * (way.x + 1) / 2,
                    box.min.y + (box.max.y - box.min.y) * (way.y + 1) / 2};
}

SwObject *sw_stage_selected(SwStage *stage, int index)
{
    return sw_editor_find_object(stage->editor, sw_editor_selected(stage->editor, index));
}

bool sw_stage_is_selected(SwStage *stage, const SwObject *object)
{
    if (object->reference) return sw_editor_is_selected(stage->editor, object->reference->chars);
    g_autofree char *spawned = sw_editor_object_reference(object);
    return sw_editor_is_selected(stage->editor, spawned);
}

void sw_stage_select(SwStage *stage, const SwObject *object)
{
    g_autofree char *reference = object ? sw_editor_object_reference(object) : NULL;
    sw_editor_select(stage->editor, reference);
}

bool sw_stage_is_in_selection(SwStage *stage, const SwObject *object)
{
    for (; object; object = sw_object_parent(sw_editor_world(stage->editor), object))
        if (sw_stage_is_selected(stage, object)) return true;
    return false;
}

SwObject *sw_stage_editable(SwStage *stage, SwObject *object)
{
    return object && object->reference && !sw_object_is_locked(stage->editor, object) ? object
                                                                                      : NULL;
}

SwObject *sw_stage_handled(SwStage *stage)
{
    SwEditor *editor = stage->editor;
    if (!sw_editor_world(editor) || sw_editor_mode(editor) == SW_MODE_PLAY ||
        sw_editor_selection_count(editor) != 1)
        return NULL;
    return sw_stage_editable(stage, sw_stage_selected(stage, 0));
}

bool sw_object_has_place(const SwObject *object)
{
    const SwProp *x = sw_props_find(object->props.kind, "x");
    return !x->applies || x->applies(&object->props);
}

SwTransform sw_stage_layered(SwStage *stage, const SwObject *object, SwTransform within)
{
    return sw_layer_transform(sw_object_layer(sw_editor_world(stage->editor), object), &within);
}

SwTransform sw_stage_transform(SwStage *stage, SwObject *object)
{
    return sw_stage_layered(stage, object,
                            *sw_object_drawn_transform(sw_editor_world(stage->editor), object));
}

SwView sw_stage_view_of(SwStage *stage, const SwObject *object)
{
    return sw_layer_view(sw_object_layer(sw_editor_world(stage->editor), object), &stage->view);
}

SwVec2 sw_stage_place_of(SwStage *stage, const SwObject *object, SwVec2 point)
{
    SwView view = sw_stage_view_of(stage, object);
    return sw_view_from_world(&view, point);
}

bool sw_object_is_picture(const SwObject *object)
{
    return object->props.kind == SW_SPRITE || sw_props_box(&object->props);
}

SwBounds sw_stage_own_box(SwStage *stage, SwObject *object)
{
    const SwHudPart *part = sw_hud_part(sw_editor_world(stage->editor), object);
    if (part) return part->box;
    if (object->props.kind == SW_SPRITE)
        return sw_sprite_bounds(sw_editor_project(stage->editor), &object->props.sprite);
    const SwCollider *collider = &object->props.collider;
    if (!sw_props_have_size(&object->props)) return SW_BOUNDS_EMPTY;
    SwVec2 half = sw_props_shape(&object->props) == SW_SHAPE_CIRCLE
                      ? (SwVec2){collider->radius, collider->radius}
                      : (SwVec2){collider->width / 2, collider->height / 2};
    return (SwBounds){sw_vec2_scale(half, -1), half};
}

static SwBounds cells_extent(SwWorld *world, SwObject *map)
{
    SwBounds own = sw_tilemap_range_bounds(&map->props.tilemap, sw_cells_tight_range(map->cells));
    return sw_bounds_is_empty(own)
               ? own
               : sw_transform_bounds(sw_object_drawn_transform(world, map), own);
}

static SwBounds own_extent(SwStage *stage, SwWorld *world, SwObject *object)
{
    if (sw_kind_collides(object->props.kind)) return sw_collider_drawn_shape(world, object).bounds;
    if (object->props.kind == SW_TILEMAP) return cells_extent(world, object);
    if (!sw_object_is_picture(object)) return SW_BOUNDS_EMPTY;
    return sw_transform_bounds(sw_object_drawn_transform(world, object),
                               sw_stage_own_box(stage, object));
}

static SwBounds shown_extent(SwStage *stage, SwWorld *world, SwObject *object)
{
    SwBounds own = own_extent(stage, world, object);
    if (sw_bounds_is_empty(own)) return own;
    SwTransform shown = sw_layer_transform(sw_object_layer(world, object), &SW_TRANSFORM_IDENTITY);
    return sw_transform_bounds(&shown, own);
}

SwBounds sw_stage_extent(SwStage *stage, SwObject *top)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwBounds extent = shown_extent(stage, world, top);
    if (!sw_bounds_is_empty(extent)) return extent;
    for (SwObject *each = top; each; each = sw_object_next(world, each, top))
        extent = sw_bounds_union(extent, shown_extent(stage, world, each));
    SwVec2 origin = sw_stage_transform(stage, top).origin;
    return sw_bounds_is_empty(extent) ? (SwBounds){origin, origin} : extent;
}

SwBounds sw_stage_selection_extent(SwStage *stage)
{
    SwBounds extent = SW_BOUNDS_EMPTY;
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++) {
        SwObject *object = sw_stage_selected(stage, i);
        if (object) extent = sw_bounds_union(extent, sw_stage_extent(stage, object));
    }
    return extent;
}

bool sw_stage_has_symbol(SwStage *stage, const SwObject *object)
{
    const SwObject *parent = sw_object_parent(sw_editor_world(stage->editor), object);
    return !parent || parent->is_active || sw_stage_is_selected(stage, object);
}

void sw_stage_caption(SwStage *stage, const char *text, SwVec2 place, SwVec2 away, SwColor color)
{
    SwCaption caption = {.place = place, .away = away, .color = color};
    sw_str_copy(caption.text, sizeof caption.text, text);
    arrput(stage->captions, caption);
}

void sw_stage_caption_number(SwStage *stage, double value, const char *unit, SwVec2 place,
                             SwVec2 away, SwColor color)
{
    g_autofree char *text = g_strconcat(sw_number_print_rounded(value, 1).text, unit, NULL);
    sw_stage_caption(stage, text, place, away, color);
}

static int compare_orders(const void *first, const void *second, void *world)
{
    const SwObject *a = *(SwObject *const *)first, *b = *(SwObject *const *)second;
    return a == b ? 0 : sw_object_comes_before(world, a, b) ? -1 : 1;
}

int sw_stage_find_near(SwStage *stage, SwBounds area, unsigned kinds)
{
    SwWorld *world = sw_editor_world(stage->editor);
    int selected = sw_editor_selection_count(stage->editor);
    SwSightQuery query = {&sw_symbol_lens, NULL, kinds,
                          sw_bounds_grown(area, ICON_STRAY / stage->view.zoom), sw_area_in_layer};
    if (stage->sprites.walks_all || selected > sw_world_object_count(world) / 4 ||
        !sw_sights_find(world, &query, &stage->near)) {
        arrclear(stage->near);
        for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
            if (kinds >> object->props.kind & 1) arrput(stage->near, object);
        return arrcount(stage->near);
    }
    for (int i = 0; i < selected; i++) {
        SwObject *object = sw_stage_selected(stage, i);
        if (object && kinds >> object->props.kind & 1) arrput(stage->near, object);
    }
    if (!arrcount(stage->near)) return 0;
    g_qsort_with_data(stage->near, arrcount(stage->near), sizeof(SwObject *), compare_orders,
                      world);
    int kept = 1;
    for (int i = 1; i < arrcount(stage->near); i++)
        if (stage->near[i] != stage->near[kept - 1]) stage->near[kept++] = stage->near[i];
    arrtruncate(stage->near, kept);
    return kept;
}

static bool shows_elsewhere(SwWorld *world, const SwObject *object)
{
    SwLayer layer = sw_object_layer(world, object);
    return layer.scale != 1 || layer.shift.x != 0 || layer.shift.y != 0;
}

void sw_stage_find_colliders(SwStage *stage, SwBounds area)
{
    SwWorld *world = sw_editor_world(stage->editor);
    arrclear(stage->colliders);
    sw_stage_find_near(stage, area, SW_COLLIDING_KINDS);
    for (int i = 0; i < arrcount(stage->near); i++) {
        SwObject *object = stage->near[i];
        if ((!object->is_active || shows_elsewhere(world, object)) &&
            sw_stage_has_symbol(stage, object) &&
            sw_bounds_meet(shown_extent(stage, world, object), area))
            arrput(stage->colliders, object->id);
    }
    int count = arrcount(stage->colliders);
    sw_collisions_within(world, area, &stage->colliders);
    for (int i = count; i < arrcount(stage->colliders); i++)
        if (!shows_elsewhere(world, sw_world_object(world, stage->colliders[i])))
            stage->colliders[count++] = stage->colliders[i];
    if (stage->colliders) arrsetlen(stage->colliders, count);
}

static int compare_spots(const void *first, const void *second, void *world)
{
    const SwStageIcon *a = first, *b = second;
    if (a->spot.y != b->spot.y) return a->spot.y < b->spot.y ? -1 : 1;
    if (a->spot.x != b->spot.x) return a->spot.x < b->spot.x ? -1 : 1;
    return compare_orders(&a->object, &b->object, world);
}

/* The owner itself, or for a group such as a hero, the sprite among its first parts. Or NULL. */
static SwObject *picture_of(SwWorld *world, SwObject *owner)
{
    if (sw_object_is_picture(owner)) return owner;
    if (owner->props.kind != SW_GROUP) return NULL;
    SwObject *part = sw_object_first_child(world, owner);
    for (int i = 0; part && i < FIRST_PARTS; i++, part = sw_object_next_sibling(world, part))
        if (part->props.kind == SW_SPRITE) return part;
    return NULL;
}

/* All the icons that would stand on a small picture share one spot above it. False for an icon
 * that is left out, so that a scene seen from afar is not buried in them. */
static bool find_spot(SwStage *stage, SwWorld *world, SwObject *object, SwVec2 *spot)
{
    SwVec2 origin = sw_view_from_world(&stage->view, sw_stage_transform(stage, object).origin);
    *spot = object->props.kind == SW_JOINT ? sw_vec2_add(origin, BESIDE_ANCHOR) : origin;
    SwObject *owner = sw_object_owner(world, object), *shown = picture_of(world, owner);
    if (!shown) return true;
    SwBounds picture = sw_stage_to_screen(stage, sw_stage_extent(stage, shown));
    if (sw_props_lettering(&owner->props) &&
        sw_bounds_contain(picture, (SwBounds){origin, origin})) {
        *spot = (SwVec2){picture.max.x, picture.min.y}; /* Clear of its words. */
        return picture.max.x - picture.min.x >= SW_ICON_ROOM ||
               sw_stage_is_in_selection(stage, object);
    }
    double length = fmax(picture.max.x - picture.min.x, picture.max.y - picture.min.y);
    if (length >= LEAST_UNDER_ICONS || !sw_bounds_contain(picture, (SwBounds){origin, origin}))
        return true;
    *spot = (SwVec2){centre_of(picture).x, picture.min.y - SW_ICON_ROOM * 0.75};
    return length >= LEAST_WITH_ICONS || sw_stage_is_selected(stage, object) ||
           sw_stage_is_selected(stage, owner);
}

/* Inside a placed prefab of which nothing is selected. A row of coins would be buried in the icons
 * of their parts. */
static bool is_packed_away(SwStage *stage, const SwObject *object)
{
    const char *reference = sw_text_chars(object->reference);
    size_t length = strcspn(reference, "/");
    if (!reference[length]) return false;
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++) {
        const SwObject *selected = sw_stage_selected(stage, i);
        const char *other = selected ? sw_text_chars(selected->reference) : "";
        if (strcspn(other, "/") == length && !strncmp(other, reference, length)) return false;
    }
    return true;
}

static bool lacks_asset(SwStage *stage, const SwObject *object)
{
    return sw_object_missing_asset(sw_editor_project(stage->editor), object->item, &object->props);
}

/* What shows by itself needs an icon only to mark a missing asset. Sprites and tiles do not even
 * then, since they turn chequered. */
static bool needs_icon(SwStage *stage, const SwObject *object)
{
    SwObjectKind kind = object->props.kind;
    if (kind == SW_SPRITE) return false;
    if (kind == SW_TILEMAP) return !sw_cells_hash(object->cells);
    return (kind != SW_GROUP && !sw_object_is_picture(object)) || lacks_asset(stage, object);
}

/* In rows that pile up from their common spot. */
static void stack_icons(SwStageIcon *icons, int count)
{
    for (int i = 0; i < count; i++) {
        int row = i / ICONS_IN_ROW, length = MIN(count - row * ICONS_IN_ROW, ICONS_IN_ROW);
        SwVec2 place = {i % ICONS_IN_ROW - (length - 1) / 2.0, -row};
        icons[i].centre = sw_vec2_along(icons[i].spot, place, SW_ICON_ROOM);
    }
}

void sw_stage_place_icons(SwStage *stage)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwBounds sight = sw_bounds_grown((SwBounds){{0, 0}, {stage->view.width, stage->view.height}},
                                     3 * SW_ICON_ROOM);
    arrclear(stage->icons);
    sw_stage_find_near(stage, sw_view_bounds(&stage->view), ~(1U << SW_SPRITE));
    for (int i = 0; i < arrcount(stage->near); i++) {
        SwObject *object = stage->near[i];
        if (!needs_icon(stage, object) || !sw_stage_has_symbol(stage, object)) continue;
        SwVec2 spot;
        if (!find_spot(stage, world, object, &spot) ||
            !sw_bounds_contain(sight, (SwBounds){spot, spot}) ||
            (is_packed_away(stage, object) && !lacks_asset(stage, object)))
            continue;
        arrput(stage->icons, ((SwStageIcon){object, sw_stage_snap(stage, spot, false)}));
    }
    int count = arrcount(stage->icons);
    if (count) g_qsort_with_data(stage->icons, count, sizeof *stage->icons, compare_spots, world);
    for (int first = 0, end = 0; first < count; first = end) {
        SwVec2 spot = stage->icons[first].spot;
        while (end < count && stage->icons[end].spot.x == spot.x &&
               stage->icons[end].spot.y == spot.y)
            end++;
        stack_icons(&stage->icons[first], end - first);
    }
}
