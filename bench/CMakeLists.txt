# The baselines get the same compiler and flags as the product.
foreach(name empty measure read_bytes textbook_marbles textbook_snakes workload)
  add_executable(${name} ${name}.c)
endforeach()
target_compile_definitions(measure PRIVATE _GNU_SOURCE)

target_sources(workload PRIVATE ../tests/support/samples.c)
target_include_directories(workload PRIVATE ../tests)
target_link_libraries(workload PRIVATE fewest_objects)
