/* A Windows game is the kit's player with the game's icon, name and version written into it. */
#include "app/export/game.h"

#include "app/export/windows_bytes.h"
#include "app/export/windows_program.h"
#include "app/export/windows_version.h"

#define PLAYER "player.exe"

/* What Windows shows at the usual screen scales. It blurs one of these for any other size. */
static const int ICON_SIDES[] = {16, 20, 24, 32, 40, 48, 64, 96, 256};
enum { ICON_COUNT = SW_COUNT(ICON_SIDES), LARGEST_BITMAP_SIDE = 96, BITMAP_HEADER_SIZE = 40 };

/* Without the DPI settings, Windows would draw the game small and stretch it. The id is that of
 * Windows 10 and 11, which otherwise imitate Vista. Nothing that a user typed goes in here, since
 * a manifest that Windows cannot read keeps the program from starting. */
static const char MANIFEST[] =
    "<?xml version='1.0' encoding='UTF-8' standalone='yes'?>\n"
    "<assembly xmlns='urn:schemas-microsoft-com:asm.v1' manifestVersion='1.0'>\n"
    "  <trustInfo xmlns='urn:schemas-microsoft-com:asm.v3'><security><requestedPrivileges>\n"
    "    <requestedExecutionLevel level='asInvoker' uiAccess='false'/>\n"
    "  </requestedPrivileges></security></trustInfo>\n"
    "  <compatibility xmlns='urn:schemas-microsoft-com:compatibility.v1'><application>\n"
    "    <supportedOS Id='{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}'/>\n"
    "  </application></compatibility>\n"
    "  <application xmlns='urn:schemas-microsoft-com:asm.v3'><windowsSettings>\n"
    "    <dpiAware xmlns='http://schemas.microsoft.com/SMI/2005/WindowsSettings'"
    ">true/pm</dpiAware>\n"
    "    <dpiAwareness xmlns='http://schemas.microsoft.com/SMI/2016/WindowsSettings'"
    ">permonitorv2,permonitor</dpiAwareness>\n"
    "  </windowsSettings></application>\n"
    "</assembly>\n";

static const uint8_t *pixel_at(const SwPixels *pixels, int x, int y)
{
    return pixels->rgba + ((size_t)y * (size_t)pixels->width + (size_t)x) * 4;
}

/* One bit a pixel, set where it is clear, for whatever draws without alpha. */
static void add_mask_row(SwBuffer *out, const SwPixels *pixels, int y)
{
    for (int left = 0; left < pixels->width; left += 8) {
        size_t bits = 0;
        for (int x = left; x < left + 8; x++)
            bits = bits << 1 | (x < pixels->width && pixel_at(pixels, x, y)[3] == 0);
        sw_bytes_add(out, 1, bits);
    }
    sw_bytes_align(out, 4);
}

/* The colors and then the mask, both from the bottom row up. */
static void add_bitmap(const SwIcon *icon, int side, SwBuffer *out)
{
    SwPixels pixels = sw_icon_pixels(icon, side);
    sw_bytes_add(out, 4, BITMAP_HEADER_SIZE);
    sw_bytes_add(out, 4, (size_t)side);
    sw_bytes_add(out, 4, (size_t)side * 2);
    sw_bytes_add(out, 2, 1);  /* Planes. */
    sw_bytes_add(out, 2, 32); /* Bits a pixel. */
    sw_bytes_align(out, BITMAP_HEADER_SIZE);
    for (int y = side - 1; y >= 0; y--) {
        for (int x = 0; x < side; x++) {
            const uint8_t *rgba = pixel_at(&pixels, x, y);
            sw_buffer_add(out, (uint8_t[]){rgba[2], rgba[1], rgba[0], rgba[3]}, 4);
        }
    }
    for (int y = side - 1; y >= 0; y--) add_mask_row(out, &pixels, y);
    free(pixels.rgba);
}

static SwResource make_icon(const SwIcon *icon, int index)
{
    SwResource resource = {SW_RESOURCE_ICON, index + 1};
    if (ICON_SIDES[index] > LARGEST_BITMAP_SIDE)
        sw_icon_write_png(icon, ICON_SIDES[index], &resource.content);
    else
        add_bitmap(icon, ICON_SIDES[index], &resource.content);
    return resource;
}

/* The list from which Windows picks a size. */
static SwResource make_icon_group(const SwResource icons[ICON_COUNT])
{
    SwBuffer list = {0};
    sw_bytes_add(&list, 2, 0);
    sw_bytes_add(&list, 2, 1); /* Icons, as against cursors. */
    sw_bytes_add(&list, 2, ICON_COUNT);
    for (int i = 0; i < ICON_COUNT; i++) {
        sw_bytes_add(&list, 1, (size_t)ICON_SIDES[i]); /* 256 is stored as 0. */
        sw_bytes_add(&list, 1, (size_t)ICON_SIDES[i]);
        sw_bytes_add(&list, 2, 0);  /* No palette. */
        sw_bytes_add(&list, 2, 1);  /* Planes. */
        sw_bytes_add(&list, 2, 32); /* Bits a pixel. */
        sw_bytes_add(&list, 4, icons[i].content.size);
        sw_bytes_add(&list, 2, (size_t)icons[i].id);
    }
    return (SwResource){SW_RESOURCE_ICON_GROUP, 1, list};
}

static bool add_resources(SwBuffer *program, const SwGame *game, const char *file, SwError *err)
{
    enum { GROUP_AT = ICON_COUNT, VERSION_AT, MANIFEST_AT, COUNT };
    SwResource resources[COUNT] = {
        [VERSION_AT] = {SW_RESOURCE_VERSION, 1},
        [MANIFEST_AT] = {SW_RESOURCE_MANIFEST, 1},
    };
    for (int i = 0; i < ICON_COUNT; i++) resources[i] = make_icon(&game->icon, i);
    resources[GROUP_AT] = make_icon_group(resources);
    sw_version_resource(game->name, game->version, file, &resources[VERSION_AT].content);
    sw_buffer_add_text(&resources[MANIFEST_AT].content, MANIFEST);
    bool done = sw_program_set_resources(program, PLAYER, resources, COUNT, err);
    for (int i = 0; i < COUNT; i++) sw_buffer_free(&resources[i].content);
    return done;
}

bool sw_add_windows_files(SwBundle *bundle, const SwGame *game, const SwKit *kit, SwError *err)
{
    char *file = sw_format("%s.exe", game->file_name);
    SwBuffer *program = sw_bundle_add(bundle, file, SW_FILE_PROGRAM);
    bool done = sw_kit_read(kit, PLAYER, program, err) &&
                (add_resources(program, game, file, err) || sw_kit_blame(kit, err));
    free(file);
    return done;
}
