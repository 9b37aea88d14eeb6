//===- Settings.h - What the environment asks for ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_SETTINGS_H
#define MCOUNT_RUNTIME_SETTINGS_H

#include "Text.h"
#include "mcount/Format.h"

namespace mcount::rt {

struct Settings {
  /// Where both profiles go. Absolute, since the program may change folder.
  Path Folder;
  /// Where they go if that cannot be written. Some may be empty.
  Path OtherFolders[2];
  /// GMON_OUT_PREFIX, which is relative to Folder; or empty.
  Path GmonPrefix;
  Text<sizeof(format::Header::Event)> Event;
  /// False for MCOUNT_RATE=0.
  bool Samples;
  /// Events per sample; 0 for the default.
  uint64_t Period;
  /// The same for an event that is measured in nanoseconds.
  uint64_t TimePeriod;
  /// Files must not let the user of a setuid program see its addresses.
  int FileMode;

  /// Reports each bad setting and uses its default.
  void read();

  uint64_t timePeriod(uint64_t Default) const {
    // The kernel would silently raise a shorter one to this.
    constexpr uint64_t Shortest = 10000;
    return !TimePeriod             ? Default
           : TimePeriod < Shortest ? Shortest
                                   : TimePeriod;
  }
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_SETTINGS_H
