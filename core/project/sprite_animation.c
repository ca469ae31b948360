#include "core/project/sprite_animation.h"

#include "core/base/containers.h"
#include "core/project/animation.h"
#include "core/project/graph_set.h"
#include "core/project/renaming.h"
#include "core/project/resolve.h"

bool sw_item_check_animation(SwProject *project, const SwItem *item, SwError *err)
{
    const SwData *cause = sw_data_get(item->keys, "animation");
    if (!cause) cause = sw_data_get(item->keys, "picture");
    if (!cause) return true;
    SwProps props;
    sw_item_resolve(project, item, &props);
    const SwSprite *sprite = &props.sprite;
    bool is_sound =
        !sprite->animation ||
        sw_asset_animation(project, sw_text_chars(sprite->picture), sprite->animation->chars, err);
    sw_props_clear(&props);
    if (is_sound) return true;
    err->line = cause->line;
    sw_error_prefix(err, "\"animation\": ");
    return false;
}

typedef struct {
    SwItem *item;
    bool is_renamed; /* Else it has another picture, and must not inherit the new name. */
} Player;

static void note_if_playing(SwProject *project, SwItem *item, const char *picture, const char *name,
                            Player **players)
{
    if (!sw_data_get(item->keys, "animation") && !sw_data_get(item->keys, "picture")) return;
    SwProps props;
    sw_item_resolve(project, item, &props);
    if (props.kind == SW_SPRITE && sw_str_equal(sw_text_chars(props.sprite.animation), name))
        arrput(*players,
               ((Player){item, sw_asset_is_within(sw_text_chars(props.sprite.picture), picture)}));
    sw_props_clear(&props);
}

static void set_if_other(SwProject *project, SwItem *item, const char *animation)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool differs = !sw_str_equal(sw_text_chars(props.sprite.animation), animation);
    sw_props_clear(&props);
    if (differs) sw_edit_set(project, item, "animation", sw_data_text(animation), NULL);
}

void sw_sprites_rename_animation(SwProject *project, const char *picture, const char *name,
                                 const char *new_name)
{
    Player *players = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        const SwDocument *document = sw_project_document(project, path);
        const SwItem *root = document->broken ? NULL : document->root;
        for (SwItem *item = root ? sw_item_next(root, root) : NULL; item;
             item = sw_item_next(item, root))
            note_if_playing(project, item, picture, name, &players);
    }
    /* Those that name it come first, so that the others inherit what they can. */
    for (int pass = 0; pass < 2; pass++)
        for (const Player *each = players; each && each < players + arrlen(players); each++)
            if (pass || sw_data_get(each->item->keys, "animation"))
                set_if_other(project, each->item,
                             !each->is_renamed ? name
                             : new_name        ? new_name
                                               : "");
    arrfree(players);
}

static bool is_in_any_picture(SwProject *project, const char *name)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) == SW_FILE_PICTURE &&
            sw_texture_animation(sw_project_texture(project, path), name))
            return true;
    }
    return false;
}

static bool rename_in_node(const SwGraphNode *node, SwData **data, const void *user, SwError *err)
{
    const SwRenaming *renaming = user;
    for (const SwGraphInput *input = node->inputs; input < node->inputs + node->input_count;
         input++)
        if (input->port.names == SW_NAMES_ANIMATION &&
            sw_str_equal(sw_data_as_text(input->data, NULL), renaming->from))
            sw_node_put(data, node->id, SW_KEYS("in", input->port.key), sw_data_text(renaming->to));
    return true;
}

void sw_graphs_rename_animation(SwProject *project, const char *name, const char *new_name)
{
    if (!is_in_any_picture(project, name))
        sw_edit_rewrite_nodes(project, rename_in_node, &(SwRenaming){name, new_name}, NULL);
}
