#include "app/cli/cli.h"
#include "app/export/kit.h"
#include "app/ui/shell/application.h"
#include "app/ui/state/translation.h"

/* The caller's; NULL when there is none. */
static char *find_translations(void)
{
    const char *given = getenv("TEXTDOMAINDIR");
    if (given && *given) return sw_strdup(given);
    char *built = sw_find_beside_program("../po"); /* From build/app. */
    return built ? built : sw_find_beside_program(SW_INSTALLED_LOCALE_FOLDER);
}

/* The command line stays English, for the scripts that read it. */
static int open_editor(const char *project)
{
    char *translations = find_translations();
    sw_translation_start(translations);
    free(translations);
    return sw_application_run(project);
}

int main(int argc, char **argv) { return sw_cli_main(argc - 1, argv + 1, open_editor); }
