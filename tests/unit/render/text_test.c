#include "core/base/unicode.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "tests/unit/render/pixels.h"
#include "tests/unit/testing.h"

enum { SIDE = 64 };
/* DejaVu Sans has 2,048 units to the em. Its I is a bar of 202 by 1,493, and advances by 604. */
static const double BAR_WIDTH = 202 / 2048.0, BAR_HEIGHT = 1493 / 2048.0,
                    BAR_ADVANCE = 604 / 2048.0;

static void a_line_is_read_as_utf8_and_kerned(void **state)
{
    const char *text = "é€😀\xe2\x82";
    static const uint32_t CODES[] = {0xe9, 0x20ac, 0x1f600, 0xfffd, 0xfffd};
    for (int i = 0; i < SW_COUNT(CODES); i++) assert_int_equal(sw_utf8_next(&text), CODES[i]);
    assert_string_equal(text, "");

    const SwFont built_in = sw_font_default(), *font = &built_in;
    assert_near(sw_font_width(font, 100, "III"), 300 * BAR_ADVANCE, 1e-4);
    assert_near(sw_font_width(font, 100, "é"), sw_font_width(font, 100, "e"), 0);
    assert_true(sw_font_width(font, 100, "AV") <
                sw_font_width(font, 100, "A") + sw_font_width(font, 100, "V") - 4);
}

static SwPixels draw_bar(SwOffscreen *offscreen, SwRenderer *renderer, double size, double scale)
{
    SwOverlay overlay = {0};
    sw_overlay_begin(&overlay, SIDE / scale, SIDE / scale, scale);
    sw_overlay_text(&overlay, sw_renderer_text_style(renderer, size),
                    (SwVec2){4 / scale, 60 / scale}, "I");
    sw_renderer_clear(renderer, (SwColor){0, 0, 0, 255});
    sw_renderer_draw_overlay(renderer, &overlay);
    SwPixels pixels = {SIDE, SIDE, sw_alloc((size_t)SIDE * SIDE * 4)};
    sw_offscreen_read(offscreen, &pixels, 0, 0);
    sw_overlay_free(&overlay);
    return pixels;
}

static void text_has_its_size_and_is_sharp_at_any_scale_in_either_gl(void **state)
{
    static const double SCALES[] = {1, 1.5, 3};
    for (SwGlFlavor flavor = SW_GL_CORE; flavor <= SW_GL_ES; flavor++) {
        SwOffscreen *offscreen = sw_offscreen_new(flavor, SIDE, SIDE, NULL);
        assert_non_null(offscreen);
        SwRenderer *renderer = sw_renderer_new(NULL);
        assert_non_null(renderer);
        for (int i = 0; i < SW_COUNT(SCALES); i++) {
            SwPixels pixels = draw_bar(offscreen, renderer, 24, SCALES[i]);
            double em = 24 * SCALES[i], ink = 0;
            int soft_in_a_row = 0;
            for (int p = 0; p < SIDE * SIDE; p++) {
                uint32_t red = at(pixels, p % SIDE, p / SIDE) >> 24;
                ink += red / 255.0;
                soft_in_a_row += p / SIDE == 59 && red > 0 && red < 254;
                if (p / SIDE >= 60) assert_int_equal(red, 0);
            }
            assert_near(ink / (em * em), BAR_WIDTH * BAR_HEIGHT, 0.001);
            assert_in_range(soft_in_a_row, 0, 2);
            free(pixels.rgba);
        }
        sw_renderer_free(renderer);
        sw_offscreen_free(offscreen);
    }
}

static void huge_text_is_stretched_and_a_full_sheet_starts_over(void **state)
{
    const SwFont built_in = sw_font_default(), *font = &built_in;
    SwGlyphWalk bar = {font, 1, "I"};
    sw_glyph_walk_next(&bar);
    SwGlyphAtlas atlas = {0};
    SwGlyphQuad quad;
    assert_false(sw_glyph_atlas_place(&atlas, font, bar.glyph, NAN, (SwVec2){0, 0}, &quad));
    assert_true(sw_glyph_atlas_place(&atlas, font, bar.glyph, 1e5, (SwVec2){0, 0}, &quad));
    assert_near(-quad.on_screen.min.y / 1e5, BAR_HEIGHT, 0.005);

    double size = 100;
    while (size < 384 &&
           sw_glyph_atlas_place(&atlas, font, bar.glyph, size, (SwVec2){0, 0}, &quad)) {
        assert_true(quad.on_sheet.max.x < SW_ATLAS_SIDE && quad.on_sheet.max.y < atlas.height);
        size += 0.25;
    }
    assert_int_equal(atlas.height, SW_ATLAS_SIDE);
    assert_false(sw_glyph_atlas_place(&atlas, font, bar.glyph, size, (SwVec2){0, 0}, &quad));
    sw_glyph_atlas_begin_frame(&atlas);
    assert_true(sw_glyph_atlas_place(&atlas, font, bar.glyph, size, (SwVec2){0, 0}, &quad));
    sw_glyph_atlas_free(&atlas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_read_as_utf8_and_kerned),
        cmocka_unit_test(text_has_its_size_and_is_sharp_at_any_scale_in_either_gl),
        cmocka_unit_test(huge_text_is_stretched_and_a_full_sheet_starts_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
