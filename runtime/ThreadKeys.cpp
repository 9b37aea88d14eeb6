//===- ThreadKeys.cpp - The program's thread-specific keys ----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ThreadKeys.h"

#include "Loader.h"

#ifdef __GLIBC__
#include <dlfcn.h>

// A program that does not use these need not link them.
#pragma weak dlmopen
#pragma weak dlsym
#endif

namespace mcount::rt {

ThreadKeys ThreadKeys::ofProgram() {
  ThreadKeys Keys = {pthread_key_create, pthread_key_delete,
                     pthread_getspecific, pthread_setspecific};
#ifdef __GLIBC__
  if (!dlmopen || isInProgramNamespace())
    return Keys;
  void *Program = dlmopen(LM_ID_BASE, nullptr, RTLD_LAZY);
  auto Find = [Program](auto &Function, const char *Name) {
    if (void *Found = dlsym(Program, Name))
      Function = reinterpret_cast<decltype(+Function)>(Found);
  };
  Find(Keys.Create, "pthread_key_create");
  Find(Keys.Delete, "pthread_key_delete");
  Find(Keys.Get, "pthread_getspecific");
  Find(Keys.Set, "pthread_setspecific");
#endif
  return Keys;
}

} // namespace mcount::rt
