//===- Events.h - From an event's name to its encoding ----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Names are perf's. Nothing here knows a vendor: generic events go to the
/// kernel, and the rest is read from sysfs. The runtime and mcount-report both
/// include this header, so it must not need a C++ library.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_EVENTS_H
#define MCOUNT_EVENTS_H

#include "mcount/Format.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mcount::events {

constexpr char SysfsRoot[] = "/sys/bus/event_source/devices";

/// The kernel's own values of perf_event_attr::type.
enum Type : uint32_t { Hardware = 0, Software = 1, Cache = 3, Raw = 4 };

struct Encoding {
  uint32_t Type;
  /// config, config1 and config2.
  uint64_t Config[3];
};

/// An event has one encoding for each kind of core that can count it.
constexpr unsigned MaxEncodings = 4;

struct Event {
  Encoding Encodings[MaxEncodings];
  unsigned NumEncodings;
  uint64_t DefaultPeriod;
  format::Unit Unit;
  /// It happens only while the thread is in the kernel.
  bool InKernel;

  void add(const Encoding &E) {
    if (NumEncodings != MaxEncodings)
      Encodings[NumEncodings++] = E;
  }
};

/// The period of format::DefaultEvent, which a timer samples.
constexpr uint64_t DefaultTimePeriod = 10000000;

struct GenericEvent {
  const char *Name, *Alias;
  Type Kind;
  uint32_t Config;
  uint32_t DefaultPeriod;
};

/// Hardware periods are prime, so as not to fall in step with a loop.
constexpr uint32_t FrequentPeriod = 1000003, UsualPeriod = 100003,
                   RarePeriod = 10007;

inline constexpr GenericEvent GenericEvents[] = {
    {"cycles", "cpu-cycles", Hardware, 0, FrequentPeriod},
    {"instructions", "", Hardware, 1, FrequentPeriod},
    {"cache-references", "", Hardware, 2, UsualPeriod},
    {"cache-misses", "", Hardware, 3, RarePeriod},
    {"branch-instructions", "branches", Hardware, 4, FrequentPeriod},
    {"branch-misses", "", Hardware, 5, RarePeriod},
    {"bus-cycles", "", Hardware, 6, UsualPeriod},
    {"stalled-cycles-frontend", "idle-cycles-frontend", Hardware, 7,
     FrequentPeriod},
    {"stalled-cycles-backend", "idle-cycles-backend", Hardware, 8,
     FrequentPeriod},
    {"ref-cycles", "", Hardware, 9, FrequentPeriod},
    {"cpu-clock", "", Software, 0, 1000000},
    {"task-clock", "", Software, 1, 1000000},
    {"page-faults", "faults", Software, 2, 10},
    {"context-switches", "cs", Software, 3, 1},
    {"cpu-migrations", "migrations", Software, 4, 1},
    {"minor-faults", "", Software, 5, 10},
    {"major-faults", "", Software, 6, 1},
    {"alignment-faults", "", Software, 7, 1},
    {"emulation-faults", "", Software, 8, 1}};

/// Calls \p Visit(Name, Config, IsMiss) for each generic cache event.
template <typename Fn> void forEachCacheEvent(Fn Visit) {
  const char *const Caches[] = {"L1-dcache", "L1-icache", "LLC", "dTLB",
                                "iTLB",      "branch",    "node"};
  const char *const Accesses[][2] = {{"loads", "load-misses"},
                                     {"stores", "store-misses"},
                                     {"prefetches", "prefetch-misses"}};
  for (unsigned C = 0; C != sizeof(Caches) / sizeof(*Caches); ++C)
    for (unsigned Operation = 0; Operation != 3; ++Operation)
      for (unsigned Miss = 0; Miss != 2; ++Miss) {
        char Name[32];
        snprintf(Name, sizeof(Name), "%s-%s", Caches[C],
                 Accesses[Operation][Miss]);
        Visit(Name, C | Operation << 8 | Miss << 16, Miss);
      }
}

/// A performance monitoring unit: one folder in sysfs.
class Pmu {
public:
  using Line = char[256];

  Pmu(const char *Root, const char *Name) : Root(Root), Name(Name) {}
  const char *name() const { return Name; }

  bool read(const char *Folder, const char *File, Line &Result) const {
    char Path[1024];
    snprintf(Path, sizeof(Path), "%s/%s/%s/%s", Root, Name, Folder, File);
    int Fd = ::open(Path, O_RDONLY | O_CLOEXEC);
    if (Fd < 0)
      return false;
    ssize_t Size = ::read(Fd, Result, sizeof(Line) - 1);
    ::close(Fd);
    Result[Size < 0 ? 0 : Size] = '\0';
    Result[strcspn(Result, "\n")] = '\0';
    return Size > 0;
  }

  /// Whether it counts for a kind of core, not for a whole socket or device.
  bool isCore() const {
    Line Cpus;
    return strcmp(Name, "cpu") == 0 || read(".", "cpus", Cpus);
  }

  uint32_t type() const {
    Line Number;
    return read(".", "type", Number) ? strtoul(Number, nullptr, 10)
                                     : UINT32_MAX;
  }

  /// Encodes terms such as "event=0x3c,edge", or the name of one of its events.
  bool encode(const char *Terms, Encoding &Result,
              bool AllowName = true) const {
    Result.Type = type();
    while (*Terms) {
      Line Term, Text;
      int Length = static_cast<int>(strcspn(Terms, "=,"));
      snprintf(Term, sizeof(Term), "%.*s", Length, Terms);
      Terms += Length;
      uint64_t Value = 1;
      if (*Terms == '=') {
        char *End;
        Value = strtoull(Terms + 1, &End, 0);
        if (End == Terms + 1 || (*End && *End != ','))
          return false;
        Terms = End;
      } else if (AllowName && read("events", Term, Text)) {
        if (!encode(Text, Result, /*AllowName=*/false))
          return false;
        Terms += *Terms == ',';
        continue;
      }
      Terms += *Terms == ',';
      if (!deposit(read("format", Term, Text) ? Text : Term, Value, Result))
        return false;
    }
    return Result.Type != UINT32_MAX;
  }

private:
  /// Spreads \p Value over bits given as in "config1:0-7,32-35".
  static bool deposit(char *Bits, uint64_t Value, Encoding &Result) {
    if (strncmp(Bits, "config", 6) != 0)
      return false;
    Bits += 6;
    uint64_t &Field =
        Result.Config[*Bits == '1' || *Bits == '2' ? *Bits++ - '0' : 0];
    if (!*Bits) {
      Field = Value;
      return true;
    }
    while (*Bits == ':' || *Bits == ',') {
      unsigned long First = strtoul(Bits + 1, &Bits, 10), Last = First;
      if (*Bits == '-')
        Last = strtoul(Bits + 1, &Bits, 10);
      for (; First <= Last && First < 64; ++First, Value >>= 1)
        Field = (Field & ~(uint64_t(1) << First)) | (Value & 1) << First;
    }
    return !*Bits && !Value;
  }

  const char *Root, *Name;
};

/// Calls \p Visit(Name) for each entry of a folder.
template <typename Fn> void forEachEntry(const char *Folder, Fn Visit) {
  DIR *Entries = opendir(Folder);
  if (!Entries)
    return;
  while (const dirent *Entry = readdir(Entries))
    if (Entry->d_name[0] != '.')
      Visit(Entry->d_name);
  closedir(Entries);
}

template <typename Fn> void forEachPmu(const char *Root, Fn Visit) {
  forEachEntry(Root, [&](const char *Name) { Visit(Pmu(Root, Name)); });
}

/// A thread may run on any kind of core, and each kind has its own counters.
inline void addForEachCore(const char *Root, Type Kind, uint64_t Config,
                           Event &Result) {
  forEachPmu(Root, [&](const Pmu &Unit) {
    if (Unit.isCore())
      Result.add(Kind == Raw
                     ? Encoding{Unit.type(), {Config}}
                     : Encoding{Kind, {Config | uint64_t(Unit.type()) << 32}});
  });
  if (Result.NumEncodings < 2) {
    Result.NumEncodings = 0;
    Result.add({Kind, {Config}});
  }
}

/// Looks up a generic name, rHEX, PMU/TERMS/, or a name in sysfs. The result
/// has no encodings if \p Name is none of those.
inline Event findEvent(const char *Name, const char *Root = SysfsRoot) {
  Event Result = {{}, 0, UsualPeriod, format::Unit::Events, false};
  for (const GenericEvent &E : GenericEvents) {
    if (strcmp(Name, E.Name) != 0 && strcmp(Name, E.Alias) != 0)
      continue;
    Result.DefaultPeriod = E.DefaultPeriod;
    if (E.Kind == Hardware) {
      addForEachCore(Root, Hardware, E.Config, Result);
      return Result;
    }
    Result.add({Software, {E.Config}});
    Result.InKernel = E.Config == 3 || E.Config == 4;
    if (E.Config <= 1)
      Result.Unit = format::Unit::Nanoseconds;
    return Result;
  }
  forEachCacheEvent([&](const char *Candidate, uint64_t Config, bool IsMiss) {
    if (strcasecmp(Name, Candidate) != 0)
      return;
    Result.DefaultPeriod = IsMiss ? RarePeriod : FrequentPeriod;
    addForEachCore(Root, Cache, Config, Result);
  });
  if (Result.NumEncodings)
    return Result;

  size_t Digits = strspn(Name + 1, "0123456789abcdefABCDEF");
  if (Name[0] == 'r' && Digits && Digits <= 16 && !Name[1 + Digits]) {
    addForEachCore(Root, Raw, strtoull(Name + 1, nullptr, 16), Result);
    return Result;
  }

  Pmu::Line Wanted, Terms;
  bool NamesPmu = sscanf(Name, "%255[^/]/%255[^/]", Wanted, Terms) == 2;
  forEachPmu(Root, [&](const Pmu &Unit) {
    Encoding E = {};
    if (NamesPmu ? strcmp(Unit.name(), Wanted) == 0 && Unit.encode(Terms, E)
                 : Unit.read("events", Name, Terms) && Unit.encode(Terms, E))
      Result.add(E);
  });
  return Result;
}

/// Opens a counter that samples the user-space address of thread \p ThreadId (0
/// for the caller), which is then the last word of each sample. Returns the
/// descriptor, or -1 with the cause in errno.
inline int openCounter(const Encoding &E, bool InKernel, uint64_t Period,
                       int ThreadId) {
  // perf_event_attr as of Linux 3.7; a sysroot may lack the kernel's headers.
  struct {
    uint32_t Type, Size;
    uint64_t Config, Period, SampleType, ReadFormat;
    uint64_t : 5, ExcludeKernel : 1, ExcludeHypervisor : 1, : 14,
        ExcludeKernelCallchain : 1, : 42;
    uint64_t Wakeup, Config1, Config2, Unused[4];
    uint32_t AuxWatermark;
    uint16_t MaxStack, Reserved;
  } Attributes = {};
  constexpr uint64_t SampleAddress = 1, SampleCallchain = 32;
  constexpr unsigned long CloseOnExec = 8;
  Attributes.Type = E.Type;
  Attributes.Size = sizeof(Attributes);
  Attributes.Config = E.Config[0];
  Attributes.Config1 = E.Config[1];
  Attributes.Config2 = E.Config[2];
  Attributes.Period = Period;
  Attributes.SampleType = InKernel ? SampleCallchain : SampleAddress;
  Attributes.ExcludeKernel = !InKernel;
  Attributes.ExcludeHypervisor = 1;
  Attributes.ExcludeKernelCallchain = InKernel;
  Attributes.MaxStack = InKernel;
  return static_cast<int>(
      syscall(SYS_perf_event_open, &Attributes, ThreadId, -1, -1, CloseOnExec));
}

/// 0 if this process can sample \p E on every kind of core, else an errno
/// value.
inline int probe(const Event &E, uint64_t Period) {
  for (unsigned I = 0; I != E.NumEncodings; ++I) {
    int Fd = openCounter(E.Encodings[I], E.InKernel, Period, 0);
    if (Fd < 0)
      return errno;
    close(Fd);
  }
  return 0;
}

/// Why probe() failed, and what to do.
inline const char *explain(const Event &E, int Error) {
  if (Error == EACCES || Error == EPERM)
    return E.InKernel ? "not permitted: it needs sysctl "
                        "kernel.perf_event_paranoid=1 or lower"
                      : "not permitted: it needs sysctl "
                        "kernel.perf_event_paranoid=2 or lower, and no sandbox "
                        "that forbids perf_event_open";
  if (Error == ENOSYS)
    return "not supported: this kernel or emulator has no perf_event_open; "
           "unset MCOUNT_EVENT to sample CPU time";
  return "not supported on this machine; 'mcount-report --list-events' shows "
         "what is";
}

} // namespace mcount::events

#endif // MCOUNT_EVENTS_H
