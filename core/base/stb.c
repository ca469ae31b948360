/* The one place where the system's stb headers become code. */
#define STB_DS_IMPLEMENTATION
#include "core/base/containers.h"

#include "core/base/map_index.h"

void *sw_map_index_copy(const void *index, size_t *size)
{
    const stbds_hash_index *original = index;
    STBDS_ASSERT(original->string.mode <= STBDS_SH_DEFAULT);
    size_t buckets = (original->slot_count >> STBDS_BUCKET_SHIFT) * sizeof(stbds_hash_bucket);
    size_t room = sizeof *original + buckets + STBDS_CACHE_LINE_SIZE - 1;
    stbds_hash_index *copy = sw_realloc(NULL, room);
    *copy = *original;
    copy->storage = (void *)STBDS_ALIGN_FWD((size_t)(copy + 1), STBDS_CACHE_LINE_SIZE);
    memcpy(copy->storage, original->storage, buckets);
    *size += room;
    return copy;
}

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
