/* Named events: subscribing, publishing and posting. */
#include "support.h"

typedef struct {
    neo_component base;
} part;
NEO_DEFINE(part);

typedef void listener(const neo_event *event, neo_object owner, void *user);

static neo_subscription victim;

static void hear(const neo_event *event, neo_object owner, void *user) {
    trace("%s:%s=%d", (char *)user, event->name, event->size == sizeof(int) ? *(const int *)event->data : -1);
}

static neo_subscription listen(const char *name, listener *callback, char *label) {
    return neo_subscription_create(&(neo_subscription_desc){.event = name, .on_event = callback, .user = label});
}

static void subscribers_hear_at_once_and_in_order(void **state) {
    neo_subscription first = listen("coin", hear, "a");
    listen("door", hear, "x");
    assert_false(neo_subscription_equals(first, listen("coin", hear, "a")));
    listen("coin", hear, "b");
    assert_true(neo_event_publish("coin", &(int){5}, sizeof(int)));
    assert_true(neo_event_publish("nobody listens", NULL, 0));
    neo_subscription_destroy(first);
    neo_event_publish("coin", NULL, 0);
    assert_trace("a:coin=5 a:coin=5 b:coin=5 a:coin=-1 b:coin=-1");
}

static void meddle(const neo_event *event, neo_object owner, void *user) {
    if (neo_subscription_is_alive(victim))
        neo_subscription_destroy(victim);
    listen("e", hear, "new");
}

static void changes_during_an_event_are_safe(void **state) {
    listen("e", meddle, NULL);
    victim = listen("e", hear, "victim");
    neo_event_publish("e", NULL, 0);
    assert_trace("");
    neo_event_publish("e", NULL, 0);
    assert_trace("new:e=-1");
}

static void a_subscription_dies_with_its_owner(void **state) {
    neo_object owner = spawn("owner", 0, 0);
    neo_component *component = &NEO_ADD(owner, part)->base;
    neo_subscription_create(&(neo_subscription_desc){"e", hear, .owner = owner, .user = "object"});
    neo_subscription_create(&(neo_subscription_desc){"e", hear, .component = component, .user = "part"});
    neo_event_publish("e", NULL, 0);
    neo_component_remove(component);
    neo_event_publish("e", NULL, 0);
    neo_world_unload(world);
    neo_event_publish("e", NULL, 0);
    assert_trace("object:e=-1 part:e=-1 object:e=-1");
}

static void post_next(const neo_event *event, neo_object owner, void *user) {
    neo_event_post("count", &(int){*(const int *)event->data + 1}, sizeof(int));
}

static void post_from_timer(neo_timer timer, neo_object owner, void *user) {
    neo_event_post("count", &(int){10}, sizeof(int));
}

static void posted_events_are_copied_and_come_after_the_timers(void **state) {
    listen("count", post_next, NULL);
    listen("count", hear, "a");
    int number = 1;
    neo_event_post("count", &number, sizeof number);
    number = 99;
    neo_timer_after(NEO_NULL(neo_object), 0, post_from_timer, NULL);
    assert_trace("");
    tick(1);
    assert_trace("a:count=1 a:count=10");
    tick(1);
    assert_trace("a:count=2 a:count=11");
}

static void echo(const neo_event *event, neo_object owner, void *user) { neo_event_publish(event->name, NULL, 0); }

static void events_that_set_each_other_off_are_stopped(void **state) {
    listen("loop", echo, NULL);
    neo_event_publish("loop", NULL, 0);
    assert_complaint(NEO_ERROR_LIMIT, "\"loop\" is 64 events deep");
    assert_true(neo_subscription_is_null(listen("", hear, NULL)));
    assert_complaint(NEO_ERROR_ARGUMENT, "name is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(subscribers_hear_at_once_and_in_order),
        GAME_TEST(changes_during_an_event_are_safe),
        GAME_TEST(a_subscription_dies_with_its_owner),
        GAME_TEST(posted_events_are_copied_and_come_after_the_timers),
        GAME_TEST(events_that_set_each_other_off_are_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
