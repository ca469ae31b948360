/* What stands for a picture that is cut into frames, where one sprite is wanted. */
#pragma once

#include "core/project/animation.h"

typedef struct {
    const SwFrame *frame;         /* The first. NULL when the asset stands for itself. */
    const SwAnimation *animation; /* The first that shows that frame, or NULL. */
} SwSheetFace;

/* A frame, an uncut picture and a tileset stand for themselves. Borrowed until the next edit. */
SwSheetFace sw_sheet_face(SwProject *project, const char *asset);
