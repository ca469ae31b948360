/* Each entry is a twin of an edit just after it was applied, so applying the twins backward and
 * forward passes through every state that the project has had. */
#include "core/project/chronicle.h"

#include "core/base/containers.h"
#include "core/base/ledger.h"
#include "core/project/project_private.h"

#include <assert.h>

typedef struct SwChronicle {
    int users;
    int first_edition;
    SwEdit *twins;   /* They share items and contents with their edits, and own neither. */
    SwEdit *dropped; /* Edits that the history is done with. */
    size_t held_bytes;

    /* The present's, put aside while the project is in the past. */
    SwSettings settings;
    SwTextureCache *textures;
} SwChronicle;

void sw_chronicle_begin(SwProject *project)
{
    SwHistory *history = &project->history;
    if (!history->chronicle) {
        history->chronicle = sw_alloc(sizeof *history->chronicle);
        history->chronicle->first_edition = history->edition;
    }
    history->chronicle->users++;
}

static void disown(SwEdit *twin)
{
    twin->holds_item = false;
    twin->content = NULL;
    for (int i = 0; i < arrcount(twin->parts); i++) disown(&twin->parts[i]);
}

void sw_chronicle_end(SwProject *project)
{
    SwChronicle *chronicle = project->history.chronicle;
    if (--chronicle->users) return;
    for (int i = 0; i < arrcount(chronicle->twins); i++) {
        disown(&chronicle->twins[i]);
        sw_history_free_edit(&chronicle->twins[i]);
    }
    for (int i = 0; i < arrcount(chronicle->dropped); i++)
        sw_history_free_edit(&chronicle->dropped[i]);
    arrfree(chronicle->twins);
    arrfree(chronicle->dropped);
    free(chronicle);
    project->history.chronicle = NULL;
}

static SwEdit twin_of(const SwEdit *edit)
{
    SwEdit twin = *edit;
    twin.key = sw_text_ref(edit->key);
    twin.data = sw_data_ref(edit->data);
    twin.old_name = sw_text_ref(edit->old_name);
    twin.new_name = sw_text_ref(edit->new_name);
    twin.is_made_here = true; /* What is known of the disk stays as it is. */
    twin.parts = NULL;
    for (int i = 0; i < arrcount(edit->parts); i++) arrput(twin.parts, twin_of(&edit->parts[i]));
    return twin;
}

/* Without the parts that something else holds too, as the project does most of them. */
static size_t own_size(const SwData *data)
{
    if (!data || data->references > 1) return 0;
    size_t size = sizeof *data + SW_BLOCK_OVERHEAD;
    if (data->kind == SW_DATA_TEXT && data->text) size += data->text->length + SW_BLOCK_OVERHEAD;
    if (data->kind != SW_DATA_LIST && data->kind != SW_DATA_MAP) return size;
    for (int i = 0; i < data->count; i++)
        size += sizeof(SwMember) + own_size(data->members[i].value);
    return size;
}

static size_t item_size(const SwItem *item)
{
    if (!item) return 0;
    size_t size = sizeof *item + own_size(item->keys);
    for (int i = 0; i < arrcount(item->children); i++) size += item_size(item->children[i]);
    for (int i = 0; i < arrcount(item->overrides); i++) size += item_size(item->overrides[i]);
    return size;
}

/* Its twin, and the data that it has taken out. */
static size_t noted_size(const SwEdit *edit)
{
    size_t size = sizeof *edit + own_size(edit->data);
    for (int i = 0; i < arrcount(edit->parts); i++) size += noted_size(&edit->parts[i]);
    return size;
}

/* The item and the content that would have been freed with it. */
static size_t dropped_size(const SwEdit *edit)
{
    const SwDocument *content = edit->content;
    size_t size = sizeof *edit + (edit->holds_item ? item_size(edit->item) : 0);
    if (content)
        size += content->bytes.capacity + own_size(content->data) + item_size(content->root);
    for (int i = 0; i < arrcount(edit->parts); i++) size += dropped_size(&edit->parts[i]);
    return size;
}

size_t sw_chronicle_size(const SwProject *project)
{
    return project->history.chronicle->held_bytes;
}

void sw_chronicle_note(SwProject *project, const SwEdit *edit)
{
    SwChronicle *chronicle = project->history.chronicle;
    if (!chronicle) return;
    chronicle->held_bytes += noted_size(edit);
    arrput(chronicle->twins, twin_of(edit));
}

void sw_chronicle_drop(SwProject *project, SwEdit edit)
{
    SwChronicle *chronicle = project->history.chronicle;
    if (!chronicle) {
        sw_history_free_edit(&edit);
        return;
    }
    chronicle->held_bytes += dropped_size(&edit);
    arrput(chronicle->dropped, edit);
}

void sw_chronicle_note_outside(SwProject *project, SwDocument *document, SwDocument *old_content)
{
    SwEdit edit = {SW_EDIT_FILE, document, document->version, .content = old_content};
    project->history.edition++;
    sw_chronicle_note(project, &edit);
    sw_chronicle_drop(project, edit);
}

int sw_chronicle_present(const SwProject *project)
{
    const SwChronicle *chronicle = project->history.chronicle;
    return chronicle->first_edition + arrcount(chronicle->twins);
}

static void leave_present(SwProject *project, SwChronicle *chronicle)
{
    chronicle->settings = project->settings;
    chronicle->textures = project->textures;
    project->settings = (SwSettings){0};
    project->textures = NULL;
    sw_settings_read(&project->settings, chronicle->settings.source, NULL);
}

static void return_to_present(SwProject *project, const SwChronicle *chronicle)
{
    sw_settings_clear(&project->settings);
    sw_texture_caches_free(project->textures);
    project->settings = chronicle->settings;
    project->textures = chronicle->textures;
    project->revision++;
}

void sw_chronicle_travel(SwProject *project, int edition, SwObserver *observer, void *user)
{
    SwHistory *history = &project->history;
    SwChronicle *chronicle = history->chronicle;
    int present = sw_chronicle_present(project);
    assert(edition >= chronicle->first_edition && edition <= present);
    if (edition == history->edition) return;
    if (history->edition == present) leave_present(project, chronicle);
    SwSubscription *observers = history->observers;
    history->observers = NULL;
    if (observer) sw_project_observe(project, observer, user);
    while (history->edition != edition) {
        int passed = edition < history->edition ? --history->edition : history->edition++;
        sw_history_apply(project, &chronicle->twins[passed - chronicle->first_edition]);
    }
    arrfree(history->observers);
    history->observers = observers;
    if (edition == present) return_to_present(project, chronicle);
}

const char *sw_edit_open_name(const SwProject *project) { return project->history.open.name; }
