# The baselines get the same compiler and flags as the product.
foreach(name empty large_board measure read_bytes textbook_any textbook_marbles textbook_snakes
             workload)
  add_executable(${name} ${name}.c)
endforeach()
target_compile_definitions(measure PRIVATE _GNU_SOURCE)

target_sources(large_board PRIVATE ../tests/support/grids.c)
target_include_directories(large_board PRIVATE ../include ../src ../tests)

target_sources(workload PRIVATE ../tests/support/samples.c)
target_include_directories(workload PRIVATE ../tests)
target_link_libraries(workload PRIVATE fewest_objects)
