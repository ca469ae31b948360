/* Keeps the state of each character, and tells its behaviors what has become of it. */
#include "runtime/collision/character_state.h"

#include "core/base/flags.h"
#include "core/base/hash.h"
#include "runtime/physics/physics.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"

static SwCharacterSlot *slot_of(SwCharacters *characters, uint32_t slot)
{
    while (arrlenu(characters->slots) <= slot) arrput(characters->slots, (SwCharacterSlot){0});
    return &characters->slots[slot];
}

bool sw_object_is_character(const SwWorld *world, SwObjectId object)
{
    return sw_live_character(world, object) != NULL;
}

SwLiveCharacter *sw_character_admit(SwWorld *world, const SwObject *object)
{
    SwCharacters *characters = world->characters;
    SwLiveCharacter *character = sw_live_character(world, object->id);
    if (character) return character;
    arrput(characters->list, ((SwLiveCharacter){object->id, .last_move = -1, .is_new = true}));
    arrput(characters->busy, false);
    slot_of(characters, object->id.slot)->place = arrcount(characters->list);
    sw_object_note_kinds(world, object, 1U << SW_CHARACTER);
    sw_character_unsettle(world, &arrlast(characters->list));
    return &arrlast(characters->list);
}

void sw_characters_expect(SwWorld *world, SwObjectId id)
{
    const SwObject *object = sw_world_object(world, id);
    if (object && world->characters) sw_character_admit(world, object)->is_walked = true;
}

static void join_riders(SwCharacters *characters, SwLiveCharacter *character, uint32_t floor)
{
    int place = (int)(character - characters->list) + 1;
    int *first = &slot_of(characters, floor)->first_rider;
    character->previous_rider = 0;
    character->next_rider = *first;
    if (*first) characters->list[*first - 1].previous_rider = place;
    *first = place;
}

static void leave_riders(SwCharacters *characters, const SwLiveCharacter *character, uint32_t floor)
{
    int previous = character->previous_rider, next = character->next_rider;
    if (previous)
        characters->list[previous - 1].next_rider = next;
    else
        characters->slots[floor].first_rider = next;
    if (next) characters->list[next - 1].previous_rider = previous;
}

static bool is_on_dynamic(SwWorld *world, const SwStance *stance)
{
    const SwObject *floor = sw_world_object(world, stance->floor.collider);
    return floor && sw_live_collider(world->collisions, floor)->is_dynamic;
}

void sw_character_set_stance(SwWorld *world, SwLiveCharacter *character, SwStance stance)
{
    uint32_t left = character->stance.floor.collider.slot, reached = stance.floor.collider.slot;
    if (left && left != reached) leave_riders(world->characters, character, left);
    if (reached && left != reached) join_riders(world->characters, character, reached);
    if (!sw_object_id_equal(character->stance.floor.collider, stance.floor.collider)) {
        sw_character_make_busy(world, character);
        world->characters->may_stand_on_dynamic |= is_on_dynamic(world, &stance);
    }
    character->stance = stance;
}

void sw_character_unsettle(SwWorld *world, SwLiveCharacter *character)
{
    if (!character->is_unsure) arrput(world->characters->unsure, character->object);
    character->is_unsure = world->has_unsure_characters = true;
}

static const SwObject *character_child(SwWorld *world, SwObject *object)
{
    return sw_object_of_kind(world, object, 1U << SW_CHARACTER);
}

bool sw_character_is_enabled(SwWorld *world, const SwLiveCharacter *character)
{
    SwObject *object = sw_world_object(world, character->object);
    if (!object || !object->is_active) return false;
    const SwObject *child = character_child(world, object);
    return child ? child->is_active : character->is_walked;
}

bool sw_character_begin_walk(SwWorld *world, const SwLiveCharacter *character,
                             SwCharacterWalk *walk)
{
    SwObject *object = sw_world_object(world, character->object);
    return object && sw_walk_begin(walk, world, object, sw_character_settings(world, object),
                                   character->stance);
}

const SwCharacter *sw_character_settings(SwWorld *world, SwObject *object)
{
    const SwObject *child = character_child(world, object);
    return child && child->is_active ? &child->props.character : &world->characters->defaults;
}

SwStance sw_character_find_stance(SwWorld *world, const SwLiveCharacter *character)
{
    SwCharacterWalk walk;
    if (character->is_jumping || !sw_character_begin_walk(world, character, &walk))
        return (SwStance){0};
    sw_walk_settle(&walk, SW_FLUSH);
    return walk.stance;
}

void sw_characters_settle(SwWorld *world)
{
    SwCharacters *characters = world->characters;
    for (int i = 0; i < arrcount(characters->unsure); i++) {
        SwLiveCharacter *character = sw_live_character(world, characters->unsure[i]);
        if (!character) continue;
        sw_character_set_stance(world, character, sw_character_find_stance(world, character));
        if (character->is_new) character->told.floor = character->stance.floor;
        character->is_unsure = character->is_new = false;
    }
    arrclear(characters->unsure);
    world->has_unsure_characters = false;
}

void sw_character_take_walk(SwLiveCharacter *character, const SwCharacterWalk *walk, bool is_swept)
{
    SwWorld *world = walk->route.mover.world;
    sw_character_set_stance(world, character, walk->stance);
    character->is_moving = true;
    character->is_swept = is_swept;
    sw_route_take(&walk->route, sw_transform_vector(&walk->route.inverse, walk->at));
    character->is_moving = character->is_swept = false;
}

/* The collider or tilemap that carries it, or NULL. */
static SwObject *carrier_of(SwWorld *world, SwObjectId object)
{
    const SwLiveCharacter *character = sw_live_character(world, object);
    if (!character || !sw_character_is_enabled(world, character)) return NULL;
    return sw_world_object(world, character->stance.floor.collider);
}

bool sw_character_rides_on(SwWorld *world, SwObjectId object, const SwObject *carrier)
{
    const SwObject *floor = carrier_of(world, object);
    return floor && sw_object_is_within(world, floor, carrier);
}

static bool is_on_body_of(SwWorld *world, SwObject *collider, SwObject *other)
{
    SwObject *floor = carrier_of(world, sw_object_owner(world, collider)->id);
    if (!floor || !sw_live_collider(world->collisions, floor)->is_dynamic) return false;
    if (floor->props.kind == SW_SOFTBODY || other->props.kind == SW_SOFTBODY) return floor == other;
    return floor == other || sw_object_rigidbody(world, floor) == sw_object_rigidbody(world, other);
}

bool sw_colliders_are_rider_and_body(SwWorld *world, SwObject *a, SwObject *b)
{
    return is_on_body_of(world, a, b) || is_on_body_of(world, b, a);
}

bool sw_characters_any_on_dynamic_body(SwWorld *world)
{
    sw_characters_settle(world);
    SwCharacters *characters = world->characters;
    for (int i = 0; characters->may_stand_on_dynamic && i < arrcount(characters->list); i++)
        if (is_on_dynamic(world, &characters->list[i].stance)) return true;
    characters->may_stand_on_dynamic = false;
    return false;
}

void sw_characters_note_dynamic(SwWorld *world, const SwObject *collider)
{
    if (world->characters && sw_solid_has_riders(world, collider))
        world->characters->may_stand_on_dynamic = true;
}

static int first_rider(const SwCharacters *characters, const SwObject *solid)
{
    uint32_t slot = solid->id.slot;
    return slot < arrlenu(characters->slots) ? characters->slots[slot].first_rider : 0;
}

bool sw_solid_has_riders(const SwWorld *world, const SwObject *solid)
{
    return first_rider(world->characters, solid) != 0;
}

const SwLiveCharacter *sw_next_rider(SwWorld *world, const SwObject *carrier,
                                     const SwLiveCharacter *previous)
{
    const SwLiveCharacter *list = world->characters->list, *next = NULL;
    for (const SwObject *floor = carrier; floor; floor = sw_object_next(world, floor, carrier)) {
        for (int place = first_rider(world->characters, floor); place;
             place = list[place - 1].next_rider) {
            const SwLiveCharacter *rider = &list[place - 1];
            if ((!previous || rider > previous) && (!next || rider < next) &&
                sw_character_rides_on(world, rider->object, carrier))
                next = rider;
        }
    }
    return next;
}

/* Events */

void sw_character_tell(SwWorld *world, const SwLiveCharacter *character, const SwNodeDef *def,
                       SwSurface surface, SwValue detail)
{
    arrput(world->characters->events,
           ((SwCharacterEvent){def, character->object, surface, detail}));
}

/* Those that their listeners cause wait for the next delivery. */
void sw_characters_deliver(SwWorld *world)
{
    SwCharacters *characters = world->characters;
    int count = arrcount(characters->events), kept = 0;
    for (int i = 0; i < count; i++) {
        SwCharacterEvent event = characters->events[i];
        if (sw_object_is_paused(world, sw_world_object(world, event.object))) {
            characters->events[kept++] = event;
            continue;
        }
        SwValue outputs[SW_CHARACTER_OUTPUT_COUNT] = {
            [SW_CHARACTER_OTHER].object = event.surface.body,
            [SW_CHARACTER_OTHER_COLLIDER].object = event.surface.collider,
            [SW_CHARACTER_NORMAL_X].number = event.surface.normal.x + 0.0, /* No negative zero. */
            [SW_CHARACTER_NORMAL_Y].number = event.surface.normal.y + 0.0,
            [SW_CHARACTER_SPEED] = event.detail,
        };
        sw_behaviors_fire(world, event.object,
                          &(SwEvent){event.def, outputs, .when_paused = SW_PAUSED_HEARS_LATER});
    }
    if (count > kept) arrdeln(characters->events, (size_t)kept, (size_t)(count - kept));
}

/* The world's part */

static void note_belt(SwWorld *world, const SwObject *object)
{
    if (!sw_kind_collides(object->props.kind) || object->props.collider.belt_speed == 0) return;
    SwCharacters *characters = world->characters;
    SwCharacterSlot *slot = slot_of(characters, object->id.slot);
    slot->may_be_belt = true;
    for (int place = slot->first_rider; place; place = characters->list[place - 1].next_rider)
        sw_character_make_busy(world, &characters->list[place - 1]);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    world->characters->has_gaps |= sw_object_is_character(world, object->id);
}

static void on_added(SwWorld *world, SwObject *object)
{
    note_belt(world, object);
    if (object->props.kind == SW_CHARACTER)
        sw_character_admit(world, sw_object_owner(world, object));
}

/* Another shape, parent or slope may mean another floor. */
static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    note_belt(world, object);
    SwLiveCharacter *character = sw_live_character(world, sw_object_owner(world, object)->id);
    if (character) sw_character_unsettle(world, character);
}

void sw_characters_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {.kinds = 1U << SW_CHARACTER | SW_COLLIDING_KINDS,
                                        .added = on_added,
                                        .changed = on_changed,
                                        .reparented = on_added};
    static const SwSystemHooks OF_ANY_KIND = {.kinds = ~0U, .removed = on_removed};
    if (world->mode == SW_MODE_STILL) return;
    world->characters = sw_alloc(sizeof *world->characters);
    SwProps defaults;
    sw_props_init(&defaults, SW_CHARACTER);
    world->characters->defaults = defaults.character;
    sw_props_clear(&defaults);
    sw_world_add_hooks(world, &HOOKS);
    sw_world_add_hooks(world, &OF_ANY_KIND);
}

void sw_characters_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->characters)) return;
    SwCharacters *characters = world->characters;
    sw_walk_array(walk, characters->list);
    sw_walk_array(walk, characters->busy);
    sw_walk_array(walk, characters->slots);
    sw_walk_array(walk, characters->unsure);
    sw_walk_array(walk, characters->events);
    sw_walk_scratch(walk, characters->near);
}

static void drop_destroyed(SwWorld *world)
{
    SwCharacters *characters = world->characters;
    int kept = 0;
    for (int i = 0; i < arrcount(characters->list); i++) {
        SwLiveCharacter *character = &characters->list[i];
        SwCharacterSlot *slot = &characters->slots[character->object.slot];
        if (!sw_world_object(world, character->object)) {
            if (slot->place == i + 1) slot->place = 0;
            sw_character_set_stance(world, character, (SwStance){0});
            continue;
        }
        if (kept != i) {
            SwStance stance = character->stance;
            sw_character_set_stance(world, character, (SwStance){0});
            characters->list[kept] = *character;
            characters->busy[kept] = true;
            sw_character_set_stance(world, &characters->list[kept], stance);
        }
        slot->place = ++kept;
    }
    arrtruncate(characters->list, kept);
    arrtruncate(characters->busy, kept);
    characters->has_gaps = false;
}

static bool is_on_belt(SwWorld *world, const SwLiveCharacter *character)
{
    uint32_t floor = character->stance.floor.collider.slot;
    return floor && world->characters->slots[floor].may_be_belt;
}

static bool is_left_alone(const SwLiveCharacter *character)
{
    const SwFooting *told = &character->told;
    return character->carried.x == 0 && character->carried.y == 0 && character->turned == 0 &&
           told->carried.x == 0 && told->carried.y == 0 && told->turning == 0;
}

void sw_characters_step(SwWorld *world)
{
    SwCharacters *characters = world->characters;
    if (characters->has_gaps) drop_destroyed(world);
    for (int i = 0; i < arrcount(characters->list); i++) {
        bool are_sure = !arrcount(characters->unsure);
        if (are_sure) i = sw_flags_next(characters->busy, i);
        if (i < 0) break;
        SwLiveCharacter *character = &characters->list[i];
        characters->busy[i] = is_on_belt(world, character) || !is_left_alone(character);
        if (are_sure && !characters->busy[i]) continue;
        const SwTimeline *time =
            sw_object_timeline(world, sw_world_object(world, character->object));
        if (!time->rate) continue;
        sw_characters_settle(world);
        sw_character_ride_belt(world, character);
        if (character->last_move < time->step - 1) sw_character_tell_carrying(world, character);
    }
}

static uint64_t hash_vector(uint64_t hash, SwVec2 vector)
{
    return sw_hash_number(sw_hash_number(hash, vector.x), vector.y);
}

static uint64_t hash_surface(uint64_t hash, SwSurface surface)
{
    return hash_vector(sw_hash_bits(hash, surface.collider.slot), surface.normal);
}

static uint64_t hash_character(uint64_t hash, const SwLiveCharacter *character)
{
    const SwFooting *told = &character->told;
    const SwShove *shove = &character->shove;
    const SwSurface surfaces[] = {character->stance.floor, told->floor, told->wall, told->ceiling};
    const SwVec2 vectors[] = {told->velocity, told->carried, character->carried};
    const double numbers[] = {character->object.slot,
                              character->last_move,
                              character->stance.last_tread,
                              character->turned,
                              told->turning,
                              shove->collider.slot,
                              shove->step,
                              shove->force,
                              shove->speed};
    const bool flags[] = {character->stance.is_on_step, character->is_new,
                          character->is_unsure,         character->is_walked,
                          character->is_jumping,        character->is_crushed,
                          character->was_crushed};
    for (int i = 0; i < SW_COUNT(surfaces); i++) hash = hash_surface(hash, surfaces[i]);
    for (int i = 0; i < SW_COUNT(vectors); i++) hash = hash_vector(hash, vectors[i]);
    for (int i = 0; i < SW_COUNT(numbers); i++) hash = sw_hash_number(hash, numbers[i]);
    for (int i = 0; i < SW_COUNT(flags); i++) hash = sw_hash_byte(hash, flags[i]);
    return hash;
}

uint64_t sw_characters_hash(SwWorld *world, uint64_t hash)
{
    const SwCharacters *characters = world->characters;
    if (!characters) return hash;
    for (int i = 0; i < arrcount(characters->list); i++)
        if (sw_world_object(world, characters->list[i].object))
            hash = hash_character(hash, &characters->list[i]);
    for (int i = 0; i < arrcount(characters->events); i++) {
        const SwCharacterEvent *event = &characters->events[i];
        hash = sw_hash_bits(sw_hash_text(hash, event->def->key), event->object.slot);
        hash = hash_surface(hash, event->surface);
    }
    return hash;
}
