#include "app/cli/import_command.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/import/import.h"
#include "runtime/nodes/catalog.h"

enum { INTO, AGAIN };

const SwOption sw_import_options[] = {
    [INTO] = {"--into", "PROJECT", "the project that takes it", true},
    [AGAIN] = {"--again", "PATH", "a file in the project whose source has moved to FILE"},
    {0},
};

static SwData *list_of(char **paths)
{
    SwData *list = sw_data_list();
    for (int i = 0; i < arrcount(paths); i++) sw_data_append(&list, sw_data_text(paths[i]));
    return list;
}

static void print_result(const SwImportResult *result)
{
    SwData *made = NULL;
    sw_data_put(&made, "scenes", list_of(result->scenes));
    sw_data_put(&made, "textures", list_of(result->textures));
    SwBuffer line = {0};
    sw_json_write_line(&line, made);
    puts(line.bytes);
    sw_buffer_free(&line);
    sw_data_unref(made);
}

static bool save(SwProject *project, SwImportResult *result)
{
    sw_faults_print(&result->warnings, stderr);
    SwFaults faults = {0};
    bool is_saved = sw_project_save(project, &faults);
    sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    if (is_saved) print_result(result);
    return is_saved;
}

int sw_import_command(SwProject *unused, const SwArguments *arguments)
{
    SwError err;
    SwProject *project = sw_project_open_folder(arguments->values[INTO], sw_catalog(), &err);
    SwDraft *draft = project ? sw_import_read(&(SwImportDef){arguments->operand}, &err) : NULL;
    SwImportResult result = {0};
    const char *again = arguments->values[AGAIN];
    bool is_applied = draft &&
                      (!again || sw_import_move_source(project, again, arguments->operand, &err)) &&
                      sw_import_apply(project, draft, &result, &err);
    if (!is_applied) sw_error_print(&err, stderr);
    bool is_done = is_applied && save(project, &result);
    sw_import_result_free(&result);
    sw_draft_free(draft);
    sw_project_free(project);
    return is_done ? SW_STATUS_DONE : SW_STATUS_FAULT;
}
