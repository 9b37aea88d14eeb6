//===- ThreadKeys.h - The program's thread-specific keys --------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_THREADKEYS_H
#define MCOUNT_RUNTIME_THREADKEYS_H

#include <pthread.h>

namespace mcount::rt {

/// libc's functions for keys. Each namespace of dlmopen has a libc of its own,
/// whose keys would overwrite the program's, so all use these.
struct ThreadKeys {
  int (*Create)(pthread_key_t *, void (*)(void *));
  int (*Delete)(pthread_key_t);
  void *(*Get)(pthread_key_t);
  int (*Set)(pthread_key_t, const void *);

  static ThreadKeys ofProgram();
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_THREADKEYS_H
