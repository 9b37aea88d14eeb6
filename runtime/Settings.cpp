//===- Settings.cpp - What the environment asks for -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Settings.h"

#include <stdlib.h>
#include <sys/auxv.h>

namespace mcount::rt {

static bool isPrivileged() { return getauxval(AT_SECURE) != 0; }

static const char *textSetting(const char *Name, const char *Default) {
  const char *Value = isPrivileged() ? nullptr : getenv(Name);
  return Value && *Value ? Value : Default;
}

static uint64_t numberSetting(const char *Name, uint64_t Min, uint64_t Max,
                              uint64_t Default) {
  const char *Value = textSetting(Name, nullptr);
  if (!Value)
    return Default;
  uint64_t Number = 0;
  const char *Digit = Value;
  for (; *Digit >= '0' && *Digit <= '9' && Number <= Max; ++Digit)
    Number = Number * 10 + (*Digit - '0');
  if (!*Digit && Number >= Min && Number <= Max)
    return Number;
  warn(Name, "=", Value, " is not a whole number from ", Min, " to ", Max,
       "; using the default");
  return Default;
}

void Settings::read() {
  makeAbsolute(Folder, textSetting("MCOUNT_OUT", "."));
  makeAbsolute(OtherFolders[0], ".");
#ifdef __ANDROID__
  const char *Temporary = "/data/local/tmp";
#else
  const char *Temporary = "/tmp";
#endif
  if (!isPrivileged())
    makeAbsolute(OtherFolders[1], textSetting("TMPDIR", Temporary));
  GmonPrefix.assign(textSetting("GMON_OUT_PREFIX", ""));
  Event.assign(textSetting("MCOUNT_EVENT", format::DefaultEvent));
  constexpr uint64_t NoRate = UINT64_MAX;
  uint64_t Rate = numberSetting("MCOUNT_RATE", 0, 100000, NoRate);
  Samples = Rate != 0;
  Period = numberSetting("MCOUNT_PERIOD", 1, 10 * NanosPerSecond, 0);
  TimePeriod = Period || !Samples ? Period : NanosPerSecond / Rate;
  FileMode = isPrivileged() ? 0600 : 0666;
}

} // namespace mcount::rt
