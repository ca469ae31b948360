/* Every node definition, by the file that holds it. catalog.c lists them for the palette. */
#pragma once

#include "core/base/vector.h"
#include "core/graph/node_def.h"

/* events.c */
extern const SwNodeDef sw_node_on_start, sw_node_on_update, sw_node_on_action;
enum { SW_ON_ACTION_PRESSED, SW_ON_ACTION_RELEASED }; /* Its exits. */

/* flow.c */
extern const SwNodeDef sw_node_branch, sw_node_for, sw_node_while, sw_node_wait, sw_node_log;
extern const SwNodeDef sw_node_switch, sw_node_sequence, sw_node_for_each, sw_node_break,
    sw_node_wait_until;
/* Whether that input is finite. If not, the call has its fault. */
bool sw_call_has_seconds(SwCall *call, int input);

/* gates.c */
extern const SwNodeDef sw_node_every, sw_node_cooldown, sw_node_once;

/* functions.c */
extern const SwNodeDef sw_node_on_call, sw_node_return, sw_node_call;

/* variables.c */
extern const SwNodeDef sw_node_set_variable, sw_node_add_to_variable, sw_node_get_variable;

/* messages.c */
extern const SwNodeDef sw_node_send, sw_node_broadcast, sw_node_on_message;
enum { SW_MESSAGE_NAME }; /* The first input of each. */

/* states.c */
extern const SwNodeDef sw_node_set_state, sw_node_on_state;
enum { SW_STATE_NAME };                                      /* The first input of each. */
enum { SW_STATE_SECONDS, SW_STATE_PREVIOUS, SW_STATE_NEXT }; /* On state's outputs. */
enum { SW_STATE_ENTER, SW_STATE_UPDATE, SW_STATE_EXIT };     /* Its exits. */

/* values.c */
extern const SwNodeDef sw_node_expression;

/* actions.c */
extern const SwNodeDef sw_node_action, sw_node_axis, sw_node_input_direction, sw_node_input_device;

/* pointer.c */
extern const SwNodeDef sw_node_pointer, sw_node_show_pointer;

/* debug_view.c */
extern const SwNodeDef sw_node_show_debug_view, sw_node_physics_counts;

/* motion.c */
extern const SwNodeDef sw_node_move, sw_node_test_move, sw_node_set_position;
SwFlow sw_refuse_position(SwCall *call, SwVec2 position); /* The fault of one that is not finite. */

/* characters.c; runtime/collision/characters.h declares its events. */
extern const SwNodeDef sw_node_move_character, sw_node_footing;

/* aiming.c */
extern const SwNodeDef sw_node_world_position, sw_node_look_at, sw_node_move_toward;

/* collision.c; runtime/collision/events.h declares its events. */
extern const SwNodeDef sw_node_ignore_one_way, sw_node_is_touching, sw_node_layer_of;

/* objects.c */
extern const SwNodeDef sw_node_find, sw_node_child_by_name;

/* files.c: a `shape_ports` for a node that is of no use without the file in its first input. */
void sw_warn_of_no_file(SwPorts *ports);

/* spawn.c */
extern const SwNodeDef sw_node_spawn, sw_node_destroy, sw_node_on_destroy;

/* tree.c */
extern const SwNodeDef sw_node_parent, sw_node_children, sw_node_set_parent, sw_node_name_of;

/* tags.c */
extern const SwNodeDef sw_node_has_tag, sw_node_objects_with_tag, sw_node_nearest;

/* properties.c */
extern const SwNodeDef sw_node_properties;

/* tiles.c */
extern const SwNodeDef sw_node_get_cell, sw_node_set_cell, sw_node_point_to_cell,
    sw_node_cell_to_point;

/* rays.c */
extern const SwNodeDef sw_node_raycast, sw_node_raycast_all, sw_node_can_see;
