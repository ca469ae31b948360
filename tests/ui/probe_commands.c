#include "tests/ui/probe_commands.h"

#include <dlfcn.h>

#define GROUPS_KEY "probe-action-groups"

static GString *commands_run;

static const SwCommand *command_of(gpointer action) { return g_object_get_data(action, "command"); }

static gboolean note_run(GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer user)
{
    const SwCommand *command = command_of(g_value_get_object(&values[0]));
    if (command)
        g_string_append_printf(commands_run, "%s\"%s\"", commands_run->len ? "," : "",
                               command->action);
    return TRUE;
}

static void begin_to_listen(void)
{
    commands_run = g_string_new(NULL);
    g_type_class_ref(G_TYPE_SIMPLE_ACTION);
    g_signal_add_emission_hook(g_signal_lookup("activate", G_TYPE_SIMPLE_ACTION), 0, note_run, NULL,
                               NULL);
}

__attribute__((visibility("default"))) void
gtk_widget_insert_action_group(GtkWidget *widget, const char *name, GActionGroup *group)
{
    __typeof__(gtk_widget_insert_action_group) *insert;
    *(void **)&insert = dlsym(RTLD_NEXT, "gtk_widget_insert_action_group");
    insert(widget, name, group);
    if (!G_IS_SIMPLE_ACTION_GROUP(group)) return;
    if (!commands_run) begin_to_listen();
    GPtrArray *groups = g_object_get_data(G_OBJECT(widget), GROUPS_KEY);
    if (!groups) {
        groups = g_ptr_array_new_with_free_func(g_object_unref);
        g_object_set_data_full(G_OBJECT(widget), GROUPS_KEY, groups,
                               (GDestroyNotify)g_ptr_array_unref);
    }
    g_ptr_array_add(groups, g_object_ref(group));
}

void probe_visit_commands(GtkWidget *owner, ProbeCommandVisit *visit, gpointer user)
{
    const GPtrArray *groups = g_object_get_data(G_OBJECT(owner), GROUPS_KEY);
    for (guint i = 0; groups && i < groups->len; i++) {
        g_auto(GStrv) names = g_action_group_list_actions(groups->pdata[i]);
        for (char **name = names; *name; name++) {
            GAction *action = g_action_map_lookup_action(groups->pdata[i], *name);
            if (command_of(action)) visit(command_of(action), g_action_get_enabled(action), user);
        }
    }
}

void probe_describe_commands_run(GString *out)
{
    g_string_append_printf(out, "[%s]", commands_run ? commands_run->str : "");
    if (commands_run) g_string_truncate(commands_run, 0);
}
