/* Texts, panels, bars and buttons in a world, and the anchors of what is on screen. Needs no GL.
 * Layout is redone only for the tree in which something has changed. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/walk.h"
#include "core/font/typeset.h"
#include "runtime/world/objects.h"

enum { SW_MAX_BAR_ICONS = 1000 }; /* Each is two quads in every frame. */

/* What one of the four kinds has been worked out to be. Rectangles are in its own axes. */
typedef struct {
    SwObjectId id;
    SwBounds box;

    /* A text's or a button's. */
    SwFont font;
    SwBuffer shown; /* With the values of its variables. */
    SwTypeset type;
    SwBounds label; /* What the lines are aligned in. */
    SwVec2 align;   /* 0 to 1 each way. */

    double value, maximum; /* A bar's. */

    /* The HUD's own. */
    double wrap_width;
    bool is_set;
    bool is_panel;  /* Or a button. Walks pass over the rest without a look at their objects. */
    bool was_shown; /* A button, in the step before. */
} SwHudPart;

/* NULL for another kind. Borrowed until the next object is made or destroyed. */
const SwHudPart *sw_hud_part(SwWorld *world, const SwObject *object);
/* Catches up with what has changed. The world does after each step and edit. */
void sw_hud_refresh(SwWorld *world);

/* The frontmost panel or button under the pointer, which takes a click there from whatever is
 * behind it. A panel without a look takes none. May be NULL. */
SwObject *sw_hud_under_pointer(SwWorld *world);

/* Where one of its glyphs stands on the baseline, in its own axes. */
static inline SwVec2 sw_hud_glyph_pen(const SwHudPart *part, const SwSetGlyph *glyph)
{
    const SwTypeset *type = &part->type;
    SwVec2 room = sw_vec2_sub(part->label.max, part->label.min);
    return (SwVec2){part->label.min.x + (room.x - type->line_widths[glyph->line]) * part->align.x +
                        glyph->x,
                    part->label.min.y + (room.y - type->size.y) * part->align.y +
                        type->first_baseline + glyph->line * type->line_step};
}

static inline int sw_bar_icon_count(const SwHudPart *bar)
{
    return (int)sw_min(sw_max(ceil(bar->maximum), 0), SW_MAX_BAR_ICONS);
}

/* Whether it runs sideways. */
static inline bool sw_bar_is_level(const SwBar *bar)
{
    return bar->direction == SW_BAR_RIGHT || bar->direction == SW_BAR_LEFT;
}

/* For the world. */
void sw_hud_note_move(SwWorld *world, const SwObject *object); /* In its parent's axes. */
/* Its `visible` or `runs_paused` has been set. */
void sw_hud_note_showing(SwWorld *world, const SwObject *object);
void sw_hud_attach(SwWorld *world);
void sw_hud_walk(SwWalk *walk, SwWorld *world);
/* Fonts borrow the bytes of their files, which may have been replaced since the snapshot. */
void sw_hud_restored(SwWorld *world);
void sw_hud_touch(SwWorld *world, const SwObject *object); /* Its place in the layout may differ. */
