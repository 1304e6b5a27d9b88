#include "games/tetro/campaign.hpp"

#include <algorithm>

namespace retro::tetro {

Standing standing_after(const Content& content, const std::vector<bool>& results) {
  Standing standing{.lives = content.starting_lives};
  for (const bool is_passed : results) {
    if (is_passed) {
      standing.best = std::max(standing.best, standing.level);
      standing.lives += content.levels[standing.level - 1].gives_life ? 1 : 0;
      ++standing.level;
    } else {
      --standing.lives;
    }
    const bool is_complete = standing.level > std::ssize(content.levels);
    if (is_complete || standing.lives < 0) {
      standing = {1, content.starting_lives, standing.best,
                  standing.completed + (is_complete ? 1 : 0)};
    }
  }
  return standing;
}

}  // namespace retro::tetro
