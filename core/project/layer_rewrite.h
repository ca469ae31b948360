/* Works out what a change to the list of layers means for every file. For layer_edits.c alone. */
#pragma once

#include "core/project/history.h"
#include "core/project/layer_edits.h"

typedef struct {
    SwLayers after;
    const char *name;     /* Of the layer that is renamed or removed; NULL when there is none. */
    const char *new_name; /* What it is called now, or its heir. */
    bool removes;
} SwLayerChange;

typedef struct {
    SwEdit *edits;    /* An stb_ds array, none of it applied yet. The last is to project.json. */
    SwLayerUses uses; /* Of the change's `name`. */
} SwLayerRewrite;

/* Changes nothing, and passes over broken files. */
SwLayerRewrite sw_layer_rewrite_plan(SwProject *project, const SwLayerChange *change);
/* Each of these frees it. Applying needs an open step. */
void sw_layer_rewrite_apply(SwProject *project, SwLayerRewrite *rewrite);
void sw_layer_rewrite_drop(SwLayerRewrite *rewrite);
