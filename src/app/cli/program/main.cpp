// The `retro` command line. docs/command-line.md describes it.

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {
namespace {

/// The words of a game's own command begin with its id.
std::string help_for(const std::string& game, const std::string& topic) {
  const Phrase own{game + ".cli.help." + topic};
  return say(say(own) == own.key() ? Phrase{"cli.help." + topic} : own);
}

void add_command(CLI::App& app, const Command& command, const std::string& game,
                 Arguments& arguments) {
  CLI::App& parser = *app.add_subcommand(command.name, help_for(game, "command." + command.name));
  for (const std::string_view word : words_of(command.takes)) {
    const std::string name{word.substr(0, word.find('!'))};
    const auto keep = [name, &arguments](const CLI::results_t& given) {
      arguments.values[name] = given;
      return true;
    };
    CLI::Option& option = *parser.add_option(name, keep, help_for(game, name));
    if (name.starts_with("--")) option.take_all()->type_name("VALUE");
    option.required(!name.starts_with("--") || word.ends_with('!'));
  }
  parser.callback([command, &parser, &arguments] {
    for (const std::string& extra : parser.remaining())
      refuse(Phrase{extra.starts_with("--") ? "cli.flag" : "cli.extra"}.quoting(
          extra.substr(0, extra.find('='))));
    command.run(arguments);
  });
}

void dispatch(std::vector<std::string> words) {
  const std::string arena =
      "GAME --seats! --games! --seed --ms --percent --option --decks --pack --out";
  const std::vector<Command> commands{
      {"moves", moves, "RECORD"},
      {"show", show, "RECORD --seat"},
      {"think", think, "RECORD --level! --seat --ms --percent --seed"},
      {"selfplay", selfplay, arena},
      {"duel", duel, arena + " --opening"},
      {"balance", balance, "GAME --games! --level --seed --percent --option --decks --pack"},
      {"check", check, "PACK"},
      {"tune", tune, "GAME --set --games --generations --seed"},
      {"bench", bench, ""},
  };
  CLI::App app{say(Phrase{"cli.help"}), "retro"};
  // Our own messages name what is too much, and quote it safely.
  app.allow_extras()->require_subcommand(0, 1);
  Arguments arguments;
  for (const Command& command : commands) add_command(app, command, "", arguments);
  for (const Extras& extras : all_extras()) {
    for (const Command& command : extras.commands)
      add_command(app, command, extras.game, arguments);
  }

  if (words.empty()) refuse(Phrase{"cli.no-command"}.with("usage", app.help()));
  if (words[0] == "help") words = {words.size() > 1 ? words[1] : "", "--help"};
  const auto is_named = [&](const CLI::App* command) { return command->get_name() == words[0]; };
  if (words[0] != "-h" && std::ranges::count(words, "--help") == 0 &&
      app.get_subcommands(is_named).empty())
    refuse(Phrase{"cli.command"}.quoting(words[0]).with("usage", app.help()));
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    print(app.help());
  } catch (const CLI::RequiredError& error) {
    refuse(Phrase{"cli.missing"}.with("what", words_of(error.what()).front()));
  } catch (const CLI::ParseError& error) {
    refuse(verbatim(error.what()));
  }
}

}  // namespace
}  // namespace retro::cli

int main(int count, char** words) {
  using namespace retro;
  try {
    cli::dispatch({words + 1, words + count});
    return 0;
  } catch (const Problem& problem) {
    cli::report("retro: " + cli::say(problem.message()));
    return 2;
  } catch (const std::exception& error) {
    cli::report(std::string{"retro: "} + error.what());
    return 1;
  }
}
