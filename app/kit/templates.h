/* What a new project can begin as: empty, or a copy of one of the games in projects/. */
#pragma once

#include "app/kit/built_in.h"

typedef struct {
    const char *name; /* On the command line, and of its folder in projects/. */
    const char *label, *help;
} SwTemplate;

/* The empty one is first. NULL past the last. */
const SwTemplate *sw_template_at(int index);
const SwTemplate *sw_template_find(const char *name); /* NULL when unknown. */
/* Its cover.png, of 480 by 270 px, which is no part of the copies. NULL when it has none. */
const SwBuiltInFile *sw_template_cover(const SwTemplate *template);

/* `folder` must be empty or new. Without a `name` the project takes the folder's. */
bool sw_template_create(const SwTemplate *template, const char *folder, const char *name,
                        SwError *err);
