#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <grundy/base/error.hpp>
#include <grundy/base/replacement_file.hpp>

namespace grundy {

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

ReplacementFile::ReplacementFile(std::string path) : path_(std::move(path)) {
  struct stat old = {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && access(path_.c_str(), W_OK) != 0) fail();
  target_ = exists ? std::filesystem::canonical(path_).string() : path_;
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    temporary_ = format("{}.{}.partial", target_, attempt);
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                       exists ? old.st_mode & 0777 : 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
}

ReplacementFile::~ReplacementFile() {
  close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void ReplacementFile::write(std::string_view bytes) {
  if (!write_all(descriptor_, bytes)) fail();
}

// The bytes reach the disk before the name does, so a power cut cannot leave an empty file.
void ReplacementFile::commit() {
  if (temporary_.empty()) return;
  if (fsync(descriptor_) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

void ReplacementFile::fail() const {
  throw SystemError("cannot write to {}: {}", quote(path_), std::strerror(errno));
}

}  // namespace grundy
