/* What the texture tab's canvas, tools and panel share: the picture in view, where one looks, and
 * what is selected on it. It holds no widget. Each picture keeps its own choices.
 *
 * Signals:
 *   changed ()   anything here or in the project; show it all again
 *   moved ()     only the view, or a tool's marks; draw the canvas again
 */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/animation.h"
#include "core/project/terrain.h"
#include "core/project/texture_edits.h"
#include "runtime/render/view.h"

typedef enum {
    SW_EASEL_SELECT,
    SW_EASEL_CUT,
    SW_EASEL_OUTLINE,
    SW_EASEL_TERRAIN,
    SW_EASEL_ANIMATE,
} SwEaselMode;

typedef enum { SW_CUT_BY_GRID, SW_CUT_BY_ISLANDS, SW_CUT_BY_HAND } SwCutMethod;

/* The settings of the cut and of the trace, as property rows hold them. */
typedef struct {
    SwCutMethod method;
    double cell_width, cell_height, offset_x, offset_y, margin, spacing;
    bool skips_empty;
    double gap, least_side;
    double threshold, tolerance;
} SwEaselOptions;

typedef struct {
    SwEaselMode mode;
    SwEaselOptions options;
    SwView view;
    bool is_fitted;       /* The view follows the canvas's size until the user moves it. */
    GPtrArray *selection; /* Names of frames, in the order of picking; ends in NULL. */
    GHashTable *selected; /* The same names. */
    char *animation, *terrain;
    int outline, step; /* Within the selected frame and the animation. */
    bool previews_trace;
} SwEaselState;

/* What the options would cut. */
typedef struct {
    SwCutPiece *pieces;   /* An stb_ds array, as `lost` is. */
    const SwFrame **lost; /* The frames that would go. */
    SwError fault;        /* SW_ERROR_NONE when the options are sound. */
} SwCutPreview;

#define SW_TYPE_EASEL (sw_easel_get_type())
G_DECLARE_FINAL_TYPE(SwEasel, sw_easel, SW, EASEL, GObject)

struct _SwEasel {
    GObject parent_instance;
    SwEditor *editor;
    SwProject *project;
    SwDocument *picture; /* NULL while no picture's tab is in view. */
    SwEaselState *state; /* That picture's. Never NULL. */

    /* Its own. */
    GHashTable *states; /* By picture. */
    SwPixels pixels;
    uint64_t pixels_version;
    SwCutPreview cut;
    bool has_cut;
    GHashTable *traces; /* By the frames' names. */
};

SwEasel *sw_easel_new(SwEditor *editor);
void sw_easel_changed(SwEasel *self);
void sw_easel_moved(SwEasel *self);
/* For what an edit returned: says why in a toast if it failed. */
bool sw_easel_report(SwEasel *self, bool is_done, const SwError *err);

/* These are NULL without a usable picture, and borrowed until the next edit. */
const SwTexture *sw_easel_texture(SwEasel *self);
const SwPixels *sw_easel_pixels(SwEasel *self);
/* The chosen one, else the first. */
const SwAnimation *sw_easel_animation(SwEasel *self);
const SwTerrain *sw_easel_terrain(SwEasel *self);
int sw_easel_step(SwEasel *self); /* Of that animation; -1 when it has none. */

void sw_easel_set_mode(SwEasel *self, SwEaselMode mode);

/* The selection. Changing it emits nothing, so that many changes can be shown at once. */
int sw_easel_selection_count(SwEasel *self);
const char *const *sw_easel_selection(SwEasel *self);
const SwFrame *sw_easel_selected(SwEasel *self, int index);
const SwFrame *sw_easel_only_selected(SwEasel *self); /* NULL unless there is just one. */
bool sw_easel_is_selected(SwEasel *self, const SwFrame *frame);
void sw_easel_select(SwEasel *self, const SwFrame *frame); /* Alone; NULL selects nothing. */
void sw_easel_set_selected(SwEasel *self, const SwFrame *frame, bool is_selected);
/* Goes on from the frame that was picked last to the next in a direction, and shows it. */
void sw_easel_select_toward(SwEasel *self, SwVec2 way, bool adds);

/* The view. Places are on the screen, and points on the picture. */
SwVec2 sw_easel_point(SwEasel *self, SwVec2 place);
SwVec2 sw_easel_place(SwEasel *self, SwVec2 point);
SwBounds sw_easel_on_screen(SwEasel *self, SwBounds area);
const SwFrame *sw_easel_frame_at(SwEasel *self, SwVec2 place); /* The smallest there, or NULL. */
void sw_easel_resize(SwEasel *self, double width, double height);
void sw_easel_pan(SwEasel *self, SwVec2 by);
void sw_easel_zoom_to(SwEasel *self, double zoom, SwVec2 pivot);
void sw_easel_zoom_step(SwEasel *self, bool is_inward, SwVec2 pivot);
void sw_easel_fit_picture(SwEasel *self);
void sw_easel_fit_selection(SwEasel *self);
void sw_easel_reveal(SwEasel *self, SwBounds area);

/* Previews, worked out when they are first asked for. */
void sw_easel_forget_previews(SwEasel *self);
const SwCutPreview *sw_easel_cut_preview(SwEasel *self);
const SwData *sw_easel_trace(SwEasel *self, const SwFrame *frame);
