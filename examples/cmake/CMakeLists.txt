# Profiles a threaded program and its shared library, with any clang or GCC.

cmake_minimum_required(VERSION 3.21)
project(Primes CXX)

find_package(InstrumentMcount REQUIRED)
find_package(Threads REQUIRED)

add_library(prime SHARED prime.cpp)
target_link_libraries(prime PRIVATE InstrumentMcount::Profile)

add_executable(primes main.cpp)
target_link_libraries(primes
  PRIVATE prime Threads::Threads InstrumentMcount::Profile)
