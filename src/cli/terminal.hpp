// The two things that belong to the process rather than to a session: Ctrl-C, and the progress
// line.
#pragma once

#include <grundy/base/limits.hpp>

namespace grundy::cli {

// From now, the first Ctrl-C makes was_interrupted() true, and a second one ends the process.
void catch_interrupts();
bool was_interrupted();

// Draws the progress line, if standard error is a terminal.
void show_progress(const Progress& progress);

// Removes the progress line, if there is one.
void clear_progress();

}  // namespace grundy::cli
