//===- Progress.h - A progress line for long work ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SUPPORT_PROGRESS_H
#define MCOUNT_SUPPORT_PROGRESS_H

#include "llvm/ADT/StringRef.h"
#include <chrono>

namespace mcount {

/// Shows how far a loop has come, if standard error is a terminal and the loop
/// takes long enough to be noticed. The line is erased at the end.
class Progress {
public:
  Progress(llvm::StringRef Task, size_t Steps);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  void step() {
    if (++Done >= NextLook)
      show();
  }

private:
  void show();

  llvm::StringRef Task;
  size_t Steps;
  size_t Done = 0;
  /// The step at which to look at the clock again.
  size_t NextLook;
  std::chrono::steady_clock::time_point NextShow;
  bool Shown = false;
};

} // namespace mcount

#endif // MCOUNT_SUPPORT_PROGRESS_H
