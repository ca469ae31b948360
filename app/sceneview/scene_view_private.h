/* What the files of the scene view share. */
#pragma once

#include "app/sceneview/scene_view.h"
#include "app/sceneview/tool.h"
#include "app/ui/widgets/canvas_input.h"
#include "runtime/render/renderer.h"

#include <adwaita.h>

#define SW_TYPE_SCENE_VIEW (sw_scene_view_get_type())
G_DECLARE_FINAL_TYPE(SwSceneView, sw_scene_view, SW, SCENE_VIEW, AdwBin)

struct _SwSceneView {
    AdwBin parent_instance;
    SwEditor *editor;
    SwStage stage;
    SwTool *tool;
    SwSelectToolKind tool_kind;
    bool is_painting;  /* Then `tool` paints, and `tool_kind` is what comes back afterwards. */
    bool edits_points; /* The same for the tool for a soft body's points. */

    GHashTable *views;  /* From a scene's document to the SwView that it was left with. */
    SwDocument *scene;  /* Whose view the stage has. */
    bool follows_frame; /* It stays fitted to the game's frame until the user moves it. */

    SwVec2 pointer;
    SwFirstPress first_press;
    bool is_pressed, is_panning, is_space_down;
    SwObjectId drop_target;

    SwVec2 game_pointer; /* Unlike `pointer`, it follows in every mode. */
    bool has_game_pointer;
    bool wants_debug_view; /* In the next Play too. */
    GtkWidget *game_bar;

    SwRenderer *renderer;
    SwOverlay overlay;
    int icon_scale; /* Of the icons that the renderer has; 0 before it has any. */

    GtkWidget *area, *tool_bar, *zoom_bar, *zoom_button, *grid_button, *hint, *pick_hint, *failure;
    GtkWidget *soft_bar, *point_hint;
};

/* False in Play and without a scene that can be read. */
bool sw_scene_view_is_editing(SwSceneView *self);
/* After the user has panned or zoomed. */
void sw_scene_view_moved(SwSceneView *self);
void sw_scene_view_follow_frame(SwSceneView *self);
void sw_scene_view_fit_frame(SwSceneView *self);
void sw_scene_view_refresh(SwSceneView *self);

void sw_scene_view_install_drawing(SwSceneView *self);
void sw_scene_view_draw_labels(SwSceneView *self, GtkSnapshot *snapshot);
void sw_scene_view_install_input(SwSceneView *self);
void sw_scene_view_install_drops(SwSceneView *self);
void sw_scene_view_install_object_commands(SwSceneView *self);
void sw_scene_view_open_object_menu(SwSceneView *self, SwVec2 place);
/* After the object commands: Delete goes to the last that was installed and is enabled. */
void sw_scene_view_install_corners(SwSceneView *self);
bool sw_scene_view_has_picked_corner(SwSceneView *self);
void sw_scene_view_open_corner_menu(SwSceneView *self); /* At the picked corner. */
void sw_scene_view_install_picks(SwSceneView *self);    /* Makes `pick_hint`. */
GtkWidget *sw_scene_view_hint_new(void); /* For a line at the bottom that says what to do. */
/* After the object commands. Makes `soft_bar` and `point_hint`. */
void sw_scene_view_install_soft(SwSceneView *self);
void sw_scene_view_refresh_soft(SwSceneView *self);
/* Points at the bottom that those two cover, or will when the point tool is taken up. */
double sw_scene_view_soft_room(SwSceneView *self);
bool sw_scene_view_soft_covers(SwSceneView *self, SwBounds places); /* As they show now. */
void sw_scene_view_install_previews(SwSceneView *self);
void sw_scene_view_install_painting(SwSceneView *self);
void sw_scene_view_stop_painting(SwSceneView *self);
void sw_scene_view_dim_maps(SwSceneView *self); /* Before the world is drawn. */
void sw_scene_view_draw_ghost(SwSceneView *self, const SwView *in_pixels);
void sw_scene_view_draw_trails(SwSceneView *self, const SwView *in_pixels, int scale);
/* Installs the commands and makes `tool_bar` and `zoom_bar`. */
void sw_scene_view_install_bars(SwSceneView *self);
void sw_scene_view_refresh_bars(SwSceneView *self);
/* Makes `game_bar`. */
void sw_scene_view_install_game(SwSceneView *self);
