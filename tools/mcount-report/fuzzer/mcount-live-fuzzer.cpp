//===- mcount-live-fuzzer.cpp - Fuzzes the live profile reader ------------===//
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
  checkProfile(readLive({reinterpret_cast<const char *>(Data), Size}));
  return 0;
}
