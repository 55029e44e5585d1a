# For the libcxx preset: lets programs built with libc++ link a Qt that was built with libstdc++.
cmake_language(DEFER CALL target_sources blockwright_core PRIVATE cmake/toolchains/libcxx_qt.cpp)
