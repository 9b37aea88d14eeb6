//===- Key.h - What identifies a record within a thread ---------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_KEY_H
#define MCOUNT_RUNTIME_KEY_H

#include "System.h"
#include "mcount/Inline.h"

namespace mcount::rt {

/// B is never 0.
struct Key {
  uintptr_t A, B;
};

/// What the two words of a key are.
enum class Source : uint32_t {
  /// A return address and an abi::Function.
  Inline,
  /// A return address and the hook's.
  Hook,
  /// The record of the tail caller's own call, and a function pointer.
  Tail,
  /// A program counter and 1.
  Sample
};

inline abi::Function &functionOf(Key K) {
  return *reinterpret_cast<abi::Function *>(K.B);
}

/// How many adjacent records a key has.
inline unsigned numRecords(Source S, Key K) {
  return S == Source::Inline ? 1 + functionOf(K).NumTails : 1;
}

inline uint64_t tagOf(Source S, Key K) {
  if (S == Source::Inline && loadByWords(functionOf(K).Salt) == abi::NoSalt)
    return K.A;
  return K.A ^ abi::saltFor(K.B);
}

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_KEY_H
