/* A hook can tear down a collider in the middle of an event, and that sends exits. So the event under way is kept
 * here and not on the stack: whatever starts another first finishes it, and nobody hears an exit before its enter. */
#include "collision/delivery.h"

#include "collision/contacts.h"
#include "collision/proxies.h"

typedef enum event { NO_EVENT, ENTER, STAY, EXIT } event;

static struct {
    neo__contact *contact; /* NULL when nothing is under way */
    neo_collider *colliders[2];
    bool is_exit;
    int side;
    event told;      /* to that side */
    uint32_t next;   /* the record of its next component */
    uint32_t newest; /* components added after this one came too late */
} current;

static neo_collision describe(int side) {
    neo_collision hit = {.collider = current.colliders[side], .other_collider = current.colliders[!side]};
    hit.other = hit.other_collider->base.object;
    if (current.is_exit)
        return hit;
    neo__box earlier = neo__proxies.boxes.items[current.contact->sides[0]];
    neo__box later = neo__proxies.boxes.items[current.contact->sides[1]];
    hit.overlap = neo__rect_of(neo__box_intersection(earlier, later));
    /* The shortest way to push the earlier one out. The later one's is the opposite. */
    neo_vec2 back = neo_v2(earlier.right - later.left, earlier.bottom - later.top);
    neo_vec2 forth = neo_v2(later.right - earlier.left, later.bottom - earlier.top);
    float sign = side == 0 ? 1.0f : -1.0f;
    if (neo_min(back.x, forth.x) < neo_min(back.y, forth.y))
        hit.normal.x = back.x <= forth.x ? -sign : sign;
    else
        hit.normal.y = back.y <= forth.y ? -sign : sign;
    return hit;
}

static void begin_side(int side) {
    const neo_component *receiver = &current.colliders[side]->base;
    uint32_t flags = neo__node_of(receiver)->flags;
    bool listens = flags & NEO__NODE_LISTENS && !(flags & NEO__NODE_DYING);
    bool *entered = &current.contact->entered[side];
    current.side = side;
    current.told = !listens ? NO_EVENT : current.is_exit ? (*entered ? EXIT : NO_EVENT) : (*entered ? STAY : ENTER);
    *entered = listens && !current.is_exit;
    current.next = current.told == NO_EVENT ? 0 : neo__owner_of(receiver)->first_component;
    current.newest = current.told == NO_EVENT ? 0 : neo__owner_of(receiver)->components_added;
}

static void tell_next_component(void) {
    const neo__component_record *record = neo__record_at(current.next);
    neo_component *component = record->component;
    bool is_over = record->add_number > current.newest || neo__node_of(component)->flags & NEO__NODE_DYING;
    current.next = is_over ? 0 : record->next;
    const neo_component_type *type = component->type;
    void (*hook)(neo_component *, const neo_collision *) = current.told == ENTER  ? type->on_collision_enter
                                                           : current.told == STAY ? type->on_collision_stay
                                                                                  : type->on_collision_exit;
    if (hook && !is_over && component->enabled && !(component->state_ & NEO__COMPONENT_CLOSING)) {
        neo_collision hit = describe(current.side);
        hook(component, &hit);
    }
}

static void finish_current(void) {
    while (current.contact) {
        if (current.next)
            tell_next_component();
        else if (current.side == 0)
            begin_side(1);
        else
            current.contact = NULL;
    }
}

static void deliver(neo__contact *contact, bool is_exit) {
    current.contact = contact;
    current.colliders[0] = neo__proxy_at(contact->sides[0])->collider;
    current.colliders[1] = neo__proxy_at(contact->sides[1])->collider;
    current.is_exit = is_exit;
    begin_side(0);
    finish_current();
}

void neo__deliver_contacts(void) {
    for (int exits = 0; exits < 2; exits++) {
        for (uint32_t i = 0; i < neo__contacts.count; i++) {
            neo__contact *contact = &neo__contacts.items[i];
            if (contact->touching != exits && !contact->frozen && !neo__proxy_is_leaving(contact->sides[0]) &&
                !neo__proxy_is_leaving(contact->sides[1]))
                deliver(contact, exits);
        }
    }
}

void neo__release_contacts(const neo_collider *collider) {
    uint32_t id = collider->proxy_;
    neo__proxy_at(id)->flags |= NEO__PROXY_RELEASED;
    for (uint32_t number = neo__proxies.first_contacts.items[id]; number;) {
        neo__contact *contact = &neo__contacts.items[number - 1];
        finish_current();
        if (contact->entered[0] || contact->entered[1])
            deliver(contact, true);
        number = contact->next[contact->sides[1] == id];
    }
}
