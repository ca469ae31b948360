/* Pictures of a draft, and their frames. `origin` and `key` are as for sw_draft_add(). */
#pragma once

#include "core/import/draft.h"
#include "core/project/texture.h"

/* Copies the PNG or JPEG at `path` byte for byte, or an Aseprite file's first frame. With `clear`,
 * which may be NULL, pixels of that colour become transparent. `err` is as for sw_draft_read(). */
SwDraftFile *sw_draft_copy_picture(SwDraft *draft, const char *origin, const char *key,
                                   const char *path, const SwColor *clear, SwError *err);
/* The same for a picture that lies inside `origin`. */
SwDraftFile *sw_draft_embedded_picture(SwDraft *draft, const char *origin, const char *key,
                                       const char *name, const SwBuffer *bytes,
                                       const SwColor *clear, SwError *err);
/* Encodes `pixels`, which stay the caller's. */
SwDraftFile *sw_draft_add_picture(SwDraft *draft, const char *origin, const char *key,
                                  const char *name, const SwPixels *pixels);
/* Clear pixels for the caller to free, unless they are past a limit. `file` is for the refusal. */
bool sw_draft_new_pixels(SwDraft *draft, const char *file, int64_t width, int64_t height,
                         SwPixels *pixels);

SwData *sw_draft_rect(double x, double y, double width, double height); /* {"rect": [...]} */
/* Adds a frame unless there is one of that name, in constant time. Returns IMAGE#FRAME. */
const char *sw_draft_add_frame(SwDraft *draft, SwDraftFile *picture, const char *name,
                               SwData *frame);
const char *sw_draft_find_frame(SwDraftFile *picture, const char *name); /* The same, or NULL. */

/* Copies the picture, sound or font that a property names, and returns its path in the draft. NULL,
 * with the cause in `err`, for one that is missing, damaged or of another kind. */
const char *sw_draft_copy_asset(SwDraft *draft, const char *path, SwError *err);
