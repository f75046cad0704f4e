#include "sounds.h"

game_sounds sounds;

void sounds_load(void) {
    sounds = (game_sounds){
        .jump = neo_sound_load("sounds/jump.wav"),
        .coin = neo_sound_load("sounds/coin.wav"),
        .stomp = neo_sound_load("sounds/stomp.wav"),
        .spring = neo_sound_load("sounds/spring.wav"),
        .hurt = neo_sound_load("sounds/hurt.wav"),
        .checkpoint = neo_sound_load("sounds/checkpoint.wav"),
        .door = neo_sound_load("sounds/door.wav"),
    };
}

/* At half volume, so that two at once over the music do not clip. */
void sounds_play(neo_sound sound) { neo_sound_play(sound, 0.5f, NULL); }
