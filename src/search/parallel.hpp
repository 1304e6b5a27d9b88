#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace retro {

/// `job(0)` to `job(count - 1)`, made on all cores. The results do not depend on how many there
/// are.
template <class Job>
auto in_parallel(int count, const Job& job) {
  std::vector<decltype(job(0))> results(count);
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int at = next++; at < count; at = next++) results[at] = job(at);
  };
  std::vector<std::future<void>> helpers;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
  return results;
}

}  // namespace retro
