// What a host hears from a guest, and a guest from a host.

#include "app/catalogue.hpp"
#include "core/text.hpp"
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
  for (const Rules* rules : all_rules())
    all.push_back(edition_of(rules->info(), rules->info().versions.front()));
  return all;
}

Json greeting() {
  return {{"protocol", protocol_version},
          {"editions", editions()},
          {"token", "sixteen-letters!"},
          {"name", "Bo"}};
}

Seat guest_seat(const Match& match) { return match.actors().empty() ? 0 : match.actors().first(); }

/// A table whose guest takes the first seat that is due to move.
struct OpenRoom {
  explicit OpenRoom(const Match& match) : host(match, 0), room(host, seating_for(match)) {
    room.connect(link, 0);
  }
  static Json seating_for(const Match& match) {
    Seating seating;
    for (Seat seat = 0; seat < match.terms().setup.seats(); ++seat)
      seating.chairs.push_back({guest_seat(match) == seat ? no_device : host_device});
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

/// The number on the input's first line picks the match.
bool fuzz_host(std::string_view input, Depth depth) {
  const std::size_t number = whole_number(take_word(input), 999).value_or(0);
  const Match& start = sample_matches()[number % sample_matches().size()];
  OpenRoom table{start};
  const Seat seat = guest_seat(start);
  Channel channel{most_host_message_bytes, 0};
  Milliseconds now = 0;
  for (const std::string_view line : split(input, '\n')) {
    now += 100;
    for (const std::string& frame : frames_for(line, channel, now))
      table.room.receive(link, frame, now);
    if (depth == Depth::read) continue;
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
        break;
      }
    }
  }
  const Match& match = table.host.match();
  for (std::size_t at = start.steps().size(); at < match.steps().size(); ++at)
    expect(match.steps()[at].entry.seat == seat, "a guest acts only for its own seat");
  if (depth == Depth::read) return true;
  const Room restored{table.host, parse_json(json_text(table.room.saved()))};
  const std::string saved = record_text(record_of(match));
  expect(record_text(record_of(open_record(parse_record(saved)).match)) == saved, "the save opens");
  return !field(field(table.room.status(host_device), "room"), "guests").empty();
}

bool fuzz_guest(std::string_view input, Depth depth) {
  static const Guest fresh{greeting(), all_rules()};
  Guest guest = fresh;
  guest.connect(0);
  Channel channel{most_guest_message_bytes, 0};
  FastRandom random{hash_of(input)};
  bool is_shown = false;
  for (const std::string_view line : split(input, '\n')) {
    for (const std::string& frame : frames_for(line, channel, 0)) guest.receive(frame, 0);
    if (!line.empty() && depth == Depth::play) is_shown = show_as_guest(guest, 0, random);
    guest.flush(0);
  }
  return is_shown;
}

std::vector<std::string> host_seeds() {
  constexpr std::array kinds{"draft",  "start-timer", "undo", "offer-draw",
                             "resign", "accept",      "redo"};
  constexpr std::array others{R"({"type":"look","viewer":-1,"moves":0})",
                              R"({"type":"react","what":"oops"})",
                              R"({"type":"point","what":"a1"})",
                              R"({"type":"name","name":"Al"})",
                              R"({"type":"sit","seat":1})",
                              R"({"type":"rematch"})",
                              "0 1 . x",
                              "4 0 + {"};
  std::vector<std::string> seeds;
  for (const Match& match : sample_matches()) {
    const Seat seat = guest_seat(match);
    const auto request = [&](const char* kind, int number) {
      return json_text(
          {{"type", "request"},
           {"kind", kind},
           {"seat", seat},
           {"number", number},
           {"match", match.terms().id},
           {"decision", Host{match, 0}.decision_of(seat)},
           {"occasion", std::to_string(match.steps().size())},
           {"move", match.now().outcome ? "" : match.now().position->moves(seat)[0].text}});
    };
    const std::size_t at = seeds.size();
    seeds.push_back(
        joined({std::to_string(at), json_text(greeting()), request(kinds[at % kinds.size()], 1),
                request("move", 2), others[at % others.size()]},
               "\n"));
  }
  return seeds;
}

std::vector<std::string> guest_seeds() {
  std::vector<std::string> seeds;
  for (const Match& match : sample_matches()) {
    OpenRoom table{match};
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
  seeds.push_back(seeds[0] + R"(
{"type":"react","device":0,"what":"oops"}
{"type":"refused","reason":{"key":"problem.seat","args":{"seat":"1"}}}
{"type":"past","snapshot":)" +
                  json_text(parse_json(seeds[0])["snapshots"][0]) + "}");
  return seeds;
}

}  // namespace retro::testing
