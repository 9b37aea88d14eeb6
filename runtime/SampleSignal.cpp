//===- SampleSignal.cpp - The signal that timers send ---------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// libc refuses sigaction() for a reserved signal, and only libc knows how the
/// kernel wants an action laid out and how a handler returns. So an action is
/// translated by setting it, for a moment, on another signal.
///
//===----------------------------------------------------------------------===//

#include "SampleSignal.h"

#include "MemorySanitizer.h"

#include <stdlib.h>
#include <string.h>

#ifdef __sparc__
extern "C" __attribute__((visibility("hidden"))) char __mcount_sigreturn[];
#endif

#ifdef __GLIBC__
extern "C"
    __attribute__((visibility("default"))) decltype(sigaction) __sigaction;
#endif

namespace mcount::rt {

/// Nothing sends this one unasked, and its default is to do nothing.
constexpr int StandIn = SIGURG;

/// MemorySanitizer's sigaction installs a handler of its own, which would know
/// ours only under StandIn.
static void changeStandIn(const struct sigaction *New, struct sigaction *Old) {
#ifdef __GLIBC__
  if (hasMemorySanitizer())
    return void(__sigaction(StandIn, New, Old));
#endif
  sigaction(StandIn, New, Old);
}

void SampleSignal::exchange(int Signal, const Action *New, Action *Old) {
#ifdef __sparc__
  syscall(SYS_rt_sigaction, Signal, New, Old, uintptr_t(__mcount_sigreturn) - 8,
          KernelSigsetSize);
#else
  syscall(SYS_rt_sigaction, Signal, New, Old, KernelSigsetSize);
#endif
}

SampleSignal::Action SampleSignal::encode(const struct sigaction &Wanted) {
  Action Saved = {}, Result = {};
  exchange(StandIn, nullptr, &Saved);
  changeStandIn(&Wanted, nullptr);
  exchange(StandIn, &Saved, &Result);
  return Result;
}

struct sigaction SampleSignal::decode(const Action &A) {
  Action Saved = {};
  struct sigaction Result = {};
  exchange(StandIn, &A, &Saved);
  changeStandIn(nullptr, &Result);
  exchange(StandIn, &Saved, nullptr);
  return Result;
}

/// Valgrind grows no stack for a handler with SA_ONSTACK, even in a thread that
/// has no alternate one.
static bool isUnderValgrind() {
  const char *Preloaded = getenv("LD_PRELOAD");
  return Preloaded && strstr(Preloaded, "/vgpreload_core");
}

void SampleSignal::claim(Handler H) {
  struct sigaction Wanted = {};
  Wanted.sa_sigaction = H;
  Wanted.sa_flags =
      SA_SIGINFO | SA_RESTART | (isUnderValgrind() ? 0 : SA_ONSTACK);
  sigfillset(&Wanted.sa_mask);
  Action New = encode(Wanted);
  exchange(SampleSignalNumber, &New, &Theirs);
  exchange(SampleSignalNumber, nullptr, &Ours);
  Previous = decode(Theirs);
}

void SampleSignal::reclaim() {
  // On bionic it is the program that has taken it, and that must stand.
  if (SampleSignalNumber == StandIn)
    return;
  Action Current = {};
  exchange(SampleSignalNumber, nullptr, &Current);
  if (memcmp(&Current, &Ours, sizeof(Action)) == 0)
    return;
  Theirs = Current;
  Previous = decode(Theirs);
  exchange(SampleSignalNumber, &Ours, nullptr);
}

void SampleSignal::release() {
  struct sigaction Ignore = {};
  Ignore.sa_handler = SIG_IGN;
  Action Discard = encode(Ignore), Current = {};
  exchange(SampleSignalNumber, nullptr, &Current);
  if (memcmp(&Current, &Ours, sizeof(Action)) != 0)
    return;
  if (Previous.sa_handler == SIG_DFL) {
    exchange(SampleSignalNumber, &Discard, nullptr);
    // qemu may still hold a sample for another thread, and the default action
    // of libc's signal is to kill. libc sets its own when it needs one.
    if (SampleSignalNumber != StandIn)
      return;
  }
  exchange(SampleSignalNumber, &Theirs, nullptr);
}

bool SampleSignal::isPending() {
  unsigned long Set[KernelSigsetSize / sizeof(long)] = {};
  syscall(SYS_rt_sigpending, Set, KernelSigsetSize);
  constexpr unsigned Bit = SampleSignalNumber - 1;
  return Set[Bit / LONG_BIT] >> Bit % LONG_BIT & 1;
}

void SampleSignal::forward(siginfo_t *Info, void *Context) const {
  if (Previous.sa_handler == SIG_DFL || Previous.sa_handler == SIG_IGN)
    return;
  if (Previous.sa_flags & SA_SIGINFO)
    Previous.sa_sigaction(SampleSignalNumber, Info, Context);
  else
    Previous.sa_handler(SampleSignalNumber);
}

} // namespace mcount::rt
