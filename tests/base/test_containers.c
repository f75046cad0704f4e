/* The heaps and the containers, each against a plain model. */
#include "support.h"

#include "base/containers/hashmap.h"
#include "base/containers/names.h"
#include "base/containers/sort.h"
#include "base/containers/table.h"
#include "base/memory/pool.h"

static size_t bytes_in(neo__heap heap) {
    size_t bytes = 0;
    for (void *block = neo__heap_next_block(heap, NULL); block; block = neo__heap_next_block(heap, block))
        bytes += neo__block_size(block);
    return bytes;
}

static void each_heap_lists_its_own_blocks_as_they_grow_and_go(void **state) {
    size_t simulation = bytes_in(NEO__SIM);
    size_t scratch = bytes_in(NEO__SCRATCH);
    NEO__ARRAY(NEO__SCRATCH, int) numbers = {0};
    void *older = neo__alloc(NEO__SCRATCH, 5);
    assert_true(NEO__PUSH(numbers, 0));
    void *newer = neo__alloc(NEO__SCRATCH, 7);
    for (int i = 1; i < 5000; i++)
        assert_true(NEO__PUSH(numbers, i));
    assert_int_equal((uintptr_t)newer % _Alignof(max_align_t), 0);
    assert_int_equal(bytes_in(NEO__SCRATCH), scratch + 12 + numbers.capacity * sizeof(int));
    assert_int_equal(bytes_in(NEO__SIM), simulation);
    memory.refuse_from = memory.requests + 1;
    assert_false(NEO__RESERVE(numbers, 100000));
    assert_null(neo__alloc(NEO__SIM, SIZE_MAX));
    assert_int_equal(numbers.items[4999], 4999);
    NEO__ARRAY_FREE(numbers);
    neo__free(newer);
    neo__free(older);
    assert_int_equal(bytes_in(NEO__SCRATCH), scratch);
}

enum { KEYS = 300 };
static int slots[KEYS];

static bool is_in_odd_slot(void *value, void *context) { return ((int *)value - slots) % 2; }

/* Keys that differ only in their high bits, as addresses do. */
static uint64_t key_for(int slot) { return (uint64_t)(slot + 1) << 40; }

static void a_hashmap_holds_what_an_array_does(void **state) {
    neo_random random = neo_random_from_seed(1);
    neo__hashmap map = {0};
    bool is_there[KEYS] = {false};
    for (int step = 1; step <= 20000; step++) {
        int slot = neo_random_int(&random, 0, KEYS - 1);
        is_there[slot] = neo_random_chance(&random, 0.6f);
        if (is_there[slot])
            assert_true(neo__hashmap_put(NEO__SCRATCH, &map, key_for(slot), &slots[slot]));
        else
            neo__hashmap_remove(&map, key_for(slot));
        if (step % 1000 == 0)
            neo__hashmap_remove_if(&map, is_in_odd_slot, NULL);
        uint32_t count = 0;
        for (int i = 0; i < KEYS && step % 50 == 0; i++) {
            is_there[i] &= step % 1000 != 0 || i % 2 == 0;
            count += is_there[i];
            assert_ptr_equal(neo__hashmap_get(&map, key_for(i)), is_there[i] ? &slots[i] : NULL);
        }
        assert_true(step % 50 != 0 || map.count == count);
    }
    neo__hashmap_clear(&map, NULL);
}

typedef struct record {
    uint64_t serial;
} record;

static void a_tables_old_handles_stay_stale_and_its_records_never_move(void **state) {
    static struct issued {
        uint32_t index, generation;
        record *address; /* NULL once it has been removed */
    } issued[4000];
    neo_random random = neo_random_from_seed(2);
    neo__table table = NEO__TABLE(NEO__SCRATCH, record, "record");
    for (int i = 0; i < COUNT_OF(issued); i++) {
        uint32_t index = neo__table_add(&table);
        issued[i] = (struct issued){index, table.generations.items[index], neo__table_at(&table, index)};
        assert_int_equal(issued[i].address->serial, 0);
        issued[i].address->serial = (uint64_t)i;
        struct issued *victim = &issued[neo_random_int(&random, 0, i)];
        if (victim->address)
            neo__table_remove(&table, victim->index);
        victim->address = NULL;
    }
    assert_in_range(table.generations.count, 1000, 3000); /* so slots were used again */
    for (int i = 0; i < COUNT_OF(issued); i++) {
        assert_ptr_equal(NEO__FIND(table, issued[i]), issued[i].address);
        assert_true(!issued[i].address || (issued[i].address->serial == (uint64_t)i &&
                                           neo__table_index_around(&table, issued[i].address) == issued[i].index));
    }
    neo__table_clear(&table);
    for (int i = 0; i < 100; i++)
        neo__table_add(&table);
    for (int i = 0; i < COUNT_OF(issued); i++)
        assert_null(NEO__FIND(table, issued[i]));
    neo__table_clear(&table);
}

static void a_pool_finds_each_block_by_any_address_in_it(void **state) {
    enum { BLOCKS = 9000, SIZE = 24 };
    static char *blocks[BLOCKS];
    neo__pool pool = {.heap = NEO__SCRATCH, .block_size = SIZE};
    uint32_t number = 0;
    assert_null(neo__pool_block_around(&pool, &number, &number));
    for (int i = 0; i < BLOCKS; i++)
        blocks[i] = memset(neo__pool_take(&pool), i, SIZE);
    for (int i = 0; i < BLOCKS; i++) {
        assert_int_equal(blocks[i][SIZE - 1], (char)i);
        assert_ptr_equal(neo__pool_block_around(&pool, blocks[i] + i % SIZE, &number), blocks[i]);
        assert_int_equal(number, i);
    }
    assert_null(neo__pool_block_around(&pool, blocks[BLOCKS - 1] + SIZE, &number));
    assert_null(neo__pool_block_around(&pool, &pool, &number));
    neo__pool_give_back(&pool, blocks[7]);
    assert_ptr_equal(neo__pool_take(&pool), blocks[7]);
    neo__pool_clear(&pool);
}

static void a_name_is_shared_within_its_heap_for_as_long_as_it_is_held(void **state) {
    neo__name *first = neo__name_intern(NEO__SIM, "fox");
    assert_null(neo__name_find(NEO__ASSET, "fox"));
    assert_ptr_equal(neo__name_intern(NEO__SIM, "fox"), first);
    uint64_t id = first->id;
    neo__name_release(first);
    assert_ptr_equal(neo__name_find(NEO__SIM, "fox"), first);
    neo__name_release(first);
    assert_null(neo__name_find(NEO__SIM, "fox"));
    neo__name *second = neo__name_intern(NEO__SIM, "fox");
    assert_int_not_equal(second->id, id);
    neo__name_release(second);
}

static int compare_u64(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool u64_precedes(const void *a, const void *b) { return compare_u64(a, b) < 0; }

static void every_sort_agrees_with_qsort(void **state) {
    enum { MOST = 20000 };
    static const uint32_t counts[] = {0, 1, 2, 96, 97, 1000, MOST};
    static const uint32_t key_masks[] = {0, 0xF0, 0x1FFFF, 0x80000001, UINT32_MAX};
    static uint64_t given[MOST];
    static uint64_t expected[MOST];
    static uint64_t sorted[MOST];
    static uint64_t scratch[MOST];
    neo_random random = neo_random_from_seed(3);
    for (int trial = 0; trial < COUNT_OF(counts) * COUNT_OF(key_masks) * 3; trial++) {
        uint32_t count = counts[trial % COUNT_OF(counts)];
        int sort = trial % 3;
        /* With its place as the low half, a stable sort by the high half gives the order of the whole. */
        for (uint32_t i = 0; i < count; i++) {
            uint32_t key = neo_random_bits(&random) & key_masks[trial % COUNT_OF(key_masks)];
            given[i] = neo__pack_u64(key, sort == 0 ? i : neo_random_bits(&random));
        }
        memcpy(expected, given, sizeof given);
        qsort(expected, count, sizeof *expected, compare_u64);
        memcpy(sorted, given, sizeof given);
        uint32_t head = trial % 2 ? count - count / 8 : 0;
        if (sort == 2) {
            qsort(sorted, head, sizeof *sorted, compare_u64);
            neo__sort_tail(sorted, sizeof *sorted, head, count, u64_precedes);
        } else {
            (sort == 0 ? neo__sort_by_high_half : neo__sort_u64)(sorted, scratch, count);
        }
        assert_memory_equal(sorted, expected, count * sizeof *sorted);
    }
}

static void a_lower_bound_is_the_first_that_is_not_less(void **state) {
    static const uint64_t sorted[] = {2, 4, 4, 4, 9};
    static const uint32_t bounds[] = {0, 0, 0, 1, 1, 4, 4, 4, 4, 4, 5};
    for (int wanted = 0; wanted < COUNT_OF(bounds); wanted++)
        assert_int_equal(neo__lower_bound(sorted, COUNT_OF(sorted), (uint64_t)wanted), bounds[wanted]);
    assert_int_equal(neo__lower_bound(NULL, 0, 1), 0);
}

static void floats_keep_their_order_as_keys(void **state) {
    static const float rising[] = {-INFINITY, -3, -1e-40f, 0, 1e-40f, 0.5f, 3e38f, INFINITY};
    for (int i = 1; i < COUNT_OF(rising); i++)
        assert_true(neo__float_order(rising[i - 1]) < neo__float_order(rising[i]));
    assert_int_equal(neo__float_order(-0.0f), neo__float_order(0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_heap_lists_its_own_blocks_as_they_grow_and_go),
        GAME_TEST(a_hashmap_holds_what_an_array_does),
        GAME_TEST(a_tables_old_handles_stay_stale_and_its_records_never_move),
        GAME_TEST(a_pool_finds_each_block_by_any_address_in_it),
        GAME_TEST(a_name_is_shared_within_its_heap_for_as_long_as_it_is_held),
        GAME_TEST(every_sort_agrees_with_qsort),
        GAME_TEST(a_lower_bound_is_the_first_that_is_not_less),
        GAME_TEST(floats_keep_their_order_as_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
