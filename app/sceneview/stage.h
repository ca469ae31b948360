/* The scene as it lies before the user: the view, the snapping, and where each thing is on the
 * screen. Tools and drawing both read it. It holds no widget. Screen places are in points. */
#pragma once

#include "app/ui/state/editor.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/view.h"

enum { SW_ICON_ROOM = 20 }; /* Points that an icon takes, with its outline. */

typedef struct {
    SwObject *object;
    SwVec2 spot;   /* Where it wants to be. */
    SwVec2 centre; /* Where it is. */
} SwStageIcon;

/* A short text that belongs to something drawn. The overlay has no letters, so the widget adds it.
 */
typedef struct {
    char text[32];
    SwVec2 place;
    SwVec2 away; /* The unit vector along which it keeps clear of `place`; zero centres it. */
    SwColor color;
} SwCaption;

typedef struct {
    SwEditor *editor; /* Borrowed. */
    SwView view;
    double grid_size; /* px */
    bool shows_grid, snaps_to_grid, snaps_to_objects;
    bool has_other_grid; /* The tool draws its own. */

    /* Scratch, in stb_ds arrays. */
    SwStageIcon *icons;
    SwCaption *captions; /* Of what was drawn last. */
    SwDrawList sprites;
    SwObjectId *colliders, *hits;
    SwObject **near;
    struct SwPickedPicture *pictures;
} SwStage;

void sw_stage_init(SwStage *stage, SwEditor *editor);
void sw_stage_clear(SwStage *stage);

/* Keeps the world point under `pivot` where it is. The zoom stays within its limits. */
void sw_stage_zoom_to(SwStage *stage, double zoom, SwVec2 pivot);
/* To the next of the round zooms, inward or outward. */
void sw_stage_zoom_step(SwStage *stage, bool is_inward, SwVec2 pivot);
void sw_stage_fit(SwStage *stage, SwBounds area, double largest_zoom);
/* What the game shows. A prefab lies around the origin, so there it is centred on that. */
SwBounds sw_stage_game_frame(const SwStage *stage);
bool sw_stage_frame_has_label(SwStage *stage); /* Whether its corner is free for one. */
void sw_stage_fit_game(SwStage *stage);
SwVec2 sw_stage_middle(const SwStage *stage);
SwBounds sw_stage_to_screen(const SwStage *stage, SwBounds area);
/* To the grid, or else to whole pixels. */
SwVec2 sw_stage_snap(const SwStage *stage, SwVec2 point, bool to_grid);
/* Where in the world something new goes that is put at a place on the screen. */
SwVec2 sw_stage_landing_point(const SwStage *stage, SwVec2 place);
/* Each of x and y in `way` runs from -1 at one side of the box to 1 at the other. */
SwVec2 sw_box_point(SwBounds box, SwVec2 way);

SwObject *sw_stage_selected(SwStage *stage, int index); /* NULL once a run has destroyed it. */
bool sw_stage_is_selected(SwStage *stage, const SwObject *object);
void sw_stage_select(SwStage *stage, const SwObject *object); /* It alone; NULL for nothing. */
bool sw_stage_is_in_selection(SwStage *stage, const SwObject *object); /* Or under it. */
/* It, unless it is locked or a run has made it; then NULL. */
SwObject *sw_stage_editable(SwStage *stage, SwObject *object);
/* The one that gets handles: selected alone, editable, and not in Play. Else NULL. */
SwObject *sw_stage_handled(SwStage *stage);
bool sw_object_has_place(const SwObject *object);
bool sw_object_is_picture(const SwObject *object); /* A sprite, text, panel, bar or button. */

/* From its own axes to where it shows in the world, with parallax, or in the game's frame when it
 * is on screen. */
SwTransform sw_stage_transform(SwStage *stage, SwObject *object);
/* The same for any transform within the object's layer. */
SwTransform sw_stage_layered(SwStage *stage, const SwObject *object, SwTransform within);
SwView sw_stage_view_of(SwStage *stage, const SwObject *object); /* Of its layer's own px. */
/* Where a point of the object's layer shows on the screen. */
SwVec2 sw_stage_place_of(SwStage *stage, const SwObject *object, SwVec2 point);
/* The box that handles resize, in the object's own axes; empty when it has none. */
SwBounds sw_stage_own_box(SwStage *stage, SwObject *object);
/* In the world: its picture or shape, else what is under it, else its position. */
SwBounds sw_stage_extent(SwStage *stage, SwObject *top);
SwBounds sw_stage_selection_extent(SwStage *stage);

/* A disabled part stays in sight, dimmed. What is under a disabled object goes with it. */
bool sw_stage_has_symbol(SwStage *stage, const SwObject *object);
void sw_stage_caption(SwStage *stage, const char *text, SwVec2 place, SwVec2 away, SwColor color);
void sw_stage_caption_number(SwStage *stage, double value, const char *unit, SwVec2 place,
                             SwVec2 away, SwColor color);

/* Fills `near`, in tree order, with objects of `kinds`, a bit for each: at least the selected ones
 * and those whose icon or symbol may show in a rectangle of the world. Returns their number. */
int sw_stage_find_near(SwStage *stage, SwBounds area, unsigned kinds);
/* Fills `colliders` with those that show in a rectangle of the world, disabled ones first. */
void sw_stage_find_colliders(SwStage *stage, SwBounds area);
/* Fills `icons` with those in view. Icons that want one spot stand side by side, and above their
 * owner's picture where they would hide it. A speck of a picture has them only when selected. */
void sw_stage_place_icons(SwStage *stage);
