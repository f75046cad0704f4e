#include "state/lines/lines.h"

const neo__line_kind neo__random_line = {
    "random",
    (const neo_field[]){NEO__FIELD(neo__random_fields, game),
                        NEO__NAMED(neo__random_fields, "cosmetic", cosmetic, NEO__FIELD_HIDDEN),
                        {0}},
    sizeof(neo__random_fields), NULL};

const neo__line_kind neo__world_line = {
    "world",
    (const neo_field[]){NEO__FIELD(neo__world, state),
                        NEO__FIELD(neo__world, paused),
                        NEO__FIELD(neo__world, time_scale),
                        NEO__CLOCK(neo__world, "scaled_clock", scaled_timers.clock, NEO__FIELD_HIDDEN),
                        NEO__CLOCK(neo__world, "unscaled_clock", unscaled_timers.clock, NEO__FIELD_HIDDEN),
                        {0}},
    sizeof(neo__world), NULL};

const neo__line_kind neo__object_line = {
    "object",
    (const neo_field[]){NEO__FIELD(neo__object_fields, name),
                        NEO__FIELD(neo__object_fields, id),
                        NEO__NAMED(neo__object_fields, "position", local.position, 0),
                        NEO__NAMED(neo__object_fields, "rotation", local.rotation, 0),
                        NEO__NAMED(neo__object_fields, "scale", local.scale, 0),
                        NEO__NAMED(neo__object_fields, "pivot", local.pivot, 0),
                        NEO__FIELD(neo__object_fields, is_inactive),
                        NEO__FIELD(neo__object_fields, is_hidden),
                        NEO__FIELD(neo__object_fields, is_screen_space),
                        NEO__FIELD(neo__object_fields, off_layers),
                        NEO__FIELD(neo__object_fields, update_order),
                        NEO__NAMED(neo__object_fields, "was_teleported", was_teleported, NEO__FIELD_HIDDEN),
                        NEO__NAMED(neo__object_fields, "was_placed", was_placed, NEO__FIELD_HIDDEN),
                        NEO__NAMED(neo__object_fields, "was_relocated", was_relocated, NEO__FIELD_HIDDEN),
                        NEO__NAMED(neo__object_fields, "broke_its_path", broke_its_path, NEO__FIELD_HIDDEN),
                        NEO__NAMED(neo__object_fields, "hears_stays", hears_stays, NEO__FIELD_HIDDEN),
                        {0}},
    sizeof(neo__object_fields), NULL};

const neo__line_kind neo__tag_line = {"tag", (const neo_field[]){NEO__FIELD(neo__link_fields, name), {0}},
                                      sizeof(neo__link_fields), NULL};

const neo__line_kind neo__child_line = {
    "child", (const neo_field[]){NEO__FIELD(neo__link_fields, object), NEO__FIELD(neo__link_fields, parent), {0}},
    sizeof(neo__link_fields), NULL};

const neo__line_kind neo__user_line = {
    "user",
    (const neo_field[]){NEO__FIELD(neo__link_fields, object), NEO__POINTER(neo__link_fields, "pointer", user), {0}},
    sizeof(neo__link_fields), NULL};

const neo__line_kind neo__component_line = {
    "component",
    (const neo_field[]){NEO__FIELD(neo__component_fields, type),
                        NEO__NAMED(neo__component_fields, "object", object, NEO__FIELD_HIDDEN),
                        NEO__FIELD(neo__component_fields, is_disabled),
                        NEO__NAMED(neo__component_fields, "is_started", is_started, NEO__FIELD_HIDDEN),
                        NEO__FIELD(neo__component_fields, update_order),
                        NEO__FIELD(neo__component_fields, draw_depth),
                        NEO__FIELD(neo__component_fields, draw_layer),
                        {0}},
    sizeof(neo__component_fields), NULL};

const neo__line_kind neo__timer_line = {
    "timer",
    (const neo_field[]){NEO__NAMED(neo__timer_fields, "owner", timer.owned.object, 0),
                        NEO__FIELD_AS(neo__timer_fields, "component", timer.owned.component, NEO__FIELD_COMPONENT, 0),
                        NEO__NAMED(neo__timer_fields, "seconds", timer.seconds, 0),
                        NEO__NAMED(neo__timer_fields, "repeats", timer.repeats, 0),
                        NEO__NAMED(neo__timer_fields, "frees_itself", timer.frees_itself, 0),
                        NEO__NAMED(neo__timer_fields, "running", timer.running, 0),
                        NEO__NAMED(neo__timer_fields, "paused", timer.paused, 0),
                        NEO__NAMED(neo__timer_fields, "is_unscaled", timer.is_unscaled, 0),
                        NEO__FIELD(neo__timer_fields, is_counting),
                        NEO__CLOCK(neo__timer_fields, "due", timer.due, 0),
                        NEO__CALLBACK(neo__timer_fields, "on_finished", timer.on_finished),
                        NEO__CALLBACK(neo__timer_fields, "on_start", timer.on_start),
                        NEO__CALLBACK(neo__timer_fields, "on_stop", timer.on_stop),
                        NEO__CALLBACK(neo__timer_fields, "on_pause", timer.on_pause),
                        NEO__CALLBACK(neo__timer_fields, "on_resume", timer.on_resume),
                        NEO__POINTER(neo__timer_fields, "user", timer.user),
                        {0}},
    sizeof(neo__timer_fields), NULL};

const neo__line_kind neo__tween_line = {
    "tween",
    (const neo_field[]){NEO__NAMED(neo__tween_fields, "owner", tween.owned.object, 0),
                        NEO__FIELD_AS(neo__tween_fields, "component", tween.owned.component, NEO__FIELD_COMPONENT, 0),
                        NEO__NAMED(neo__tween_fields, "seconds", tween.desc.seconds, 0),
                        NEO__NAMED(neo__tween_fields, "ease", tween.desc.ease, 0),
                        NEO__NAMED(neo__tween_fields, "delay", tween.desc.delay, 0),
                        NEO__NAMED(neo__tween_fields, "repeats", tween.desc.repeats, 0),
                        NEO__NAMED(neo__tween_fields, "yoyo", tween.desc.yoyo, 0),
                        NEO__NAMED(neo__tween_fields, "after", tween.desc.after, 0),
                        NEO__NAMED(neo__tween_fields, "kind", tween.kind, 0),
                        NEO__NAMED(neo__tween_fields, "share", tween.share, 0),
                        NEO__NAMED(neo__tween_fields, "is_unscaled", tween.is_unscaled, 0),
                        NEO__NAMED(neo__tween_fields, "started", tween.started, 0),
                        NEO__FIELD(neo__tween_fields, vectors),
                        NEO__FIELD(neo__tween_fields, colors),
                        NEO__FIELD(neo__tween_fields, claims),
                        NEO__CLOCK(neo__tween_fields, "elapsed", tween.elapsed, 0),
                        NEO__POINTER(neo__tween_fields, "value", tween.target),
                        NEO__CALLBACK(neo__tween_fields, "on_finished", tween.desc.on_finished),
                        NEO__POINTER(neo__tween_fields, "user", tween.desc.user),
                        {0}},
    sizeof(neo__tween_fields), NULL};

const neo__line_kind neo__machine_line = {
    "machine",
    (const neo_field[]){NEO__NAMED(neo__machine, "owner", owned.object, 0),
                        NEO__FIELD_AS(neo__machine, "component", owned.component, NEO__FIELD_COMPONENT, 0),
                        NEO__FIELD(neo__machine, time_in_state),
                        NEO__CALLBACK(neo__machine, "on_changed", desc.on_changed),
                        NEO__POINTER(neo__machine, "user", desc.user),
                        {0}},
    sizeof(neo__machine), NULL};

const neo__line_kind neo__state_line = {
    "state",
    (const neo_field[]){NEO__FIELD(neo__state_fields, name),
                        NEO__FIELD(neo__state_fields, is_current),
                        NEO__FIELD(neo__state_fields, is_previous),
                        NEO__CALLBACK(neo__state_fields, "on_enter", hooks.on_enter),
                        NEO__CALLBACK(neo__state_fields, "on_update", hooks.on_update),
                        NEO__CALLBACK(neo__state_fields, "on_exit", hooks.on_exit),
                        {0}},
    sizeof(neo__state_fields), NULL};

const neo__line_kind neo__transition_line = {"transition",
                                             (const neo_field[]){NEO__FIELD(neo__transition, from),
                                                                 NEO__FIELD(neo__transition, to),
                                                                 NEO__CALLBACK(neo__transition, "condition", condition),
                                                                 {0}},
                                             sizeof(neo__transition), NULL};

const neo__line_kind neo__subscription_line = {
    "subscription",
    (const neo_field[]){
        NEO__NAMED(neo__subscription_fields, "owner", subscriber.owned.object, 0),
        NEO__FIELD_AS(neo__subscription_fields, "component", subscriber.owned.component, NEO__FIELD_COMPONENT, 0),
        NEO__FIELD(neo__subscription_fields, event),
        NEO__CALLBACK(neo__subscription_fields, "on_event", subscriber.on_event),
        NEO__POINTER(neo__subscription_fields, "user", subscriber.user),
        {0}},
    sizeof(neo__subscription_fields), NULL};

const neo__line_kind neo__sequence_line = {
    "sequence",
    (const neo_field[]){NEO__NAMED(neo__sequence, "owner", owned.object, 0),
                        NEO__FIELD_AS(neo__sequence, "component", owned.component, NEO__FIELD_COMPONENT, 0),
                        NEO__CLOCK(neo__sequence, "elapsed", elapsed, 0),
                        NEO__FIELD(neo__sequence, is_unscaled),
                        NEO__FIELD(neo__sequence, is_skipping),
                        NEO__FIELD(neo__sequence, is_group_open),
                        NEO__FIELD(neo__sequence, group_has_steps),
                        {0}},
    sizeof(neo__sequence), NULL};

const neo__line_kind neo__step_line = {"step",
                                       (const neo_field[]){NEO__FIELD(neo__step, seconds),
                                                           NEO__FIELD(neo__step, object),
                                                           NEO__FIELD(neo__step, from),
                                                           NEO__FIELD(neo__step, to),
                                                           NEO__FIELD(neo__step, ease),
                                                           NEO__FIELD(neo__step, joins_previous),
                                                           NEO__FIELD(neo__step, has_begun),
                                                           NEO__FIELD(neo__step, is_done),
                                                           NEO__CALLBACK(neo__step, "callback", callback),
                                                           NEO__CALLBACK(neo__step, "condition", condition),
                                                           NEO__POINTER(neo__step, "user", user),
                                                           {0}},
                                       sizeof(neo__step), NULL};

const neo__line_kind neo__subject_line = {
    "in", (const neo_field[]){NEO__FIELD_AS(neo__link_fields, "component", component, NEO__FIELD_COMPONENT, 0), {0}},
    sizeof(neo__link_fields), NULL};

const neo__line_kind neo__global_line = {"global", (const neo_field[]){NEO__FIELD(neo__link_fields, name), {0}},
                                         sizeof(neo__link_fields), NULL};

const neo__line_kind neo__proxy_line = {
    "proxy",
    (const neo_field[]){NEO__FIELD_AS(neo__proxy_fields, "collider", collider, NEO__FIELD_COMPONENT, 0),
                        NEO__FIELD(neo__proxy_fields, is_present),
                        NEO__FIELD(neo__proxy_fields, is_static),
                        NEO__FIELD(neo__proxy_fields, is_still),
                        NEO__FIELD(neo__proxy_fields, has_previous),
                        NEO__FIELD(neo__proxy_fields, layer),
                        NEO__FIELD(neo__proxy_fields, mask),
                        NEO__FIELD_AS(neo__proxy_fields, "aabb", aabb, NEO_FIELD_FLOAT, 0),
                        NEO__FIELD_AS(neo__proxy_fields, "previous", previous, NEO_FIELD_FLOAT, 0),
                        NEO__FIELD(neo__proxy_fields, has_frame),
                        NEO__FIELD(neo__proxy_fields, had_frame),
                        NEO__FIELD_AS(neo__proxy_fields, "frame", frame, NEO_FIELD_FLOAT, 0),
                        NEO__FIELD_AS(neo__proxy_fields, "previous_frame", previous_frame, NEO_FIELD_FLOAT, 0),
                        {0}},
    sizeof(neo__proxy_fields), NULL};

const neo__line_kind neo__pair_line = {
    "pair",
    (const neo_field[]){NEO__FIELD_AS(neo__contact_fields, "colliders", colliders, NEO__FIELD_COMPONENT, 0), {0}},
    sizeof(neo__contact_fields), NULL};

const neo__line_kind neo__contact_line = {
    "contact",
    (const neo_field[]){NEO__FIELD_AS(neo__contact_fields, "colliders", colliders, NEO__FIELD_COMPONENT, 0),
                        NEO__FIELD(neo__contact_fields, entered),
                        NEO__FIELD(neo__contact_fields, touching),
                        NEO__FIELD(neo__contact_fields, frozen),
                        {0}},
    sizeof(neo__contact_fields), NULL};

const neo__line_kind neo__instance_line = {
    "instance",
    (const neo_field[]){
        NEO__FIELD(neo__link_fields, map), NEO__FIELD(neo__link_fields, id), NEO__FIELD(neo__link_fields, object), {0}},
    sizeof(neo__link_fields), NULL};

const neo__line_kind neo__frame_line = {
    "frame",
    (const neo_field[]){
        NEO__FIELD(neo_frame, source), NEO__FIELD(neo_frame, duration), NEO__FIELD(neo_frame, trim), {0}},
    sizeof(neo_frame), NULL};

const neo__line_kind neo__animation_line = {"animation",
                                            (const neo_field[]){NEO__FIELD(neo_animation_desc, once),
                                                                NEO__FIELD(neo_animation_desc, clear_at_end),
                                                                NEO__FIELD(neo_animation_desc, playback),
                                                                NEO__FIELD(neo_animation_desc, texture),
                                                                {0}},
                                            sizeof(neo_animation_desc), NULL};

const neo__line_kind neo__element_line = {
    "element",
    (const neo_field[]){NEO__FIELD(neo__element_fields, kind),
                        NEO__FIELD(neo__element_fields, name),
                        NEO__FIELD(neo__element_fields, text),
                        NEO__FIELD(neo__element_fields, children),
                        NEO__FIELD(neo__element_fields, value),
                        NEO__FIELD(neo__element_fields, min),
                        NEO__FIELD(neo__element_fields, max),
                        NEO__FIELD(neo__element_fields, has_focus),
                        NEO__NAMED(neo__element_fields, "position", style.position, 0),
                        NEO__NAMED(neo__element_fields, "size", style.size, 0),
                        NEO__NAMED(neo__element_fields, "anchor_min", style.anchor_min, 0),
                        NEO__NAMED(neo__element_fields, "anchor_max", style.anchor_max, 0),
                        NEO__NAMED(neo__element_fields, "pivot", style.pivot, 0),
                        NEO__NAMED(neo__element_fields, "width_mode", style.width_mode, 0),
                        NEO__NAMED(neo__element_fields, "height_mode", style.height_mode, 0),
                        NEO__NAMED(neo__element_fields, "content_size", style.content_size, 0),
                        NEO__NAMED(neo__element_fields, "direction", style.direction, 0),
                        NEO__NAMED(neo__element_fields, "gap", style.gap, 0),
                        NEO__NAMED(neo__element_fields, "justify", style.justify, 0),
                        NEO__NAMED(neo__element_fields, "align", style.align, 0),
                        NEO__NAMED(neo__element_fields, "font", style.font, 0),
                        NEO__NAMED(neo__element_fields, "texture", style.texture, 0),
                        NEO__NAMED(neo__element_fields, "source", style.source, 0),
                        NEO__NAMED(neo__element_fields, "wrap", style.wrap, 0),
                        NEO__NAMED(neo__element_fields, "visible", style.visible, 0),
                        NEO__NAMED(neo__element_fields, "enabled", style.enabled, 0),
                        NEO__NAMED(neo__element_fields, "ignore_mouse", style.ignore_mouse, 0),
                        NEO__NAMED(neo__element_fields, "rotation", style.rotation, 0),
                        NEO__NAMED(neo__element_fields, "scale", style.scale, 0),
                        NEO__NAMED(neo__element_fields, "tint", style.tint, 0),
                        NEO__NAMED(neo__element_fields, "background", style.background, 0),
                        NEO__NAMED(neo__element_fields, "color", style.color, 0),
                        NEO__NAMED(neo__element_fields, "text_align", style.text_align, 0),
                        NEO__NAMED(neo__element_fields, "outline_color", style.outline_color, 0),
                        NEO__FIELD_AS(neo__element_fields, "padding", style.padding, NEO_FIELD_FLOAT, 0),
                        NEO__FIELD_AS(neo__element_fields, "slices", style.slices, NEO_FIELD_FLOAT, 0),
                        NEO__NAMED(neo__element_fields, "markup", style.markup, 0),
                        NEO__NAMED(neo__element_fields, "ignore_mirroring", style.ignore_mirroring, 0),
                        NEO__FIELD_AS(neo__element_fields, "margin", style.margin, NEO_FIELD_FLOAT, 0),
                        {0}},
    sizeof(neo__element_fields), NULL};
