// What a host hears from a guest, and a guest from a host.

#include "app/catalogue.hpp"
#include "app/open.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/targets.hpp"
#include "match/online/guest.hpp"
#include "match/online/room.hpp"
#include "support/basics.hpp"

namespace retro::testing {
namespace {

constexpr int link = 1;

std::vector<std::string> editions() {
  std::vector<std::string> all;
  std::ranges::transform(Games::infos(), std::back_inserter(all),
                         [](const GameInfo* game) { return edition_of(*game); });
  return all;
}

Json greeting() {
  return {{"protocol", 1}, {"editions", editions()}, {"token", "sixteen-letters!"}, {"name", "Bo"}};
}

/// A table whose guest takes the first seat that is due to move.
struct OpenTable {
  explicit OpenTable(const Match& match) : host(match, 0), room(host, seating_for(match)) {
    room.connect(link, 0);
  }
  static Json seating_for(const Match& match) {
    Seating seating;
    for (Seat seat = 0; seat < match.terms().setup.seats(); ++seat)
      seating.chairs.push_back({match.actors().first() == seat ? no_device : host_device});
    return seating.saved();
  }

  Host host;
  Room room;
};

const std::vector<Match>& sample_matches() {
  static const std::vector<Match> matches = [] {
    std::vector<Match> opened;
    for (const std::string& text : sample_records()) {
      Record record = parse_record(text);
      record.players.clear();
      opened.push_back(open_record(record).match);
    }
    return opened;
  }();
  return matches;
}

std::vector<std::string> frames_for(std::string_view line, Channel& channel, Milliseconds now) {
  if (line.empty() || !is_utf8(line)) return {};
  if (line[0] >= '0' && line[0] <= '9') return {std::string{line}};
  channel.send(line);
  return channel.frames_due(now);
}

/// As the page does after each message. It shows a Problem to the player.
bool show_as_guest(Guest& guest, Milliseconds now, FastRandom& random) {
  try {
    const Json status = guest.status(now);
    if (status.is_null()) return false;
    const SeatSet own = seats_at(status, "own");
    const Json snapshot =
        guest.snapshot(own.empty() ? spectator : own.first(), int_at(status, "moves"), now);
    json_text(guest.log(0));
    look_at(field(status, "setup"), snapshot.is_object() ? snapshot : Json::object(), random);
    return true;
  } catch (const Problem&) {
    return false;
  }
}

}  // namespace

/// The input's first letter picks the match.
bool fuzz_host(std::string_view input) {
  if (input.empty()) return false;
  const Match& start =
      sample_matches()[static_cast<unsigned char>(input[0]) % sample_matches().size()];
  OpenTable table{start};
  const Seat seat = start.actors().first();
  Channel channel{most_host_message_bytes, 0};
  Milliseconds now = 0;
  for (const std::string_view line : split(input.substr(1), '\n')) {
    now += 100;
    for (const std::string& frame : frames_for(line, channel, now))
      table.room.receive(link, frame, now);
    for (const Traffic::Frame& frame : table.room.flush(now).frames) {
      // A bare frame may have confirmed what this channel never sent.
      try {
        for (const std::string& text : channel.receive(frame.text, now)) {
          const Json message = parse_json(text);
          expect(!has(message, "record") || table.host.match().now().outcome, "the record waits");
          if (!has(message, "snapshot")) continue;
          const Seat viewer = int_at(field(message, "snapshot"), "viewer");
          expect(viewer == seat || viewer == spectator, "a guest sees only its own seat");
        }
      } catch (const Problem&) {
        return false;
      }
    }
  }
  const Match& match = table.host.match();
  for (std::size_t at = start.steps().size(); at < match.steps().size(); ++at)
    expect(match.steps()[at].entry.seat == seat, "a guest acts only for its own seat");
  const Room restored{table.host, parse_json(json_text(table.room.saved()))};
  const std::string saved = record_text(record_of(match));
  expect(record_text(record_of(open_record(parse_record(saved)).match)) == saved, "the save opens");
  return match.steps().size() > start.steps().size();
}

bool fuzz_guest(std::string_view input) {
  Guest guest{greeting(), all_rules()};
  guest.connect(0);
  Channel channel{most_guest_message_bytes, 0};
  FastRandom random{hash_of(input)};
  bool is_shown = false;
  for (const std::string_view line : split(input, '\n')) {
    for (const std::string& frame : frames_for(line, channel, 0)) guest.receive(frame, 0);
    if (!line.empty()) is_shown = show_as_guest(guest, 0, random);
    guest.flush(0);
  }
  return is_shown;
}

std::vector<std::string> host_seeds() {
  std::vector<std::string> seeds;
  for (const Match& match : sample_matches()) {
    const Seat seat = match.actors().first();
    std::string seed =
        static_cast<char>(seeds.size() + 2 * sample_matches().size()) + json_text(greeting());
    int number = 0;
    for (const char* kind : {"draft", "start-timer", "move", "undo", "offer-draw", "resign"}) {
      seed += "\n" + json_text({{"type", "request"},
                                {"kind", kind},
                                {"seat", seat},
                                {"number", ++number},
                                {"match", match.terms().id},
                                {"occasion", std::to_string(match.steps().size() + 1)},
                                {"decision", Host{match, 0}.decision_of(seat)},
                                {"move", match.now().position->moves(seat).back().text}});
    }
    seeds.push_back(seed + R"(
{"type":"look","viewer":-1,"moves":0}
{"type":"react","what":"oops"}
{"type":"point","what":"a1"}
{"type":"name","name":"Al"}
{"type":"sit","seat":1}
{"type":"rematch"}
0 1 . )");
  }
  return seeds;
}

std::vector<std::string> guest_seeds() {
  std::vector<std::string> seeds{R"({"type":"react","device":0,"what":"oops"}
{"type":"refused","reason":{"key":"problem.seat","args":{"seat":"1"}}})"};
  for (const Match& match : sample_matches()) {
    OpenTable table{match};
    Channel channel{most_host_message_bytes, 0};
    table.room.receive(link, frames_for(json_text(greeting()), channel, 0).front(), 0);
    for (const Traffic::Frame& frame : table.room.flush(0).frames) {
      for (const std::string& text : channel.receive(frame.text, 0)) {
        // What only the text view reads would draw most of the mutations.
        Json update = parse_json(text);
        update["log"] = Json::array_t(update["log"].size());
        for (Json& snapshot : update["snapshots"]) {
          snapshot.erase("description");
          Json legal = Json::array();
          for (const Json& move : snapshot["legal"]) {
            if (legal.size() < 6) legal.push_back({{"move", move["move"]}});
          }
          snapshot.update({{"legal", legal}, {"edits", Json::array()}});
        }
        seeds.push_back(json_text(update));
      }
    }
  }
  return seeds;
}

}  // namespace retro::testing
