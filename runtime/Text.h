//===- Text.h - Strings without allocation ----------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_TEXT_H
#define MCOUNT_RUNTIME_TEXT_H

#include "System.h"

#include <string.h>

namespace mcount::rt {

/// A string of fewer than Capacity bytes. Zeroed memory is an empty one.
template <size_t Capacity> class Text {
public:
  template <typename... Ts> Text &assign(const Ts &...Parts) {
    Size = 0;
    Bytes[0] = '\0';
    return append(Parts...);
  }
  template <typename... Ts> Text &append(const Ts &...Parts) {
    (add(Parts), ...);
    return *this;
  }

  operator const char *() const { return Bytes; }
  char *data() { return Bytes; }
  /// Accepts a string that was written through data().
  void takeWritten() { Size = strlen(Bytes); }
  size_t size() const { return Size; }

private:
  __attribute__((noinline)) void add(const char *Part) {
    while (*Part && Size != Capacity - 1)
      Bytes[Size++] = *Part++;
    Bytes[Size] = '\0';
  }
  __attribute__((noinline)) void add(uint64_t Number) {
    char Digits[21] = {};
    char *First = &Digits[20];
    do
      *--First = static_cast<char>('0' + Number % 10);
    while (Number /= 10);
    add(First);
  }

  size_t Size;
  char Bytes[Capacity];
};

/// One byte longer than the kernel accepts, so that a path that was cut short
/// fails instead of naming another file.
using Path = Text<PATH_MAX + 1>;

/// Sets \p Result to \p Name as seen from the current folder.
void makeAbsolute(Path &Result, const char *Name);
const char *baseName(const char *Name);

/// strerror(), which is not safe in a signal handler, for the likely causes.
const char *describeError(int Code);

/// Prints one line on stderr.
template <typename... Ts> void warn(const Ts &...Parts) {
  Text<640> Line;
  Line.assign("mcount: ", Parts...);
  Line.data()[Line.size()] = '\n';
  writeFully(STDERR_FILENO, Line.data(), Line.size() + 1);
}

/// Reads a text file line by line. Lines that do not fit are cut short.
class LineReader {
public:
  bool open(const char *Name);
  void close() { closeFile(Fd); }
  /// The next line without its newline, or null at the end.
  const char *next();

private:
  int Fd;
  size_t Position, End;
  char Buffer[4096];
  char Line[PATH_MAX + 128];
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_TEXT_H
