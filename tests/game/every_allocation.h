/* The add-ons' parts of the scenario in test_out_of_memory.c. Any of their calls may fail. */
#ifndef NEO_TESTS_EVERY_ALLOCATION_H
#define NEO_TESTS_EVERY_ALLOCATION_H

void write_audio_files(void);
void use_audio(void);
void write_data_files(void);
void use_data(void);

#endif
