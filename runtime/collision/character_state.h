/* What the files about characters share. */
#pragma once

#include "runtime/collision/character_walk.h"

enum { SW_MAX_CHARACTER_CHAIN = 64 }; /* That carry or push one another in a row. */

/* A push on a dynamic body, which the next one learns from. */
typedef struct {
    SwObjectId collider;
    int step;
    double force; /* kg*px/s^2 */
    double speed; /* px/s that the body had along the push. */
} SwShove;

typedef struct {
    SwObjectId object;
    SwStance stance; /* Write it through sw_character_set_stance(). */
    SwFooting told;  /* By its last move. Events are changes from this. */
    int last_move;   /* A step; -1 before the first. */
    bool is_new;     /* It has yet to look for its first floor. */
    bool is_unsure;  /* Of its floor, since something else has placed it. It is in `unsure`. */
    bool is_jumping; /* Its last move went up. */
    bool is_moving;  /* It is being placed, and nothing that this sets off may place it again. */
    bool is_swept;   /* With that: it goes where a sweep found room, and so pushes nobody. */
    bool is_walked;  /* A graph moves it, so it needs no character child. */
    bool is_crushed;
    bool was_crushed; /* At some time since its last move. */
    SwVec2 carried;   /* px in its parent's axes, and degrees, since `told` last took them. */
    double turned;
    SwShove shove;
    int previous_rider, next_rider; /* Of the same floor: places in `list` plus one, or 0. */
} SwLiveCharacter;

typedef struct {
    const SwNodeDef *def;
    SwObjectId object;
    SwSurface surface;
    SwValue detail; /* The last output. */
} SwCharacterEvent;

typedef struct {
    int place;        /* In `list`, plus one; 0 when the object in this slot is no character. */
    int first_rider;  /* Likewise, of those that stand on the collider or tilemap in this slot. */
    bool may_be_belt; /* It is one, or what had this slot before was. */
} SwCharacterSlot;

typedef struct {
    SwObjectId object;
    SwParty solid; /* The first that it was found near. */
    double lead;   /* Rises along the way that the solid went. */
} SwNearCharacter;

/* The pointers are stb_ds arrays. */
typedef struct SwCharacters {
    SwLiveCharacter *list; /* In the order in which they became characters. */
    uint8_t *busy; /* Beside `list`: 0 for one that is known to be neither carried nor on a belt. */
    SwCharacterSlot *slots;
    SwObjectId *unsure;
    SwCharacterEvent *events;
    SwNearCharacter *near; /* A stack, with a run for each solid whose move is being followed. */
    int depth;             /* Of those runs. */
    bool has_gaps;         /* Some in `list` have been destroyed. */
    bool may_stand_on_dynamic; /* False when it is known that none does. */
    SwCharacter defaults;
} SwCharacters;

/* Borrowed until an object next becomes a character, or the next step. NULL for any other. */
static inline SwLiveCharacter *sw_live_character(const SwWorld *world, SwObjectId object)
{
    const SwCharacters *characters = world->characters;
    if (!characters || object.slot >= arrlenu(characters->slots)) return NULL;
    int place = characters->slots[object.slot].place;
    return place && sw_object_id_equal(characters->list[place - 1].object, object)
               ? &characters->list[place - 1]
               : NULL;
}

static inline void sw_character_make_busy(SwWorld *world, const SwLiveCharacter *character)
{
    world->characters->busy[character - world->characters->list] = true;
}

SwLiveCharacter *sw_character_admit(SwWorld *world, const SwObject *object);
SwStance sw_character_find_stance(SwWorld *world, const SwLiveCharacter *character);
void sw_character_set_stance(SwWorld *world, SwLiveCharacter *character, SwStance stance);
/* Has it look for its floor again before anything next moves. */
void sw_character_unsettle(SwWorld *world, SwLiveCharacter *character);
void sw_characters_settle(SwWorld *world);
/* Of a collider or tilemap. They may have stood on what had its slot before. */
bool sw_solid_has_riders(const SwWorld *world, const SwObject *solid);
/* The first in `list` after `previous`, which may be NULL, that rides on `carrier`. */
const SwLiveCharacter *sw_next_rider(SwWorld *world, const SwObject *carrier,
                                     const SwLiveCharacter *previous);
/* Whether solids carry and push it. */
bool sw_character_is_enabled(SwWorld *world, const SwLiveCharacter *character);
const SwCharacter *sw_character_settings(SwWorld *world, SwObject *object);
bool sw_character_begin_walk(SwWorld *world, const SwLiveCharacter *character,
                             SwCharacterWalk *walk);
/* Places it at the end of a walk. With `is_swept` false it may have entered other characters. */
void sw_character_take_walk(SwLiveCharacter *character, const SwCharacterWalk *walk, bool is_swept);
void sw_character_tell(SwWorld *world, const SwLiveCharacter *character, const SwNodeDef *def,
                       SwSurface surface, SwValue detail);

/* character_riding.c */
void sw_character_ride_belt(SwWorld *world, SwLiveCharacter *character);
/* Takes it out of the solids that it is in, where it can get out. */
void sw_character_free_itself(SwWorld *world, SwLiveCharacter *character);
bool sw_character_is_in_a_solid(SwWorld *world, const SwLiveCharacter *character);

/* character_move.c */
/* Asks for the memory of those next in `list`, since they mostly move in that order. */
void sw_character_prefetch_after(SwWorld *world, const SwLiveCharacter *character);
void sw_character_tell_carrying(SwWorld *world, SwLiveCharacter *character);
