//===- Sampling.h - Where each thread spends its time -----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_SAMPLING_H
#define MCOUNT_RUNTIME_SAMPLING_H

#include "Counters.h"
#include "SampleSignal.h"
#include "Settings.h"

namespace mcount::rt {

struct Process;
struct Thread;

struct ThreadSampling {
  bool Running;
  int Timer;
  /// The thread's CPU time up to which samples have been charged.
  uint64_t Charged;
  /// Where its timer last found it, or 0.
  uintptr_t LastPC;
  CounterRing Rings[events::MaxEncodings];
};

/// Each thread has a timer on its own CPU clock. For time, its signal is the
/// sample; for another event it is the cue to empty the counters' buffers.
///
/// Timers fire only on the kernel's tick, so a signal is worth as many samples
/// as have fallen due. What is left when a thread ends is pooled, so that many
/// short threads add up.
///
/// Used under the process's lock. Zeroed memory samples nothing.
class Sampler {
public:
  /// Chooses what to sample, and says so in \p H.
  void configure(const Settings &S, format::Header &H);

  /// Samples all threads, with this copy's code as the signal handler.
  void enable(Process &P);
  void disable(Process &P);
  void reclaimSignal() {
    if (Enabled)
      Signal.reclaim();
  }

  void start(Process &P, Thread &T);
  void stop(Process &P, Thread &T);
  /// Records what is due to the calling thread and is not recorded yet.
  void flush(Process &P);
  void forgetParent() { Pooled = LastPC = 0; }

private:
  static void handleSignal(int, siginfo_t *Info, void *Context);
  void collect(Process &P, Thread &T, Thread &Recorder);
  void settle(Process &P, Thread &T, Thread &Recorder);

  bool Enabled;
  /// Nanoseconds between signals; 0 if nothing is sampled.
  uint64_t Interval;
  /// CPU time of ended threads that is not charged yet.
  uint64_t Pooled;
  /// Where any timer last found a thread, or 0.
  uintptr_t LastPC;
  SampleSignal Signal;
  Counters Event;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_SAMPLING_H
