/* For a node whose ports the user adds. It is one of several variants, named by "of", and each
 * offers ports of its own: an output is listed in "get", and an input is a key of "in". */
#pragma once

#include "core/properties/property.h"

typedef struct {
    const char *key, *label;
} SwVariant;

typedef enum { SW_PORT_GET = 1 << 0, SW_PORT_SET = 1 << 1 } SwPortRole;

typedef struct {
    char label[48];
    SwProp input, output; /* Without labels. Their texts are static. */
    unsigned roles;       /* Those that it can have. */
    bool is_common;       /* The first variant offers it too. */
} SwPortOffer;

typedef struct {
    const char *noun;  /* What one port is: "Property". */
    int variant_count; /* The first is the default. */
    SwVariant (*variant)(int variant);
    SwPortOffer *(*offers)(int variant); /* An stb_ds array, the caller's. */
} SwPortMenu;
