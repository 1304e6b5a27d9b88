#include "core/campaign.hpp"

#include <algorithm>

namespace retro {

Standing standing_after(const Campaign& campaign, const std::vector<bool>& results) {
  Standing standing{.lives = campaign.lives};
  for (const bool is_passed : results) {
    if (is_passed) {
      standing.best = std::max(standing.best, standing.level);
      standing.lives += campaign.levels[standing.level - 1].gives_life ? 1 : 0;
      ++standing.level;
    } else {
      --standing.lives;
    }
    const bool is_complete = standing.level > std::ssize(campaign.levels);
    if (is_complete || standing.lives < 0) {
      standing = {1, campaign.lives, standing.best, standing.completed + (is_complete ? 1 : 0)};
    }
  }
  return standing;
}

}  // namespace retro
