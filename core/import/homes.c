/* Where each file of a draft goes. Imports share a file for as long as they agree on all that both
 * say of it; one that would change what another relies on takes a copy. */
#include "core/import/applying.h"

#include "core/base/containers.h"
#include "core/base/letter_case.h"
#include "core/base/path.h"
#include "core/project/canonical.h"

SwData *sw_data_at_path(SwProject *project, const char *path)
{
    char *data_path = sw_data_path(path);
    const SwDocument *document = sw_project_document(project, data_path);
    free(data_path);
    if (!document || document->broken || sw_file_kind_is_binary(document->kind)) return NULL;
    return sw_document_canonical(project, document);
}

bool sw_has_bytes_of(const SwDocument *document, const SwDraftFile *file)
{
    return document && document->bytes.size == file->bytes.size &&
           memcmp(sw_buffer_text(&document->bytes), sw_buffer_text(&file->bytes),
                  file->bytes.size) == 0;
}

/* Paths that differ in case alone would be one file on Windows and macOS. */
static char *in_small_letters(const char *path)
{
    SwBuffer small = {0};
    sw_buffer_add_in_case(&small, path, false);
    return sw_buffer_take(&small);
}

/* Returns whether it was free. */
static bool take_path(SwApplying *applying, const char *path)
{
    char *small = in_small_letters(path);
    /* A new picture must not inherit the frames that a deleted one left behind. */
    if (sw_file_kind(small) == SW_FILE_TEXTURE) *strrchr(small, '.') = '\0';
    bool is_free = shgeti(applying->taken, small) < 0;
    if (is_free) shput(applying->taken, small, 1);
    free(small);
    return is_free;
}

void sw_homes_begin(SwApplying *applying)
{
    sh_new_strdup(applying->taken);
    for (int i = 0; i < sw_project_file_count(applying->project); i++)
        take_path(applying, sw_project_file_path(applying->project, i));
    for (int i = 0; i < arrcount(applying->claims.all); i++)
        take_path(applying, sw_claim_text(applying->claims.all[i], "path"));
}

void sw_homes_end(SwApplying *applying)
{
    for (int i = 0; i < shlen(applying->by_checksum); i++)
        sw_paths_free(applying->by_checksum[i].value);
    shfree(applying->by_checksum);
    shfree(applying->taken);
}

char *sw_home_new(SwApplying *applying, const char *folder, const char *name, const char *suffix)
{
    char *path = sw_format("%s/%s%s", folder, name, suffix), *usual = in_small_letters(path);
    while (!take_path(applying, path)) {
        free(path);
        path =
            sw_format("%s/%s-%d%s", folder, name, ++shgetp(applying->taken, usual)->value, suffix);
    }
    free(usual);
    return path;
}

static void note_checksum(SwApplying *applying, SwChecksum checksum, const char *path)
{
    char **paths = shget(applying->by_checksum, checksum.text);
    arrput(paths, sw_strdup(path));
    shput(applying->by_checksum, checksum.text, paths);
}

static char **paths_with_checksum(SwApplying *applying, SwChecksum checksum)
{
    SwProject *project = applying->project;
    if (!applying->by_checksum) {
        sh_new_strdup(applying->by_checksum);
        for (int i = 0; i < sw_project_file_count(project); i++) {
            const char *path = sw_project_file_path(project, i);
            if (!sw_file_kind_is_binary(sw_file_kind(path))) continue;
            const SwBuffer *bytes = &sw_project_document(project, path)->bytes;
            note_checksum(applying, sw_checksum(bytes->bytes, bytes->size), path);
        }
    }
    return shget(applying->by_checksum, checksum.text);
}

static const SwData *made_by(const SwClaim *claim) { return sw_data_get(claim->entry, "made"); }

/* The members of `data` that `other` has too, or those that it lacks. */
static SwData *sifted(const SwData *data, const SwData *other, bool are_shared)
{
    SwData *kept = NULL;
    for (int i = 0; i < sw_data_count(data); i++) {
        const char *name = sw_data_key_at(data, i);
        const SwData *section = sw_data_at(data, i);
        SwMemberIndex *index = sw_member_index(sw_data_get(other, name));
        SwData *members = NULL;
        for (int j = 0; j < sw_data_count(section); j++)
            if ((shget(index, sw_data_key_at(section, j)) != NULL) == are_shared)
                sw_data_put_new(&members, sw_text_ref(section->members[j].key),
                                sw_data_ref(sw_data_at(section, j)));
        shfree(index);
        sw_data_put(&kept, name, members);
    }
    return kept;
}

static void take_away(SwData **data, const SwData *other)
{
    SwData *rest = sifted(*data, other, false);
    sw_data_unref(*data);
    *data = rest;
}

static bool agree(const SwData *a, const SwData *b)
{
    SwData *in_a = sifted(a, b, true), *in_b = sifted(b, a, true);
    bool are_equal = sw_data_equal(in_a, in_b);
    sw_data_unref(in_b);
    sw_data_unref(in_a);
    return are_equal;
}

static bool is_another(const SwClaim *claim, const SwPlan *plan)
{
    return claim != plan->claim && !claim->is_stale;
}

static bool is_a_stranger(const SwClaim *claim, const SwPlan *plan)
{
    return is_another(claim, plan) && !sw_str_equal(claim->identity, plan->claim->identity);
}

static bool suits_the_others(SwApplying *applying, const SwPlan *plan, const char *path)
{
    SwClaim **claims = sw_claims_on(&applying->claims, path);
    for (int i = 0; sw_kind_has_sections(plan->file->kind) && i < arrcount(claims); i++)
        if (is_a_stranger(claims[i], plan) && !agree(plan->theirs, made_by(claims[i])))
            return false;
    return true;
}

static bool is_usable(SwProject *project, const char *path)
{
    char *data_path = sw_data_path(path);
    bool is_sound =
        sw_project_require(project, path, NULL) &&
        (!sw_project_has_file(project, data_path) || sw_project_require(project, data_path, NULL));
    free(data_path);
    return is_sound;
}

static bool can_join(SwApplying *applying, const SwPlan *plan, const char *path)
{
    if (!is_usable(applying->project, path) || !suits_the_others(applying, plan, path))
        return false;
    SwData *by_hand = sw_data_at_path(applying->project, path);
    SwClaim **claims = sw_claims_on(&applying->claims, path);
    for (int i = 0; i < arrcount(claims); i++) take_away(&by_hand, made_by(claims[i]));
    bool can = agree(plan->theirs, by_hand);
    sw_data_unref(by_hand);
    return can;
}

static const char *file_to_share(SwApplying *applying, const SwPlan *plan)
{
    const SwDraftFile *file = plan->file;
    SwClaim **alike = sw_claims_like(&applying->claims, plan->claim);
    for (int i = 0; i < arrcount(alike); i++)
        if (sw_project_has_file(applying->project, sw_claim_text(alike[i], "path")))
            return sw_claim_text(alike[i], "path");

    char **copies =
        sw_file_kind_is_binary(file->kind) ? paths_with_checksum(applying, plan->bytes) : NULL;
    for (int i = 0; i < arrcount(copies); i++)
        if (sw_has_bytes_of(sw_project_document(applying->project, copies[i]), file) &&
            can_join(applying, plan, copies[i]))
            return copies[i];

    for (int i = 0; file->kind == SW_FILE_GRAPH && i < arrcount(applying->claims.all); i++) {
        const SwClaim *claim = applying->claims.all[i];
        if ((!claim->record && !claim->is_stale) ||
            !sw_str_equal(sw_claim_text(claim, "name"), file->name))
            continue;
        const char *path = sw_claim_text(claim, "path");
        if (sw_file_kind(path) == SW_FILE_GRAPH && can_join(applying, plan, path)) return path;
    }
    return NULL;
}

static void join(SwApplying *applying, SwPlan *plan, const char *path)
{
    SwClaim **claims = sw_claims_on(&applying->claims, path);
    SwData **entry = &plan->claim->entry;
    if (arrcount(claims) == 0) sw_data_put(entry, "borrowed", sw_data_bool(true));
    for (const char *const *key = SW_KEYS("borrowed", "checksum"); arrcount(claims) && *key; key++)
        sw_data_put(entry, *key, sw_data_ref(sw_data_get(claims[0]->entry, *key)));
    /* It goes on from what the others have made, so that what was changed since then stays. */
    SwData *made = NULL;
    for (int i = 0; i < arrcount(claims); i++) {
        SwVersions versions = {NULL, made, made_by(claims[i])};
        SwData *more = sw_merge_file((SwMergePlace){0}, plan->file->kind, versions);
        sw_data_unref(made);
        made = more;
    }
    sw_data_put(entry, "made", made);
    sw_claim_move(&applying->claims, plan->claim, path);
}

static bool may_change_bytes(SwApplying *applying, const SwPlan *plan)
{
    const SwClaim *own = plan->claim;
    if (sw_data_get(own->entry, "borrowed")) return false;
    SwClaim **claims = sw_claims_on(&applying->claims, sw_plan_path(plan));
    for (int i = 0; i < arrcount(claims); i++)
        if (is_a_stranger(claims[i], plan) &&
            !(own->copy_of && sw_str_equal(own->copy_of, claims[i]->copy_of)))
            return false;
    return true;
}

static bool can_stay(SwApplying *applying, const SwPlan *plan)
{
    const char *path = sw_plan_path(plan);
    const SwDocument *document = sw_project_document(applying->project, path);
    if (!document) return !sw_data_get(plan->claim->entry, "borrowed");
    bool has_new_bytes = sw_file_kind_is_binary(plan->file->kind) &&
                         !sw_str_equal(plan->bytes.text, sw_claim_text(plan->claim, "checksum")) &&
                         !sw_has_bytes_of(document, plan->file);
    return (!has_new_bytes || may_change_bytes(applying, plan)) &&
           (sw_data_equal(plan->theirs, made_by(plan->claim)) ||
            suits_the_others(applying, plan, path));
}

void sw_home_choose(SwApplying *applying, SwPlan *plan)
{
    const SwDraftFile *file = plan->file;
    plan->is_new = !*sw_plan_path(plan);
    const char *shared = plan->is_new ? file_to_share(applying, plan) : NULL;
    if (shared) join(applying, plan, shared);
    if (*sw_plan_path(plan) && can_stay(applying, plan)) return;
    if (sw_project_has_file(applying->project, sw_plan_path(plan)))
        plan->parted_from = sw_strdup(sw_plan_path(plan));
    char *path = sw_home_new(applying, sw_draft_folder_of(file->kind), file->name, file->suffix);
    sw_claim_move(&applying->claims, plan->claim, path);
    sw_data_put(&plan->claim->entry, "borrowed", NULL);
    if (applying->by_checksum && sw_file_kind_is_binary(file->kind))
        note_checksum(applying, plan->bytes, path);
    free(path);
}

SwData *sw_plan_base(SwApplying *applying, const SwPlan *plan)
{
    const SwData *made = made_by(plan->claim);
    if (!sw_kind_has_sections(plan->file->kind)) return sw_data_ref(made);
    /* What this source no longer has and another still does is left out, so that it is not taken
     * for removed. */
    SwData *base = sw_data_ref(made), *dropped = sifted(made, plan->theirs, false);
    SwClaim **claims = sw_claims_on(&applying->claims, sw_plan_path(plan));
    for (int i = 0; dropped && i < arrcount(claims); i++) {
        if (!is_another(claims[i], plan)) continue;
        SwData *still_wanted = sifted(dropped, made_by(claims[i]), true);
        take_away(&base, still_wanted);
        sw_data_unref(still_wanted);
    }
    sw_data_unref(dropped);
    return base;
}
