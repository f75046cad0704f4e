#include "talk.h"

#include "items.h"
#include "looks.h"

#include <string.h>

/* No game is saved while the box is open, so this need only be tracked. */
static struct {
    neo_ui box;
    const line *now;
    void (*then)(void);
} talk;

static const line no_more[] = {{0}, {0}};

void talk_register(void) {
    memset(&talk, 0, sizeof talk);
    neo_state_track(&talk, sizeof talk);
}

static void say(const line *said) {
    static const char *const names[][2] = {[WREN] = {"Wren", "wren"},
                                           [MAREN] = {"Maren", "maren"},
                                           [BRAM] = {"Bram", "bram"},
                                           [PIP] = {"Pip", "pip"},
                                           [SOOT] = {"Soot", "soot"}};
    neo_ui_speech speech = {0};
    if (said->who != NOBODY) {
        neo_sheet portraits = neo_sheet_load("portraits.aseprite");
        speech.speaker = names[said->who][0];
        speech.portrait = neo_sheet_texture(portraits);
        speech.portrait_source = looks_source(portraits, names[said->who][1]);
    }
    for (int i = 0; i < 2 && said->answers[i]; i++)
        speech.choices[i] = neo_tr(said->answers[i]);
    talk.now = said;
    neo_ui_dialogue_say_text(talk.box, &speech, neo_tr(said->text));
}

static void go_on(neo_ui box, int choice, void *user) {
    const line *following = choice >= 0 ? talk.now->replies[choice] : talk.now + 1;
    if (following->text)
        say(following);
    else if (talk.then)
        talk.then();
}

static void act_out(neo_ui box, const char *event, void *user) {
    if (strcmp(event, "shake") == 0)
        looks_shake(2, 0.3f);
}

void talk_add_box(neo_world level) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = level, .order = 1});
    talk.box = neo_ui_dialogue_add(
        canvas, &(neo_ui_dialogue_desc){.lines = 2, .speed = 55, .on_event = act_out, .on_done = go_on});
}

void talk_start(const line *lines, void (*then)(void)) {
    talk.then = then;
    say(lines);
}

void talk_read(const char *text) {
    talk.now = no_more;
    talk.then = NULL;
    neo_ui_dialogue_say_text(talk.box, NULL, text);
}

void talk_show_item(int which, void (*then)(void)) {
    const item_info *info = items_describe(which);
    talk.now = no_more;
    talk.then = then;
    neo_ui_dialogue_say(talk.box, NULL, "[image=%s] [color=gold][wave]%s[/wave][/color]\n%s", info->id,
                        neo_tr(info->name), neo_tr(info->description));
}

bool talk_is_open(void) { return neo_ui_is_alive(talk.box) && neo_ui_dialogue_is_open(talk.box); }
