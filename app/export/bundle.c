#include "app/export/bundle.h"

#include "core/base/containers.h"

SwBuffer *sw_bundle_add(SwBundle *bundle, const char *path, SwFileUse use)
{
    arrput(bundle->files, ((SwBundleFile){.path = sw_strdup(path), .use = use}));
    return &arrlast(bundle->files).content;
}

void sw_bundle_free(SwBundle *bundle)
{
    for (int i = 0; i < arrcount(bundle->files); i++) {
        free(bundle->files[i].path);
        sw_buffer_free(&bundle->files[i].content);
    }
    arrfree(bundle->files);
}

size_t sw_bundle_size(const SwBundle *bundle)
{
    size_t size = 0;
    for (int i = 0; i < arrcount(bundle->files); i++) size += bundle->files[i].content.size;
    return size;
}
