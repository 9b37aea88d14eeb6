//===- ListEvents.cpp - The events of this machine ------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ListEvents.h"
#include "mcount/Events.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"
#include <map>
#include <set>

using namespace llvm;
using namespace mcount;

static std::vector<std::string> candidateNames() {
  std::vector<std::string> Names;
  for (const events::GenericEvent &E : events::GenericEvents)
    Names.emplace_back(E.Name);
  events::forEachCacheEvent(
      [&](const char *Name, uint64_t, bool) { Names.emplace_back(Name); });

  std::set<std::string> FromSysfs;
  events::forEachPmu(events::SysfsRoot, [&](const events::Pmu &Unit) {
    std::string Folder =
        formatv("{0}/{1}/events", events::SysfsRoot, Unit.name());
    events::forEachEntry(Folder.c_str(), [&](const char *Name) {
      // NAME.scale and NAME.unit describe the event NAME.
      if (!StringRef(Name).contains('.') && !is_contained(Names, Name))
        FromSysfs.insert(Name);
    });
  });
  append_range(Names, FromSysfs);
  return Names;
}

void mcount::listEvents(raw_ostream &OS) {
  OS << "MCOUNT_EVENT can be one of these, shown with its default "
        "MCOUNT_PERIOD:\n";
  auto Print = [&](StringRef Name, uint64_t Period, format::Unit Unit) {
    OS << formatv("  {0,-28} {1,9}{2}\n", Name, Period,
                  Unit == format::Unit::Nanoseconds ? " ns" : "");
  };
  Print(format::DefaultEvent, events::DefaultTimePeriod,
        format::Unit::Nanoseconds);

  std::map<StringRef, unsigned> Forbidden;
  bool HasCounters = false;
  for (const std::string &Name : candidateNames()) {
    events::Event E = events::findEvent(Name.c_str());
    if (!E.NumEncodings)
      continue;
    int Error = events::probe(E, E.DefaultPeriod);
    if (Error == EACCES || Error == EPERM)
      ++Forbidden[events::explain(E, Error)];
    if (Error)
      continue;
    Print(Name, E.DefaultPeriod, E.Unit);
    HasCounters |= E.Encodings[0].Type != events::Software;
  }
  if (HasCounters)
    OS << "It can also be a raw code, as rHEX or PMU/TERM=VALUE,.../.\n";
  else if (Forbidden.size() < 2)
    OS << "The kernel offers no hardware counters here.\n";
  for (auto [Reason, Count] : Forbidden)
    OS << "Each of " << Count << " more is " << Reason << ".\n";
}
