# Each folder is a library that links only to those before it.
function(undercroft_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

undercroft_layer(base Boost::headers Threads::Threads $<TARGET_NAME_IF_EXISTS:mimalloc>)
undercroft_layer(geometry base)
undercroft_layer(model geometry)
undercroft_layer(rules model)
undercroft_layer(layout model)
undercroft_layer(zones rules)
undercroft_layer(check layout rules)
undercroft_layer(generate check zones)
undercroft_layer(edit generate)
undercroft_layer(play check)
undercroft_layer(text edit play Qt6::Core)
undercroft_layer(render text Qt6::Gui Qt6::Svg)
undercroft_layer(formats render)
undercroft_layer(document formats)
undercroft_layer(editor document render Qt6::Widgets)
undercroft_layer(cli formats)

set_source_files_properties(formats/boost_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(text PUBLIC UNDERCROFT_VERSION="${PROJECT_VERSION}")

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(text translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

file(GLOB glyphs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/glyphs/*.svg)
qt_add_resources(render glyphs PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${glyphs})

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.undercroft)
qt_add_resources(editor samples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})

# The time is spent in the layers below, so the window's own code is built for a quicker build instead.
target_compile_options(editor PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
set_target_properties(document editor PROPERTIES AUTOMOC ON)
set_target_properties(editor PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

add_executable(undercroft WIN32 editor/main.cpp)
target_link_libraries(undercroft PRIVATE editor)
add_executable(undercroft-cli cli/main.cpp)
target_link_libraries(undercroft-cli PRIVATE cli)
