//===- mcount-gmon-fuzzer.cpp - Fuzzes the gmon.out reader ----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CheckProfile.h"
#include "Profile/Readers.h"

using namespace mcount;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  GmonTarget Target;
  Target.Module.TextStart = 0x100;
  Target.Module.TextEnd = UINT32_MAX;
  Target.Etext = 0x1400;
  for (unsigned PointerSize : {4, 8}) {
    for (bool BigEndian : {false, true}) {
      Target.PointerSize = PointerSize;
      Target.BigEndian = BigEndian;
      checkProfile(
          readGmon({reinterpret_cast<const char *>(Data), Size}, Target));
    }
  }
  return 0;
}
