#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/chance.hpp"
#include "match/record.hpp"

namespace retro {

/// A match's luck: the results that its record scripts, and after them its generator's. Reading it
/// changes nothing but a Mark, so going back to an earlier mark meets the same luck again.
class Luck {
 public:
  struct Mark {
    std::uint32_t draws = 0;
    std::size_t scripted = 0;
  };

  /// The Chance for one step of a match, which notes its results for the record.
  class Reader final : public Chance {
   public:
    Reader(const Luck& luck, Mark mark) : luck_(&luck), mark_(mark) {}
    int pick(int count, const Namer& name) override;

    Mark mark() const { return mark_; }
    const std::vector<std::string>& results() const { return results_; }

   private:
    std::optional<int> scripted_outcome(int count, const Namer& name);

    const Luck* luck_;
    Mark mark_;
    std::vector<std::string> results_;
  };

  explicit Luck(std::string_view seed) : generator_(seed) {}

  void script(const Entry& chance_line);
  /// From now on the generator stands in for a scripted result that cannot happen. Once a record
  /// has been read, play may go another way than its script did.
  void stop_refusing() { is_strict_ = false; }
  std::vector<std::string> scripted_after(Mark mark) const;

 private:
  SecretRandom generator_;
  std::vector<OnLine<std::string>> script_;
  bool is_strict_ = true;
};

}  // namespace retro
