# Names a library that is too old or too new, which the compiler would take minutes and pages to do.

option(BAIZE_ANY_VERSION "Try libraries of versions that Baize is not known to build with" OFF)

# baize_check_version(NAME FOUND LEAST BELOW [ADVICE])
function(baize_check_version name found least below)
  if(found VERSION_LESS least)
    set(fault "too old")
  elseif(found VERSION_GREATER_EQUAL below)
    set(fault "too new")
  else()
    return()
  endif()
  set(level FATAL_ERROR)
  if(BAIZE_ANY_VERSION)
    set(level WARNING)
  endif()
  message(${level} "${name} ${found} is ${fault}: Baize needs ${least} or later, and before ${below}. " ${ARGN}
    "Point CMAKE_PREFIX_PATH at such a one, or build the Docker image, which brings its own. "
    "-DBAIZE_ANY_VERSION=ON tries this one anyway.")
endfunction()
