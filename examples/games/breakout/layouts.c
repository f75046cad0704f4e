#include "layouts.h"

/* clang-format off */
const layout layouts[LEVEL_COUNT] = {
    {"SUNDOWN", 140, {
        "...............",
        "..vvvvvvvvvvv..",
        "..rrrrrrrrrrr..",
        "..oo2oo2oo2oo..",
        "..yyyyyyyyyyy..",
    }},
    {"NIGHT OWL", 150, {
        "...v.......v...",
        "...vvvvvvvvv...",
        "...v222v222v...",
        "...v2.2v2.2v...",
        "..bv222o222vb..",
        "..bbvvvovvvbb..",
        "...bbvvvvvbb...",
        ".....y...y.....",
    }},
    {"NORTHERN LIGHTS", 160, {
        "..vv......vv...",
        ".vbbv....vbbv..",
        "vbggbv..vbggbv.",
        "bg22gbvvbg22gbv",
        "g....gbbg....gb",
        "......gg......g",
        "......33.......",
        "..##......##...",
    }},
    {"THE WATCHTOWERS", 170, {
        "..r....r....r..",
        ".rrr..rrr..rrr.",
        ".2y2..2y2..2y2.",
        ".bbb..b3b..bbb.",
        ".bbbvvbbbvvbbb.",
        ".222vv2.2vv222.",
        "...............",
        "##...##.##...##",
    }},
    {"SUNRISE", 180, {
        "...r...r...r...",
        "....o..o..o....",
        ".r....yyy....r.",
        "..oo.yy3yy.oo..",
        "....yy333yy....",
        "roo.y33333y.oor",
        "...............",
        "2222#22222#2222",
        "..bbb.bbb.bbb..",
    }},
};
/* clang-format on */
