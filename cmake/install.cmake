include(GNUInstallDirs)

install(TARGETS fewest libfewest)
install(DIRECTORY include/fewest TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
