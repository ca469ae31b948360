/* Finds the files that a source names, also when it was made on a system that ignores letter case
 * or keeps them elsewhere. */
#include "core/import/draft_private.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/import/source_paths.h"

enum { MOST_FITS = 16, MOST_TAIL_PARTS = 8, MOST_FOLDERS_UP = 2 };

static char **names_in_files(SwFiles *files, const char *folder)
{
    char **paths = files->list(files), **names = NULL, *start = sw_path_join(folder, "");
    for (int i = 0; i < arrcount(paths); i++) {
        if (!sw_str_starts_with(paths[i], start)) continue;
        const char *rest = paths[i] + strlen(start);
        char *name = sw_strndup(rest, strcspn(rest, "/"));
        if (names && sw_str_equal(arrlast(names), name))
            free(name);
        else
            arrput(names, name);
    }
    free(start);
    sw_paths_free(paths);
    return names;
}

static char **names_in(SwDraft *draft, const char *folder)
{
    if (shgeti(draft->listings, folder) >= 0) return shget(draft->listings, folder);
    SwFiles *files = draft->def.files;
    char **names = files ? names_in_files(files, folder) : sw_names_in(*folder ? folder : ".");
    const char *key = sw_draft_text(draft, "%s", folder);
    shput(draft->listings, key, names);
    return names;
}

/* Adds to `fits` what `rest` leads to from `folder` when case is ignored. `tries` bounds the search
 * among folders that are linked in circles. */
static void find_fits(SwDraft *draft, const char *folder, const char *rest, int *tries,
                      char ***fits)
{
    size_t length = strcspn(rest, "/");
    char *wanted = sw_strndup(rest, length);
    bool goes_up = sw_str_equal(wanted, "..");
    char **names = goes_up ? &wanted : names_in(draft, folder);
    for (int i = 0; i < (goes_up ? 1 : arrcount(names)); i++) {
        if (!sw_str_equal_ignoring_case(names[i], wanted) || --*tries < 0) continue;
        char *path = sw_path_follow(folder, names[i]);
        if (rest[length]) {
            find_fits(draft, path, rest + length + 1, tries, fits);
            free(path);
        } else {
            arrput(*fits, path);
        }
    }
    free(wanted);
}

/* Only the exact one, if it is there. The caller's. */
static char **fits_of(SwDraft *draft, const char *path)
{
    char **fits = NULL;
    bool is_exact = !draft->def.files && (sw_file_exists(path) || sw_folder_exists(path));
    int tries = MOST_FITS * MOST_TAIL_PARTS;
    if (!is_exact) find_fits(draft, *path == '/' ? "/" : "", path + (*path == '/'), &tries, &fits);
    for (int i = 0; i < arrcount(fits); i++) is_exact |= sw_str_equal(fits[i], path);
    if (!is_exact) return fits;
    sw_paths_free(fits);
    fits = NULL;
    arrput(fits, sw_strdup(path));
    return fits;
}

/* The longest end of the absolute `path` that leads to something from near the file `from`. */
static char **fits_by_tail(SwDraft *draft, const char *from, const char *path)
{
    char **fits = NULL;
    int parts = 0;
    for (const char *at = path; *at; at++) parts += *at == '/';
    for (const char *tail = path; !fits && (tail = strchr(tail, '/')); parts--) {
        tail++;
        for (int up = 0; !fits && parts <= MOST_TAIL_PARTS && up <= MOST_FOLDERS_UP; up++) {
            char *way = sw_format("%.*s%s", 3 * up, "../../", tail);
            char *near = sw_path_beside(from, way);
            fits = fits_of(draft, near);
            free(near);
            free(way);
        }
    }
    return fits;
}

static bool has_drive(const char *path)
{
    char letter = (char)(*path | 0x20);
    return letter >= 'a' && letter <= 'z' && path[1] == ':' && path[2] == '/';
}

const char *sw_draft_locate(SwDraft *draft, const char *from, const char *written)
{
    char *slashed = sw_strdup(written);
    for (char *at = slashed; (at = strchr(at, '\\'));) *at = '/';
    bool is_on_drive = has_drive(slashed), is_absolute = is_on_drive || *slashed == '/';
    char *tidy = is_on_drive ? sw_path_tidy(slashed) : sw_path_beside(from, slashed);
    const char *path = sw_draft_text(draft, "%s", tidy), *cause = NULL;
    free(tidy);
    free(slashed);

    char **fits = is_on_drive ? NULL : fits_of(draft, path);
    bool is_foreign = !fits && is_absolute;
    if (is_foreign) fits = fits_by_tail(draft, from, path);
    if (arrcount(fits) > 1) {
        cause = sw_draft_text(draft, "no file is spelled so, and both %s and %s could be meant",
                              fits[0], fits[1]);
    } else if (fits && !sw_str_equal(fits[0], path)) {
        path = sw_draft_text(draft, "%s", fits[0]);
        sw_draft_warn(draft, from, 0, "\"%s\" %s, so %s is used", written,
                      is_foreign ? "is not on this computer" : "has the wrong letter case", path);
    } else if (!fits && is_foreign) {
        cause = sw_draft_text(draft, "it is not on this computer; put \"%s\" beside %s",
                              sw_path_name(path), sw_path_name(from));
    }
    if (cause) shput(draft->lost, path, cause);
    sw_paths_free(fits);
    return path;
}
