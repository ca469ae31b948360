#include "core/properties/layers.h"

int sw_layers_find(const SwLayers *layers, const char *name)
{
    for (int i = 0; i < layers->count; i++)
        if (sw_str_equal(layers->names[i], name)) return i;
    return -1;
}
