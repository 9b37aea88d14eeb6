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
  /// GMON_OUT_PREFIX, which is relative to Folder; or empty.
  Path GmonPrefix;
  Text<sizeof(format::Header::Event)> Event;
  /// Samples per second of CPU time; 0 for none.
  uint64_t Rate;
  bool HasRate;
  /// Events per sample; 0 for the event's default.
  uint64_t Period;
  /// Files must not let the user of a setuid program see its addresses.
  int FileMode;

  /// Reports each bad setting and uses its default.
  void read();
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_SETTINGS_H
