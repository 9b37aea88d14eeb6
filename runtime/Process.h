//===- Process.h - State that all modules share -----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every profiled executable and library links its own copy of the runtime, and
/// exports none of it. The copies find each other through an ELF note and work
/// on one Process, which lives in memory of its own and so outlasts any
/// library.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_PROCESS_H
#define MCOUNT_RUNTIME_PROCESS_H

#include "MemorySanitizer.h"
#include "Modules.h"
#include "Mutex.h"
#include "Sampling.h"
#include "Target.h"
#include "Threads.h"

#include <errno.h>

namespace mcount::rt {

struct Process;

/// One module's copy of the runtime.
struct Copy {
  /// Null until the copy has started.
  Process *Shared;
  Copy *Next;
  void (*Start)();
  /// Makes this copy's code the one that the kernel and libc call back.
  void (*Lead)(Process &);
  /// Lets this copy's module count from the threads' caches, or stops it.
  void (*UseCaches)(Process &, bool Allowed);
  /// Writes a gmon.out that describes this copy's module.
  bool (*WriteGmon)(Process &);
};

struct Process {
  /// First in every release, unlike the rest.
  uint32_t LayoutVersion;
  Mutex Lock;
  /// Set to 1; reads 0 after a fork, even one that ran no handlers.
  char *ForkCanary;

  /// Copies that have started and not stopped.
  Copy *Copies;
  /// The program's copy if it has one, else any library's that is loaded.
  Copy *Leader;
  /// How many threads are in the leader's callbacks.
  unsigned NumCallbacks;

  bool Paused;
  /// _mcleanup() has written the final gmon.out.
  bool CleanedUp;
  /// The process's CPU time when the profile began.
  uint64_t CpuTimeAtStart;

  /// What the file starts with. A forked child opens it only on need, so one
  /// that goes straight to exec leaves none.
  format::Header Initial;
  Settings Config;
  LiveFile File;
  ModuleTable Modules;
  /// The state of the loader that Modules was last brought up to.
  uintptr_t NotedGeneration;
  ThreadRegistry Threads;
  Sampler Samples;
  /// For the holder of the lock, whose stack may be a signal handler's.
  SavedVectors Vectors;
  Path Scratch[2];

  /// Null if memory has run out.
  static Process *create();

  /// Opens the file if need be. Fails only if memory has run out.
  bool openFile();
  void tally(format::Loss Kind, uint64_t Count);
  /// Gives a forked child a profile of its own.
  void restartAfterFork();
};

MCOUNT_ENTRY Copy __mcount_copy;

/// Null until this copy has started.
inline Process *currentProcess() { return loadAcquire(__mcount_copy.Shared); }

/// Surrounds all work on the Process but look-ups. It blocks signals, takes the
/// lock, and keeps errno and the vector registers as they were.
class Locked {
public:
  explicit Locked(Process &P);
  ~Locked();

  /// Whether this thread holds the lock, which in profiled code means that the
  /// runtime has called a libc function that the program replaces.
  static bool isHeld(const Process &P) { return P.Lock.isHeld(); }

private:
  Process &P;
  SignalBlock Signals;
  Unchecked Libc;
  int SavedErrno;
};

/// Keeps the leader's module from being unloaded under a callback.
class InCallback {
public:
  explicit InCallback(Process &P) : P(P) {
    __atomic_fetch_add(&P.NumCallbacks, 1, __ATOMIC_ACQ_REL);
  }
  ~InCallback() { __atomic_fetch_sub(&P.NumCallbacks, 1, __ATOMIC_ACQ_REL); }

private:
  Process &P;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_PROCESS_H
