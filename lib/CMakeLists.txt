# The HTML page is compiled in, as one string.
set(page "${CMAKE_CURRENT_SOURCE_DIR}/Report/Page/report")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${page}.html" "${page}.css" "${page}.js")
file(READ "${page}.html" PAGE)
file(READ "${page}.css" PAGE_STYLE)
file(READ "${page}.js" PAGE_SCRIPT)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@PAGE@)page\"\n" @ONLY)

add_library(McountReport STATIC
  Analysis/Attribution.cpp
  Analysis/CallGraph.cpp
  Analysis/Program.cpp
  Analysis/RoundedCalls.cpp
  Analysis/Selection.cpp
  Analysis/TailCalls.cpp
  Feedback/ControlFlow.cpp
  Feedback/ExecutionCounts.cpp
  Feedback/FlowSolver.cpp
  Feedback/LineCounts.cpp
  Feedback/ProbeCounts.cpp
  Feedback/SampleProfile.cpp
  Feedback/SampleTree.cpp
  Profile/CpuName.cpp
  Profile/GmonReader.cpp
  Profile/LatestRun.cpp
  Profile/LiveReader.cpp
  Profile/Profile.cpp
  Profile/ProfileFile.cpp
  Report/Arcs.cpp
  Report/Callgrind.cpp
  Report/Diff.cpp
  Report/Dot.cpp
  Report/FlatProfile.cpp
  Report/GmonWriter.cpp
  Report/GprofGraph.cpp
  Report/Html.cpp
  Report/Json.cpp
  Report/Notes.cpp
  Report/SourceLines.cpp
  Report/Summary.cpp
  Report/Table.cpp
  Report/Units.cpp
  Support/Output.cpp
  Support/Progress.cpp
  Support/Text.cpp
  Symbols/Binary.cpp
  Symbols/Disassembler.cpp
  Symbols/Locate.cpp
  Symbols/SourceMap.cpp
  Symbols/SymbolTable.cpp)
mcount_use_llvm(McountReport)
target_include_directories(McountReport
  PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}"
  PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(McountReport PUBLIC LLVM)
# Clang warns inside the std::stable_sort of libstdc++ 12.
target_compile_options(McountReport PUBLIC -Wno-deprecated-declarations)
