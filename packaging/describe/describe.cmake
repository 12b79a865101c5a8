# The completions and the manual page: templates, filled in from the tables of commands and flags.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(WARNING "A cross build has completions and a manual page only if "
                  "CMAKE_CROSSCOMPILING_EMULATOR is set.")
  return()
endif()

file(GLOB describe_sources CONFIGURE_DEPENDS describe/*.c)
add_executable(fewest_describe ${describe_sources})
target_link_libraries(fewest_describe PRIVATE fewest_commands)

set(made ${CMAKE_CURRENT_BINARY_DIR})
foreach(form bash zsh scd)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/fewest.${form})
  add_custom_command(OUTPUT fewest.${form}.out DEPENDS fewest_describe ${template} VERBATIM
                     COMMAND fewest_describe ${form} < ${template} > fewest.${form}.out)
endforeach()
set(descriptions fewest.bash.out fewest.zsh.out)
install(FILES ${made}/fewest.bash.out RENAME fewest
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${made}/fewest.zsh.out RENAME _fewest
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

find_program(SCDOC scdoc)
if(SCDOC)
  add_custom_command(OUTPUT fewest.1 DEPENDS ${made}/fewest.scd.out VERBATIM
                     COMMAND ${SCDOC} < fewest.scd.out > fewest.1)
  list(APPEND descriptions fewest.1)
  install(FILES ${made}/fewest.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
else()
  message(STATUS "scdoc was not found, so there will be no manual page.")
endif()
add_custom_target(fewest_descriptions ALL DEPENDS ${descriptions})
