#include "app/page/calls.hpp"
#include "games/tetro/campaign.hpp"
#include "games/tetro/words.hpp"

namespace retro {

std::optional<Json> answer_campaign_call(std::string_view call, const Json& question) {
  using namespace tetro;
  if (call != "campaign") return std::nullopt;
  const Content& content = built_in_content();
  std::vector<bool> results;
  for (const Json& attempt : list_at(question, "attempts"))
    results.push_back(flag_at(attempt, "isPassed"));
  Json levels = Json::array();
  for (const CampaignLevel& level : content.levels) {
    std::vector<Phrase> demands(level.demands.size());
    std::ranges::transform(level.demands, demands.begin(), demand_name);
    levels.push_back(Object{}
                         .set("demands", demands)
                         .set("hasObjective", level.has_objective)
                         .set("givesLife", level.gives_life)
                         .done());
  }
  const Standing standing = standing_after(content, results);
  return Object{}
      .set("level", standing.level)
      .set("lives", standing.lives)
      .set("best", standing.best)
      .set("completed", standing.completed)
      .set("levels", levels)
      .done();
}

}  // namespace retro
