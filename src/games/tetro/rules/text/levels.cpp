// The campaign's levels, and a pack's, as the map tells of them.

#include "core/pack.hpp"
#include "games/tetro/rules/tetro.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

Briefing briefing_of(const CampaignLevel& level) {
  Briefing briefing{{}, {}, level.gives_life};
  for (const Demand& demand : level.demands) briefing.demands.push_back(demand_name(demand));
  if (level.has_objective) briefing.notes.emplace_back("tetro.campaign.objective");
  return briefing;
}

}  // namespace

Campaign Tetro::campaign() {
  Campaign campaign{built_in_content().starting_lives, {}};
  for (const CampaignLevel& level : built_in_content().levels)
    campaign.levels.push_back(briefing_of(level));
  return campaign;
}

PackLevels Tetro::pack_levels(ContentSource source) {
  PackLevels levels;
  if (!pack_changes(source, "campaign")) return levels;
  const Json ours = stock(source);
  const Json theirs = parse_json(merged_content(source, ours))["campaign"]["levels"];
  for (int at = 0; at < std::ssize(theirs); ++at) {
    if (std::ranges::count(ours["campaign"]["levels"], theirs[at]) > 0) continue;
    const CampaignLevel& level = content_under(source).levels[at];
    const std::string key = "tetro.level." + level.id;
    Briefing& briefing = levels[at + 1] = briefing_of(level);
    if (pack_words(source, key)) briefing.title = Phrase{key};
    if (pack_words(source, key + ".about")) briefing.notes.emplace_back(key + ".about");
  }
  return levels;
}

std::vector<std::string> Tetro::optional_words(ContentSource source) {
  const Content& content = content_under(source);
  std::vector<std::string> keys;
  const auto add = [&](const std::string& key) { keys.insert(keys.end(), {key, key + ".about"}); };
  for (const Side& side : content.sides) add("tetro.option.side." + side.id);
  for (const CampaignLevel& level : content.levels) add("tetro.level." + level.id);
  return keys;
}

}  // namespace retro::tetro
