/* Edits to a picture's animations, made as those of texture_edits.h are. */
#pragma once

#include "core/project/animation.h"

/* One that shows `frames` in their order. Returns its name, which is the caller's, or NULL. */
char *sw_animation_add(SwProject *project, const char *picture, const char *const *frames,
                       SwError *err);
/* The tiles that showed it become still. */
bool sw_animation_remove(SwProject *project, const char *picture, const char *name, SwError *err);
bool sw_animation_rename(SwProject *project, const char *picture, const char *name,
                         const char *new_name, SwError *err);
bool sw_animation_set_loop(SwProject *project, const char *picture, const char *name, SwLoop loop,
                           SwError *err);
/* Reads each step's frame and seconds. */
bool sw_animation_set_steps(SwProject *project, const char *picture, const char *name,
                            const SwAnimationStep *steps, int count, SwError *err);
/* Makes `to` the place of the step at `from`. */
bool sw_animation_move_step(SwProject *project, const char *picture, const char *name, int from,
                            int to, SwError *err);
