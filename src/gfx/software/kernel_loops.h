/* The bodies of the loops of kernels.h. A file for an instruction set includes this after it has defined:
 *
 *     vec, LANES        a vector of so many pixels, which some operations take as twice as many 16-bit halves
 *     OP, LOOP          how to declare an operation, and a loop
 *     load, store, splat, and_, or_, xor_, add32, sub32, mul32, greater32, min32, max32, high16 (a 32-bit shift by 16)
 *     add16, sub16, half16, low8 and high8 (of each half), up8 (a 16-bit shift by 8), add8_saturating
 *     mul15             (a * b + 16384) >> 15, for signed halves of 9 bits and fractions from 0 to 32767
 *     alphas            each pixel's alpha, in all four of its bytes
 *     both16            each pixel's low half, in both its halves
 *     offsets           y * pitch + x, for numbers of 15 bits
 *     is_zero, is_opaque
 *     gather, gather_pairs, gather_dense
 *
 * A pixel is worked on as its even bytes and its odd bytes, each widened to 16 bits. */
#ifndef NEO_GFX_SOFTWARE_KERNEL_LOOPS_H
#define NEO_GFX_SOFTWARE_KERNEL_LOOPS_H

#define ALPHA_BITS 0xFF000000U

/* Turns halves of 0 to 255 into fractions for mul15, of which the ends are exact. */
OP vec fractions(vec bytes) { return half16(or_(up8(bytes), bytes)); }

/* Multiplies the even bytes and the odd by fractions, rounding to nearest. */
OP vec scale(vec pixels, vec even, vec odd) { return or_(mul15(low8(pixels), even), up8(mul15(high8(pixels), odd))); }

OP vec multiply(vec a, vec b) { return scale(a, fractions(low8(b)), fractions(high8(b))); }

/* Interpolates, by a fraction in each half. */
OP vec lerp(vec a, vec b, vec weight) {
    vec even = add16(low8(a), mul15(sub16(low8(b), low8(a)), weight));
    vec odd = add16(high8(a), mul15(sub16(high8(b), high8(a)), weight));
    return or_(even, up8(odd));
}

/* Returns the linear filter's weights, from each coordinate's fraction. */
OP vec weights(vec coordinates) { return half16(both16(coordinates)); }

/* Returns the target's alpha after a multiply: its clear part is covered by as much as the source darkens a grey. */
OP vec darkened_alpha(vec target, vec source) {
    vec green = both16(high8(source));
    vec luma = half16(half16(add16(add16(low8(source), both16(low8(source))), add16(green, green))));
    vec darkness = max32(and_(sub16(high8(source), luma), splat(0xFFFF0000)), splat(0));
    vec covered = up8(mul15(high8(xor_(target, splat(UINT32_MAX))), fractions(darkness)));
    return add8_saturating(and_(target, splat(ALPHA_BITS)), covered);
}

/* Returns the share of the target that shows through each pixel, as a fraction in both halves. */
OP vec clearness_of(vec source) { return half16(xor_(alphas(source), splat(UINT32_MAX))); }

/* Blends a vector. A source of zero leaves the target as it is under every operation, which is how a row's tail is
 * masked. */
OP vec combine(vec target, vec source, neo__blend_op op) {
    vec clearness = clearness_of(source);
    vec behind = scale(target, clearness, clearness);
    if (op == NEO__OP_ERASE)
        return behind;
    if (op == NEO__OP_OVER)
        return add8_saturating(source, behind);
    vec product = add8_saturating(multiply(target, source), behind);
    return or_(and_(product, splat(~ALPHA_BITS)), darkened_alpha(target, source));
}

/* Returns all ones in the first `count` lanes. */
OP vec first_lanes(int count) {
    static const uint32_t masks[16] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    return load(masks + 8 - count);
}

/* What a loop is specialised for. These are constants in each use, so that each mixture gets a loop of its own. */
enum {
    TINTED = 1, /* by an opaque colour, under NEO__OP_OVER */
    FADED = 2,  /* by any colour, under any operation */
    MIXED = 4,
    SMOOTH = 8,
    /* In a wide image, runs of opaque texels are long enough to be worth a branch; and in a wider, those of clear ones.
     */
    SEEKS_RUNS = 16,
    SEEKS_GAPS = 32
};

typedef struct tinting {
    vec even, odd;
} tinting;

OP tinting tinting_of(uint32_t tint) { return (tinting){fractions(low8(splat(tint))), fractions(high8(splat(tint)))}; }

/* Gives what `combine` does for NEO__OP_OVER and a source under an opaque tint. That leaves the alpha as it is, so the
 * target's share need not wait for the tinting. */
OP vec tinted_over(vec target, vec source, const tinting *tint) {
    const vec clearness = clearness_of(source);
    const vec even = add8_saturating(mul15(low8(source), tint->even), mul15(low8(target), clearness));
    const vec odd = add8_saturating(mul15(high8(source), tint->odd), mul15(high8(target), clearness));
    return or_(even, up8(odd));
}

OP void put(uint32_t *to, vec source, const tinting *tint, neo__blend_op op, unsigned form) {
    if (form & SEEKS_RUNS && !(form & FADED) && is_opaque(source))
        store(to, form & TINTED ? scale(source, tint->even, tint->odd) : source);
    else if (form & SEEKS_GAPS && is_zero(source))
        return;
    else if (form & TINTED)
        store(to, tinted_over(load(to), source, tint));
    else
        store(to, combine(load(to), form & FADED ? scale(source, tint->even, tint->odd) : source, op));
}

OP vec fetch(const uint32_t *from, ptrdiff_t pitch, vec weight, unsigned form) {
    return form & MIXED ? lerp(load(from), load(from + pitch), weight) : load(from);
}

/* Prefetches all of a short row. The CPU foresees the rest of a long one. */
OP void prefetch_row(const uint32_t *row, int width) {
    enum { PIXELS_IN_LINE = 16 };
    NEO__PREFETCH(row);
    if (width > PIXELS_IN_LINE)
        NEO__PREFETCH(row + PIXELS_IN_LINE);
    NEO__PREFETCH(row + width - 1);
}

/* `width` is the job's, and a constant for the commonest. */
OP void blend_rows(const neo__blit *blit, neo__blend_op op, unsigned form, int width) {
    const neo__blit job = *blit;
    const tinting tint = tinting_of(job.tint);
    const int whole = width - width % LANES;
    const vec tail = first_lanes(width - whole);
    uint32_t *to = job.to;
    for (int y = 0; y < job.height; y++, to += job.to_pitch) {
        const uint32_t *from = job.from + (job.row_places ? job.row_places[y] >> 16 : y) * job.from_pitch;
        const vec weight = form & MIXED ? weights(splat((uint32_t)job.row_places[y])) : tail;
        if (job.upcoming)
            prefetch_row(job.upcoming + y * job.to_pitch, width);
        NEO__UNROLL
        for (int x = 0; x < whole; x += LANES)
            put(to + x, fetch(from + x, job.from_pitch, weight, form), &tint, op, form);
        if (whole < width)
            put(to + whole, and_(fetch(from + whole, job.from_pitch, weight, form), tail), &tint, op,
                form & ~(unsigned)(SEEKS_RUNS | SEEKS_GAPS));
    }
}

OP void blend_over(const neo__blit *blit, unsigned form) {
    enum { SHORTEST_WITH_RUNS = 32 };
    if (blit->width == 16)
        blend_rows(blit, NEO__OP_OVER, form, 16);
    else if (blit->width == 32)
        blend_rows(blit, NEO__OP_OVER, form | SEEKS_RUNS, 32);
    else if (blit->width < SHORTEST_WITH_RUNS)
        blend_rows(blit, NEO__OP_OVER, form, blit->width);
    else
        blend_rows(blit, NEO__OP_OVER, form | SEEKS_RUNS | SEEKS_GAPS, blit->width);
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
    const bool is_over = blit->op == NEO__OP_OVER;
    if (!blit->from && is_over && blit->tint >= ALPHA_BITS)
        fill_rows(blit, NEO__OP_OVER, true);
    else if (!blit->from)
        fill_rows(blit, blit->op, false);
    else if (blit->mixes_rows && (!is_over || blit->tint != NEO__NO_TINT))
        blend_rows(blit, blit->op, MIXED | FADED, blit->width);
    else if (blit->mixes_rows)
        blend_rows(blit, NEO__OP_OVER, MIXED, blit->width);
    else if (!is_over)
        blend_rows(blit, blit->op, FADED, blit->width);
    else if (blit->tint < ALPHA_BITS)
        blend_over(blit, FADED);
    else if (blit->tint != NEO__NO_TINT)
        blend_over(blit, TINTED);
    else
        blend_over(blit, 0);
}

OP void stretch_rows(const neo__stretch *stretched, bool smooth, bool is_dense) {
    const neo__stretch job = *stretched;
    const neo__texels frame = *job.texels;
    for (int x = 0; x < job.width; x += LANES) {
        const vec at = load((const uint32_t *)job.columns + x);
        const int32_t last = job.columns[x + LANES - 1];
        const int32_t lowest = (job.columns[x] < last ? job.columns[x] : last) >> 16;
        for (int y = 0; y < job.row_count; y++) {
            const uint32_t *row = frame.corner + (ptrdiff_t)job.rows[y] * frame.pitch;
            vec left;
            vec right = at;
            if (is_dense && smooth)
                right = gather_dense(row + 1, high16(at), lowest);
            if (is_dense)
                left = gather_dense(row, high16(at), lowest);
            else if (smooth)
                gather_pairs(row, high16(at), &left, &right);
            else
                left = gather(row, high16(at));
            store(job.out + y * job.out_pitch + x, smooth ? lerp(left, right, weights(at)) : left);
        }
    }
}

LOOP void stretch(const neo__stretch *job) {
    if (!job->is_dense)
        stretch_rows(job, job->texels->smooth, false);
    else if (job->texels->smooth)
        stretch_rows(job, true, true);
    else
        stretch_rows(job, false, true);
}

LOOP void mix(uint32_t *out, const uint32_t *first, const uint32_t *second, uint32_t weight, int count) {
    for (int x = 0; x < count; x += LANES)
        store(out + x, lerp(load(first + x), load(second + x), weights(splat(weight))));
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

OP vec sample_at(const neo__texels *frame, vec u, vec v, bool smooth) {
    const vec at = offsets(high16(u), high16(v), (uint32_t)frame->pitch);
    if (!smooth)
        return gather(frame->corner, at);
    vec near[4];
    gather_pairs(frame->corner, at, &near[0], &near[1]);
    gather_pairs(frame->corner + frame->pitch, at, &near[2], &near[3]);
    return lerp(lerp(near[0], near[1], weights(u)), lerp(near[2], near[3], weights(u)), weights(v));
}

OP void sample_line(uint32_t *out, const neo__texels *texels, const neo__walk *x, const neo__walk *y, int count,
                    bool may_repeat) {
    const neo__texels frame = *texels;
    lane_walk across = lane_walk_of(x, may_repeat);
    lane_walk down = lane_walk_of(y, may_repeat);
    for (int i = 0; i < count; i += LANES) {
        vec u = take_step(&across, may_repeat);
        store(out + i, sample_at(&frame, u, take_step(&down, may_repeat), frame.smooth));
    }
}

OP void scan_lines(const neo__scanlines *scanlines, unsigned form) {
    const neo__scanlines job = *scanlines;
    const neo__texels frame = *job.texels;
    const tinting tint = tinting_of(job.tint);
    const lane_walk from_zero[] = {lane_walk_of(&job.across, false), lane_walk_of(&job.down, false)};
    for (int y = 0; y < job.count; y++) {
        const neo__scanline line = job.lines[y];
        uint32_t *to = job.to + y * job.to_pitch + line.x;
        lane_walk across = from_zero[0];
        lane_walk down = from_zero[1];
        across.at = add32(across.at, splat((uint32_t)line.u));
        down.at = add32(down.at, splat((uint32_t)line.v));
        for (int left = line.count; left > 0; left -= LANES, to += LANES) {
            vec u = take_step(&across, false);
            vec source = sample_at(&frame, u, take_step(&down, false), form & SMOOTH);
            put(to, and_(source, first_lanes(left < LANES ? left : LANES)), &tint, NEO__OP_OVER, form);
        }
    }
}

LOOP void scan(const neo__scanlines *job) {
    if (job->texels->smooth)
        scan_lines(job, SMOOTH | FADED);
    else if (job->tint != NEO__NO_TINT)
        scan_lines(job, FADED);
    else
        scan_lines(job, 0);
}

LOOP void sample(uint32_t *out, const neo__texels *texels, const neo__walk *x, const neo__walk *y, int count) {
    if (x->repeats || y->repeats)
        sample_line(out, texels, x, y, count, true);
    else
        sample_line(out, texels, x, y, count, false);
}

LOOP void modulate(uint32_t *out, const uint32_t *row, const uint32_t *factors, int count, bool by_alpha) {
    for (int x = 0; x < count; x += LANES) {
        const vec factor = load(factors + x);
        const vec alpha = half16(alphas(factor));
        store(out + x, by_alpha ? scale(load(row + x), alpha, alpha) : multiply(load(row + x), factor));
    }
}

#define NEO__KERNELS_NAMED(name) \
    { (name), blend, stretch, scan, mix, sample, modulate }

#endif
