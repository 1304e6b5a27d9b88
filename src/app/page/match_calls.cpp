#include "app/catalogue.hpp"
#include "app/page/page_calls.hpp"
#include "match/online/guest.hpp"
#include "match/online/room.hpp"
#include "match/reports.hpp"

namespace retro {
namespace {

/// The match that the page has open: as its host, with or without a room, or as a guest.
class OpenMatch {
 public:
  /// Makes a member into a call. It is told the time first, if the question has one.
  template <auto Member>
  static Json call(const Json& question) {
    OpenMatch& open = only();
    if (has(question, "now")) open.now_ = static_cast<Milliseconds>(number_at(question, "now"));
    if constexpr (std::is_void_v<decltype((open.*Member)(question))>) {
      (open.*Member)(question);
      return {};
    } else {
      return (open.*Member)(question);
    }
  }

  Json open(const Json& question) {
    Match match = open_record(parse_record(text_at(question, "record"))).match;
    if (has(question, "followers")) {
      for (const int number : ints_at(question, "followers")) match.join_move(number);
    }
    host_ = Host{std::move(match), now_};
    // A room stays open only for its rematch.
    if (room_) room_->begin_rematch();
    return status();
  }

  Json advance(const Json& question) {
    if (room_) room_->advance_to(now_);
    if (!guest_) host().advance_to(now_);
    if (!guest_ && !room_) host().pause(flag_at(question, "isPaused"));
    return status();
  }

  Json request(const Json& question) {
    if (guest_ || room_) {
      tell(question);
    } else {
      host().handle(read_request(field(question, "message")), now_);
    }
    return status();
  }

  Json snapshot(const Json& question) {
    const Seat viewer = int_at(question, "viewer");
    const int moves = int_at(question, "moves");
    return guest_ ? guest_->snapshot(viewer, moves, now_) : snapshot_report(host(), viewer, moves);
  }

  Json log(const Json& question) {
    const int first = int_at(question, "first");
    return guest_ ? guest_->log(first)
                  : log_report(host().match(), int_at(question, "viewer"), first);
  }

  Json record(const Json& /*question*/) {
    return guest_ ? guest_->record() : record_text(record_of(host().match()));
  }

  Json followers(const Json& /*question*/) {
    std::vector<int> numbers;
    for (const Step& step : host().match().steps()) {
      if (step.follows) numbers.push_back(step.moves_made);
    }
    return numbers;
  }

  void open_room(const Json& question) {
    room_.emplace(host(), field(question, "saved"), text_at(question, "updateAdvice"));
  }
  void leave_room(const Json& /*question*/) { room().leave(); }
  void close_room(const Json& /*question*/) { room().close(); }
  Json saved_room(const Json& /*question*/) { return room().saved(); }

  void join(const Json& question) {
    room_.reset();
    guest_.emplace(field(question, "saved"), all_rules());
  }

  Json received(const Json& /*question*/) {
    const Guest& guest = present(guest_);
    return {{"revision", guest.revision()}, {"pack", guest.pack()}, {"saved", guest.saved()}};
  }

  Json last_seen(const Json& /*question*/) { return present(guest_).last_seen(); }
  void recall(const Json& question) { present(guest_).recall(field(question, "seen")); }
  Json imagine(const Json& question) {
    const std::uint64_t seed = SecretRandom{text_at(question, "seed")}.bits(0);
    return present(guest_).imagined_position(int_at(question, "seat"), seed, now_);
  }

  void leave(const Json& /*question*/) {
    room_.reset();
    guest_.reset();
  }

  void connect(const Json& question) {
    guest_ ? guest_->connect(now_) : room().connect(int_at(question, "link"), now_);
  }

  void disconnect(const Json& question) {
    guest_ ? guest_->disconnect() : room().disconnect(int_at(question, "link"));
  }

  void receive(const Json& question) {
    const std::string frame = text_at(question, "frame");
    guest_ ? guest_->receive(frame, now_) : room().receive(int_at(question, "link"), frame, now_);
  }

  void tell(const Json& question) {
    const Json& message = field(question, "message");
    guest_ ? guest_->send(message) : room().command(message, now_);
  }

  Json flush(const Json& question) {
    if (room_) room_->set_cut_off(flag_at(question, "isCutOff"));
    const Traffic traffic =
        guest_ ? guest_->flush(now_)
               : room().flush(
                     now_, has(question, "busy") ? ints_at(question, "busy") : std::vector<int>{});
    Json frames = Json::array();
    for (const auto& [link, text] : traffic.frames)
      frames.push_back({{"link", link}, {"text", text}});
    return {{"frames", frames}, {"closed", traffic.closed}, {"notes", traffic.notes}};
  }

 private:
  static OpenMatch& only() {
    static OpenMatch open;
    return open;
  }

  template <class Part>
  static Part& present(std::optional<Part>& part) {
    if (!part) refuse(Phrase{"problem.embed.no-match"});
    return *part;
  }

  Host& host() { return present(host_); }
  Room& room() { return present(room_); }

  Json status() {
    if (guest_) return guest_->status(now_);
    return room_ ? room_->status(host_device) : status_report(host());
  }

  std::optional<Host> host_;
  std::optional<Room> room_;
  std::optional<Guest> guest_;
  Milliseconds now_ = 0;
};

}  // namespace

Calls match_calls() {
  return {
      {"open", OpenMatch::call<&OpenMatch::open>},
      {"advance", OpenMatch::call<&OpenMatch::advance>},
      {"request", OpenMatch::call<&OpenMatch::request>},
      {"snapshot", OpenMatch::call<&OpenMatch::snapshot>},
      {"log", OpenMatch::call<&OpenMatch::log>},
      {"record", OpenMatch::call<&OpenMatch::record>},
      {"followers", OpenMatch::call<&OpenMatch::followers>},
      {"openRoom", OpenMatch::call<&OpenMatch::open_room>},
      {"closeRoom", OpenMatch::call<&OpenMatch::close_room>},
      {"leaveRoom", OpenMatch::call<&OpenMatch::leave_room>},
      {"savedRoom", OpenMatch::call<&OpenMatch::saved_room>},
      {"join", OpenMatch::call<&OpenMatch::join>},
      {"received", OpenMatch::call<&OpenMatch::received>},
      {"lastSeen", OpenMatch::call<&OpenMatch::last_seen>},
      {"recall", OpenMatch::call<&OpenMatch::recall>},
      {"imagine", OpenMatch::call<&OpenMatch::imagine>},
      {"leave", OpenMatch::call<&OpenMatch::leave>},
      {"connect", OpenMatch::call<&OpenMatch::connect>},
      {"disconnect", OpenMatch::call<&OpenMatch::disconnect>},
      {"receive", OpenMatch::call<&OpenMatch::receive>},
      {"tell", OpenMatch::call<&OpenMatch::tell>},
      {"flush", OpenMatch::call<&OpenMatch::flush>},
  };
}

}  // namespace retro
