# Defines fewest::fewest, the shared library, and fewest::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/fewest-targets.cmake")
