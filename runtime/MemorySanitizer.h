//===- MemorySanitizer.h - Living with MemorySanitizer ----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A program may be built with MemorySanitizer, which the runtime never is. Its
/// versions of libc's functions then take the runtime's stack for
/// uninitialized.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_MEMORYSANITIZER_H
#define MCOUNT_RUNTIME_MEMORYSANITIZER_H

// NOLINTBEGIN(readability-identifier-naming)
extern "C" __attribute__((weak, visibility("default"))) void
__msan_scoped_disable_interceptor_checks();
extern "C" __attribute__((weak, visibility("default"))) void
__msan_scoped_enable_interceptor_checks();
// NOLINTEND(readability-identifier-naming)

namespace mcount::rt {

inline bool hasMemorySanitizer() {
  return __msan_scoped_disable_interceptor_checks;
}

/// Surrounds the runtime's calls into libc.
class Unchecked {
public:
  Unchecked() {
    if (hasMemorySanitizer())
      __msan_scoped_disable_interceptor_checks();
  }
  ~Unchecked() {
    if (hasMemorySanitizer())
      __msan_scoped_enable_interceptor_checks();
  }
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_MEMORYSANITIZER_H
