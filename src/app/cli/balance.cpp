#include "app/catalogue.hpp"
#include "app/cli/arena.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"
#include "app/cli/tally.hpp"

namespace retro::cli {
namespace {

/// One row of the table: a number of seats, and the options that it sets.
struct Variant {
  int seats = 0;
  std::map<std::string, std::string> options{};
};

/// The options that change the game itself, and that `--option` has left open.
std::vector<OptionInfo> options_to_vary(const Setup& setup, const Record& header) {
  std::vector<OptionInfo> options = setup.game().options;
  std::erase_if(options, [&](const OptionInfo& option) {
    const auto is_it = [&](const auto& given) { return lower_case(given.value.key) == option.key; };
    return option.open || option.key == "hints" || option.key == "first" ||
           std::ranges::any_of(header.options, is_it);
  });
  return options;
}

/// Each choice of each option by itself, and every mixture of those that are `crossed`.
std::vector<Variant> variants_by_option(const Setup& setup, const Record& header,
                                        const std::vector<std::string>& crossed) {
  const auto with_each_choice = [&](const std::vector<Variant>& bases, const OptionInfo& option) {
    std::vector<Variant> all;
    for (const Variant& base : bases) {
      for (const std::string& choice : setup.choices_of(option))
        all.emplace_back(base).options[option.key] = choice;
    }
    return all;
  };
  std::vector<Variant> mixtures{{setup.seats()}};
  std::vector<Variant> singles;
  for (const OptionInfo& option : options_to_vary(setup, header)) {
    if (std::ranges::count(crossed, option.key) > 0) {
      mixtures = with_each_choice(mixtures, option);
    } else {
      std::ranges::copy(with_each_choice({{setup.seats()}}, option), std::back_inserter(singles));
    }
  }
  if (!mixtures.front().options.empty())
    singles.insert(singles.begin(), mixtures.begin(), mixtures.end());
  return singles;
}

Json wins_by_seat_and_option(Survey& survey, const Setup& setup, const Arguments& arguments,
                             const std::vector<std::string>& crossed) {
  if (arguments.text("--decks")) extras_with_decks(setup.game().id);
  std::vector<Variant> variants;
  for (int seats = setup.game().fewest_seats; seats <= setup.game().most_seats; ++seats)
    variants.push_back({seats});
  const auto by_seats = std::ssize(variants);
  std::ranges::copy(variants_by_option(setup, survey.header(), crossed),
                    std::back_inserter(variants));
  for (const auto& level : rules_for(setup.game().id).pack_levels(setup.content()))
    variants.push_back({1, {{"level", std::to_string(level.first)}}});

  std::vector<Arena> arenas;
  for (const Variant& variant : variants) {
    Arguments asked = arguments;
    asked.values["--seats"] = {joined(std::vector(variant.seats, survey.level()), ",")};
    for (const auto& [key, choice] : variant.options)
      asked.values["--option"].push_back(std::string{key}.append("=").append(choice));
    arenas.emplace_back(asked);
  }
  const auto endings = survey.play(static_cast<int>(arenas.size()), [&](int row, auto seed) {
    return ending_of(arenas[row].play(seed));
  });

  Json table{{"seats", Json::array()}, {"options", Json::array()}};
  for (int row = 0; row < std::ssize(variants); ++row) {
    Json line = tally_of(endings[row], variants[row].seats);
    line["seats"] = variants[row].seats;
    if (row >= by_seats) line["options"] = variants[row].options;
    table[row < by_seats ? "seats" : "options"].push_back(line);
  }
  return table;
}

}  // namespace

Json balance_table(const Arguments& arguments, Relay* relay) {
  Survey survey{arguments, relay};
  const Setup setup = open_record(survey.header()).match.terms().setup;
  const auto found = std::ranges::find(all_extras(), setup.game().id, &Extras::game);
  const Extras extras = found == all_extras().end() ? Extras{} : *found;
  Json table = extras.balance != nullptr
                   ? extras.balance(survey, setup, arguments)
                   : wins_by_seat_and_option(survey, setup, arguments, extras.crossed_options);
  table.update({{"game", setup.game().id}, {"level", survey.level()}, {"games", survey.games()}});
  return table;
}

void balance(const Arguments& arguments) { print(json_text(balance_table(arguments))); }

}  // namespace retro::cli
