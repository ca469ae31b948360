#include "app/inspector/why_motion.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "core/project/texture.h"
#include "runtime/collision/encounter.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/physics/joints.h"

#include <glib/gi18n.h>

#define WIDEST_ONE_WAY 90.0 /* Degrees; a surface that leans more is the far side. */
#define ANGLE_SLACK 1e-6

typedef struct {
    SwWorld *world;
    SwWhy *why;
    GStringChunk *names;
    SwMotions *motions;
    /* Of the pair that is being explained. */
    SwEncounter met;
    SwVerdict *verdict;
} Inquiry;

static const char *name_of(const SwObject *object) { return sw_props_name(&object->props); }

/* "Hero/Feet", since most colliders share their name. */
static const char *label_of(Inquiry *inquiry, SwObject *object)
{
    const SwObject *owner = sw_object_owner(inquiry->world, object);
    if (owner == object || !sw_kind_collides(object->props.kind)) return name_of(object);
    g_autofree char *label = g_strconcat(name_of(owner), "/", name_of(object), NULL);
    return g_string_chunk_insert(inquiry->names, label);
}

static const char *side_label(Inquiry *inquiry, int side)
{
    return label_of(inquiry, inquiry->met.sides[side].object);
}

static const SwBodyMotion *motion_of(Inquiry *inquiry, SwObject *collider)
{
    bool is_map = collider->props.kind == SW_TILEMAP;
    SwObject *body = is_map ? collider : sw_object_owner(inquiry->world, collider);
    return sw_motion_of(inquiry->motions, body);
}

static void begin_verdict(Inquiry *inquiry, SwObject *a, SwObject *b)
{
    inquiry->verdict = arraddnptr(inquiry->why->verdicts, 1);
    *inquiry->verdict = (SwVerdict){
        SW_WHY_PASS, g_strdup_printf(_("%s and %s"), label_of(inquiry, a), label_of(inquiry, b)),
        g_string_new(NULL)};
}

G_GNUC_PRINTF(2, 3) static void say(Inquiry *inquiry, const char *format, ...)
{
    GString *text = inquiry->verdict->text;
    if (text->len) g_string_append_c(text, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

/* Takes `label`, which replaces an earlier one. */
static void name_fix(Inquiry *inquiry, char *label)
{
    g_free(inquiry->verdict->fix);
    inquiry->verdict->fix = label;
}

/* Takes `value`. */
static void fix_by_setting(Inquiry *inquiry, const SwObject *object, const char *key, SwData *value)
{
    SwFixEdit edit = {SW_FIX_PROPERTY, sw_editor_object_reference(object), g_strdup(key), value};
    arrput(inquiry->verdict->edits, edit);
}

/* Takes `value`. Only a frame has settings, not a whole picture. */
static bool fix_tile(Inquiry *inquiry, const char *tile, const char *key, SwData *value)
{
    if (!strchr(tile, '#')) {
        sw_data_unref(value);
        return false;
    }
    SwFixEdit edit = {SW_FIX_TILE, g_strdup(tile), g_strdup(key), value};
    arrput(inquiry->verdict->edits, edit);
    return true;
}

static void explain_layers(Inquiry *inquiry)
{
    const SwLayers *layers = &sw_project_settings(sw_world_project(inquiry->world))->layers;
    for (int i = 0; i < 2; i++) {
        const SwEncounterSide *side = &inquiry->met.sides[i];
        if (side->names_other) continue;
        int layer = inquiry->met.sides[1 - i].layer;
        const char *name = layer < layers->count ? layers->names[layer] : "";
        say(inquiry, _("%s is on the layer %s, which %s does not tick under Collides with."),
            side_label(inquiry, 1 - i), name, side_label(inquiry, i));
        name_fix(inquiry, inquiry->verdict->fix
                              ? g_strdup(_("Tick both layers"))
                              : g_strdup_printf(_("Tick %s on %s"), name, side_label(inquiry, i)));
        const SwProp *row = sw_props_find(side->object->props.kind, "collides_with");
        SwValue ticked = {.layers = side->collides_with | sw_layer_bit(layer)};
        fix_by_setting(inquiry, side->object, row->key, sw_prop_write(row, ticked, layers));
    }
}

static void explain_disabled(Inquiry *inquiry)
{
    SwObject *first = inquiry->met.sides[0].object;
    for (int i = 0; i < 2; i++) {
        SwObject *own = inquiry->met.sides[i].object;
        for (SwObject *at = own; at; at = sw_object_parent(inquiry->world, at)) {
            if (at->props.enabled || (i && sw_object_is_within(inquiry->world, first, at)))
                continue;
            if (at == own)
                say(inquiry, _("%s is disabled."), label_of(inquiry, at));
            else
                say(inquiry, _("%s is disabled, and %s with it."), label_of(inquiry, at),
                    label_of(inquiry, own));
            name_fix(inquiry, inquiry->verdict->fix
                                  ? g_strdup(_("Enable them"))
                                  : g_strdup_printf(_("Enable %s"), label_of(inquiry, at)));
            fix_by_setting(inquiry, at, "enabled", sw_data_bool(true));
        }
    }
}

/* The next enabled joint or pair rule after `at` that holds these two bodies. */
static SwObject *next_holder(SwWorld *world, SwObject *at, SwObjectKind kind, const SwObject *a,
                             const SwObject *b)
{
    while ((at = sw_object_next(world, at, NULL))) {
        if (at->props.kind != kind || !at->is_active) continue;
        SwHeldBodies held = sw_held_bodies(world, at);
        if ((held.a == a && held.b == b) || (held.a == b && held.b == a)) return at;
    }
    return NULL;
}

static void explain_pair_rule(Inquiry *inquiry)
{
    SwWorld *world = inquiry->world;
    SwPairRule rule = {0};
    sw_pair_rule_between(world, inquiry->met.sides[0].object, inquiry->met.sides[1].object, &rule);
    const SwObject *placed =
        next_holder(world, NULL, SW_PAIR_RULE, sw_world_object(world, rule.body_a),
                    sw_world_object(world, rule.body_b));
    if (!placed || !placed->props.pair_rule.ignore) {
        say(inquiry, _("A graph has set a pair rule that has them ignore each other."));
        return;
    }
    say(inquiry, _("The pair rule “%s” has them ignore each other."), name_of(placed));
    name_fix(inquiry, g_strdup_printf(_("Untick Ignore on %s"), name_of(placed)));
    fix_by_setting(inquiry, placed, "ignore", sw_data_bool(false));
}

/* False when nothing keeps them from meeting, wherever they are. */
static bool explain_strangers(Inquiry *inquiry)
{
    const SwEncounter *met = &inquiry->met;
    if (met->sides[0].object->props.kind == SW_TILEMAP)
        say(inquiry, _("Tilemaps never meet each other."));
    else if (met->relation == SW_MISS_SAME_BODY)
        say(inquiry, _("Both belong to the same body, %s, whose colliders never meet each other."),
            name_of(met->sides[0].body));
    else if (met->relation == SW_MISS_LAYER)
        explain_layers(inquiry);
    else if (met->relation == SW_MISS_DISABLED)
        explain_disabled(inquiry);
    else if (met->relation == SW_MISS_PAIR_RULE)
        explain_pair_rule(inquiry);
    for (int i = 0; i < 2; i++)
        if (met->sides[i].flaw)
            say(inquiry, _("%s collides with nothing: %s."), side_label(inquiry, i),
                _(sw_flaw_text(met->sides[i].flaw)));
    return inquiry->verdict->text->len > 0;
}

static void explain_trigger(Inquiry *inquiry)
{
    const SwEncounter *met = &inquiry->met;
    inquiry->verdict->outcome = SW_WHY_EVENTS;
    for (int i = 0; i < 2; i++) {
        const SwObject *object = met->sides[i].object;
        if (!met->sides[i].is_trigger) continue;
        if (object->props.kind == SW_TILEMAP) {
            say(inquiry, _("This tile is a trigger, which blocks nothing."));
            if (!met->sides[1 - i].is_trigger && fix_tile(inquiry, met->tile, "trigger", NULL))
                name_fix(inquiry, g_strdup(_("Make all such tiles solid")));
        } else if (!object->props.collider.trigger) {
            say(inquiry, _("A zone makes %s a trigger, which blocks nothing."),
                side_label(inquiry, i));
        } else {
            say(inquiry, _("%s is a trigger, which blocks nothing."), side_label(inquiry, i));
            if (met->sides[1 - i].is_trigger) continue;
            name_fix(inquiry, g_strdup_printf(_("Make %s solid"), side_label(inquiry, i)));
            fix_by_setting(inquiry, object, "trigger", sw_data_bool(false));
        }
    }
}

static const char *side_text(SwVec2 side)
{
    if (fabs(side.y) >= fabs(side.x)) return side.y < 0 ? _("above") : _("below");
    return side.x < 0 ? _("the left") : _("the right");
}

/* Of two one-way colliders, the one that is met farther from its solid side. */
static int one_way_side(const SwEncounter *met)
{
    if (!met->sides[0].is_one_way) return 1;
    return met->sides[1].is_one_way && met->leans[1] >= met->leans[0];
}

static void explain_one_way(Inquiry *inquiry)
{
    int index = one_way_side(&inquiry->met);
    const SwEncounterSide *side = &inquiry->met.sides[index];
    double lean = ceil(inquiry->met.leans[index] - ANGLE_SLACK);
    say(inquiry, _("%s is one-way and blocks only from %s."), side_label(inquiry, index),
        side_text(side->solid_side));
    if (lean >= WIDEST_ONE_WAY) {
        say(inquiry, _("%s comes from another side."), side_label(inquiry, 1 - index));
        return;
    }
    say(inquiry, _("The surface that %s meets leans by %.0f°, more than the one-way angle."),
        side_label(inquiry, 1 - index), lean);
    if (side->object->props.kind == SW_TILEMAP &&
        fix_tile(inquiry, inquiry->met.tile, "one_way_angle", sw_data_number(lean)))
        name_fix(inquiry, g_strdup_printf(_("Set the tile's one-way angle to %.0f°"), lean));
    if (side->object->props.kind != SW_COLLIDER) return;
    name_fix(inquiry, g_strdup_printf(_("Set one-way angle to %.0f°"), lean));
    fix_by_setting(inquiry, side->object, "one_way_angle", sw_data_number(lean));
}

/* False unless the physics engine lets them through each other. */
static bool explain_joined(Inquiry *inquiry)
{
    SwWorld *world = inquiry->world;
    const SwObject *a = sw_object_body(world, inquiry->met.sides[0].object);
    const SwObject *b = sw_object_body(world, inquiry->met.sides[1].object);
    if (a == b) {
        say(inquiry, _("In Play both are parts of the same body, %s."), name_of(a));
        return true;
    }
    for (SwObject *joint = NULL; (joint = next_holder(world, joint, SW_JOINT, a, b));) {
        if (joint->props.joint.collide_connected || sw_joint_state(world, joint).is_broken)
            continue;
        say(inquiry, _("The joint “%s” holds them, and lets them through each other in Play."),
            name_of(joint));
        name_fix(inquiry, g_strdup(_("Let the joined bodies collide")));
        fix_by_setting(inquiry, joint, "collide_connected", sw_data_bool(true));
    }
    return inquiry->verdict->fix != NULL;
}

static void explain_loose_moves(Inquiry *inquiry, int side, const SwFixEdit *moves)
{
    say(inquiry, _("%s has a Move without Collide with solids, in %s, which nothing stops."),
        name_of(inquiry->met.sides[side].body), moves->target);
    name_fix(inquiry, g_strdup(_("Tick Collide with solids")));
    for (int i = 0; i < arrcount(moves); i++) {
        SwFixEdit edit = {SW_FIX_MOVE, g_strdup(moves[i].target), g_strdup(moves[i].key)};
        arrput(inquiry->verdict->edits, edit);
    }
}

/* While editing, the answer is for Play. */
static bool is_left_to_physics(Inquiry *inquiry)
{
    return sw_world_mode(inquiry->world) != SW_MODE_EDITOR &&
           (motion_of(inquiry, inquiry->met.sides[0].object)->is_simulated ||
            motion_of(inquiry, inquiry->met.sides[1].object)->is_simulated);
}

static bool has_moves(const SwBodyMotion *motion)
{
    return motion->heeds_solids || motion->loose_moves;
}

/* For a body without Moves of its own: the nearest object above it that has some and takes it
 * along, or NULL. */
static SwObject *carrier_of(Inquiry *inquiry, SwObject *body)
{
    if (has_moves(sw_motion_of(inquiry->motions, body))) return NULL;
    SwObject *above = sw_object_parent(inquiry->world, body);
    while (above && !has_moves(sw_motion_of(inquiry->motions, above)))
        above = sw_object_parent(inquiry->world, above);
    return above;
}

/* False unless the mover is only carried toward the other. */
static bool explain_carried(Inquiry *inquiry)
{
    SwObject *carrier = carrier_of(inquiry, inquiry->met.sides[0].body);
    if (!carrier || sw_object_is_within(inquiry->world, inquiry->met.sides[1].object, carrier))
        return false;
    inquiry->verdict->outcome = SW_WHY_EVENTS;
    say(inquiry,
        _("What moves is %s, and only the colliders directly under it can stop it. %s lies deeper "
          "in the tree, so it rides along and is not blocked."),
        name_of(carrier), side_label(inquiry, 0));
    return true;
}

/* The two can block each other. Whether they do depends on what moves them. */
static void explain_solids(Inquiry *inquiry)
{
    const SwEncounter *met = &inquiry->met;
    const SwBodyMotion *own = motion_of(inquiry, met->sides[0].object);
    const SwBodyMotion *other = motion_of(inquiry, met->sides[1].object);
    const char *mover = name_of(met->sides[0].body);
    bool is_simulated = own->is_simulated || other->is_simulated;
    bool can_bump = own->heeds_solids && met->move != SW_MISS_SAME_BODY;
    if (is_left_to_physics(inquiry) && !can_bump && explain_joined(inquiry)) return;
    if (!is_left_to_physics(inquiry) && !has_moves(other) && explain_carried(inquiry)) return;
    bool is_stopped = own->heeds_solids || !own->loose_moves || is_left_to_physics(inquiry);
    inquiry->verdict->outcome = is_stopped ? SW_WHY_BLOCK : SW_WHY_EVENTS;
    say(inquiry, _("Both are solid, and each ticks the other's layer."));
    if (own->loose_moves) explain_loose_moves(inquiry, 0, own->loose_moves);
    if (other->loose_moves) explain_loose_moves(inquiry, 1, other->loose_moves);
    if (is_simulated)
        say(inquiry, _("In Play, physics keeps them apart. In Run, rigid and soft bodies stand "
                       "still, and only a Move with Collide with solids is stopped."));
    else if (own->heeds_solids)
        say(inquiry, _("A move of %s with solids stops there, and sends On bump."), mover);
    else if (!own->loose_moves)
        say(inquiry,
            _("It takes a Move with Collide with solids, Move character or a dynamic "
              "rigidbody to be stopped; Set position, tweens and kinematic bodies go through."));
    int index = one_way_side(met);
    if (met->sides[index].is_one_way)
        say(inquiry, _("%s is one-way, and blocks from %s."), side_label(inquiry, index),
            side_text(met->sides[index].solid_side));
}

static void explain_place(Inquiry *inquiry)
{
    const SwEncounter *met = &inquiry->met;
    SwOutcome outcome = inquiry->verdict->outcome;
    if (outcome == SW_WHY_PASS) return;
    if (outcome == SW_WHY_BLOCK && is_left_to_physics(inquiry))
        say(inquiry, _("Their contact in Play sends collision events."));
    else if (met->overlap == SW_MISS_ONLY_TOUCHING)
        say(inquiry, _("They only touch now, which is not overlapping and sends no collision "
                       "event."));
    else if (met->overlap == SW_MEETS && outcome == SW_WHY_BLOCK)
        say(inquiry,
            _("%s is already inside, which sends collision events. It is not pushed out: "
              "it can leave or slide, but not go deeper."),
            side_label(inquiry, 0));
    else if (met->overlap == SW_MEETS)
        say(inquiry, _("They overlap now, which sends collision events."));
    else if (outcome == SW_WHY_EVENTS)
        say(inquiry, _("They are apart now; collision events come once they overlap."));
}

static void explain_meeting(Inquiry *inquiry)
{
    const SwEncounter *met = &inquiry->met;
    int one_way = one_way_side(met);
    bool is_inside_one_way = met->sides[one_way].is_one_way && met->overlap == SW_MEETS;
    if (met->move == SW_MISS_TRIGGER) {
        explain_trigger(inquiry);
    } else if (met->move == SW_MISS_SAME_BODY && !is_left_to_physics(inquiry)) {
        say(inquiry, _("%s rides along with %s, so neither blocks the other."),
            side_label(inquiry, 1), name_of(met->sides[0].body));
    } else if (met->move == SW_MISS_ONE_WAY_IGNORED) {
        say(inquiry, _("%s is one-way, and Ignore one-way lets %s through for now."),
            side_label(inquiry, one_way), side_label(inquiry, 1 - one_way));
    } else if (met->move == SW_MISS_ONE_WAY_SIDE) {
        explain_one_way(inquiry);
    } else if (met->move != SW_MEETS && is_inside_one_way && !met->is_in_contact) {
        say(inquiry, _("%s is one-way, and %s is already inside it, so it passes on through."),
            side_label(inquiry, one_way), side_label(inquiry, 1 - one_way));
    } else {
        explain_solids(inquiry);
        explain_place(inquiry);
        return;
    }
    inquiry->verdict->outcome = SW_WHY_EVENTS;
    explain_place(inquiry);
}

/* The higher, the likelier it is the one that runs into the other. */
static int liveliness(Inquiry *inquiry, SwObject *collider)
{
    if (collider->props.kind == SW_TILEMAP) return -1;
    const SwBodyMotion *motion = motion_of(inquiry, collider);
    bool is_carried = carrier_of(inquiry, sw_object_owner(inquiry->world, collider)) != NULL;
    return (collider->props.collider.one_way ? 0 : 8) + 4 * has_moves(motion) +
           2 * motion->is_simulated + is_carried;
}

static void explain_idle_tile(Inquiry *inquiry, const char *tile)
{
    SwFrame frame;
    SwError err;
    if (!sw_project_frame(sw_world_project(inquiry->world), tile, &frame, &err)) {
        say(inquiry, _("The tile %s collides with nothing: %s."), tile, err.cause);
    } else if (sw_frame_collides(&frame)) {
        say(inquiry, _("The tile %s collides with nothing: its outline is faulty."), tile);
    } else {
        say(inquiry, _("The tile %s is not Solid and has no outlines."), tile);
        if (fix_tile(inquiry, tile, "solid", sw_data_bool(true)))
            name_fix(inquiry, g_strdup(_("Make all such tiles solid")));
    }
}

static void explain_tiles(Inquiry *inquiry, SwObject *mover, SwObject *map)
{
    int count = 0;
    for (SwTileSort sort = SW_TILES_SOLID; sort < SW_TILE_SORT_COUNT; sort++) {
        inquiry->met = sw_encounter(inquiry->world, mover, map, sort);
        if (!inquiry->met.has_shapes) continue;
        if (count++) begin_verdict(inquiry, mover, map);
        say(inquiry, _("At the cell (%d, %d):"), inquiry->met.cell_x, inquiry->met.cell_y);
        explain_meeting(inquiry);
    }
    int x = 0, y = 0;
    const char *idle = sw_nearest_idle_tile(inquiry->world, mover, map, &x, &y);
    if (idle) {
        if (count) begin_verdict(inquiry, mover, map);
        say(inquiry, _("At the cell (%d, %d):"), x, y);
        explain_idle_tile(inquiry, idle);
    } else if (!count) {
        say(inquiry, _("%s has no tile within %.0f px that is Solid or has outlines."),
            name_of(map), SW_ENCOUNTER_REACH);
    }
}

static void explain_pair(Inquiry *inquiry, SwObject *a, SwObject *b)
{
    /* Where neither is livelier, the inner one moves: the outer one would only carry it along. */
    int lead = liveliness(inquiry, b) - liveliness(inquiry, a);
    bool is_turned =
        lead ? lead > 0
             : sw_object_is_within(inquiry->world, b, sw_object_owner(inquiry->world, a));
    SwObject *mover = is_turned ? b : a, *other = is_turned ? a : b;
    begin_verdict(inquiry, mover, other);
    inquiry->met = sw_encounter(inquiry->world, mover, other, SW_TILES_SOLID);
    if (explain_strangers(inquiry)) return;
    if (other->props.kind == SW_TILEMAP)
        explain_tiles(inquiry, mover, other);
    else
        explain_meeting(inquiry);
}

static void explain_no_collider(Inquiry *inquiry, SwObject *object)
{
    say(inquiry, _("%s has no collider."), name_of(object));
    if (object->props.kind != SW_SPRITE || sw_world_mode(inquiry->world) != SW_MODE_STILL) return;
    name_fix(inquiry, inquiry->verdict->fix
                          ? g_strdup(_("Add a collider to each"))
                          : g_strdup_printf(_("Add a collider to %s"), name_of(object)));
    SwFixEdit edit = {SW_FIX_ADD_COLLIDER, sw_editor_object_reference(object)};
    arrput(inquiry->verdict->edits, edit);
}

/* An stb_ds array. A collider or tilemap stands for itself, anything else for all those under it.
 */
static SwObject **colliders_of(SwWorld *world, SwObject *top)
{
    SwObject **found = NULL;
    for (SwObject *at = top; at; at = sw_object_next(world, at, top)) {
        if (!sw_kind_collides(at->props.kind) && at->props.kind != SW_TILEMAP) continue;
        arrput(found, at);
        if (at == top) break;
    }
    return found;
}

static void explain_objects(Inquiry *inquiry, SwObject *a, SwObject *b)
{
    SwObject **of_a = colliders_of(inquiry->world, a), **of_b = colliders_of(inquiry->world, b);
    bool is_too_many = (int64_t)arrcount(of_a) * arrcount(of_b) > SW_WHY_MOST_PAIRS;
    inquiry->why->has_colliders = of_a || of_b;
    for (int i = 0; !is_too_many && i < arrcount(of_a); i++)
        for (int j = 0; j < arrcount(of_b); j++)
            if (of_a[i] != of_b[j]) explain_pair(inquiry, of_a[i], of_b[j]);
    if (!inquiry->why->verdicts) {
        begin_verdict(inquiry, a, b);
        if (!of_a) explain_no_collider(inquiry, a);
        if (!of_b) explain_no_collider(inquiry, b);
        if (is_too_many) {
            inquiry->verdict->outcome = SW_WHY_UNKNOWN;
            say(inquiry, _("Select two of the objects inside them."));
        } else if (of_a && of_b) {
            say(inquiry, _("Both stand for the same collider, %s."), label_of(inquiry, of_a[0]));
        }
    }
    arrfree(of_a);
    arrfree(of_b);
}

static int compare_outcomes(const void *first, const void *second)
{
    return (int)((const SwVerdict *)first)->outcome - (int)((const SwVerdict *)second)->outcome;
}

SwWhy *sw_why_ask(SwEditor *editor, const char *first, const char *second)
{
    SwObject *a = sw_editor_find_object(editor, first), *b = sw_editor_find_object(editor, second);
    if (!a || !b) return NULL;
    SwWhy *why = g_new0(SwWhy, 1);
    Inquiry inquiry = {sw_editor_world(editor), why, g_string_chunk_new(256),
                       sw_motions_new(sw_editor_world(editor))};
    explain_objects(&inquiry, a, b);
    sw_sort(why->verdicts, (size_t)arrcount(why->verdicts), sizeof(SwVerdict), compare_outcomes);
    sw_motions_free(inquiry.motions);
    g_string_chunk_free(inquiry.names);
    return why;
}

void sw_why_free(SwWhy *why)
{
    if (!why) return;
    for (int i = 0; i < arrcount(why->verdicts); i++) {
        g_free(why->verdicts[i].pair);
        g_string_free(why->verdicts[i].text, true);
        g_free(why->verdicts[i].fix);
        sw_fix_edits_free(why->verdicts[i].edits);
    }
    arrfree(why->verdicts);
    g_free(why);
}

const char *sw_outcome_text(SwOutcome outcome)
{
    switch (outcome) {
    case SW_WHY_BLOCK: return _("They block each other");
    case SW_WHY_EVENTS: return _("They pass, and send events");
    case SW_WHY_PASS: return _("They pass, without events");
    case SW_WHY_UNKNOWN: return _("They hold too many colliders");
    }
    return "";
}
