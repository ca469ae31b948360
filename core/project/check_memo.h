/* What checks of one file have found out about a parent, so that its many children need not each
 * look through all their siblings. */
#pragma once

#include "core/project/placed.h"

/* Of the colliders that a rigidbody moves. */
typedef struct {
    bool has_collider, is_flattened, has_weight, lacks_density;
    double least_size; /* px along the longer side of the smallest solid one. */
} SwBodySurvey;

typedef struct {
    char *key;
    SwBodySurvey value;
} SwSurveyIndex;

typedef struct {
    char *key;
    int value;
} SwFindingIndex;

/* stb_ds maps from the parent's reference, whose keys are copies. */
typedef struct {
    SwSurveyIndex *surveys;
    SwFindingIndex *point_counts, *areas, *first_bodies;
} SwCheckMemo;

/* False, with a warning, when a rigidbody's colliders are missing, flat, tiny or weightless. Only
 * for a file whose extent is sound. */
bool sw_item_check_rigidbody(SwProject *project, const SwItem *item, SwCheckMemo *memo,
                             SwError *err);
