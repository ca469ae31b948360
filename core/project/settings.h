/* What project.json says. A faulty value reads as its default. */
#pragma once

#include "core/graph/messages.h"

typedef enum { SW_FILTER_NEAREST, SW_FILTER_LINEAR } SwFilter;
typedef enum { SW_SCALING_FIT, SW_SCALING_INTEGER, SW_SCALING_EXPAND } SwScaling;

typedef struct {
    const char *name;
    const SwData *bindings; /* A list of texts: "key:space". */
} SwAction;

typedef struct {
    SwText *name;
    SwText *version;
    SwText *icon;
    SwText *start_scene;
    double width, height; /* Of the game's picture, in px. */
    SwColor background;
    SwScaling scaling;
    SwFilter filter;
    bool pixel_snap, fullscreen;
    double dead_zone;
    double steps_per_second, substeps;
    double gravity_x, gravity_y; /* px/s^2 */
    double pixels_per_meter;
    bool debug_view;
    SwLayers layers;   /* At least one. */
    SwAction *actions; /* In the file's order. */
    int action_count;
    SwVariables variables;
    SwMessages messages;
    const SwData *keep; /* A list, or NULL: see keep.h. */
    SwData *source;     /* Keeps the names alive. */
} SwSettings;

/* The rows from `name` to `debug_view`; their holder is SwSettings. */
SwPropTable sw_settings_table(void);

void sw_settings_read(SwSettings *settings, const SwData *data, SwFaults *faults);
void sw_settings_clear(SwSettings *settings);
int sw_settings_find_action(const SwSettings *settings, const char *name); /* -1 when unknown. */
/* `data` in the order of saving, without the values that are defaults. */
SwData *sw_settings_canonical(const SwData *data);
