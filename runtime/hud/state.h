/* What the files of runtime/hud share among themselves. */
#pragma once

#include "runtime/hud/hud.h"
#include "runtime/world/system.h"

typedef struct {
    SwObjectId focus;
    SwObjectId earlier_focus; /* Gets it back when the menu that took it is gone. */
    SwObjectId announced;     /* The focus that On button last told of. */
    SwObjectId hovered;
    SwObjectId held; /* By the pointer, or else by the accept key. */
    bool is_held_by_pointer;
    bool is_focus_chosen; /* By a node, since the last step. */
    bool is_shown_known;  /* Each `was_shown` is up to date, unless the next is not. */
    bool was_paused;
    SwVec2 pointer; /* In the step before. */
} SwButtons;

typedef struct {
    SwBounds extent; /* The room that it takes, from its position. */
    bool is_stale;   /* It is on the list below. */
} SwHudSlot;

/* The arrays are stb_ds's. */
typedef struct SwHud {
    SwHudPart *parts;
    uint8_t *has_variables; /* Beside `parts`. */
    SwHudSlot *slots;       /* By the slot of any object. */
    SwObjectId *stale;      /* The tops of the trees to lay out again. */
    bool is_in_use;         /* Something has been on screen, or one of the four kinds. */
    SwVec2 screen_size;     /* As laid out. */
    SwFont default_font;
    SwBuffer scratch;
    uint64_t shown_variables; /* A bit for each of the project's that a part has shown, by its place
                                 modulo 64. */
    uint64_t variables_hash;  /* Of their values when all parts last read them, or 0. */
    SwButtons buttons;
    int button_count;
} SwHud;

static inline SwHudPart *sw_hud_own_part(SwWorld *world, const SwObject *object)
{
    return &world->hud->parts[object->system_slot];
}

/* content.c */
/* Reads its font, text and amounts. Returns whether its size may have changed. */
bool sw_hud_read_content(SwWorld *world, SwHudPart *part, const SwProps *props);
/* Changes with the variables that are shown. 0 where their values do not tell all that shows. */
uint64_t sw_hud_hash_variables(SwWorld *world);
SwFont sw_hud_font(SwWorld *world, const SwLettering *lettering);
/* The size of its lines when they wrap at `width`, which may be NaN. */
SwVec2 sw_hud_set_type(SwWorld *world, SwHudPart *part, const SwLettering *lettering, double width);
SwVec2 sw_hud_bar_size(SwWorld *world, const SwHudPart *part, const SwBar *bar);

/* layout.c */
void sw_hud_lay_out(SwWorld *world, SwObject *top);

/* hud.c */
bool sw_hud_is_shown(SwWorld *world, const SwObject *object);
/* The frontmost panel or button under a point of the screen, or else of the world. May be NULL. */
SwObject *sw_hud_front_at(SwWorld *world, SwVec2 point, bool is_on_screen);
