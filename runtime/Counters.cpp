//===- Counters.cpp - Sampling through perf_event_open --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Counters.h"

#include <sys/mman.h>

using namespace mcount::format;

namespace mcount::rt {

bool CounterRing::open(int Fd, size_t Size) {
  // A ring counts as locked memory, so with many threads settle for less.
  size_t Page = roundToPages(1);
  for (DataSize = roundToPages(Size); !Memory && DataSize >= Page;) {
    void *Mapped = mmap(nullptr, Page + DataSize, PROT_READ | PROT_WRITE,
                        MAP_SHARED, Fd, 0);
    if (Mapped == MAP_FAILED)
      DataSize /= 2;
    else
      Memory = static_cast<char *>(Mapped);
  }
  closeFile(Fd);
  Data = Memory + Page;
  return Memory;
}

void CounterRing::close() {
  if (Memory)
    munmap(Memory, Data - Memory + DataSize);
  Memory = nullptr;
}

bool Counters::configure(const Settings &S, Header &H) {
  Chosen = events::findEvent(S.Event);
  H.PeriodUnit = Chosen.Unit;
  uint64_t Wanted = S.Period ? S.Period : Chosen.DefaultPeriod;
  if (Chosen.Unit == Unit::Nanoseconds)
    Wanted = S.timePeriod(Chosen.DefaultPeriod);

  const char *Problem = nullptr;
  if (!Chosen.NumEncodings)
    Problem = "unknown; 'mcount-report --list-events' shows the events here";
  else if (int Error = events::probe(Chosen, Wanted))
    Problem = events::explain(Chosen, Error);
  if (Problem)
    warn("counting calls only, since MCOUNT_EVENT=", S.Event, " is ", Problem);
  else
    H.Period = Period = Wanted;
  return !Problem;
}

bool Counters::open(pid_t ThreadId,
                    CounterRing (&Rings)[events::MaxEncodings]) const {
  // A ring is emptied on each tick. The kernel allows other events 100,000
  // samples a second, but page faults can come ten times as fast.
  size_t Size = Period < 8 ? 1 << 18 : 1 << 15;
  bool All = true;
  for (unsigned I = 0; I != Chosen.NumEncodings; ++I) {
    int Fd = events::openCounter(Chosen.Encodings[I], Chosen.InKernel, Period,
                                 ThreadId);
    All &= Fd >= 0 && Rings[I].open(Fd, Size);
  }
  return All;
}

void describeCpu(LiveFile &File) {
  static const char *const Fields[] = {
      "vendor_id", "model name", "CPU implementer", "CPU variant",
      "CPU part",  "Hardware",   "cpu\t",           "cpu model",
      "uarch",     "Model Name", "processor 0",     "features"};
  static LineReader Lines;
  static Text<2000> All;
  static Text<500> Core;
  if (!Lines.open("/proc/cpuinfo"))
    return;
  All.assign();
  Core.assign();
  // A paragraph describes a core. Keep one of each kind.
  for (bool More = true; More;) {
    const char *Line = Lines.next();
    More = Line;
    if (!Line || !*Line) {
      if (!strstr(All, Core))
        All.append(Core, "\n");
      Core.assign();
      continue;
    }
    for (const char *Field : Fields)
      if (strncmp(Line, Field, strlen(Field)) == 0)
        Core.append(Line, "\n");
  }
  Lines.close();
  if (Chunk *C = File.reserve(ChunkKind::Cpu, All.size())) {
    memcpy(C + 1, All.data(), All.size());
    C->Used = All.size();
    File.publish(*C);
  }
}

} // namespace mcount::rt
