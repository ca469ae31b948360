/* A project in a folder on disk, which only the editor opens: a game has a pack. */
#include "core/project/project_private.h"

#include "core/base/path.h"

#include <errno.h>
#include <unistd.h>

SwProject *sw_project_open_folder(const char *path, const SwCatalog *catalog, SwError *err)
{
    bool names_settings = sw_str_equal(sw_path_name(path), SW_SETTINGS_PATH);
    char *given = names_settings ? sw_path_folder(path) : sw_strdup(path);
    char *settings = sw_path_join(given, SW_SETTINGS_PATH);
    char *folder = realpath(given, NULL);
    SwProject *project = NULL;
    if (!folder || !sw_folder_exists(folder))
        sw_error_set(err, SW_ERROR_MISSING, given, 0, "there is no such folder");
    else if (access(folder, R_OK | X_OK) != 0)
        sw_error_set(err, SW_ERROR_IO, given, 0, "cannot be read: %s", strerror(errno));
    else if (!sw_file_exists(settings)) /* Asked first, so as not to list somebody's whole home. */
        sw_error_set(err, SW_ERROR_MISSING, given, 0,
                     "this is not a Sparkwire project: it has no " SW_SETTINGS_PATH);
    else
        project = sw_project_open(sw_transacted_folder_open(folder), catalog, err);
    if (project) {
        project->folder = folder;
        project->commit = sw_transacted_folder_commit;
    } else {
        free(folder);
    }
    free(settings);
    free(given);
    return project;
}
