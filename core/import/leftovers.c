/* What the source no longer has goes only if nothing in the project still needs it. */
#include "core/import/applying.h"

#include "core/base/containers.h"
#include "core/graph/formula_text.h"
#include "core/project/asset_edits.h"
#include "core/project/relink.h"
#include "core/project/uses.h"

/* Holds each IMAGE#FRAME that the project names, "FILE\nSECTION\nNAME" for the animations and
 * variables that it is sure to need, and "\nWORD" for whatever its graphs say. */
typedef struct {
    char *key;
    bool value;
} Needs;

static void add_need(Needs **needs, char *need)
{
    shput(*needs, need, true);
    free(need);
}

static bool has_need(Needs **needs, char *need)
{
    bool has = shget(*needs, need);
    free(need);
    return has;
}

static void note_frames(Needs **needs, const SwData *data)
{
    const char *text = sw_data_as_text(data, "");
    if (strchr(text, '#')) shput(*needs, text, true);
    for (int i = 0; i < sw_data_count(data); i++) note_frames(needs, sw_data_at(data, i));
}

static void note_words(Needs **needs, const SwData *data)
{
    const char *text = sw_data_as_text(data, "");
    if (*text) add_need(needs, sw_format("\n%s", text));
    for (SwToken token = {0}; (token = sw_formula_next_token(text, token)).kind != SW_TOKEN_END;)
        if (token.kind == SW_TOKEN_NAME || token.kind == SW_TOKEN_PROPERTY)
            add_need(needs, sw_format("\n%.*s", token.length, text + token.start));
    for (int i = 0; i < sw_data_count(data); i++) note_words(needs, sw_data_at(data, i));
}

static const char *chain_text(const SwItemChain *chain, const char *key)
{
    for (int i = 0; i < chain->count; i++)
        if (sw_data_get(chain->items[i]->keys, key))
            return sw_data_as_text(sw_data_get(chain->items[i]->keys, key), "");
    return "";
}

static void note_item(Needs **needs, SwProject *project, const SwItem *item)
{
    note_frames(needs, item->keys);
    const SwData *values = sw_data_get(item->keys, "variables");
    const char *animation = sw_data_as_text(sw_data_get(item->keys, "animation"), NULL);
    if (!values && !animation) return;
    SwItemChain chain = sw_item_chain(project, item);
    for (int i = 0; i < sw_data_count(values); i++)
        add_need(needs, sw_format("%s\nvariables\n%s", chain_text(&chain, "graph"),
                                  sw_data_key_at(values, i)));
    if (!animation) return;
    char *picture = sw_asset_split(chain_text(&chain, "picture"), NULL);
    add_need(needs, sw_format("%s\nanimations\n%s", picture, animation));
    free(picture);
}

static Needs *needs_of(SwProject *project)
{
    Needs *needs = NULL;
    sh_new_strdup(needs);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwFileKind kind = sw_file_kind(path);
        if (kind == SW_FILE_IMPORT || sw_file_kind_is_binary(kind)) continue;
        const SwDocument *document = sw_project_document(project, path);
        note_frames(&needs, document->data);
        note_words(&needs, sw_data_get(document->data, "nodes"));
        note_words(&needs, sw_data_get(document->data, "functions"));
        const SwItem *root = document->root;
        for (const SwItem *item = root; root && (item = sw_item_next(item, root));)
            note_item(&needs, project, item);
    }
    return needs;
}

/* What the members of a texture need of each other. */
static void note_texture(Needs **needs, const char *picture, const SwData *data)
{
    const SwData *frames = sw_data_get(data, "frames"), *terrains = sw_data_get(data, "terrains");
    const SwData *animations = sw_data_get(data, "animations");
    for (int i = 0; i < sw_data_count(frames); i++) {
        const char *name = sw_data_as_text(sw_data_get(sw_data_at(frames, i), "animation"), NULL);
        if (name) add_need(needs, sw_format("%s\nanimations\n%s", picture, name));
    }
    for (int i = 0; i < sw_data_count(animations); i++) {
        const SwData *steps = sw_data_get(sw_data_at(animations, i), "frames");
        for (int j = 0; j < sw_data_count(steps); j++)
            add_need(needs,
                     sw_format("%s#%s", picture,
                               sw_data_as_text(sw_data_get(sw_data_at(steps, j), "frame"), "")));
    }
    for (int i = 0; i < sw_data_count(terrains); i++) {
        const SwData *members = sw_data_get(sw_data_at(terrains, i), "frames");
        for (int j = 0; j < sw_data_count(members); j++)
            add_need(needs, sw_format("%s#%s", picture, sw_data_key_at(members, j)));
    }
}

static bool is_needed(Needs **needs, const char *path, const char *section, const char *name,
                      bool was_here)
{
    if (sw_str_equal(section, "frames")) return has_need(needs, sw_format("%s#%s", path, name));
    /* A word in a graph may mean something else, so it undoes no deletion that was made here. */
    return has_need(needs, sw_format("%s\n%s\n%s", path, section, name)) ||
           (was_here && has_need(needs, sw_format("\n%s", name)));
}

static int bring_back(SwApplying *applying, const SwPlan *plan, Needs **needs, SwData **data,
                      const char *section, bool was_here)
{
    const SwData *from = sw_data_get(was_here ? plan->mine : plan->theirs, section);
    SwData *members = sw_data_ref(sw_data_get(*data, section));
    SwMemberIndex *present = sw_member_index(members);
    const char *path = sw_plan_path(plan);
    int count = 0;
    for (int i = 0; i < sw_data_count(from); i++) {
        const char *name = sw_data_key_at(from, i);
        if (shget(present, name) || !is_needed(needs, path, section, name, was_here)) continue;
        sw_data_put_new(&members, sw_text_new(name), sw_data_ref(sw_data_at(from, i)));
        sw_merge_warn((SwMergePlace){path, applying->warnings}, "\"%s/%s\" %s", section, name,
                      was_here ? "is gone from the source, and kept because it is in use"
                               : "was deleted here, and is back because the source uses it");
        count++;
    }
    shfree(present);
    sw_data_put(data, section, members);
    return count;
}

static bool keep_members(SwApplying *applying, SwPlan *plan, Needs **needs, SwError *err)
{
    SwData *data = sw_data_at_path(applying->project, sw_plan_path(plan));
    /* What comes back may need more. */
    for (int count = 1; count;) {
        count = 0;
        note_texture(needs, sw_plan_path(plan), data);
        for (const char *const *section = SW_KEYS("frames", "animations", "variables"); *section;
             section++) {
            count += bring_back(applying, plan, needs, &data, *section, true);
            count += bring_back(applying, plan, needs, &data, *section, false);
        }
    }
    return sw_put_data_at_path(applying->project, sw_plan_path(plan), data, err);
}

bool sw_keep_what_is_used(SwApplying *applying, SwError *err)
{
    Needs *needs = NULL;
    bool is_done = true;
    for (int i = 0; is_done && i < arrcount(applying->plans); i++) {
        SwPlan *plan = &applying->plans[i];
        if (!sw_kind_has_sections(plan->file->kind) || (plan->is_new && !plan->mine)) continue;
        if (!needs) needs = needs_of(applying->project);
        is_done = keep_members(applying, plan, &needs, err);
    }
    shfree(needs);
    return is_done;
}

static bool is_its_alone(SwApplying *applying, const SwClaim *claim)
{
    const char *path = sw_claim_text(claim, "path");
    SwClaim **claims = sw_claims_on(&applying->claims, path);
    for (int i = 0; i < arrcount(claims); i++)
        if (!claims[i]->is_stale) return false;
    return !sw_data_get(claim->entry, "borrowed") && sw_project_has_file(applying->project, path);
}

static bool is_as_made(SwProject *project, const SwClaim *claim)
{
    const SwDocument *document = sw_project_document(project, sw_claim_text(claim, "path"));
    const SwData *made = sw_data_get(claim->entry, "made");
    SwData *data = sw_data_at_path(project, document->path);
    bool is_same = sw_data_equal(data, made) || (!sw_data_count(data) && !sw_data_count(made));
    sw_data_unref(data);
    return is_same && !document->broken &&
           (!sw_file_kind_is_binary(document->kind) ||
            sw_str_equal(sw_checksum(document->bytes.bytes, document->bytes.size).text,
                         sw_claim_text(claim, "checksum")));
}

static bool is_unused(SwProject *project, const char *path)
{
    SwUse *uses = sw_project_uses(project, SW_USE_OF_ASSET, path);
    bool is_free = sw_project_knows_all_uses(project, SW_USE_OF_ASSET, path, NULL);
    for (int i = 0; i < arrcount(uses); i++) is_free &= sw_str_equal(uses[i].document->path, path);
    sw_uses_free(uses);
    return is_free;
}

void sw_drop_stale_files(SwApplying *applying)
{
    SwProject *project = applying->project;
    SwClaim **all = applying->claims.all;
    /* One that goes may have been the last to use another. */
    for (bool has_deleted = true; has_deleted;) {
        has_deleted = false;
        for (int i = arrcount(all) - 1; i >= 0; i--) {
            const char *path = sw_claim_text(all[i], "path");
            if (is_its_alone(applying, all[i]) && is_as_made(project, all[i]) &&
                is_unused(project, path) && sw_edit_delete_asset(project, path, NULL))
                has_deleted = true;
        }
    }
    for (int i = 0; i < arrcount(all); i++)
        if (is_its_alone(applying, all[i]))
            sw_merge_warn((SwMergePlace){sw_claim_text(all[i], "path"), applying->warnings},
                          "it is gone from the source, and kept because it %s",
                          is_as_made(project, all[i]) ? "is in use" : "was changed here");
}
