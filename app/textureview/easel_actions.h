/* What a user does to the selected frames, the chosen animation and the chosen terrain. Each is one
 * undo step, and says in a toast why it failed. */
#pragma once

#include "app/textureview/easel.h"
#include "core/project/terrain_edits.h"

void sw_easel_cut(SwEasel *self); /* As the preview shows it. */
void sw_easel_add_frame(SwEasel *self, SwBounds rect);
void sw_easel_remove_frames(SwEasel *self);
void sw_easel_nudge_frames(SwEasel *self, SwVec2 by);
/* As sprites in the middle of the game's frame, and brings the scene into view. */
void sw_easel_place_frames(SwEasel *self);
char *sw_easel_asset(SwEasel *self, const SwFrame *frame); /* IMAGE#FRAME. The caller's. */

/* An outline in shares of a frame's width and height. */
typedef struct {
    int count;
    SwVec2 points[4];
} SwOutlinePreset;

/* A preset without points takes the outlines away. */
void sw_easel_use_preset(SwEasel *self, const SwOutlinePreset *preset);
void sw_easel_use_trace(SwEasel *self);
/* Replaces one outline of the one selected frame. Past the last it adds one, and with no points it
 * removes one. */
void sw_easel_put_outline(SwEasel *self, int index, const SwVec2 *points, int count);
/* An stb_ds array, from the frame's top left corner. */
SwVec2 *sw_outline_points(const SwData *outline);

void sw_easel_add_terrain(SwEasel *self);
/* These make a terrain when there is none. */
void sw_easel_lay_out_terrain(SwEasel *self, SwTerrainLayout layout);
void sw_easel_guess_terrain(SwEasel *self);
/* `part` is one SwTerrainPart, or 0 for a frame's being in the terrain at all. */
bool sw_mask_has(unsigned mask, unsigned part);
unsigned sw_mask_with(unsigned mask, unsigned part, bool is_set);
unsigned sw_easel_mask(SwEasel *self, const SwFrame *frame); /* May be SW_NO_TERRAIN. */
bool sw_easel_selection_has(SwEasel *self, unsigned part);
void sw_easel_mark_selection(SwEasel *self, unsigned part, bool is_set);

void sw_easel_add_animation(SwEasel *self);
void sw_easel_add_steps(SwEasel *self); /* The selected frames, after the chosen step. */
void sw_easel_remove_step(SwEasel *self);
void sw_easel_move_step(SwEasel *self, int to);
/* Whether a tile shows the animation. Setting it makes the first frame that tile. */
bool sw_easel_is_animated_tile(SwEasel *self);
bool sw_easel_set_animated_tile(SwEasel *self, bool is_tile, SwError *err);
