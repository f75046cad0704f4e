/* BMFont files in their three forms, and fonts that are cut from a grid. */
#include "support.h"

static const char as_text[] = "info face=\"A b\" size=-8\r\ncommon lineHeight=10 base=8 pages=1\r\npage id=0 "
                              "file=\"the page.png\"\r\nchars count=2\r\n"
                              "char id=65 x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=6 page=0 chnl=15\r\n"
                              "char id=233 x=4 y=4 width=4 height=3 xoffset=0 yoffset=5 xadvance=5 page=0 "
                              "chnl=15\r\nkernings count=1\r\nkerning first=65 second=233 amount=-1\r\n";
static const char as_xml[] =
    "\xEF\xBB\xBF<?xml version='1.0'?><font><!-- <char id='1'/> --><info size='8' face='x'/><common base='8' "
    "lineHeight='10'/>"
    "<pages><page file='the&#32;page.png' id='0'/></pages><chars count='2'><char id='65' x='0' y='0' width='4' "
    "height='4'\n xoffset='1' yoffset='2' xadvance='6' page='0' chnl='15'/>"
    "<char id='233' x='4' y='4' width='4' height='3' xoffset='0' yoffset='5' xadvance='5' page='0' "
    "chnl='15'/></chars><kernings><kerning first='65' second='233' amount='-1'/></kernings></font>";
static const char as_binary[] = "BMF\3"
                                "\1\20\0\0\0"
                                "\10\0\0\0\144\0\1\0\0\0\0\0\0\0x\0"
                                "\2\17\0\0\0"
                                "\12\0\10\0\100\0\100\0\1\0\0\0\0\0\0"
                                "\3\15\0\0\0the page.png\0"
                                "\4\50\0\0\0"
                                "A\0\0\0\0\0\0\0\4\0\4\0\1\0\2\0\6\0\0\17"
                                "\351\0\0\0\4\0\4\0\4\0\3\0\0\0\5\0\5\0\0\17"
                                "\5\12\0\0\0"
                                "A\0\0\0\351\0\0\0\377\377";

/* A page that is white on black, in an 8 x 8 square at its top left. */
static void write_page(void) {
    neo_sprite *ink = neo_sprite_add(spawn(NULL, 4, 4), plain_texture(8, 8, NEO_WHITE));
    assert_true(neo_game_screenshot("the page.png"));
    neo_object_destroy(ink->base.object);
    tick(1);
}

static void draw(neo_font font, const char *string) {
    neo_text *text = neo_text_add(spawn(NULL, 10, 10), font, string);
    text->anchor = neo_v2(0, 0);
    text->color = NEO_RED;
    capture();
    neo_object_destroy(text->base.object);
    tick(1);
}

static void the_three_forms_draw_alike_at_any_size(void **state) {
    write_page();
    write_file("text.fnt", as_text, sizeof as_text - 1);
    write_file("xml.fnt", as_xml, sizeof as_xml - 1);
    write_file("binary.fnt", as_binary, sizeof as_binary - 1);
    const char *const paths[] = {"text.fnt", "xml.fnt", "binary.fnt"};
    for (int i = 0; i < 6; i++) {
        const float scale = i < 3 ? 1 : 2;
        const neo_font font = neo_font_load(paths[i % 3], i < 3 ? 0 : 16);
        assert_vec2(neo_font_measure(font, "Aé\nA"), 10 * scale, 20 * scale);
        draw(font, "Ae\u0301");
        assert_area(10 + scale, 10 + 2 * scale, 4 * scale, 4 * scale, NEO_RED);
        assert_area(10 + 5 * scale, 10 + 5 * scale, 4 * scale, 3 * scale, NEO_RED);
        assert_near(count_pixels(NEO_RED), 28 * scale * scale);
    }
    forgive_a_lack_of_packages();
}

static void a_file_that_is_cut_short_is_refused(void **state) {
    write_page();
    const struct {
        const char *bytes;
        size_t size;
    } cuts[] = {{as_text, 150}, {as_xml, 260}, {as_binary, 80}};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        write_file("cut.fnt", cuts[i].bytes, cuts[i].size);
        assert_true(neo_font_is_null(neo_font_load("cut.fnt", 0)));
        assert_complaint(NEO_ERROR_FORMAT, "cut short");
    }
}

static void a_fault_is_named_with_its_line(void **state) {
    static const char *const cases[][2] = {{"common lineHeight=0 base=1\n", "line 2: the lineHeight"},
                                           {"common lineHeight=9 base=1\npage id=0 file=\"the page.png\"\nchar id=65 "
                                            "x=60 y=0 width=9 height=1 xadvance=1 page=0\n",
                                            "line 4"},
                                           {"common lineHeight=9 base=1\npage id=0 file=\"the page.png\"\nchar id=65 "
                                            "x=0 y=0 width=1 height=1 xadvance=1 page=3\n",
                                            "line 4"}};
    write_page();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        write_file("bad.fnt", text, (size_t)snprintf(text, sizeof text, "info size=8\n%s", cases[i][0]));
        assert_true(neo_font_is_null(neo_font_load("bad.fnt", 0)));
        assert_complaint(NEO_ERROR_FORMAT, cases[i][1]);
    }
}

static void a_grid_is_cut_into_its_characters(void **state) {
    write_page();
    neo_font_grid_desc grid = {"xé", .cell_width = 6, .cell_height = 10};
    const neo_font font = neo_font_load_grid("the page.png", &grid);
    assert_true(neo_font_equals(font, neo_font_load_grid("the page.png", &grid)));
    assert_vec2(neo_font_measure(font, "éx"), 12, 10);
    draw(font, "éx");
    assert_area(10, 10, 2, 8, NEO_RED);
    assert_area(16, 10, 6, 8, NEO_RED);
    assert_int_equal(count_pixels(NEO_RED), 64);
    grid.is_proportional = true;
    grid.scale = 2;
    assert_vec2(neo_font_measure(neo_font_load_grid("the page.png", &grid), "éx"), 20, 20);
    grid.cell_width = grid.cell_height = 40;
    assert_true(neo_font_is_null(neo_font_load_grid("the page.png", &grid)));
    assert_complaint(NEO_ERROR_ARGUMENT, "only 1 cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_three_forms_draw_alike_at_any_size),
        GAME_TEST(a_file_that_is_cut_short_is_refused),
        GAME_TEST(a_fault_is_named_with_its_line),
        PIXEL_TEST(a_grid_is_cut_into_its_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
