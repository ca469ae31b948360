#include "app/kit/templates.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/base/unicode.h"
#include "core/project/project.h"

#define COVER "cover.png"

static const SwTemplate TEMPLATES[] = {
    {"empty", "Empty", "One blank scene, for a game that is all your own."},
    {"platformer", "Platformer", "Run and jump through three levels of coins and enemies."},
    {"top-down", "Top-down", "Hold out against waves of enemies that find their way."},
    {"workshop", "Workshop", "Physics puzzles with carts, ropes, water and jelly."},
};

static bool is_empty(const SwTemplate *template) { return template == TEMPLATES; }

const SwTemplate *sw_template_at(int index)
{
    for (const SwTemplate *each = TEMPLATES; each < TEMPLATES + SW_COUNT(TEMPLATES); each++) {
        bool exists = is_empty(each) || sw_built_in_find(each->name, SW_SETTINGS_PATH);
        if (exists && index-- == 0) return each;
    }
    return NULL;
}

const SwTemplate *sw_template_find(const char *name)
{
    const SwTemplate *each;
    for (int i = 0; (each = sw_template_at(i)); i++)
        if (sw_str_equal(each->name, name)) break;
    return each;
}

const SwBuiltInFile *sw_template_cover(const SwTemplate *template)
{
    return sw_built_in_find(template->name, COVER);
}

static bool copy_content(const SwTemplate *template, SwFiles *to, SwError *err)
{
    SwFiles *from = sw_built_in_open(template->name);
    char **paths = from->list(from);
    bool done = true;
    for (int i = 0; done && i < arrcount(paths); i++) {
        if (sw_str_equal(paths[i], COVER) || sw_str_equal(paths[i], SW_SETTINGS_PATH)) continue;
        const SwBuiltInFile *file = sw_built_in_find(template->name, paths[i]);
        done = to->write(to, paths[i], file->bytes, file->size, err);
    }
    sw_paths_free(paths);
    from->close(from);
    return done;
}

static bool copy_settings(const SwTemplate *template, SwFiles *to, const char *name, SwError *err)
{
    const SwBuiltInFile *file = sw_built_in_find(template->name, SW_SETTINGS_PATH);
    SwData *settings = sw_json_parse(file->path, file->bytes, file->size, err);
    if (!settings) return false;
    sw_data_put(&settings, "name", sw_data_text(name));
    SwBuffer text = {0};
    sw_json_write(&text, settings);
    bool done = to->write(to, SW_SETTINGS_PATH, text.bytes, text.size, err);
    sw_buffer_free(&text);
    sw_data_unref(settings);
    return done;
}

static bool write_project(const SwTemplate *template, SwFiles *to, const char *name, SwError *err)
{
    if (is_empty(template)) return sw_project_create(to, name, err);
    bool is_text = name[0] && sw_utf8_valid_length(name, strlen(name)) == strlen(name);
    /* The settings come last: without them, what a failure leaves is not taken for a project. */
    return copy_content(template, to, err) &&
           copy_settings(template, to, is_text ? name : template->label, err);
}

bool sw_template_create(const SwTemplate *template, const char *folder, const char *name,
                        SwError *err)
{
    if (!sw_folder_is_empty(folder))
        return sw_error_set(
            err, SW_ERROR_TAKEN, folder, 0, "%s; a new project needs an empty folder",
            sw_folder_exists(folder) ? "this folder is not empty" : "this is not a folder");
    if (!sw_folder_make(folder, err)) return false;
    char *absolute = realpath(folder, NULL);
    if (!name) name = sw_path_name(absolute ? absolute : folder);
    SwFiles *files = sw_folder_open(folder);
    bool done = write_project(template, files, name, err);
    files->close(files);
    free(absolute);
    return done;
}
