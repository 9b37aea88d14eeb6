//===- Binary.h - An ELF object and its functions ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SYMBOLS_BINARY_H
#define MCOUNT_SYMBOLS_BINARY_H

#include "Profile/Readers.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <memory>
#include <optional>

namespace llvm {
class MemoryBuffer;
namespace object {
class ELFObjectFileBase;
} // namespace object
} // namespace llvm

namespace mcount {

/// A run of code with a name.
struct Symbol {
  uint64_t Address;
  uint64_t End;
  llvm::StringRef Name;
  /// The source file of a local symbol, if the symbol table gives it.
  llvm::StringRef File;
  /// The index of the function that it is part of: its own, except for the
  /// "f.cold" that a compiler splits off f.
  uint32_t Owner;
  bool IsThumb;
};

struct SymbolTable {
  /// Sorted and disjoint.
  std::vector<Symbol> Symbols;
  /// The other names of symbols, with their indices.
  std::vector<std::pair<llvm::StringRef, uint32_t>> Aliases;
  /// The functions of other modules for which a PLT entry here is the address.
  std::map<uint64_t, llvm::StringRef> Imports;
  /// Where Arm code changes between instructions (false) and data (true).
  std::map<uint64_t, bool> DataMarks;
  uint64_t Etext = 0;
  /// Whether it defines or imports one of the hooks that -pg calls.
  bool HasHook = false;

  /// The index of the first symbol that ends after \p Address.
  uint32_t firstAfter(uint64_t Address) const;
  /// The symbol whose code includes \p Address.
  const Symbol *find(uint64_t Address) const;
  /// Searches all the symbols.
  const Symbol *named(llvm::StringRef Name) const;
};

/// The functions of our runtime that stand for other modules in a gmon.out.
constexpr llvm::StringLiteral ExternalCaller = "__external_caller";
constexpr llvm::StringLiteral ExternalTime = "__external_time";

/// Whether \p Name is a hook that -pg calls, or glibc's code behind one.
bool isProfilingHook(llvm::StringRef Name);

class Binary {
public:
  /// Opens an executable, a shared library or the debug file of either.
  static llvm::Expected<std::unique_ptr<Binary>> open(llvm::StringRef Path);
  ~Binary();

  const ModuleId &id() const { return Layout.Module; }
  const GmonTarget &layout() const { return Layout; }
  const llvm::object::ELFObjectFileBase &object() const { return *Object; }
  llvm::StringRef bytes() const;

  /// The contents of the section called \p Name; empty if there is none.
  llvm::StringRef section(llvm::StringRef Name) const;
  /// The file's bytes for the addresses from \p Address to the segment's end.
  llvm::ArrayRef<uint8_t> bytesAt(uint64_t Address) const;

  /// Reads the symbols, from \p DebugFile if there is one.
  llvm::Error loadSymbols(std::unique_ptr<Binary> DebugFile);
  const SymbolTable &symbols() const { return Symbols; }
  /// The file that holds the debug information.
  const Binary &debugFile() const { return Debug ? *Debug : *this; }

private:
  Binary();

  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  std::unique_ptr<llvm::object::ELFObjectFileBase> Object;
  std::unique_ptr<Binary> Debug;
  GmonTarget Layout;
  /// The loaded segments, by address.
  std::vector<std::pair<uint64_t, llvm::StringRef>> Segments;
  SymbolTable Symbols;
};

/// The functions of \p Code, as the symbols of \p Names give them.
llvm::Expected<SymbolTable> readSymbolTable(const Binary &Code,
                                            const Binary &Names);

} // namespace mcount

#endif // MCOUNT_SYMBOLS_BINARY_H
