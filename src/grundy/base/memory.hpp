// What the operating system says about memory.
#pragma once

#include <cstddef>

namespace grundy {

// The bytes that this process holds in memory now.
std::size_t resident_memory();

// The bytes that this process could use: the least of the machine's free memory, its control
// group's limit and its own address-space limit.
std::size_t available_memory();

// Hands freed memory back to the system, so that resident_memory() no longer counts it.
void release_free_memory();

}  // namespace grundy
