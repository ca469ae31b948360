/* Collision layers. Files name them; a running game uses their places in the project's list. */
#pragma once

#include "core/base/value.h"

enum { SW_MAX_LAYERS = 64 }; /* One bit each in a mask. */

typedef struct {
    int count;
    const char *names[SW_MAX_LAYERS]; /* Borrowed from the project's settings. */
} SwLayers;

int sw_layers_find(const SwLayers *layers, const char *name); /* -1 when unknown. */

static inline uint64_t sw_layer_bit(int layer) { return UINT64_C(1) << layer; }
