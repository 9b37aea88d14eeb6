//===- Counters.h - Sampling through perf_event_open ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_COUNTERS_H
#define MCOUNT_RUNTIME_COUNTERS_H

#include "LiveFile.h"
#include "mcount/Events.h"

namespace mcount::rt {

/// The buffer into which the kernel puts one counter's samples. The mapping
/// alone keeps the counter alive, so there is no descriptor for the program to
/// close, and neither fork nor exec passes it on. Zeroed memory is a closed
/// ring.
class CounterRing {
public:
  /// Takes over \p Fd.
  bool open(int Fd, size_t Size);
  void close();

  /// Calls \p Visit(PC) for each new sample. Returns how many were lost.
  template <typename Fn> uint64_t drain(Fn Visit) {
    if (!Memory)
      return 0;
    auto *Control = reinterpret_cast<volatile uint64_t *>(Memory + HeadOffset);
    uint64_t Head = Control[0], Tail = Control[1], Lost = 0;
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
    while (Tail < Head) {
      const auto &Entry = at<EntryHeader>(Tail);
      uint64_t LastWord = at<uint64_t>(Tail + Entry.Size - 8);
      if (Entry.Type == SampleEntry)
        Visit(static_cast<uintptr_t>(LastWord));
      else if (Entry.Type == LostEntry)
        Lost += LastWord;
      Tail += Entry.Size;
    }
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    Control[1] = Tail;
    return Lost;
  }

private:
  /// Where data_head and data_tail are in perf_event_mmap_page.
  static constexpr size_t HeadOffset = 1024;
  static constexpr uint32_t LostEntry = 2, SampleEntry = 9;
  struct EntryHeader {
    uint32_t Type;
    uint16_t Misc, Size;
  };

  template <typename T> const T &at(uint64_t Position) const {
    return *reinterpret_cast<const T *>(Data + (Position & (DataSize - 1)));
  }

  char *Memory, *Data;
  size_t DataSize;
};

/// The event that MCOUNT_EVENT names. Zeroed memory is none.
class Counters {
public:
  /// Describes the event in \p H; or says on stderr why it cannot be sampled.
  bool configure(const Settings &S, format::Header &H);
  bool isChosen() const { return Period != 0; }
  bool open(pid_t ThreadId, CounterRing (&Rings)[events::MaxEncodings]) const;

private:
  events::Event Chosen;
  uint64_t Period;
};

/// Adds the Cpu chunk to the profile.
void describeCpu(LiveFile &File);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_COUNTERS_H
