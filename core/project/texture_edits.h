/* Edits to the frames of a picture. Each takes the picture's path, is a step of its own or part of
 * an open one, and makes the file beside the picture when there is none. One that fails changes
 * nothing. Lists of names end in NULL, and names of no frame are passed over. */
#pragma once

#include "core/project/texture.h"

/* Beyond this a grid is a slip of the keyboard, and would stall the editor. */
enum { SW_MAX_CUT_FRAMES = 65536 };

/* In pixels of the picture. */
typedef struct {
    int cell_width, cell_height;
    int offset_x, offset_y; /* Of the first cell, beyond the margin. */
    int margin;             /* Left free on all four sides. */
    int spacing;            /* Between cells. */
    bool keeps_empty;       /* Also cuts the cells in which nothing shows. */
} SwGridCut;

typedef struct {
    SwBounds rect;
    int number; /* Names the frame, if that name is free. */
} SwCutPiece;

/* Gives an stb_ds array of the whole cells, numbered along the rows from 0, empty ones too. */
bool sw_cut_grid(const SwPixels *pixels, SwGridCut grid, SwCutPiece **pieces, SwError *err);

/* The grid that the frames lie on, or else a likely one for the picture's size. */
SwGridCut sw_texture_likely_grid(const SwTexture *texture);

typedef struct {
    int threshold;  /* The least alpha, of 255, that is solid. */
    int gap;        /* px. Islands that are no farther apart are one, as are those that overlap. */
    int least_side; /* px. An island that is smaller both ways is a speck, and left out. */
} SwIslandCut;

/* Gives an stb_ds array of the rectangles around the islands, numbered as one reads. */
bool sw_cut_islands(const SwPixels *pixels, SwIslandCut cut, SwCutPiece **pieces, SwError *err);

/* Makes the pieces the picture's frames. A frame that lies mostly on one piece stays, with its
 * name, outlines and settings, and takes that piece's rectangle; the others are removed. */
bool sw_texture_cut(SwProject *project, const char *picture, const SwCutPiece *pieces, int count,
                    SwError *err);
bool sw_texture_cut_grid(SwProject *project, const char *picture, SwGridCut grid, SwError *err);
/* The frames that sw_texture_cut() would remove: an stb_ds array. */
const SwFrame **sw_texture_cut_losses(const SwTexture *texture, const SwCutPiece *pieces,
                                      int count);

/* Returns the name of the new frame, which is the caller's, or NULL. */
char *sw_texture_add_frame(SwProject *project, const char *picture, SwBounds rect, SwError *err);
/* Outlines stay where they are on the picture when the size changes, and else move along. */
bool sw_texture_set_rect(SwProject *project, const char *picture, const char *frame, SwBounds rect,
                         SwError *err);
/* As far as they all stay on the picture. */
bool sw_texture_move_frames(SwProject *project, const char *picture, const char *const *frames,
                            SwVec2 by, SwError *err);
/* Also from the animations and terrains. */
bool sw_texture_remove_frames(SwProject *project, const char *picture, const char *const *frames,
                              SwError *err);
/* Sets "outlines", "animation" or a tile setting, and takes `value`. NULL takes the key away. */
bool sw_texture_set(SwProject *project, const char *picture, const char *const *frames,
                    const char *key, SwData *value, SwError *err);

/* Gives a frame's outlines as a file stores them, or NULL for none. */
typedef SwData *SwOutlineMaker(const SwFrame *frame, void *user);
bool sw_texture_make_outlines(SwProject *project, const char *picture, const char *const *frames,
                              SwOutlineMaker *make, void *user, SwError *err);

/* Renames a frame in a texture file's data: in its frames, animations and terrains. A NULL
 * `new_name` takes it out of them. */
void sw_texture_data_rename_frame(SwData **data, const char *name, const char *new_name);
