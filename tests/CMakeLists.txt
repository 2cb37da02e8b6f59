find_package(Qt6 REQUIRED COMPONENTS Test)

# All tests share one program, which runs the file that it is given: undercroft-tests layout/connect
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
file(GLOB support_files CONFIGURE_DEPENDS support/*.cpp)
add_executable(undercroft-tests ${test_files} ${support_files})
target_include_directories(undercroft-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(undercroft-tests PRIVATE editor Qt6::Test)
target_compile_definitions(undercroft-tests PRIVATE
    UNDERCROFT_CLI="$<TARGET_FILE:undercroft-cli>" UNDERCROFT_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(undercroft-tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0 -UQT_NO_CAST_FROM_ASCII>)
set_target_properties(undercroft-tests PROPERTIES AUTOMOC ON)
add_custom_target(tests DEPENDS undercroft-tests undercroft-cli undercroft)

foreach(file ${test_files})
    string(REPLACE "_test.cpp" "" name ${file})
    add_test(NAME ${name} COMMAND undercroft-tests ${name})
endforeach()

find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME formats/schema
    COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/formats/schema_test.py $<TARGET_FILE:undercroft-cli>)

file(GLOB bench_files CONFIGURE_DEPENDS bench/*.cpp)
add_executable(undercroft-bench ${bench_files})
target_include_directories(undercroft-bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(undercroft-bench PRIVATE editor Qt6::Test)

# Any build compiles the fuzzer, so that it cannot rot. Only the preset `fuzz` can link it.
add_library(fuzzing OBJECT fuzz/readers.cpp)
target_link_libraries(fuzzing PUBLIC formats)
add_dependencies(tests fuzzing)
add_executable(undercroft-fuzz)
target_link_libraries(undercroft-fuzz PRIVATE fuzzing)
target_link_options(undercroft-fuzz PRIVATE -fsanitize=fuzzer)
