#include "runtime/collision/pair_rules.h"

#include "core/base/hash.h"
#include "runtime/collision/state.h"
#include "runtime/physics/joints.h"
#include "runtime/physics/physics.h"

typedef struct {
    uint64_t key; /* The two bodies' slots, the lower one first. */
    SwPairRule value;
} Entry;

/* A pair rule object that is in force. */
typedef struct {
    SwObjectId object;
    SwPairRule rule;
} Placed;

/* The pointers to many are stb_ds arrays and maps. */
struct SwPairRules {
    SwWorld *world;
    Placed *placed;
    Entry *from_objects, *from_game;
    bool *is_named; /* By slot: a rule is about this object, or once was. */
};

static SwPairRules *rules_of(const SwWorld *world) { return world->collisions->rules; }

static uint64_t key_of(SwObjectId a, SwObjectId b)
{
    return a.slot < b.slot ? (uint64_t)a.slot << 32 | b.slot : (uint64_t)b.slot << 32 | a.slot;
}

static uint64_t key_of_rule(const SwPairRule *rule) { return key_of(rule->body_a, rule->body_b); }

static bool is_named(const SwPairRules *rules, SwObjectId id)
{
    return id.slot < arrlenu(rules->is_named) && rules->is_named[id.slot];
}

static bool are_same(double a, double b) { return a == b || (isnan(a) && isnan(b)); }

static bool rules_agree(const SwPairRule *a, const SwPairRule *b)
{
    return sw_object_id_equal(a->body_a, b->body_a) && sw_object_id_equal(a->body_b, b->body_b) &&
           a->ignore == b->ignore && are_same(a->friction, b->friction) &&
           are_same(a->bounciness, b->bounciness) && a->give_a == b->give_a &&
           a->give_b == b->give_b;
}

/* Has everything that the rule is about looked at again, and woken. */
static void stir_body(SwPairRules *rules, SwObjectId id)
{
    SwWorld *world = rules->world;
    SwObject *top = sw_world_object(world, id);
    if (!top) return;
    while (arrlenu(rules->is_named) <= id.slot) arrput(rules->is_named, false);
    rules->is_named[id.slot] = true;
    for (SwObject *at = top; at; at = sw_object_next(world, at, top)) {
        if (!sw_kind_collides(at->props.kind) && at->props.kind != SW_TILEMAP) continue;
        sw_collisions_stir(world, at);
        sw_physics_wake_collider(world, at);
    }
}

static void stir_bodies(SwPairRules *rules, const SwPairRule *rule)
{
    stir_body(rules, rule->body_a);
    stir_body(rules, rule->body_b);
}

static const SwPairRule *look_up(Entry **map, uint64_t key)
{
    Entry *entry = hmlen(*map) ? hmgetp_null(*map, key) : NULL;
    return entry ? &entry->value : NULL;
}

/* A NULL `rule` takes away what is there. */
static void store(SwPairRules *rules, Entry **map, uint64_t key, const SwPairRule *rule)
{
    const SwPairRule *old = look_up(map, key);
    if (!old && !rule) return;
    if (old && rule && rules_agree(old, rule)) return;
    stir_bodies(rules, rule ? rule : old);
    if (rule)
        hmput(*map, key, *rule);
    else
        (void)hmdel(*map, key);
}

static SwObjectId body_named(SwWorld *world, SwObjectId id)
{
    const SwObject *body = sw_object_body(world, sw_world_object(world, id));
    return body ? body->id : SW_NO_OBJECT;
}

/* False unless it is about two objects. */
static bool resolve(SwWorld *world, SwPairRule *rule)
{
    rule->body_a = body_named(world, rule->body_a);
    rule->body_b = body_named(world, rule->body_b);
    return rule->body_a.slot && rule->body_b.slot && rule->body_a.slot != rule->body_b.slot;
}

void sw_pair_rule_set(SwWorld *world, SwPairRule rule)
{
    SwPairRules *rules = rules_of(world);
    if (resolve(world, &rule)) store(rules, &rules->from_game, key_of_rule(&rule), &rule);
}

void sw_pair_rule_clear(SwWorld *world, SwObjectId a, SwObjectId b)
{
    SwPairRules *rules = rules_of(world);
    store(rules, &rules->from_game, key_of(body_named(world, a), body_named(world, b)), NULL);
}

static void choose_placed(SwPairRules *rules, uint64_t key)
{
    SwWorld *world = rules->world;
    const Placed *first = NULL;
    for (int i = 0; i < arrcount(rules->placed); i++) {
        const Placed *each = &rules->placed[i];
        if (key_of_rule(&each->rule) != key) continue;
        if (!first || sw_object_comes_before(world, sw_world_object(world, each->object),
                                             sw_world_object(world, first->object)))
            first = each;
    }
    store(rules, &rules->from_objects, key, first ? &first->rule : NULL);
}

static void withdraw(SwPairRules *rules, int index)
{
    uint64_t key = key_of_rule(&rules->placed[index].rule);
    arrdelswap(rules->placed, index);
    choose_placed(rules, key);
}

static void withdraw_object(SwPairRules *rules, const SwObject *object)
{
    for (int i = arrcount(rules->placed) - 1; i >= 0; i--)
        if (sw_object_id_equal(rules->placed[i].object, object->id)) withdraw(rules, i);
}

static void on_added(SwWorld *world, SwObject *object)
{
    if (object->props.kind != SW_PAIR_RULE) return;
    SwPairRules *rules = rules_of(world);
    withdraw_object(rules, object);
    SwPairRule rule = object->props.pair_rule;
    const SwObject *above = sw_held_bodies(world, object).a;
    if (above) rule.body_a = above->id;
    if (!object->is_active || !resolve(world, &rule)) return;
    arrput(rules->placed, ((Placed){object->id, rule}));
    choose_placed(rules, key_of_rule(&rule));
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    on_added(world, object);
}

static bool names(const SwPairRule *rule, SwObjectId id)
{
    return rule->body_a.slot == id.slot || rule->body_b.slot == id.slot;
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwPairRules *rules = rules_of(world);
    if (object->props.kind == SW_PAIR_RULE) withdraw_object(rules, object);
    if (!is_named(rules, object->id)) return;
    for (int i = arrcount(rules->placed) - 1; i >= 0; i--)
        if (names(&rules->placed[i].rule, object->id)) withdraw(rules, i);
    for (int i = (int)hmlen(rules->from_game) - 1; i >= 0; i--) {
        Entry entry = rules->from_game[i];
        if (names(&entry.value, object->id)) (void)hmdel(rules->from_game, entry.key);
    }
    rules->is_named[object->id.slot] = false;
}

SwPairRules *sw_pair_rules_new(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {
        .kinds = ~0U, .added = on_added, .removed = on_removed, .changed = on_changed};
    sw_world_add_hooks(world, &HOOKS);
    SwPairRules *rules = sw_alloc(sizeof *rules);
    rules->world = world;
    return rules;
}

void sw_pair_rules_walk(SwWalk *walk, SwPairRules **field)
{
    sw_walk_one(walk, *field);
    SwPairRules *rules = *field;
    sw_walk_array(walk, rules->placed);
    sw_walk_array(walk, rules->is_named);
    sw_walk_map(walk, rules->from_objects);
    sw_walk_map(walk, rules->from_game);
}

static bool has_any(const SwPairRules *rules)
{
    return hmlen(rules->from_objects) || hmlen(rules->from_game);
}

bool sw_world_has_pair_rules(const SwWorld *world) { return has_any(rules_of(world)); }

/* The first named one from `object` upward, or NULL. */
static const SwObject *named_from(const SwPairRules *rules, const SwObject *object)
{
    while (object && !is_named(rules, object->id)) object = sw_object_parent(rules->world, object);
    return object;
}

static const SwObject *named_above(const SwPairRules *rules, const SwObject *object)
{
    return named_from(rules, sw_object_parent(rules->world, object));
}

bool sw_pair_rules_concern(const SwPairRules *rules, const SwObject *collider)
{
    return has_any(rules) && named_from(rules, collider);
}

/* Where one body lies under the other, what is under both belongs to the inner one. */
static bool is_on_side(SwWorld *world, const SwObject *collider, const SwObject *own,
                       const SwObject *other)
{
    return !sw_object_is_within(world, collider, other) || sw_object_is_within(world, own, other);
}

static SwPairRule seen_from(const SwPairRule *rule, SwObjectId body)
{
    SwPairRule turned = *rule;
    if (rule->body_a.slot == body.slot) return turned;
    turned.body_a = rule->body_b;
    turned.body_b = rule->body_a;
    turned.give_a = rule->give_b;
    turned.give_b = rule->give_a;
    return turned;
}

static bool find(SwPairRules *rules, const SwObject *a, const SwObject *b, SwPairRule *rule)
{
    SwWorld *world = rules->world;
    int deepest = 0;
    for (const SwObject *of_a = named_from(rules, a); of_a; of_a = named_above(rules, of_a))
        for (const SwObject *of_b = named_from(rules, b); of_b; of_b = named_above(rules, of_b)) {
            uint64_t key = key_of(of_a->id, of_b->id);
            const SwPairRule *found = look_up(&rules->from_game, key);
            if (!found) found = look_up(&rules->from_objects, key);
            if (!found || !is_on_side(world, a, of_a, of_b) || !is_on_side(world, b, of_b, of_a))
                continue;
            int depth = sw_object_depth(world, of_a) + sw_object_depth(world, of_b);
            if (depth > deepest) *rule = seen_from(found, of_a->id);
            if (depth > deepest) deepest = depth;
        }
    return deepest > 0;
}

bool sw_pair_rules_find(SwPairRules *rules, SwObjectId a, SwObjectId b, SwPairRule *rule)
{
    /* Always in one order, so that a tie does not depend on who asks. */
    bool is_turned = a.slot > b.slot;
    if (!find(rules, sw_world_object(rules->world, is_turned ? b : a),
              sw_world_object(rules->world, is_turned ? a : b), rule))
        return false;
    if (is_turned) *rule = seen_from(rule, rule->body_b);
    return true;
}

bool sw_pair_rule_between(SwWorld *world, const SwObject *a, const SwObject *b, SwPairRule *rule)
{
    return sw_pair_rules_find(rules_of(world), a->id, b->id, rule);
}

uint64_t sw_pair_rules_hash(const SwPairRules *rules, uint64_t hash)
{
    for (int i = 0; i < hmlen(rules->from_game); i++) {
        const SwPairRule *rule = &rules->from_game[i].value;
        const double numbers[] = {rule->body_a.slot, rule->body_b.slot, rule->ignore,
                                  rule->friction,    rule->bounciness,  rule->give_a,
                                  rule->give_b};
        for (int j = 0; j < SW_COUNT(numbers); j++) hash = sw_hash_number(hash, numbers[j]);
    }
    return hash;
}
