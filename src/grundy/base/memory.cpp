#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <grundy/base/format.hpp>
#include <grundy/base/memory.hpp>

namespace grundy {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

std::size_t number_in(const std::string& path) {
  std::size_t number = 0;
  return std::ifstream(path) >> number ? number : unlimited;
}

std::size_t free_physical_memory() {
  std::ifstream info("/proc/meminfo");
  std::size_t kibibytes = 0;
  for (std::string word; info >> word;) {
    if (word == "MemAvailable:" && info >> kibibytes) return kibibytes * 1024;
  }
  return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

// A limit on any group above the process's own binds it too. Each line of the file is a number, the
// controllers and the group; in version 2 of control groups there are no controllers.
std::size_t control_group_limit() {
  std::size_t limit = unlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    if (!controllers.empty() && controllers != "memory") continue;
    const char* const file = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
    for (group += '/'; group.find('/') != std::string::npos;) {
      group.resize(group.rfind('/'));
      limit =
          std::min(limit, number_in(format("/sys/fs/cgroup/{}{}/{}", controllers, group, file)));
    }
  }
  return limit;
}

}  // namespace

std::size_t resident_memory() {
  std::size_t total_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> total_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

std::size_t available_memory() {
  rlimit address_space{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &address_space);
  return std::min(
      {free_physical_memory(), control_group_limit(), std::size_t{address_space.rlim_cur}});
}

void release_free_memory() { malloc_trim(0); }

}  // namespace grundy
