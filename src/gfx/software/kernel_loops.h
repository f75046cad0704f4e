/* The bodies of the loops of kernels.h. A file for an instruction set includes this after it has defined:
 *
 *     vec, LANES        a vector of so many pixels, which some operations take as twice as many 16-bit halves
 *     OP, LOOP          how to declare an operation, and a loop
 *     load, store, splat, and_, or_, xor_, add32, sub32, mul32, greater32, min32, max32, high16 (a 32-bit shift by 16)
 *     add16, sub16, mul16, low8 and high8 (of each half), up8 (a 16-bit shift by 8), div255, add8_saturating
 *     alphas            each pixel's alpha, in both its halves
 *     both16            each pixel's low half, in both its halves
 *     offsets           y * pitch + x, for numbers of 15 bits
 *     is_zero, is_opaque
 *     gather, gather_pairs, gather_dense
 *
 * A pixel is worked on as its even bytes and its odd bytes, each widened to 16 bits. */
#ifndef NEO_GFX_SOFTWARE_KERNEL_LOOPS_H
#define NEO_GFX_SOFTWARE_KERNEL_LOOPS_H

#define ALPHA_BITS 0xFF000000U
#define BOTH(half) ((uint32_t)(half)*0x00010001U)

/* Multiplies by factors of 0 to 255 for the even bytes and for the odd, rounding to nearest. */
OP vec scale(vec pixels, vec even, vec odd) {
    return or_(div255(mul16(low8(pixels), even)), up8(div255(mul16(high8(pixels), odd))));
}

OP vec multiply(vec a, vec b) { return scale(a, low8(b), high8(b)); }

/* Interpolates, by a weight of 0 to 255 in each half. */
OP vec lerp(vec a, vec b, vec weight) {
    const vec rest = sub16(splat(BOTH(256)), weight);
    const vec half = splat(BOTH(128));
    vec even = add16(add16(mul16(low8(a), rest), mul16(low8(b), weight)), half);
    vec odd = add16(add16(mul16(high8(a), rest), mul16(high8(b), weight)), half);
    return or_(high8(even), and_(odd, splat(BOTH(0xFF00))));
}

/* Blends a vector. A source of zero leaves the target as it is under every operation, which is how a row's tail is
 * masked. */
OP vec combine(vec target, vec source, neo__blend_op op) {
    vec clearness = xor_(alphas(source), splat(BOTH(255)));
    vec behind = scale(target, clearness, clearness);
    if (op == NEO__OP_ERASE)
        return behind;
    if (op == NEO__OP_OVER)
        return add8_saturating(source, behind);
    vec product = add8_saturating(multiply(target, source), behind);
    return or_(and_(product, splat(~ALPHA_BITS)), and_(target, splat(ALPHA_BITS)));
}

/* Returns all ones in the first `count` lanes. */
OP vec first_lanes(int count) {
    static const uint32_t masks[16] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    return load(masks + 8 - count);
}

/* The flags are constants in each use, so that each gets a loop of its own. In a wide image, runs of clear and of
 * opaque texels are long enough to be worth a branch. */
OP void blend_rows(const neo__blit *blit, neo__blend_op op, bool is_tinted, bool seeks_runs) {
    const neo__blit job = *blit;
    const vec even = low8(splat(job.tint));
    const vec odd = high8(splat(job.tint));
    const int whole = job.width - job.width % LANES;
    const vec tail = first_lanes(job.width - whole);
    for (int y = 0; y < job.height; y++) {
        uint32_t *to = job.to + y * job.to_pitch;
        const uint32_t *from = job.from + y * job.from_pitch;
        for (int x = 0; x < whole; x += LANES) {
            vec source = load(from + x);
            if (seeks_runs && !is_tinted && is_opaque(source))
                store(to + x, source);
            else if (!seeks_runs || !is_zero(source))
                store(to + x, combine(load(to + x), is_tinted ? scale(source, even, odd) : source, op));
        }
        if (whole < job.width) {
            vec source = and_(load(from + whole), tail);
            store(to + whole, combine(load(to + whole), is_tinted ? scale(source, even, odd) : source, op));
        }
    }
}

OP void fill_rows(const neo__blit *blit, neo__blend_op op, bool covers) {
    const neo__blit job = *blit;
    const vec color = splat(job.tint);
    const int whole = job.width - job.width % LANES;
    const vec tail = and_(color, first_lanes(job.width - whole));
    for (int y = 0; y < job.height; y++) {
        uint32_t *to = job.to + y * job.to_pitch;
        for (int x = 0; x < whole; x += LANES)
            store(to + x, covers ? color : combine(load(to + x), color, op));
        if (whole < job.width)
            store(to + whole, combine(load(to + whole), tail, op));
    }
}

LOOP void blend(const neo__blit *blit) {
    enum { SHORTEST_WITH_RUNS = 32 };
    if (blit->op != NEO__OP_OVER && blit->from)
        blend_rows(blit, blit->op, true, false);
    else if (!blit->from && blit->op == NEO__OP_OVER && blit->tint >= ALPHA_BITS)
        fill_rows(blit, NEO__OP_OVER, true);
    else if (!blit->from)
        fill_rows(blit, blit->op, false);
    else if (blit->tint != NEO__NO_TINT)
        blend_rows(blit, NEO__OP_OVER, true, false);
    else if (blit->width < SHORTEST_WITH_RUNS)
        blend_rows(blit, NEO__OP_OVER, false, false);
    else
        blend_rows(blit, NEO__OP_OVER, false, true);
}

/* Returns the linear filter's weights: the top 8 bits of each coordinate's fraction. */
OP vec weights(vec coordinates) { return both16(high8(coordinates)); }

LOOP void stretch(uint32_t *out, const uint32_t *row, const int32_t *columns, int count, bool smooth, bool is_dense) {
    for (int x = 0; x < count; x += LANES) {
        vec at = load((const uint32_t *)columns + x);
        vec left;
        vec right;
        if (is_dense) {
            int32_t lowest = (columns[x] < columns[x + LANES - 1] ? columns[x] : columns[x + LANES - 1]) >> 16;
            left = gather_dense(row, high16(at), lowest);
            store(out + x, smooth ? lerp(left, gather_dense(row + 1, high16(at), lowest), weights(at)) : left);
        } else if (smooth) {
            gather_pairs(row, high16(at), &left, &right);
            store(out + x, lerp(left, right, weights(at)));
        } else {
            store(out + x, gather(row, high16(at)));
        }
    }
}

LOOP void mix(uint32_t *out, const uint32_t *first, const uint32_t *second, uint32_t weight, int count) {
    for (int x = 0; x < count; x += LANES)
        store(out + x, lerp(load(first + x), load(second + x), splat(BOTH(weight))));
}

/* A walk, for as many pixels at once as there are lanes. */
typedef struct lane_walk {
    vec at, step;
    vec last;   /* the highest coordinate */
    vec period; /* 0 if it is clamped */
} lane_walk;

OP lane_walk lane_walk_of(const neo__walk *walk, bool may_repeat) {
    static const uint32_t numbers[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    const uint32_t period = (uint32_t)walk->size << 16;
    const uint32_t step = (uint32_t)walk->step;
    if (!may_repeat || !walk->repeats)
        return (lane_walk){add32(splat((uint32_t)walk->start), mul32(load(numbers), splat(step))), splat(step * LANES),
                           splat(period - 0x10000), splat(0)};
    uint32_t starts[LANES];
    for (int lane = 0; lane < LANES; lane++)
        starts[lane] = (uint32_t)(((uint64_t)walk->start + (uint64_t)lane * step) % period);
    return (lane_walk){load(starts), splat((uint32_t)((uint64_t)step * LANES % period)), splat(period - 1),
                       splat(period)};
}

/* Returns a walk's coordinates, and moves it on. */
OP vec take_step(lane_walk *walk, bool may_repeat) {
    vec at = min32(max32(walk->at, splat(0)), walk->last);
    walk->at = add32(walk->at, walk->step);
    if (may_repeat)
        walk->at = sub32(walk->at, and_(greater32(walk->at, walk->last), walk->period));
    return at;
}

OP void sample_line(uint32_t *out, const neo__texels *texels, const neo__walk *x, const neo__walk *y, int count,
                    bool may_repeat) {
    const neo__texels frame = *texels;
    lane_walk across = lane_walk_of(x, may_repeat);
    lane_walk down = lane_walk_of(y, may_repeat);
    for (int i = 0; i < count; i += LANES) {
        vec u = take_step(&across, may_repeat);
        vec v = take_step(&down, may_repeat);
        vec at = offsets(high16(u), high16(v), (uint32_t)frame.pitch);
        if (!frame.smooth) {
            store(out + i, gather(frame.corner, at));
            continue;
        }
        vec near[4];
        gather_pairs(frame.corner, at, &near[0], &near[1]);
        gather_pairs(frame.corner + frame.pitch, at, &near[2], &near[3]);
        store(out + i, lerp(lerp(near[0], near[1], weights(u)), lerp(near[2], near[3], weights(u)), weights(v)));
    }
}

LOOP void sample(uint32_t *out, const neo__texels *texels, const neo__walk *x, const neo__walk *y, int count) {
    if (x->repeats || y->repeats)
        sample_line(out, texels, x, y, count, true);
    else
        sample_line(out, texels, x, y, count, false);
}

LOOP void modulate(uint32_t *out, const uint32_t *row, const uint32_t *factors, int count, bool by_alpha) {
    for (int x = 0; x < count; x += LANES) {
        vec factor = load(factors + x);
        store(out + x,
              by_alpha ? scale(load(row + x), alphas(factor), alphas(factor)) : multiply(load(row + x), factor));
    }
}

#define NEO__KERNELS_NAMED(name) \
    { (name), blend, stretch, mix, sample, modulate }

#endif
