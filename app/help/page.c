#include "app/help/page.h"

#include <md4c.h>
#include <pango/pango.h>

#define CODE_SPAN                                                                                  \
    "<span font_family=\"monospace\" size=\"92%\" background=\"#808080\" bgalpha=\"18%\" "         \
    "insert_hyphens=\"false\">"

typedef struct {
    SwManualPage *page;
    bool (*has_page)(const char *path);
    GHashTable *anchors; /* How often each was used. */
    GArray *lists;       /* For each open list its next number, or 0 for bullets. */
    int depth;
    char *bullet; /* Waits for the first block of an item. */
    bool is_in_head, is_in_link, is_in_code, is_in_picture;

    SwBlock block;   /* Under way while it has `text`. */
    GString *markup; /* Of its cell under way. */
    GString *html;
} Reader;

static void clear_block(gpointer data)
{
    SwBlock *block = data;
    g_ptr_array_unref(block->cells);
    g_string_free(block->text, TRUE);
    g_free(block->bullet);
    g_free(block->anchor);
    g_free(block->key);
    g_free(block->picture);
}

static void end_cell(Reader *reader)
{
    g_ptr_array_add(reader->block.cells, g_strchomp(g_strdup(reader->markup->str)));
    g_string_truncate(reader->markup, 0);
}

static void end_block(Reader *reader)
{
    SwBlock *block = &reader->block;
    if (!block->text) return;
    if (!block->cells->len) end_cell(reader);
    if (block->kind == SW_BLOCK_PARAGRAPH && !*(char *)block->cells->pdata[0])
        clear_block(block);
    else
        g_array_append_val(reader->page->blocks, *block);
    *block = (SwBlock){0};
}

static void begin_block(Reader *reader, SwBlockKind kind)
{
    end_block(reader);
    reader->block = (SwBlock){kind, .depth = reader->depth, .text = g_string_new(NULL),
                              .bullet = g_steal_pointer(&reader->bullet),
                              .cells = g_ptr_array_new_with_free_func(g_free)};
}

/* The items of a tight list have no paragraphs of their own. */
static GString *markup_of(Reader *reader)
{
    if (!reader->block.text) begin_block(reader, SW_BLOCK_PARAGRAPH);
    return reader->markup;
}

static char *anchor_new(Reader *reader, const char *title)
{
    g_autoptr(GString) anchor = g_string_new(NULL);
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == ' ')
            g_string_append_c(anchor, '-');
        else if (g_unichar_isalnum(letter) || letter == '-' || letter == '_')
            g_string_append_unichar(anchor, g_unichar_tolower(letter));
    }
    int *uses = g_hash_table_lookup(reader->anchors, anchor->str);
    if (uses) return g_strdup_printf("%s-%d", anchor->str, ++*uses);
    g_hash_table_insert(reader->anchors, g_strdup(anchor->str), g_new0(int, 1));
    return g_strdup(anchor->str);
}

static char *address_of(const Reader *reader, const char *target)
{
    if (*target == '#') return g_strconcat(reader->page->path, target, NULL);
    g_autofree char *rooted = g_strconcat("/", reader->page->path, NULL);
    g_autofree char *folder = g_path_get_dirname(rooted);
    g_autofree char *whole = g_canonicalize_filename(target, folder);
    return g_strdup(whole + 1);
}

static void begin_link(Reader *reader, const MD_ATTRIBUTE *href)
{
    g_autofree char *target = g_strndup(href->size ? href->text : "", href->size);
    bool is_web = g_uri_peek_scheme(target) != NULL;
    g_autofree char *address = is_web ? g_strdup(target) : address_of(reader, target);
    g_autofree char *path = g_strndup(address, strcspn(address, "#"));
    if (!is_web) g_ptr_array_add(reader->page->links, g_strdup(address));
    reader->is_in_link = is_web || reader->has_page(path);
    g_autofree char *escaped = g_markup_escape_text(address, -1);
    if (reader->is_in_link) g_string_append_printf(markup_of(reader), "<a href=\"%s\">", escaped);
}

static void begin_picture(Reader *reader, const char *source)
{
    begin_block(reader, SW_BLOCK_PICTURE);
    reader->block.picture = address_of(reader, source);
}

/* The caller's; NULL when the tag lacks it. */
static char *attribute_of(const char *tag, const char *name)
{
    g_autofree char *start = g_strdup_printf(" %s=\"", name);
    const char *at = strstr(tag, start);
    if (!at) return NULL;
    at += strlen(start);
    return g_strndup(at, strcspn(at, "\""));
}

/* Markdown has no way to give a picture's width. Other tags are dropped. */
static void read_html(Reader *reader)
{
    g_auto(GStrv) tags = g_strsplit(g_strdelimit(reader->html->str, "\n", ' '), "<", -1);
    g_string_truncate(reader->html, 0);
    for (char **tag = tags; *tag; tag++) {
        g_autofree char *source = attribute_of(*tag, "src");
        if (!g_str_has_prefix(*tag, "img ") || !source) continue;
        g_autofree char *width = attribute_of(*tag, "width"), *alt = attribute_of(*tag, "alt");
        begin_picture(reader, source);
        reader->block.width = width ? (int)g_ascii_strtoll(width, NULL, 10) : 0;
        if (alt) g_string_assign(reader->block.text, alt);
        end_block(reader);
    }
}

static void begin_nesting(Reader *reader, unsigned first_number)
{
    end_block(reader);
    g_array_append_val(reader->lists, first_number);
    reader->depth++;
}

static void begin_item(Reader *reader)
{
    unsigned *number = &g_array_index(reader->lists, unsigned, reader->lists->len - 1);
    g_free(reader->bullet);
    reader->bullet = *number ? g_strdup_printf("%u.", (*number)++) : g_strdup("•");
}

static int on_enter_block(MD_BLOCKTYPE type, void *detail, void *user)
{
    Reader *reader = user;
    switch (type) {
    case MD_BLOCK_QUOTE:
    case MD_BLOCK_UL: begin_nesting(reader, 0); break;
    case MD_BLOCK_OL: begin_nesting(reader, ((MD_BLOCK_OL_DETAIL *)detail)->start); break;
    case MD_BLOCK_LI: begin_item(reader); break;
    case MD_BLOCK_HR: begin_block(reader, SW_BLOCK_RULE); break;
    case MD_BLOCK_CODE: begin_block(reader, SW_BLOCK_CODE); break;
    case MD_BLOCK_THEAD: reader->is_in_head = true; break;
    case MD_BLOCK_TR:
        begin_block(reader, reader->is_in_head ? SW_BLOCK_TABLE_HEAD : SW_BLOCK_TABLE_ROW);
        break;
    case MD_BLOCK_H:
        begin_block(reader, SW_BLOCK_HEADING);
        reader->block.level = (int)((MD_BLOCK_H_DETAIL *)detail)->level;
        break;
    default: break;
    }
    return 0;
}

static int on_leave_block(MD_BLOCKTYPE type, void *detail, void *user)
{
    Reader *reader = user;
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        if (!reader->block.text) return 0;
        end_cell(reader);
        g_string_append_c(reader->block.text, '\t');
        return 0;
    }
    if (type == MD_BLOCK_H && reader->block.text)
        reader->block.anchor = anchor_new(reader, reader->block.text->str);
    end_block(reader);
    read_html(reader);
    if (type == MD_BLOCK_THEAD) reader->is_in_head = false;
    if (type == MD_BLOCK_QUOTE || type == MD_BLOCK_UL || type == MD_BLOCK_OL)
        g_array_set_size(reader->lists, (guint)--reader->depth);
    return 0;
}

/* A picture is a block of its own, so only a paragraph can make way for one. */
static void begin_inline_picture(Reader *reader, const MD_ATTRIBUTE *source)
{
    if (reader->block.text && reader->block.kind != SW_BLOCK_PARAGRAPH) return;
    g_autofree char *path = g_strndup(source->size ? source->text : "", source->size);
    begin_picture(reader, path);
    reader->is_in_picture = true;
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *user)
{
    Reader *reader = user;
    switch (type) {
    case MD_SPAN_EM: g_string_append(markup_of(reader), "<i>"); break;
    case MD_SPAN_STRONG: g_string_append(markup_of(reader), "<b>"); break;
    case MD_SPAN_CODE: g_string_append(markup_of(reader), CODE_SPAN); break;
    case MD_SPAN_A: begin_link(reader, &((MD_SPAN_A_DETAIL *)detail)->href); break;
    case MD_SPAN_IMG: begin_inline_picture(reader, &((MD_SPAN_IMG_DETAIL *)detail)->src); break;
    default: break;
    }
    reader->is_in_code = type == MD_SPAN_CODE;
    return 0;
}

static int on_leave_span(MD_SPANTYPE type, void *detail, void *user)
{
    Reader *reader = user;
    switch (type) {
    case MD_SPAN_EM: g_string_append(markup_of(reader), "</i>"); break;
    case MD_SPAN_STRONG: g_string_append(markup_of(reader), "</b>"); break;
    case MD_SPAN_CODE: g_string_append(markup_of(reader), "</span>"); break;
    case MD_SPAN_A: g_string_append(markup_of(reader), reader->is_in_link ? "</a>" : ""); break;
    case MD_SPAN_IMG:
        if (reader->is_in_picture) end_block(reader);
        reader->is_in_picture = false;
        break;
    default: break;
    }
    reader->is_in_code = false;
    return 0;
}

static char *plain_text(MD_TEXTTYPE type, const char *text, MD_SIZE size)
{
    if (type == MD_TEXT_SOFTBR) return g_strdup(" ");
    char *decoded = NULL;
    if (type == MD_TEXT_ENTITY && strncmp(text, "&nbsp;", size) == 0) return g_strdup("\u00a0");
    if (type == MD_TEXT_ENTITY &&
        pango_parse_markup(text, (int)size, 0, NULL, &decoded, NULL, NULL))
        return decoded;
    return g_utf8_make_valid(text, size);
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *user)
{
    Reader *reader = user;
    if (type == MD_TEXT_HTML) {
        g_string_append_len(reader->html, text, size);
        return 0;
    }
    g_autofree char *plain = plain_text(type, text, size);
    g_autofree char *escaped = g_markup_escape_text(plain, -1);
    g_string_append(markup_of(reader), escaped);
    g_string_append(reader->block.text, plain);
    if (reader->is_in_code && !reader->block.key) reader->block.key = g_steal_pointer(&plain);
    return 0;
}

SwManualPage *sw_manual_page_read(const char *path, const char *markdown, size_t size,
                                  bool (*has_page)(const char *path))
{
    static const MD_PARSER parser = {.flags = MD_FLAG_TABLES,
                                     .enter_block = on_enter_block,
                                     .leave_block = on_leave_block,
                                     .enter_span = on_enter_span,
                                     .leave_span = on_leave_span,
                                     .text = on_text};
    SwManualPage *page = g_new(SwManualPage, 1);
    *page = (SwManualPage){g_strdup(path), g_array_new(FALSE, FALSE, sizeof(SwBlock)),
                           g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(page->blocks, clear_block);
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(unsigned));
    g_autoptr(GString) markup = g_string_new(NULL), html = g_string_new(NULL);
    Reader reader = {page, has_page, anchors, lists, .markup = markup, .html = html};
    md_parse(markdown, (MD_SIZE)size, &parser, &reader);
    g_free(reader.bullet);
    return page;
}

void sw_manual_page_free(SwManualPage *page)
{
    g_free(page->path);
    g_array_unref(page->blocks);
    g_ptr_array_unref(page->links);
    g_free(page);
}

const char *sw_manual_page_title(const SwManualPage *page)
{
    for (int i = 0; i < sw_manual_page_length(page); i++)
        if (sw_manual_page_block(page, i)->kind == SW_BLOCK_HEADING)
            return sw_manual_page_block(page, i)->text->str;
    return page->path;
}

int sw_manual_page_heading_of(const SwManualPage *page, int index)
{
    index = MIN(index, sw_manual_page_length(page) - 1);
    while (index >= 0 && sw_manual_page_block(page, index)->kind != SW_BLOCK_HEADING) index--;
    return index;
}
