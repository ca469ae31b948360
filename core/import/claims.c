#include "core/import/claims.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/import/record_sources.h"
#include "core/import/source_paths.h"

static char *identity_of(const char *source, SwFileKind kind, const char *origin, const char *key)
{
    char *whole = sw_path_beside(source, origin),
         *identity = sw_format("%d\n%s\n%s", kind, whole, key);
    free(whole);
    return identity;
}

static void list_in(SwClaimIndex **index, const char *key, SwClaim *claim)
{
    SwClaim **list = shget(*index, key);
    arrput(list, claim);
    shput(*index, key, list);
}

static SwClaim *add_claim(SwClaims *claims, char *identity)
{
    SwClaim *claim = sw_alloc(sizeof *claim);
    claim->identity = identity;
    arrput(claims->all, claim);
    list_in(&claims->by_identity, identity, claim);
    return claim;
}

static void read_entry(SwClaims *claims, SwDocument *record, const char *source,
                       const SwData *entry)
{
    const char *path = sw_record_text(entry, "path"), *copy_of = sw_record_text(entry, "copy_of");
    SwClaim *claim =
        add_claim(claims, identity_of(source, sw_file_kind(path), sw_record_text(entry, "origin"),
                                      sw_record_text(entry, "key")));
    claim->is_stale = record == claims->record;
    claim->record = claim->is_stale ? NULL : record;
    claim->entry = sw_data_ref(entry);
    claim->copy_of = *copy_of ? sw_path_beside(source, copy_of) : NULL;
    list_in(&claims->by_path, path, claim);
}

static bool may_be_about(const SwDocument *record, const char *source)
{
    char *stem = sw_path_stem(source), *name = sw_path_safe_name(stem, "untitled");
    bool may_be = sw_str_starts_with(sw_path_name(record->path), name);
    free(name);
    free(stem);
    return may_be;
}

bool sw_claims_read(SwClaims *claims, SwProject *project, const SwDraft *draft, SwError *err)
{
    *claims = (SwClaims){project, draft};
    sh_new_strdup(claims->by_path);
    const SwError *broken = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_IMPORT) continue;
        SwDocument *record = sw_project_document(project, path);
        if (record->broken && may_be_about(record, draft->source)) broken = record->broken;
        char *source = sw_record_source(project, record);
        if (!claims->record && sw_str_equal(source, draft->source)) claims->record = record;
        const SwData *entries = sw_data_get(record->data, "files");
        for (int j = 0; source && j < sw_data_count(entries); j++)
            read_entry(claims, record, source, sw_data_at(entries, j));
        free(source);
    }
    return !broken || claims->record ||
           sw_error_set(err, broken->code, broken->file, broken->line,
                        "%s; it may be the record of this import, so mend or delete it first",
                        broken->cause);
}

static void free_index(SwClaimIndex *index)
{
    for (int i = 0; i < shlen(index); i++) arrfree(index[i].value);
    shfree(index);
}

void sw_claims_clear(SwClaims *claims)
{
    free_index(claims->by_path);
    free_index(claims->by_identity);
    for (int i = 0; i < arrcount(claims->all); i++) {
        sw_data_unref(claims->all[i]->entry);
        free(claims->all[i]->identity);
        free(claims->all[i]->copy_of);
        free(claims->all[i]);
    }
    arrfree(claims->all);
}

SwClaim **sw_claims_on(SwClaims *claims, const char *path) { return shget(claims->by_path, path); }

SwClaim **sw_claims_like(SwClaims *claims, const SwClaim *claim)
{
    return shget(claims->by_identity, claim->identity);
}

SwClaim *sw_claim_of(SwClaims *claims, const SwDraftFile *file)
{
    const char *source = claims->draft->source;
    char *identity = identity_of(source, file->kind, file->origin, file->key);
    SwClaim **alike = shget(claims->by_identity, identity), *claim = NULL;
    for (int i = 0; !claim && i < arrcount(alike); i++)
        if (alike[i]->is_stale) claim = alike[i];
    if (claim)
        free(identity);
    else
        claim = add_claim(claims, identity);
    claim->is_stale = false;
    free(claim->copy_of);
    claim->copy_of = file->copy_of ? sw_path_beside(source, file->copy_of) : NULL;
    sw_data_put(&claim->entry, "path", sw_data_text(sw_claim_text(claim, "path")));
    sw_data_put(&claim->entry, "name", sw_data_text(file->name));
    sw_data_put(&claim->entry, "origin", sw_data_text(file->origin));
    sw_data_put(&claim->entry, "key", *file->key ? sw_data_text(file->key) : NULL);
    sw_data_put(&claim->entry, "copy_of", file->copy_of ? sw_data_text(file->copy_of) : NULL);
    return claim;
}

void sw_claim_move(SwClaims *claims, SwClaim *claim, const char *path)
{
    SwClaim **before = sw_claims_on(claims, sw_claim_text(claim, "path"));
    for (int i = arrcount(before) - 1; i >= 0; i--)
        if (before[i] == claim) arrdel(before, i);
    list_in(&claims->by_path, path, claim);
    sw_data_put(&claim->entry, "path", sw_data_text(path));
}

static SwData *entries_of(const SwClaims *claims, const SwDocument *record)
{
    SwData *entries = sw_data_list();
    for (int i = 0; i < arrcount(claims->all); i++)
        if (claims->all[i]->record == record && !claims->all[i]->is_stale)
            sw_data_append(&entries, sw_data_ref(claims->all[i]->entry));
    return entries;
}

bool sw_claims_write(SwClaims *claims, const char *path, SwError *err)
{
    SwProject *project = claims->project;
    SwDocument *last = NULL, *own = claims->record;
    for (int i = 0; i < arrcount(claims->all); i++) {
        SwDocument *record = claims->all[i]->record;
        if (!record || record == last) continue;
        sw_edit_put(project, record, SW_KEYS("files"), entries_of(claims, record));
        last = record;
    }
    if (!own) {
        SwData *data = NULL;
        sw_data_put(&data, "source", sw_source_as_recorded(project, claims->draft->source));
        own = sw_edit_create(project, path, data, err);
        if (!own) return false;
    }
    sw_edit_put(project, own, SW_KEYS("files"), entries_of(claims, NULL));
    SwError fault;
    SwData *read = sw_document_read_back(project, own, &fault);
    bool can_be_read = read != NULL;
    sw_data_unref(read);
    return can_be_read || sw_error_set(err, fault.code, claims->draft->def.path, 0,
                                       "the record of this import cannot be kept: %s", fault.cause);
}
