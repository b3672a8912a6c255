// Saves a nim sequence to a file as it grows, so that a long run can be resumed.
//
// The file is a line "grundy checkpoint VERSION", a line with the game's name, a line with the
// count of values and the bytes of each, the values (little-endian), and the CRC-32 of all that
// (four bytes, little-endian).
#pragma once

#include <optional>
#include <string>

#include <grundy/base/function_ref.hpp>
#include <grundy/heaps/nim_sequence.hpp>

namespace grundy {

// Continues `sequence` from the file, if there is one. Throws InputError, and leaves the file as it
// is, if it is damaged or for another game.
void load_checkpoint(const std::string& path, NimSequence& sequence, Limits& limits);

// Replaces the file in one step, so that it is whole at every moment. Throws SystemError.
void save_checkpoint(const std::string& path, const NimSequence& sequence);

// Loads the file, runs `work`, and saves: every few seconds, at the end, and when `work` throws.
// With no path it only runs `work`.
void with_checkpoint(const std::optional<std::string>& path, NimSequence& sequence, Limits& limits,
                     FunctionRef<void()> work);

}  // namespace grundy
