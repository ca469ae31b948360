/* Where the manual tells of each part of the editor, each node and each property. What has no entry
 * gives nowhere. Needs no display. */
#pragma once

#include "app/help/manual.h"
#include "core/graph/node_def.h"

typedef enum {
    SW_TOPIC_EDITOR,
    SW_TOPIC_FIRST_GAME,
    SW_TOPIC_OBJECTS,
    SW_TOPIC_ASSETS,
    SW_TOPIC_SCENE,
    SW_TOPIC_GRAPH,
    SW_TOPIC_INSPECTOR,
    SW_TOPIC_VARIABLES,
    SW_TOPIC_TEXTURES,
    SW_TOPIC_TILES,
    SW_TOPIC_FAULTS,
    SW_TOPIC_TIMELINE,
    SW_TOPIC_PROFILER,
    SW_TOPIC_TESTS,
    SW_TOPIC_SETTINGS,
    SW_TOPIC_LAYERS,
    SW_TOPIC_ACTIONS,
    SW_TOPIC_MESSAGES,
    SW_TOPIC_IMPORT,
    SW_TOPIC_EXPORT,
    SW_TOPIC_COUNT,
} SwTopic;

SwManualPlace sw_topic_entry(SwTopic topic);
/* With `port`, that port's row if the entry has one. */
SwManualPlace sw_node_entry(const SwNodeDef *def, const char *port);
SwManualPlace sw_object_type_entry(SwObjectKind kind);
/* `prop` is a row of the tables themselves, and not a copy. */
SwManualPlace sw_property_entry(const SwProp *prop);
/* For a port of a Properties node the property, and else as sw_node_entry(). */
SwManualPlace sw_port_entry(const SwNodeDef *def, int variant, const char *port);
