//===- Program.h - The code that a profile refers to ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_ANALYSIS_PROGRAM_H
#define MCOUNT_ANALYSIS_PROGRAM_H

#include "Symbols/Disassembler.h"
#include "Symbols/Locate.h"
#include "Symbols/SourceMap.h"

namespace mcount {

/// Numbers the symbols of all modules in a row. After each module's come one
/// for its code that has no symbol.
using FunctionId = uint32_t;

struct Module {
  ModuleId Id;
  /// Null if no record refers to the module, or its file could not be had.
  std::unique_ptr<Binary> File;
  /// Why the file could not be had.
  std::string Problem;
  /// Whether any call into it was counted.
  bool HasCalls = false;
  FunctionId FirstFunction = 0;

  llvm::ArrayRef<Symbol> symbols() const {
    return File ? llvm::ArrayRef(File->symbols().Symbols)
                : llvm::ArrayRef<Symbol>();
  }
  FunctionId unnamedCode() const { return FirstFunction + symbols().size(); }
};

/// The sum of some profiles, with the files of their modules.
class Program {
public:
  /// Each of \p Profiles is a file, or a folder that stands for the latest run
  /// in it.
  static llvm::Expected<Program> load(llvm::StringRef Path,
                                      llvm::ArrayRef<std::string> Profiles,
                                      SearchPaths Paths);

  const Profile &profile() const { return Sum; }
  llvm::ArrayRef<std::string> profileFiles() const { return Files; }

  /// Indexed by module number; module 0 stands for unknown addresses.
  llvm::ArrayRef<Module> modules() const { return Modules; }
  /// The module that the user named.
  const Module &main() const { return Modules[MainNumber]; }
  const Module &moduleAt(Place At) const {
    return Modules[format::moduleOf(At)];
  }
  uint64_t addressOf(Place At) const {
    return moduleAt(At).Id.TextStart + format::offsetOf(At);
  }
  Place placeOf(const Module &M, uint64_t Address) const {
    return format::makePlace(&M - Modules.data(),
                             format::offsetOf(Address - M.Id.TextStart));
  }

  FunctionId numFunctions() const { return Modules.back().unnamedCode() + 1; }
  FunctionId functionAt(Place At) const;
  const Module &moduleOf(FunctionId F) const;
  /// Null for code without a symbol.
  const Symbol *symbolOf(FunctionId F) const;
  /// Whether \p F has a symbol, in a module that was built for profiling.
  bool isProfiled(FunctionId F) const {
    return symbolOf(F) && isProfiled(moduleOf(F));
  }
  bool isProfiled(const Module &M) const {
    return M.File && (M.HasCalls || &M == &main());
  }
  /// See isProfilingHook().
  bool isHook(FunctionId F) const {
    const Symbol *S = symbolOf(F);
    return S && isProfilingHook(S->Name);
  }
  /// Where \p F starts; 0 for code without a symbol.
  Place entryOf(FunctionId F) const;

  /// The printable name of \p F, such as "f(int)" or "<libc.so.6>".
  llvm::StringRef name(FunctionId F) const;
  /// The name in the symbol table, or name() if there is none.
  llvm::StringRef linkageName(FunctionId F) const;
  void setDemangling(bool On) { Demangle = On; }

  /// See SourceMap::frames().
  std::vector<SourceFrame> frames(Place At) const;
  /// The instructions of \p F, if it has a symbol and they can be decoded.
  std::vector<Insn> code(FunctionId F) const;
  /// \p M must have a file.
  llvm::Expected<const Disassembler &> disassembler(const Module &M) const;

private:
  llvm::Error readProfiles(const Binary &Main);
  llvm::Error openModules(std::unique_ptr<Binary> Main,
                          const SearchPaths &Paths);

  Profile Sum;
  std::vector<std::string> Files;
  std::vector<Module> Modules;
  uint32_t MainNumber = 0;
  bool Demangle = true;

  // Made when first needed.
  mutable std::vector<std::string> Names;
  mutable std::unique_ptr<SourceMap> Sources;
  mutable std::map<const Module *, std::unique_ptr<Disassembler>> Disassemblers;
};

} // namespace mcount

#endif // MCOUNT_ANALYSIS_PROGRAM_H
