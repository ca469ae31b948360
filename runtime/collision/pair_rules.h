/* What is special between two bodies. A rule is about every collider and tilemap at or under each
 * of them, and a part of a body stands for it. Where several apply, the innermost holds; for the
 * same two, one that the game has set holds before the first pair rule object in the tree. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"

typedef struct SwPairRules SwPairRules;

SwPairRules *sw_pair_rules_new(SwWorld *world); /* Before any object exists. */
void sw_pair_rules_walk(SwWalk *walk, SwPairRules **field);
uint64_t sw_pair_rules_hash(const SwPairRules *rules, uint64_t hash); /* Those of the game. */

/* Replaces what was set for the two, until either is gone. Does nothing unless they are two. */
void sw_pair_rule_set(SwWorld *world, SwPairRule rule);
void sw_pair_rule_clear(SwWorld *world, SwObjectId a, SwObjectId b);

bool sw_world_has_pair_rules(const SwWorld *world);
/* For two colliders or tilemaps. `rule`, which is filled when there is one, has `a` for its A. */
bool sw_pair_rule_between(SwWorld *world, const SwObject *a, const SwObject *b, SwPairRule *rule);

/* For the collision system. Whether a rule may be about this collider or tilemap. */
bool sw_pair_rules_concern(const SwPairRules *rules, const SwObject *collider);
/* For two that rules concern. */
bool sw_pair_rules_find(SwPairRules *rules, SwObjectId a, SwObjectId b, SwPairRule *rule);
