coregulon_sources(cli_sources cli)
add_executable(coregulon-cli ${cli_sources})
target_link_libraries(coregulon-cli PRIVATE coregulon_core)
