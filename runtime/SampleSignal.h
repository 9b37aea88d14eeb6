//===- SampleSignal.h - The signal that timers send -------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_SAMPLESIGNAL_H
#define MCOUNT_RUNTIME_SAMPLESIGNAL_H

#include "System.h"

namespace mcount::rt {

/// The program must not see, block, wait for or reset the sampling signal, and
/// SIGPROF is its to use. glibc and musl guarantee all that for the signal that
/// they reserve for pthread_cancel, whose handler ignores what it did not send.
/// bionic guards no signal; there it is one that is harmless when spurious.
#if defined(__ANDROID__)
constexpr int SampleSignalNumber = SIGURG;
#elif defined(__GLIBC__)
constexpr int SampleSignalNumber = 32;
#else
constexpr int SampleSignalNumber = 33;
#endif

class SampleSignal {
public:
  using Handler = void (*)(int, siginfo_t *, void *);

  void claim(Handler H);
  /// libc takes the signal over at the first pthread_cancel. This takes it
  /// back.
  void reclaim();
  /// Restores what claim() found, unless a signal still on its way would kill.
  void release();
  /// Whether it waits for the calling thread to unblock it.
  static bool isPending();
  /// Passes on a signal that is not ours.
  void forward(siginfo_t *Info, void *Context) const;

private:
  /// The kernel's struct sigaction, whose layout differs by processor.
  struct Action {
    uintptr_t Words[8];
  };
  static void exchange(int Signal, const Action *New, Action *Old);
  static Action encode(const struct sigaction &Wanted);
  static struct sigaction decode(const Action &A);

  Action Ours, Theirs;
  struct sigaction Previous;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_SAMPLESIGNAL_H
