/* A texture file's data while one edit changes it. */
#pragma once

#include "core/project/texture.h"

typedef struct {
    SwProject *project;
    const SwTexture *texture; /* As it was. */
    SwData *data;
} SwTextureDraft;

/* Fails when the picture, or the file beside it, cannot be used. */
bool sw_draft_open(SwTextureDraft *draft, SwProject *project, const char *picture, SwError *err);
/* Also fails unless `group`, such as "animations", has the entry `name`. */
bool sw_draft_open_at(SwTextureDraft *draft, SwProject *project, const char *picture,
                      const char *group, const char *name, SwError *err);
bool sw_draft_drop(SwTextureDraft *draft); /* Returns false, so that a caller can return it. */
/* Stores the data as a step, unless nothing changed, and releases it. */
bool sw_draft_store(SwTextureDraft *draft, const char *step, SwError *err);

/* An empty entry named `stem`, numbered if need be. The name is the caller's. */
char *sw_draft_add_entry(SwTextureDraft *draft, const char *group, const char *stem);
bool sw_draft_rename_entry(SwTextureDraft *draft, const char *group, const char *name,
                           const char *new_name, SwError *err);
/* Takes `value`. NULL removes the key, and the entry stays also when that leaves it empty. */
void sw_draft_put(SwTextureDraft *draft, const char *group, const char *name, const char *key,
                  SwData *value);

typedef struct {
    const char *key;
    const char *value; /* NULL for one that goes. */
} SwNameChange;

/* Changes the names of frames, all through a texture file's data. `changes` is an stb_ds map. */
void sw_draft_change_frames(SwData **data, SwNameChange *changes);
SwData *sw_rect_data(SwBounds rect);
/* Gives a frame's entry a new rectangle, as sw_texture_set_rect() does. */
void sw_draft_set_rect(SwData **entry, const SwFrame *frame, SwBounds rect);
