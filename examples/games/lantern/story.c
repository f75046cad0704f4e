#include "story.h"

#include "hud.h"
#include "looks.h"
#include "quest.h"
#include "rewind.h"
#include "sounds.h"
#include "talk.h"

#include <string.h>

#define LINES(...) ((const line[]){__VA_ARGS__, {0}})
#define SAYS(speaker, words) \
    { .who = (speaker), .text = (words) }

static const line go_on_then[] = {
    SAYS(MAREN, "Take your lantern, and get a [color=gold]sword[/color] [image=sword] from Bram at the forge."),
    {0},
};
static const line why_you[] = {
    SAYS(MAREN, "Because my knees are eighty years old,[pause=0.3] and Bram does not fit down the stairs."),
    SAYS(MAREN, "Take your lantern, and get a [color=gold]sword[/color] [image=sword] from Bram at the forge."),
    {0},
};

static const line *const topics[TOPICS] = {
    [NOT_NOW] = LINES(SAYS(WREN, "The cellars? Maren is waiting by the beacon.")),
    [NOT_UNARMED] = LINES(SAYS(WREN, "Not with empty hands. Bram first.")),
    [LOCKED] = LINES(SAYS(WREN, "A padlock. Its [color=gold]key[/color] [image=key] cannot be far.")),
    [EVENING] =
        LINES(SAYS(MAREN, "There you are, Wren. Three hundred years this flame has burned, and tonight "
                          "[color=gold]you[/color] shall tend it."),
              SAYS(MAREN, "It is easy work. Nothing ever happens.[pause=0.5] [speed=0.4]Do you hear wings?[/speed]")),
    [THEFT] = LINES(SAYS(MAREN, "[event=shake][shake]The Gloam Moth![/shake][pause=0.4] It has swallowed the flame, "
                                "and gone down to the old cellars."),
                    {MAREN,
                     TRANSLATED("Without the beacon, no morning will find this valley."),
                     {TRANSLATED("I will bring it back."), TRANSLATED("Why me?")},
                     {go_on_then, why_you}}),
    [WAKING] = LINES(
        SAYS(WREN, "It is glowing from the inside. That is [color=gold]our[/color] flame!"),
        SAYS(WREN, "No moth can think straight near a fire. If I light [color=gold]all four braziers[/color]...")),
    [VICTORY] = LINES(SAYS(NOBODY, "The flame hops into your lantern, [wave]as if it knew the way[/wave]."),
                      SAYS(WREN, "It only wanted to be near a light.[pause=0.4] I know the feeling. Home.")),
    [HOMECOMING] = LINES(SAYS(MAREN, "Is that...[pause=0.5] Oh, child. Up with it, quickly!")),
    [RELIT] = LINES(SAYS(MAREN, "[wave]There.[/wave] Three hundred years, and one short night off."),
                    SAYS(MAREN, "It is yours now, [color=gold]Lamplighter[/color]. Easy work, as I said.")),
};

/* What each says in each chapter, unless they have something for her. */
static const line *const maren[] = {
    LINES(SAYS(MAREN, "The cellars are up the north road. Keep your light ahead of you.")),
    LINES(SAYS(MAREN, "I shall sleep late tomorrow. See that there is one.")),
};
static const line *const bram[] = {
    LINES(SAYS(BRAM, "Big night, eh? Maren is by the beacon. Don't drop it.")),
    LINES(SAYS(BRAM, "A moth the size of a [shake]cart[/shake]! Here. It is meant for hedges, but so is a moth.")),
    LINES(SAYS(BRAM,
               "Cut the long grass and break the urns. Folk leave [color=rose]hearts[/color] in the oddest places.")),
};
static const line *const pip[] = {
    LINES(SAYS(PIP, "Have you seen [color=gold]Soot[/color]? She went down the cellar steps, and she is "
                    "[wave]scared[/wave] of the dark.")),
    LINES(SAYS(PIP, "[wave]She came home![/wave] This is for you. I only drank a little.")),
    LINES(SAYS(PIP, "She is orange, I know. She was named on a dirty day.")),
};
static const line *const soot[] = {
    LINES(SAYS(SOOT, "[wave]Mrrp?[/wave]"), SAYS(NOBODY, "She drops something at your feet, and runs for the stairs.")),
    LINES(SAYS(SOOT, "[wave]Prrrr.[/wave]")),
};

void story_tell(topic which) { talk_start(topics[which], NULL); }

static void explain_sword(void) { hud_prompt(neo_tr("swings it"), "act"); }
static void explain_potion(void) { hud_prompt(neo_tr("drinks a tonic"), "drink"); }
static void explain_bag(void) { hud_prompt(neo_tr("opens your bag"), "bag"); }

static void explain_hourglass(void) {
    rewind_forget();
    hud_prompt(neo_tr("held down turns time back"), "rewind");
}

void story_give(item which) {
    static void (*const lessons[ITEMS])(void) = {
        [SWORD] = explain_sword, [EMBER_BLADE] = explain_bag, [POTION] = explain_potion,
        [LENS] = explain_bag,    [FEATHER] = explain_bag,     [HOURGLASS] = explain_hourglass};
    items_give(which);
    sounds_play("found", NEO_NULL(neo_object));
    talk_show_item(which, lessons[which]);
}

static void give_sword(void) { story_give(SWORD); }
static void give_potion(void) { story_give(POTION); }
static void give_feather(void) { story_give(FEATHER); }

static void meet_bram(void) {
    if (quest.chapter == BEFORE_THE_THEFT)
        talk_start(bram[0], NULL);
    else if (items_count(SWORD) == 0)
        talk_start(bram[1], give_sword);
    else
        talk_start(bram[2], NULL);
}

static void meet_pip(void) {
    if (quest.cat != CAT_FOUND) {
        talk_start(pip[quest.cat == CAT_LOST ? 0 : 2], NULL);
        return;
    }
    quest.cat = CAT_THANKED;
    talk_start(pip[1], give_potion);
}

static void meet_soot(neo_object cat) {
    sounds_play("mew", cat);
    if (quest.cat != CAT_LOST) {
        talk_start(soot[1], NULL);
        return;
    }
    quest.cat = CAT_FOUND;
    talk_start(soot[0], give_feather);
    neo_tween_float(&neo_object_transform(cat)->position.x, neo_object_transform(cat)->position.x - 90,
                    &(neo_tween_desc){.seconds = 1, .delay = 0.6, .ease = NEO_EASE_QUAD_IN, .owner = cat});
    NEO_GET(cat, neo_sprite)->flip_x = true;
    NEO_GET(cat, neo_collider)->base.enabled = false;
    neo_object_destroy_after(cat, 1.6);
}

void story_meet(const char *who, neo_object person) {
    if (strcmp(who, "maren") == 0)
        talk_start(maren[quest.chapter == BEACON_RELIT], NULL);
    else if (strcmp(who, "bram") == 0)
        meet_bram();
    else if (strcmp(who, "pip") == 0)
        meet_pip();
    else
        meet_soot(person);
}
