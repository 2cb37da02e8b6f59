cmake_minimum_required(VERSION 3.25)
project(Undercroft VERSION 0.1.0 DESCRIPTION "A level editor for dungeons" LANGUAGES CXX)

option(UNDERCROFT_WERROR "Treat compiler warnings as errors" OFF)
option(UNDERCROFT_TESTS "Offer the tests and benchmarks as the targets `tests` and `undercroft-bench`" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${UNDERCROFT_WERROR})
# Parsing Qt and Boost is most of the work of compiling and of linting, so files are taken in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each layer in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it has seen it already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS BOOST_ALL_NO_LIB)

find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
# Optional. Generating is a tenth to a fifth faster with it. The sanitizers bring allocators of their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_package(mimalloc CONFIG QUIET)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg LinguistTools)

add_subdirectory(src)
add_subdirectory(resources/packaging)

if(UNDERCROFT_TESTS)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
