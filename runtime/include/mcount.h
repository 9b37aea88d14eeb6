/*===- mcount.h - Control the profile from the program ------------*- C -*-===*\
|*                                                                            *|
|* Part of InstrumentMcount, under the Apache License v2.0 with LLVM          *|
|* Exceptions.                                                                *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
|*===----------------------------------------------------------------------===*|
|*                                                                            *|
|* Each function acts on the whole process, and may be called from any thread *|
|* or signal handler of a module that is linked with the runtime.             *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef MCOUNT_H
#define MCOUNT_H

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming) */

/* Writes gmon.out now, and goes on profiling. The live profile is always up to
 * date without this. Returns 0, or -1 and sets errno. */
int mcount_dump(void);

/* Forgets the calls and samples so far. */
void mcount_reset(void);

/* Moves the profile, with all it holds, to a folder, which is created if need
 * be; gmon.out will go there too. Returns 0, or -1 and sets errno, in which
 * case nothing has changed. */
int mcount_set_output(const char *folder);

/* Pauses profiling if mode is 0, and otherwise resumes it. */
void moncontrol(int mode);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* MCOUNT_H */
