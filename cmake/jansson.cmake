# Defines the target jansson::jansson, or stops and says what to install.

# Loading a shared jansson would add a quarter to the time that one board takes.
find_library(JANSSON_LIBRARY NAMES libjansson.a jansson)
find_path(JANSSON_INCLUDE_DIR jansson.h)
if(NOT JANSSON_LIBRARY OR NOT JANSSON_INCLUDE_DIR)
  message(FATAL_ERROR "The fewest command needs jansson, a JSON library. Install it "
                      "(libjansson-dev on Debian and Ubuntu, jansson-devel on Fedora, jansson "
                      "elsewhere), then configure again.")
endif()

add_library(jansson::jansson UNKNOWN IMPORTED)
set_target_properties(jansson::jansson PROPERTIES
  IMPORTED_LOCATION ${JANSSON_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${JANSSON_INCLUDE_DIR})
