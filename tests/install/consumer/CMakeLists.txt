# Someone else's project. It fetches fewest from REPOSITORY if that is set, and else finds it.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(fewest GIT_REPOSITORY ${REPOSITORY} GIT_TAG release)
  FetchContent_MakeAvailable(fewest)
else()
  find_package(fewest 1 REQUIRED)
endif()

add_executable(shared solve.c)
target_link_libraries(shared PRIVATE fewest::fewest)
add_executable(static solve.c)
target_link_libraries(static PRIVATE fewest::static)
