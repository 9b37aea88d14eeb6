//===- Sampling.cpp - Where each thread spends its time -------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sampling.h"

#include "Counting.h"

using namespace mcount::format;

// musl renames the call that takes 32-bit times, which old kernels need.
#ifdef SYS_timer_settime32
#define MCOUNT_TIMER_SETTIME SYS_timer_settime32
#else
#define MCOUNT_TIMER_SETTIME SYS_timer_settime
#endif

namespace mcount::rt {

/// No kernel's tick is longer.
constexpr uint64_t LongestTick = 10 * NanosPerMilli;
/// On a busy machine a thread can miss many ticks in a row, but not this long.
constexpr uint64_t LongestSilence = 250 * NanosPerMilli;

/// The kernel's name for the CPU clock of any thread of this process.
static clockid_t cpuClockOf(const Thread &T) {
  return static_cast<clockid_t>(~unsigned(T.Id) << 3 | 6);
}

void Sampler::configure(const Settings &S, Header &H) {
  memcpy(H.Event, static_cast<const char *>(S.Event), S.Event.size());
  if (!S.Samples)
    return;
  if (strcmp(S.Event, DefaultEvent) == 0) {
    H.Period = Interval = S.timePeriod(events::DefaultTimePeriod);
  } else if (Event.configure(S, H)) {
    Interval = NanosPerMilli;
  }
}

void Sampler::handleSignal(int, siginfo_t *Info, void *Context) {
  Process &P = *currentProcess();
  // Not SI_TIMER, whose value qemu does not translate for MIPS.
  if (Info->si_code >= 0 || Info->si_value.sival_ptr != &P)
    return P.Samples.Signal.forward(Info, Context);
  InCallback Callback(P);
  // libc may unblock the signal under the lock. The next one takes this time.
  if (Locked::isHeld(P))
    return;
  Locked Lock(P);
  Thread *T = P.Threads.current();
  if (!T || !T->Sampling.Running)
    return;
  P.Samples.LastPC = T->Sampling.LastPC = interruptedPC(Context);
  P.Samples.collect(P, *T, *T);
}

/// Puts what is due to \p T in the records of \p Recorder, the calling thread.
void Sampler::collect(Process &P, Thread &T, Thread &Recorder) {
  ThreadSampling &S = T.Sampling;
  if (Event.isChosen()) {
    for (CounterRing &Ring : S.Rings)
      P.tally(LostSamples, Ring.drain([&](uintptr_t PC) {
        addSamples(P, Recorder, PC, 1);
      }));
    return;
  }
  uint64_t Due = (readClock(cpuClockOf(T)) - S.Charged) / Interval;
  S.Charged += Due * Interval;
  addSamples(P, Recorder, S.LastPC, Due);
}

/// Accounts for the time since the last signal. If signals have not been
/// getting through, the last address says nothing about that time.
void Sampler::settle(Process &P, Thread &T, Thread &Recorder) {
  ThreadSampling &S = T.Sampling;
  if (Event.isChosen())
    return collect(P, T, Recorder);
  uint64_t Now = readClock(cpuClockOf(T));
  if (Now < S.Charged)
    return; // It has died unnoticed.
  uint64_t Rest = Now - S.Charged;
  S.Charged = Now;
  if (Rest > Interval + LongestSilence ||
      (Rest > Interval + 2 * LongestTick &&
       (&T != &Recorder || Signal.isPending())))
    return P.tally(LostSamples, P.Paused ? 0 : Rest / Interval);
  Pooled += Rest;
  if (S.LastPC) {
    addSamples(P, Recorder, S.LastPC, Pooled / Interval);
    Pooled %= Interval;
  }
}

void Sampler::start(Process &P, Thread &T) {
  if (!Enabled)
    return;
  ThreadSampling &S = T.Sampling;
  S = {};
  // The kernel's sigevent; libcs disagree on how to name the thread in theirs.
  struct {
    void *Value;
    int Signal, Notify, ThreadId, Padding[13];
  } Request = {&P, SampleSignalNumber, SIGEV_THREAD_ID, T.Id, {}};
  if (syscall(SYS_timer_create, cpuClockOf(T), &Request, &S.Timer) != 0)
    return P.tally(UnsampledThreads, 1);
  S.Running = true;
  S.Charged = readClock(cpuClockOf(T));
  if (Event.isChosen() && !Event.open(T.Id, S.Rings))
    P.tally(UnsampledThreads, 1);

  // The first signal comes at the first tick, to see even a short thread once.
  constexpr long Soon = 100000;
  const long Times[] = {long(Interval / NanosPerSecond),
                        long(Interval % NanosPerSecond), 0, Soon};
  syscall(MCOUNT_TIMER_SETTIME, S.Timer, 0, Times, nullptr);
}

void Sampler::stop(Process &P, Thread &T) {
  ThreadSampling &S = T.Sampling;
  if (!S.Running)
    return;
  S.Running = false;
  syscall(SYS_timer_delete, S.Timer);
  // A dead thread's records are free for whoever found it so.
  bool IsCaller = T.Pointer == threadPointer();
  Thread *Caller = IsCaller ? &T : P.Threads.current();
  settle(P, T, Caller ? *Caller : T);
  for (CounterRing &Ring : S.Rings)
    Ring.close();
}

void Sampler::flush(Process &P) {
  Thread *T = P.Threads.current();
  if (!T || !T->Sampling.Running)
    return;
  settle(P, *T, *T);
  if (LastPC && !Event.isChosen()) {
    addSamples(P, *T, LastPC, Pooled / Interval);
    Pooled %= Interval;
  }
}

void Sampler::enable(Process &P) {
  if (!Interval)
    return;
  Signal.claim(handleSignal);
  Enabled = true;
  for (Thread *T = P.Threads.first(); T; T = T->Next)
    if (!T->Exiting && !hasDied(P, *T))
      start(P, *T);
}

void Sampler::disable(Process &P) {
  if (!Enabled || !P.Threads.attach(P))
    return;
  for (Thread *T = P.Threads.first(); T; T = T->Next)
    if (T != P.Threads.current())
      stop(P, *T);
  flush(P);
  stop(P, *P.Threads.attach(P));
  Enabled = false;
  Signal.release();
}

} // namespace mcount::rt
