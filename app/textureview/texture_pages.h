/* The pages of the texture panel, and the parts that they are made of. */
#pragma once

#include "app/inspector/sections.h"
#include "app/textureview/easel_actions.h"
#include "app/ui/widgets/widgets.h"

typedef struct SwTexturePage SwTexturePage;

/* Each kind of page begins with this, and is freed with its box. */
struct SwTexturePage {
    SwEasel *easel;
    GtkWidget *owner; /* Has the commands. */
    GtkWidget *box;
    void (*update)(SwTexturePage *page); /* Called while it shows, and the picture is usable. */
};

SwTexturePage *sw_frame_page_new(SwEasel *easel, GtkWidget *owner);
SwTexturePage *sw_cut_page_new(SwEasel *easel, GtkWidget *owner);
SwTexturePage *sw_outline_page_new(SwEasel *easel, GtkWidget *owner);
SwTexturePage *sw_terrain_page_new(SwEasel *easel, GtkWidget *owner);
SwTexturePage *sw_animation_page_new(SwEasel *easel, GtkWidget *owner);

/* A zeroed struct of `size` bytes that begins with an SwTexturePage. */
void *sw_page_new(size_t size, SwEasel *easel, GtkWidget *owner, void (*update)(SwTexturePage *));

/* These append to `box` and return what they made. */
GtkWidget *sw_page_add(GtkWidget *box, GtkWidget *child);
GtkWidget *sw_page_add_column(GtkWidget *box);
GtkWidget *sw_page_add_row(GtkWidget *box); /* Its children are equally wide. */
GtkWidget *sw_page_add_heading(GtkWidget *box, const char *text);
GtkWidget *sw_page_add_note(GtkWidget *box, const char *text);
GtkWidget *sw_page_add_command(SwTexturePage *page, GtkWidget *box, const char *action,
                               const char *label);
GtkWidget *sw_page_add_icon_command(SwTexturePage *page, GtkWidget *box, const char *action,
                                    const char *icon);
SwSections *sw_page_add_rows(SwTexturePage *page, GtkWidget *box, SwRowSource source,
                             SwPropTable table, const char *heading);
/* Rows of SwEaselOptions. */
SwSections *sw_page_add_options(SwTexturePage *page, GtkWidget *box, SwPropTable table,
                                const char *heading);
/* The tile settings of the selected frames. */
SwSections *sw_page_add_tile_settings(SwTexturePage *page, GtkWidget *box);
void sw_page_update_tile_settings(SwTexturePage *page, SwSections *sections);

/* A button for each name. Clicking one copies its name to what `chosen` returns. */
GtkWidget *sw_name_chips_new(SwEasel *easel, char **(*chosen)(SwEasel *easel));
void sw_name_chips_update(GtkWidget *chips, const GPtrArray *names, const char *current);
