/* Keeps the parts, and notes which trees must be laid out again. */
#include "runtime/hud/state.h"

#include "core/base/containers.h"
#include "core/base/flags.h"
#include "runtime/world/pointing.h"
#include "runtime/world/prefetch.h"
#include "runtime/world/screen.h"

static bool begins_layout(const SwObject *object)
{
    return object->props.on_screen || sw_props_box(&object->props);
}

static void cover_slots(SwWorld *world)
{
    SwHud *hud = world->hud;
    while (arrlen(hud->slots) < arrlen(world->slots)) arrput(hud->slots, (SwHudSlot){0});
}

static void mark_stale(SwWorld *world, const SwObject *top)
{
    SwHud *hud = world->hud;
    cover_slots(world);
    if (!hud->slots[top->id.slot].is_stale) arrput(hud->stale, top->id);
    hud->slots[top->id.slot].is_stale = true;
}

void sw_hud_touch(SwWorld *world, const SwObject *object)
{
    if (!world->hud->is_in_use) return;
    /* What has left a layout still has to lose its place in it. */
    bool was_placed = object->is_lined_up || object->anchor_point.x || object->anchor_point.y;
    const SwObject *top = was_placed ? object : NULL;
    for (; object; object = sw_object_parent(world, object))
        if (begins_layout(object)) top = object;
    if (top) mark_stale(world, top);
}

void sw_hud_note_showing(SwWorld *world, const SwObject *object)
{
    if (object->kinds_within & 1U << SW_BUTTON) world->hud->buttons.is_shown_known = false;
}

static void on_added(SwWorld *world, SwObject *object)
{
    SwHud *hud = world->hud;
    hud->is_in_use |= begins_layout(object);
    if (sw_props_box(&object->props)) {
        object->system_slot = (uint32_t)arrlen(hud->parts);
        arrput(hud->parts,
               ((SwHudPart){object->id, .is_panel = sw_props_panel(&object->props) != NULL}));
        arrput(hud->has_variables, false);
        sw_hud_note_showing(world, object);
        hud->button_count += object->props.kind == SW_BUTTON;
        sw_hud_read_content(world, &arrlast(hud->parts), &object->props);
    }
    sw_hud_touch(world, object);
}

static void walk_part(SwWalk *walk, SwHudPart *part)
{
    sw_walk_bytes(walk, part->shown.bytes, part->shown.capacity);
    sw_walk_array(walk, part->type.glyphs);
    sw_walk_array(walk, part->type.line_widths);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwHud *hud = world->hud;
    sw_hud_touch(world, object);
    if (object->id.slot < arrlenu(hud->slots)) hud->slots[object->id.slot].is_stale = false;
    if (!sw_props_box(&object->props)) return;
    hud->button_count -= object->props.kind == SW_BUTTON;
    SwWalk walk = {.mode = SW_WALK_FREE};
    walk_part(&walk, sw_hud_own_part(world, object));
    sw_walk_end(&walk);
    sw_world_object(world, arrlast(hud->parts).id)->system_slot = object->system_slot;
    arrdelswap(hud->parts, object->system_slot);
    arrdelswap(hud->has_variables, object->system_slot);
}

/* Parts that change together mostly do so in the order of their list. */
static SW_FETCHES void prefetch_after_part(SwWorld *world, const SwHudPart *part)
{
    enum { NEAR = 2, MIDDLE = 4, FAR = 6 };
    const SwHudPart *parts = world->hud->parts;
    if (arrcount(parts) < SW_PREFETCH_FROM || part - parts + FAR >= arrcount(parts)) return;
    sw_fetch(&part[FAR], sizeof *part);
    __builtin_prefetch(part[MIDDLE].shown.bytes);
    sw_fetch(&world->slots[part[MIDDLE].id.slot],
             offsetof(SwObject, props.text) + sizeof(SwTextObject));
    const SwObject *object = &world->slots[part[NEAR].id.slot];
    sw_prefetch_links(world, object->parent);
    if (object->props.kind == SW_TEXT) __builtin_prefetch(object->props.text.lettering.text);
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (prop && (prop->type == SW_TYPE_COLOR || prop->offset == offsetof(SwProps, opacity))) return;
    if (!prop) sw_hud_note_showing(world, object);
    world->hud->is_in_use |= begins_layout(object);
    if (sw_props_box(&object->props)) {
        SwHudPart *part = sw_hud_own_part(world, object);
        prefetch_after_part(world, part);
        part->is_set = false;
        sw_hud_read_content(world, part, &object->props);
    }
    if (prop && prop->offset == offsetof(SwProps, on_screen)) mark_stale(world, object);
    sw_hud_touch(world, object);
}

enum {
    LAID_OUT_KINDS = 1U << SW_GROUP | 1U << SW_SPRITE | 1U << SW_TILEMAP | 1U << SW_PARTICLES |
                     1U << SW_TEXT | 1U << SW_PANEL | 1U << SW_BAR | 1U << SW_BUTTON,
};

/* Only a panel cares where its content is. Anything else just carries its layout along. */
void sw_hud_note_move(SwWorld *world, const SwObject *object)
{
    if (!arrlen(world->hud->parts) || !(LAID_OUT_KINDS >> object->props.kind & 1)) return;
    const SwObject *above = sw_object_parent(world, object);
    while (above && !sw_props_panel(&above->props)) above = sw_object_parent(world, above);
    if (above) sw_hud_touch(world, above);
}

static const SwSystemHooks HOOKS = {
    .kinds = LAID_OUT_KINDS,
    .added = on_added,
    .removed = on_removed,
    .changed = on_changed,
};

void sw_hud_attach(SwWorld *world)
{
    world->hud = sw_alloc(sizeof *world->hud);
    world->hud->default_font = sw_font_default();
    world->hud->screen_size = sw_world_screen_size(world);
    sw_world_add_hooks(world, &HOOKS);
}

void sw_hud_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->hud)) return;
    SwHud *hud = world->hud;
    sw_walk_array(walk, hud->parts);
    for (int i = 0; i < arrcount(hud->parts); i++) walk_part(walk, &hud->parts[i]);
    sw_walk_array(walk, hud->has_variables);
    sw_walk_array(walk, hud->slots);
    sw_walk_array(walk, hud->stale);
    sw_walk_bytes(walk, hud->scratch.bytes, hud->scratch.capacity);
}

void sw_hud_restored(SwWorld *world)
{
    if (world->first_revision == sw_project_revision(world->project)) return;
    bool has_changed = false;
    for (int i = 0; i < arrcount(world->hud->parts); i++) {
        SwHudPart *part = &world->hud->parts[i];
        const SwObject *object = sw_world_object(world, part->id);
        const SwLettering *lettering = sw_props_lettering(&object->props);
        if (!lettering || !part->font.units_per_em) continue;
        uint64_t before = part->font.identity;
        part->font = sw_hud_font(world, lettering);
        if (part->font.identity == before) continue;
        part->is_set = false;
        sw_hud_touch(world, object);
        has_changed = true;
    }
    if (has_changed) sw_hud_refresh(world);
}

static void follow_screen_size(SwWorld *world)
{
    SwVec2 size = sw_world_screen_size(world);
    if (size.x == world->hud->screen_size.x && size.y == world->hud->screen_size.y) return;
    world->hud->screen_size = size;
    for (const SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (object->props.on_screen) sw_hud_touch(world, object);
}

static void follow_variables(SwWorld *world)
{
    SwHud *hud = world->hud;
    uint64_t hash = sw_hud_hash_variables(world);
    if (hash && hash == hud->variables_hash) return;
    for (int i = 0; (i = sw_flags_next(hud->has_variables, i)) >= 0; i++) {
        const SwObject *object = sw_world_object(world, hud->parts[i].id);
        if (sw_hud_read_content(world, &hud->parts[i], &object->props)) sw_hud_touch(world, object);
    }
    hud->variables_hash = hash;
}

/* Each stage reads what the one before it asked for in an earlier call. */
static SW_FETCHES void prefetch_after_stale(SwWorld *world, int index)
{
    enum { NEAR = 1, MIDDLE = 2, FAR = 4 };
    const SwObjectId *stale = world->hud->stale;
    if (arrcount(stale) < SW_PREFETCH_FROM || index + FAR >= arrcount(stale)) return;
    sw_fetch(&world->slots[stale[index + FAR].slot],
             offsetof(SwObject, props.text) + sizeof(SwTextObject));

    const SwObject *object = &world->slots[stale[index + MIDDLE].slot];
    sw_prefetch_links(world, object->parent);
    sw_prefetch_links(world, object->first_child);
    if (sw_props_box(&object->props)) sw_fetch(sw_hud_own_part(world, object), sizeof(SwHudPart));

    const SwHudPart *part = sw_hud_part(world, &world->slots[stale[index + NEAR].slot]);
    if (!part || !part->type.glyphs) return;
    __builtin_prefetch(part->shown.bytes);
    sw_fetch(stbds_header(part->type.glyphs), sizeof(stbds_array_header) + 4 * sizeof(SwSetGlyph));
    __builtin_prefetch(stbds_header(part->type.line_widths));
}

void sw_hud_refresh(SwWorld *world)
{
    SwHud *hud = world->hud;
    if (!hud->is_in_use) return;
    follow_screen_size(world);
    if (hud->shown_variables) follow_variables(world);
    cover_slots(world);
    for (int i = 0; i < arrcount(hud->stale); i++) {
        prefetch_after_stale(world, i);
        SwObject *object = sw_world_object(world, hud->stale[i]), *top = object;
        /* It may have come under another layout since. */
        for (SwObject *above = object; above; above = sw_object_parent(world, above))
            if (begins_layout(above)) top = above;
        if (top) sw_hud_lay_out(world, top);
        hud->slots[hud->stale[i].slot].is_stale = false;
    }
    arrclear(hud->stale);
}

const SwHudPart *sw_hud_part(SwWorld *world, const SwObject *object)
{
    return sw_props_box(&object->props) ? sw_hud_own_part(world, object) : NULL;
}

bool sw_hud_is_shown(SwWorld *world, const SwObject *object)
{
    while (object && object->is_active && object->props.visible)
        object = sw_object_parent(world, object);
    return !object;
}

/* A panel without a look only arranges things. */
static bool stops_pointer(const SwObject *object)
{
    const SwPanel *panel = sw_props_panel(&object->props);
    return panel && (object->props.kind == SW_BUTTON || *sw_text_chars(panel->picture) ||
                     panel->color.alpha > 0);
}

static SwObject *in_front(SwWorld *world, SwObject *front, SwObject *other)
{
    return front && sw_object_is_drawn_before(world, other, front) ? front : other;
}

SwObject *sw_hud_front_at(SwWorld *world, SwVec2 point, bool is_on_screen)
{
    SwObject *front = NULL;
    for (int i = 0; i < arrcount(world->hud->parts); i++) {
        if (!world->hud->parts[i].is_panel) continue;
        SwObject *object = sw_world_object(world, world->hud->parts[i].id);
        if (stops_pointer(object) && sw_object_is_on_screen(world, object) == is_on_screen &&
            sw_object_is_at(world, object, point))
            front = in_front(world, front, object);
    }
    return front;
}

SwObject *sw_hud_under_pointer(SwWorld *world)
{
    SwObject *front = NULL;
    for (int i = 0; world->input.has_pointer && i < arrcount(world->hud->parts); i++) {
        if (!world->hud->parts[i].is_panel) continue;
        SwObject *object = sw_world_object(world, world->hud->parts[i].id);
        if (stops_pointer(object) &&
            sw_object_is_at(world, object, sw_object_pointer(world, object)))
            front = in_front(world, front, object);
    }
    return front;
}
