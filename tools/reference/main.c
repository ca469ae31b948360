/* Rewrites the manual's reference pages. ./dev docs runs it at the top of the source tree. */
#include "core/base/files.h"
#include "tools/reference/pages.h"

#include <stdio.h>

int main(void)
{
    for (int i = 0; i < SW_COUNT(sw_reference_pages); i++) {
        const SwReferencePage *page = &sw_reference_pages[i];
        SwBuffer text = {0};
        page->write(&text);
        SwError err;
        bool is_written = sw_file_write(page->path, text.bytes, text.size, SW_FILE_PLAIN, &err);
        sw_buffer_free(&text);
        if (is_written) continue;
        fprintf(stderr, "%s: %s\n", page->path, err.cause);
        return 1;
    }
    return 0;
}
