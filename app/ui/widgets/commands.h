/* Every command is one row. The row gives the GAction, its shortcut, its tooltip, its menu item and
 * its entry in the command palette and in the shortcuts window. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    const char *action;   /* "scene.frame". The rows of one table share their prefix. */
    const char *label;    /* "Frame selection" */
    const char *shortcut; /* As GtkShortcutTrigger parses it, "<Control>y|F4"; may be NULL. */
    void (*run)(GtkWidget *owner);
    bool (*is_enabled)(GtkWidget *owner); /* NULL: always. */
    bool (*is_on)(GtkWidget *owner);      /* Makes it a toggle; `run` flips it. */
} SwCommand;

/* The actions serve `owner` and all inside it, and the shortcuts work while the focus is there,
 * after a text field has had its turn. `commands` must be static. */
void sw_commands_install(GtkWidget *owner, const char *section, const SwCommand *commands,
                         int count);
/* Asks `is_enabled` and `is_on` again. */
void sw_commands_refresh(GtkWidget *owner);
/* Gives a button, made in code or in a template, its action, its accessible name (the label) and
 * its tooltip (the label and the shortcut). The command must be installed on `owner`. */
void sw_commands_bind(GtkWidget *owner, const char *action, GtkWidget *button);
/* Adds a command to a menu, with its label and shortcut. */
void sw_commands_add_item(GtkWidget *owner, const char *action, GMenu *menu);
/* The same for several, in a section of their own. `actions` ends in NULL. */
void sw_commands_add_section(GtkWidget *owner, const char *const *actions, GMenu *menu);

/* Like sw_commands_install(), but the shortcuts work wherever the focus is in the window. */
void sw_commands_install_global(GtkWidget *owner, const char *section, const SwCommand *commands,
                                int count);

typedef struct {
    const SwCommand *command;
    const char *section;
    GtkWidget *owner;
} SwInstalledCommand;

/* Every command of a window once, as an array of SwInstalledCommand that is good until the main
 * loop next runs. Where several panels have the same one, that with the focus is taken. */
GArray *sw_commands_list(GtkWindow *window);
/* It must be installed on `owner`. */
const SwCommand *sw_commands_find(GtkWidget *owner, const char *action);
bool sw_command_is_enabled(const SwCommand *command, GtkWidget *owner);
/* Its first shortcut as gtk_accelerator_parse() takes it, or NULL. The caller's. */
char *sw_command_accelerator(const SwCommand *command);
/* The same as people read it, "Ctrl+Z". */
char *sw_command_shortcut_label(const SwCommand *command);
