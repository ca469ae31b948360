/* The nodes of what moves by itself. runtime/motion/animations.h declares its events. */
#pragma once

#include "runtime/motion/animations.h"

/* animations.c */
extern const SwNodeDef sw_node_play_animation, sw_node_stop_animation, sw_node_animation_state;

/* tweens.c */
extern const SwNodeDef sw_node_tween, sw_node_tween_position, sw_node_tween_variable,
    sw_node_stop_tween, sw_node_stop_variable_tween, sw_node_ease;

/* paths.c */
extern const SwNodeDef sw_node_follow_path, sw_node_stop_following_path, sw_node_point_on_path;

/* particles.c */
extern const SwNodeDef sw_node_emit;

/* motion_ports.c */
extern const char *const sw_then_and_done[];
/* The object of an input if it is of that kind, else its first such child. NULL for none. */
SwObject *sw_call_part(const SwCall *call, int input, SwObjectKind kind);
/* The same, but an object that has none is a fault, and then it returns false. */
bool sw_call_needs_part(SwCall *call, int input, SwObjectKind kind, SwObject **part);
/* Whether a number is one that its port allows, however it was given. Else the call has its fault.
 * Only one that is left empty may be NaN. */
bool sw_call_allows(SwCall *call, int input);
/* The place of a text among its port's choices. With -1 the call has its fault. */
int sw_call_choice(SwCall *call, int input);
