#include "match/record.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/phrase.hpp"
#include "core/text.hpp"
#include "match/quoting.hpp"

namespace retro {
namespace {

/// By Entry::Kind. A move has no keyword: its line begins with the seat.
constexpr std::array<std::string_view, 9> entry_keywords{
    "",       "resign", "timeout", "offer-draw", "accept-draw", "decline-draw",
    "chance", "clocks", "time-up"};
constexpr std::int64_t most_number = 1'000'000'000;

bool names_a_seat(Entry::Kind kind) {
  return kind != Entry::Kind::chance && kind != Entry::Kind::clocks;
}

/// Only a quoted name or a pack may hold a `#`.
std::string_view without_comment(std::string_view line) {
  if (lower_case(trimmed(line).substr(0, 5)) == "pack ") return line;
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '#' && !is_quoted) return line.substr(0, at);
    if (line[at] == '"') is_quoted = !is_quoted;
  }
  return line;
}

std::string in_quotes(std::string_view name) {
  std::string text = "\"";
  for (const char letter : name) text.append(letter == '"' ? 2 : 1, letter);
  return text + '"';
}

std::string out_of_quotes(std::string_view text) {
  if (!text.starts_with('"')) return std::string{text};
  if (text.size() < 2 || !text.ends_with('"')) refuse(Phrase{"problem.record.quote"});
  std::string name;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    name += text[at];
    if (text[at] == '"' && text[at + 1] == '"') ++at;
  }
  return name;
}

class Parser {
 public:
  void read(std::string_view text, int line) {
    line_ = line;
    rest_ = text;
    const std::string_view first = take_word(rest_);
    keyword_ = lower_case(first);
    if (!has_format_) {
      read_format(text);
    } else if (const auto seat = whole_number(first, most_number)) {
      keyword_ = "move";
      record_.entries.push_back({Entry::Kind::move, static_cast<Seat>(*seat), remainder(), line_});
    } else if (!read_entry() && !read_header()) {
      refuse(Phrase{"problem.record.keyword"}.quoting(first));
    }
    has_begun_ =
        has_begun_ || (!record_.entries.empty() && names_a_seat(record_.entries.back().kind));
    if (!rest_.empty()) refuse_form();
  }

  Record finish() {
    if (!has_format_) refuse(Phrase{"problem.record.empty"}, 1);
    if (record_.game.line == 0) refuse(Phrase{"problem.record.no-game"}, format_line_ + 1);
    return std::move(record_);
  }

 private:
  [[noreturn]] void refuse_form() const {
    refuse(Phrase{"problem.record.form"}.with("form", Phrase{"record.form." + keyword_}));
  }

  std::string word() {
    if (rest_.empty()) refuse_form();
    return std::string{take_word(rest_)};
  }

  std::string remainder() {
    if (rest_.empty()) refuse_form();
    return std::string{std::exchange(rest_, {})};
  }

  int number() {
    const auto value = whole_number(word(), most_number);
    if (!value) refuse_form();
    return static_cast<int>(*value);
  }

  void read_format(std::string_view text) {
    if (keyword_ != "retro") refuse(Phrase{"problem.record.start"}.quoting(text));
    const int format = number();
    if (format == 0) refuse_form();
    if (format > record_format) refuse(Phrase{"problem.record.newer"}.with("format", format));
    has_format_ = true;
    format_line_ = line_;
  }

  bool read_entry() {
    const std::size_t index = std::ranges::find(entry_keywords, keyword_) - entry_keywords.begin();
    if (index == entry_keywords.size()) return false;
    Entry entry{.kind = static_cast<Entry::Kind>(index), .line = line_};
    if (names_a_seat(entry.kind)) {
      entry.seat = number();
    } else {
      entry.text = remainder();
    }
    record_.entries.push_back(entry);
    return true;
  }

  bool read_header() {
    std::string subject = keyword_;
    if (keyword_ == "game") {
      record_.game = {lower_case(word()), line_};
    } else if (keyword_ == "rules") {
      record_.rules_version = {number(), line_};
    } else if (keyword_ == "content") {
      record_.content = {lower_case(word()), line_};
    } else if (keyword_ == "pack") {
      record_.pack = {remainder(), line_};
    } else if (keyword_ == "match") {
      record_.id = match_id();
    } else if (keyword_ == "seats") {
      record_.seats = {number(), line_};
    } else if (keyword_ == "player") {
      record_.players.push_back({seated_player(), line_});
      subject += " " + std::to_string(record_.players.back().value.seat);
    } else if (keyword_ == "option") {
      const std::string key = lower_case(word());
      record_.options.push_back({{key, remainder()}, line_});
      subject += " " + key;
    } else if (keyword_ == "seed") {
      record_.seed = word();
      if (!rest_.empty()) record_.draws = number();
    } else if (keyword_ == "position") {
      record_.position = {remainder(), line_};
    } else if (keyword_ == "reached") {
      const auto draws = static_cast<std::uint32_t>(number());
      record_.reached = {{draws, remainder()}, line_};
    } else if (keyword_ == "retro") {
      refuse(Phrase{"problem.record.second"});
    } else {
      return false;
    }
    if (has_begun_) refuse(Phrase{"problem.record.late"}.quoting(keyword_));
    if (!seen_.insert(subject).second) refuse(Phrase{"problem.record.twice"}.quoting(subject));
    return true;
  }

  std::string match_id() {
    std::string id = lower_case(word());
    const bool is_plain =
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    if (!is_plain || id.size() > 64) refuse_form();
    return id;
  }

  Record::Seated seated_player() {
    Record::Seated seated{number(), {}};
    const std::string kind = word();
    if (lower_case(kind) != "human") seated.player.level = parse_level(kind);
    if (!rest_.empty()) seated.player.name = checked_name(out_of_quotes(remainder()));
    return seated;
  }

  Record record_;
  bool has_format_ = false;
  bool has_begun_ = false;
  int format_line_ = 0;
  std::set<std::string> seen_;
  int line_ = 0;
  std::string keyword_;
  std::string_view rest_;
};

}  // namespace

bool is_record_line(std::string_view line) {
  const std::string first = lower_case(take_word(line));
  return !first.empty() &&
         (whole_number(first, most_seats) || std::ranges::count(entry_keywords, first) > 0 ||
          std::ranges::count(
              words_of(
                  "retro game rules content pack match seats player option seed position reached"),
              first) > 0);
}

Record parse_record(std::string_view bytes) {
  if (bytes.size() > most_record_bytes) {
    refuse(Phrase{"problem.record.size"}.with("most", most_record_bytes / 1'000'000));
  }
  Parser parser;
  int number = 0;
  std::vector<std::string> lines = lines_of_file(bytes);
  strip_message(lines);
  for (const std::string& line : lines) {
    const std::string_view text = trimmed(without_comment(line));
    at_line(++number, [&] {
      if (!is_utf8(text)) refuse(Phrase{"problem.record.encoding"});
      if (!text.empty()) parser.read(text, number);
    });
  }
  return parser.finish();
}

std::string record_text(const Record& record) {
  using std::to_string;
  std::string text;
  const auto write = [&](std::initializer_list<std::string_view> words) {
    std::string_view gap;
    for (const std::string_view word : words) {
      if (!word.empty()) text.append(std::exchange(gap, " ")).append(word);
    }
    text += '\n';
  };
  write({"retro", to_string(record_format)});
  write({"game", record.game.value});
  if (record.rules_version) write({"rules", to_string(record.rules_version->value)});
  if (record.content) write({"content", record.content->value});
  if (record.pack) write({"pack", record.pack->value});
  if (!record.id.empty()) write({"match", record.id});
  if (record.seats) write({"seats", to_string(record.seats->value)});
  for (const auto& seated : record.players) {
    const auto& [level, name] = seated.value.player;
    write({"player", to_string(seated.value.seat), level ? name_of(*level) : "human",
           name.empty() ? "" : in_quotes(name)});
  }
  for (const auto& option : record.options) write({"option", option.value.key, option.value.value});
  if (!record.seed.empty()) {
    write({"seed", record.seed, record.draws == 0 ? "" : to_string(record.draws)});
  }
  if (record.position) write({"position", record.position->value});
  if (record.reached) {
    write({"reached", to_string(record.reached->value.draws), record.reached->value.position});
  }
  for (const Entry& entry : record.entries) {
    write({entry_keywords[static_cast<std::size_t>(entry.kind)],
           names_a_seat(entry.kind) ? to_string(entry.seat) : "", entry.text});
  }
  return text;
}

std::string checked_name(std::string_view name) {
  std::string plain{name};
  std::ranges::replace_if(plain, [](unsigned char byte) { return byte < ' '; }, ' ');
  const std::string_view kept = trimmed(plain);
  if (first_characters(kept, most_name_characters) != kept) {
    refuse(Phrase{"problem.name"}.with("most", most_name_characters));
  }
  return std::string{kept};
}

}  // namespace retro
