#include "core/project/action_edits.h"

#include "core/base/containers.h"
#include "core/base/wording.h"
#include "core/project/name_walk.h"
#include "core/project/renaming.h"

static const SwData *actions_of(SwProject *project)
{
    return sw_data_get(sw_project_settings(project)->source, "actions");
}

static SwDocument *require_action(SwProject *project, const char *name, SwError *err)
{
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, err);
    if (!settings || sw_data_get(actions_of(project), name)) return settings;
    sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no action \"%s\"", name);
    return NULL;
}

static bool name_is_free(SwProject *project, const char *name, SwError *err)
{
    if (!*name) return sw_error_set(err, SW_ERROR_RANGE, "", 0, "an action needs a name");
    return !sw_data_get(actions_of(project), name) ||
           sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is an action \"%s\" already", name);
}

/* Takes `bindings`. NULL removes the action. */
static void put_action(SwProject *project, const char *step, const char *name, SwData *bindings)
{
    sw_edit_begin(project, step, name);
    sw_edit_put(project, sw_project_document(project, SW_SETTINGS_PATH), SW_KEYS("actions", name),
                bindings);
    sw_edit_end(project);
}

bool sw_edit_add_action(SwProject *project, const char *name, SwError *err)
{
    char *bare = sw_name_trimmed(name);
    bool can_add =
        sw_project_require(project, SW_SETTINGS_PATH, err) && name_is_free(project, bare, err);
    if (can_add) put_action(project, SW_N_("Add action %s"), bare, sw_data_list());
    free(bare);
    return can_add;
}

static char *rename_use(const char *name, const SwUse *use, void *user)
{
    const SwRenaming *names = user;
    return sw_str_equal(name, names->from) ? sw_strdup(names->to) : NULL;
}

static void rename_action(SwProject *project, SwDocument *settings, SwRenaming names)
{
    SwEdit *edits = sw_walk_names(project, SW_USE_OF_ACTION, rename_use, &names);
    SwData *data = sw_data_ref(settings->data), *actions = sw_data_ref(actions_of(project));
    sw_data_rename(&actions, names.from, names.to);
    sw_data_put(&data, "actions", actions);
    arrput(edits, ((SwEdit){SW_EDIT_DATA, settings, .data = data}));
    sw_edit_begin(project, "Rename action %s", names.from);
    sw_history_do_together(project, settings, edits, NULL);
    sw_edit_end(project);
}

bool sw_edit_rename_action(SwProject *project, const char *name, const char *new_name, SwError *err)
{
    SwDocument *settings = require_action(project, name, err);
    if (!settings) return false;
    char *bare = sw_name_trimmed(new_name);
    bool is_same = sw_str_equal(name, bare);
    bool can_rename = !is_same && name_is_free(project, bare, err) &&
                      sw_project_knows_all_uses(project, SW_USE_OF_ACTION, name, err);
    if (can_rename) rename_action(project, settings, (SwRenaming){name, bare});
    free(bare);
    return is_same || can_rename;
}

bool sw_edit_remove_action(SwProject *project, const char *name, SwError *err)
{
    if (!require_action(project, name, err)) return false;
    put_action(project, SW_N_("Remove action %s"), name, NULL);
    return true;
}

bool sw_edit_bind_action(SwProject *project, const char *name, const char *control, bool is_bound,
                         SwError *err)
{
    if (!require_action(project, name, err)) return false;
    const SwData *old = sw_data_get(actions_of(project), name);
    SwData *bindings = sw_data_list();
    for (int i = 0; i < sw_data_count(old); i++)
        if (is_bound || !sw_str_equal(sw_data_as_text(sw_data_at(old, i), NULL), control))
            sw_data_append(&bindings, sw_data_ref(sw_data_at(old, i)));
    if (is_bound) sw_choices_add(&bindings, control);
    put_action(project, is_bound ? SW_N_("Bind action %s") : SW_N_("Unbind action %s"), name,
               bindings);
    return true;
}
