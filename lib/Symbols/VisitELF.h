//===- VisitELF.h - An ELF object by its own type ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SYMBOLS_VISITELF_H
#define MCOUNT_SYMBOLS_VISITELF_H

#include "llvm/Object/ELFObjectFile.h"

namespace mcount {

/// Calls \p Visit with \p Object as the class for its word size and byte order.
template <typename Fn>
auto visitELF(const llvm::object::ELFObjectFileBase &Object, Fn Visit) {
  using namespace llvm::object;
  if (const auto *Typed = llvm::dyn_cast<ELF64LEObjectFile>(&Object))
    return Visit(*Typed);
  if (const auto *Typed = llvm::dyn_cast<ELF64BEObjectFile>(&Object))
    return Visit(*Typed);
  if (const auto *Typed = llvm::dyn_cast<ELF32LEObjectFile>(&Object))
    return Visit(*Typed);
  return Visit(llvm::cast<ELF32BEObjectFile>(Object));
}

} // namespace mcount

#endif // MCOUNT_SYMBOLS_VISITELF_H
