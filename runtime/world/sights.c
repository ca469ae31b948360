#include "runtime/world/sights.h"

#include "core/base/containers.h"
#include "core/project/texture.h"
#include "core/properties/collider.h"
#include "runtime/collision/broad_phase.h"
#include "runtime/world/system.h"

enum {
    PLACED_KINDS = 1U << SW_GROUP | 1U << SW_SPRITE | 1U << SW_COLLIDER | 1U << SW_BEHAVIOR |
                   1U << SW_RIGIDBODY | 1U << SW_CHARACTER | 1U << SW_SOUND,
    /* Putting an answer in order costs about this many times as much as passing an object by. */
    COST_OF_FINDING = 4,
    MOST_SETTLED_IN_A_RUN = 4096, /* For one answer, so that no frame of a game stalls. */
    NEVER = -1,
};

static const double SNAP_MARGIN = 1; /* px by which snapping may move a picture. */

typedef struct {
    int moved_step;
    bool is_loose;    /* It is in `loose`. */
    bool is_anywhere; /* Known since it was last stirred. */
    bool is_settled;  /* It is in `phase`. */
} Entry;

typedef struct SwSights {
    SwBroadPhase *phase; /* By slot, with the kind for a layer. */
    unsigned kinds;      /* All that were asked for; it knows of no others. */
    uint64_t frames_revision;
    /* These are stb_ds arrays. */
    Entry *entries; /* By slot. */
    int *loose;     /* The slots that every answer looks at. Some may be free by now. */
    int *hits;
} SwSights;

static Entry *stir(SwSights *sights, const SwObject *object)
{
    if (!sights || !(sights->kinds >> object->props.kind & 1)) return NULL;
    while (arrlenu(sights->entries) <= object->id.slot) arrput(sights->entries, (Entry){NEVER});
    Entry *entry = &sights->entries[object->id.slot];
    if (!entry->is_loose) arrput(sights->loose, (int)object->id.slot);
    entry->is_loose = true;
    entry->is_anywhere = false;
    return entry;
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    Entry *entry = stir(world->sights, object);
    if (entry && world->mode != SW_MODE_STILL) entry->moved_step = world->step;
}

static void stir_with_owner(SwWorld *world, SwObject *object)
{
    stir(world->sights, object);
    if (object->props.kind == SW_SOFTBODY) stir(world->sights, sw_object_owner(world, object));
}

static void on_added(SwWorld *world, SwObject *object)
{
    stir_with_owner(world, object);
    on_moved(world, object, object, SW_MOVED_BY_JUMP);
}

static bool sets_layer(const SwProp *prop)
{
    return prop && (prop->offset == offsetof(SwProps, parallax_x) ||
                    prop->offset == offsetof(SwProps, parallax_y) ||
                    prop->offset == offsetof(SwProps, on_screen));
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (!world->sights || (prop && prop->type == SW_TYPE_COLOR)) return;
    stir_with_owner(world, object);
    if (!sets_layer(prop)) return;
    for (SwObject *each = object; each; each = sw_object_next(world, each, object))
        stir(world->sights, each);
}

static const SwSystemHooks HOOKS = {
    .kinds = ~0U,
    .added = on_added,
    .removed = stir_with_owner,
    .changed = on_changed,
};
/* Apart, so that a game, which asks for no icons, is not slowed by hearing of every part's moves.
 */
static const SwSystemHooks SPRITE_MOVES = {.kinds = 1U << SW_SPRITE, .moved = on_moved};
static const SwSystemHooks ICON_MOVES = {.kinds = PLACED_KINDS & ~(1U << SW_SPRITE),
                                         .moved = on_moved};

static void listen_for(SwWorld *world, const SwSystemHooks *hooks, unsigned kinds)
{
    if (hooks->kinds & kinds && !sw_world_has_hooks(world, hooks)) sw_world_add_hooks(world, hooks);
}

static bool may_show_anywhere(SwWorld *world, SwObject *object)
{
    const SwProps *props = &object->props;
    if (!(PLACED_KINDS >> props->kind & 1) || (props->kind == SW_COLLIDER && !object->is_active))
        return true;
    if (props->kind == SW_SPRITE && (props->sprite.repeat_x || props->sprite.repeat_y ||
                                     sw_object_of_kind(world, object, 1U << SW_SOFTBODY)))
        return true;
    if (sw_props_lettering(&sw_object_owner(world, object)->props)) return true;
    for (; object; object = sw_object_parent(world, object))
        if (object->props.on_screen || object->props.parallax_x != 1 ||
            object->props.parallax_y != 1)
            return true;
    return false;
}

/* False for one that may show anywhere. */
static bool settle(SwWorld *world, SwObject *object)
{
    static const SwBounds REACH = {{-SW_MAX_REACH, -SW_MAX_REACH}, {SW_MAX_REACH, SW_MAX_REACH}};
    if (may_show_anywhere(world, object)) return false;
    SwBounds own = {{0, 0}, {0, 0}};
    if (object->props.kind == SW_SPRITE)
        own = sw_sprite_bounds(world->project, &object->props.sprite);
    SwBounds bounds = sw_transform_bounds(sw_object_transform(world, object), own);
    if (sw_bounds_is_empty(bounds) || !sw_bounds_contain(REACH, bounds)) return false;
    sw_broad_phase_set(world->sights->phase, (int)object->id.slot,
                       sw_bounds_grown(bounds, SNAP_MARGIN), 1U << object->props.kind);
    return true;
}

static bool is_known(const SwSights *sights, const SwObject *object)
{
    return object->item && sights->kinds >> object->props.kind & 1;
}

/* What moved in the last step may be drawn short of where it is, and will likely move again. */
static void settle_loose(SwWorld *world)
{
    SwSights *sights = world->sights;
    int kept = 0, room = world->mode == SW_MODE_STILL ? INT32_MAX : MOST_SETTLED_IN_A_RUN;
    for (int i = 0; i < arrcount(sights->loose); i++) {
        int slot = sights->loose[i];
        Entry *entry = &sights->entries[slot];
        bool was_settled = entry->is_settled;
        entry->is_settled = false;
        if (!entry->is_anywhere && entry->moved_step != world->step && room > 0) {
            room--;
            SwObject *object = &world->slots[slot];
            entry->is_settled = is_known(sights, object) && settle(world, object);
            entry->is_loose = entry->is_anywhere = is_known(sights, object) && !entry->is_settled;
        }
        if (was_settled && !entry->is_settled) sw_broad_phase_remove(sights->phase, slot);
        if (entry->is_loose) sights->loose[kept++] = slot;
    }
    arrtruncate(sights->loose, kept);
}

static void take_in(SwWorld *world, unsigned kinds)
{
    SwSights *sights = world->sights;
    sights->kinds |= kinds;
    listen_for(world, &HOOKS, kinds);
    listen_for(world, &SPRITE_MOVES, kinds);
    listen_for(world, &ICON_MOVES, kinds);
    bool may_lag = world->step > 0;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        Entry *entry = kinds >> object->props.kind & 1 ? stir(sights, object) : NULL;
        if (entry && may_lag) entry->moved_step = world->step;
    }
}

static void attach(SwWorld *world)
{
    world->sights = sw_alloc(sizeof *world->sights);
    *world->sights = (SwSights){sw_broad_phase_new(),
                                .frames_revision = sw_project_frames_revision(world->project)};
}

bool sw_sights_find(SwWorld *world, SwBounds area, unsigned kinds, SwObject ***found)
{
    int most = sw_world_object_count(world) / COST_OF_FINDING;
    arrclear(*found);
    if (!world->sights && sw_world_object_count(world) < SW_LEAST_FOR_SIGHTS) return false;
    if (world->sights &&
        world->sights->frames_revision != sw_project_frames_revision(world->project))
        sw_sights_forget(world);
    if (!world->sights) attach(world);
    SwSights *sights = world->sights;
    if (kinds & ~sights->kinds) take_in(world, kinds & ~sights->kinds);
    settle_loose(world);

    for (int i = 0; i < arrcount(sights->loose) && arrcount(*found) <= most; i++) {
        SwObject *object = &world->slots[sights->loose[i]];
        if (object->item && kinds >> object->props.kind & 1) arrput(*found, object);
    }
    if (arrcount(*found) > most || !isfinite(area.min.x + area.min.y + area.max.x + area.max.y))
        return false;
    sw_broad_phase_find(sights->phase, area, kinds, &sights->hits);
    if (arrcount(*found) + arrcount(sights->hits) > most) return false;
    for (int i = 0; i < arrcount(sights->hits); i++) arrput(*found, &world->slots[sights->hits[i]]);
    return true;
}

void sw_sights_forget(SwWorld *world)
{
    SwSights *sights = world->sights;
    if (!sights) return;
    sw_broad_phase_free(sights->phase);
    arrfree(sights->entries);
    arrfree(sights->loose);
    arrfree(sights->hits);
    free(sights);
    world->sights = NULL;
}
