//===- Progress.cpp - A progress line for long work -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Progress.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace mcount;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds Interval(200);
constexpr StringLiteral EraseLine = "\r\x1b[K";

Progress::Progress(StringRef Task, size_t Steps)
    : Task(Task), Steps(Steps), NextLook(errs().is_displayed() ? 0 : SIZE_MAX),
      NextShow(Clock::now() + Interval) {}

Progress::~Progress() {
  if (Shown)
    errs() << EraseLine;
}

void Progress::show() {
  NextLook = Done + Steps / 1000;
  if (Clock::now() < NextShow)
    return;
  NextShow = Clock::now() + Interval;
  Shown = true;
  errs() << EraseLine << Task << ": " << Done * 100 / Steps << '%';
}
