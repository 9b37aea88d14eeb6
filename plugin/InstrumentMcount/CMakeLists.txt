add_library(InstrumentMcount MODULE
  Adapter.cpp
  Anchors.cpp
  CallSites.cpp
  Conventions.cpp
  Coroutines.cpp
  Hook.cpp
  HookCall.cpp
  InlineCounting.cpp
  InstrumentMcount.cpp
  Names.cpp
  Plugin.cpp
  RecordEmitter.cpp
  Request.cpp
  Symbols.cpp
  TailCalls.cpp)
mcount_use_llvm(InstrumentMcount)
set_target_properties(InstrumentMcount PROPERTIES
  PREFIX ""
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

# The plugin links no LLVM library: it uses its host's. It must get as far as
# its version check in a host that lacks some of the functions that it calls.
target_link_options(InstrumentMcount PRIVATE "LINKER:-z,lazy")
target_compile_definitions(InstrumentMcount PRIVATE
  MCOUNT_VERSION="${PROJECT_VERSION}"
  LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING)
