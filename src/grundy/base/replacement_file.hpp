// Writes a file so that, whatever happens, its name holds either the old contents or all the new.
#pragma once

#include <string>
#include <string_view>

namespace grundy {

// The bytes go to a new file beside the target, which commit() renames. A link is followed, and
// what is no plain file, such as /dev/null, is written directly. Failures throw SystemError.
class ReplacementFile {
 public:
  explicit ReplacementFile(std::string path);
  ReplacementFile(const ReplacementFile&) = delete;
  ReplacementFile& operator=(const ReplacementFile&) = delete;
  // Without commit(), removes the new file.
  ~ReplacementFile();

  int descriptor() const { return descriptor_; }
  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_, temporary_;
  int descriptor_ = -1;
};

// Writes all the bytes; false, with errno set, if that fails.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace grundy
