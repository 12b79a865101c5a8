cmake_minimum_required(VERSION 3.16)
file(STRINGS include/fewest/base.h version_line REGEX "define FEWEST_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(fewest VERSION ${version} LANGUAGES C
        DESCRIPTION "The fewest moves that solve Snakes and Ladders and marble escape boards")

option(FEWEST_TESTS "Build the tests, which need cmocka" OFF)
option(FEWEST_BENCH "Build the programs that bench/run uses" OFF)
option(FEWEST_WERROR "Treat warnings as errors" OFF)
set(FEWEST_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers $<$<BOOL:${FEWEST_WERROR}>:-Werror>)

if(FEWEST_SANITIZE)
  set(sanitizer_flags -fsanitize=${FEWEST_SANITIZE} -fno-sanitize-recover=all)
  add_compile_options(${sanitizer_flags} -fno-omit-frame-pointer)
  add_link_options(${sanitizer_flags})
endif()

find_package(Threads REQUIRED)
include(cmake/jansson.cmake)

# The command and the tests link these objects, and so can reach the internal headers too.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(fewest_objects OBJECT ${library_sources})
target_include_directories(fewest_objects PUBLIC include src)
target_link_libraries(fewest_objects PUBLIC Threads::Threads m)
set_target_properties(fewest_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)

add_library(libfewest STATIC $<TARGET_OBJECTS:fewest_objects>)
target_include_directories(libfewest INTERFACE include)
target_link_libraries(libfewest INTERFACE Threads::Threads m)
set_target_properties(libfewest PROPERTIES OUTPUT_NAME fewest)

# The judge words some reasons itself, so the translations are linked with it.
file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.c judge/*/*.c cli/language*.c)
add_library(fewest_judge STATIC ${judge_sources})
target_include_directories(fewest_judge PUBLIC .)
target_compile_definitions(fewest_judge PUBLIC _GNU_SOURCE)
target_link_libraries(fewest_judge PUBLIC fewest_objects)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
list(REMOVE_ITEM command_sources ${judge_sources})
add_executable(fewest ${command_sources})
target_link_libraries(fewest PRIVATE fewest_judge fewest_objects jansson::jansson)

include(cmake/embed.cmake)
set(package ${PROJECT_SOURCE_DIR}/judge/export/package)
file(GLOB package_files CONFIGURE_DEPENDS RELATIVE ${package} ${package}/*.c ${package}/*.tex)
embed_files(fewest PACKAGE_FILES ${package} ${package_files})
include(cmake/translations.cmake)
embed_translations(fewest_judge)

include(cmake/install.cmake)

if(FEWEST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FEWEST_BENCH)
  add_subdirectory(bench)
endif()
