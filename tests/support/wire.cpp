#include "support/wire.hpp"

#include <utility>

namespace retro::testing {

Wire::Wire(const Match& match, SeatSet open, std::uint64_t seed)
    : host(std::make_unique<Host>(match, 0)), random_(seed) {
  Seating seating;
  for (Seat seat = 0; seat < match.terms().setup.seats(); ++seat) {
    seating.chairs.push_back({open.contains(seat) ? no_device : host_device});
  }
  room = std::make_unique<Room>(*host, seating.saved());
}

int Wire::add_guest(const std::string& name, bool watches, SeatSet claims) {
  const std::string token = "a-long-enough-token-" + std::to_string(peers_.size());
  peers_.push_back(
      {{Json{{"token", token}, {"name", name}, {"watches", watches}, {"claims", claims}},
        games()}});
  return static_cast<int>(peers_.size()) - 1;
}

void Wire::cut(int number) {
  // The host is not told, and must find out from the silence.
  peers_[number].link = 0;
  peers_[number].guest.disconnect();
}

void Wire::reload_guest(int number) {
  peers_[number].guest = {parse_json(json_text(peers_[number].guest.saved())), games()};
  peers_[number].link = 0;
}

void Wire::reload_host() {
  const Json saved = parse_json(json_text(room->saved()));
  host = std::make_unique<Host>(
      replay(parse_record(record_text(record_of(match()))), *match().terms().rules).match, now);
  room = std::make_unique<Room>(*host, saved);
}

void Wire::carry(int link, bool is_for_host, const std::string& text) {
  if (text.size() > most_frame_bytes) throw std::logic_error{"a frame is too long"};
  if (!is_for_host) sent += text;
  if (random_.below(100) < faults.drops) return;
  for (int copy = random_.below(100) < faults.repeats ? 2 : 1; copy > 0; --copy) {
    in_flight_.push_back({now + (random_.below(100) < faults.delays ? random_.below(4'000) : 0),
                          link, is_for_host, text});
  }
}

void Wire::deliver(const Frame& frame) {
  for (Peer& peer : peers_) {
    if (peer.link != frame.link) continue;
    if (frame.is_for_host) {
      room->receive(frame.link, frame.text, now);
    } else {
      peer.guest.receive(frame.text, now);
    }
  }
}

void Wire::serve(Peer& peer) {
  if (peer.link == 0 && !peer.is_sent_away) {
    peer.link = ++last_link_;
    room->connect(peer.link, now);
    peer.guest.connect(now);
  }
  const Traffic traffic = peer.guest.flush(now);
  for (const Traffic::Frame& frame : traffic.frames) carry(peer.link, true, frame.text);
  for (const Json& note : traffic.notes) {
    if (text_at(note, "type") == "left") continue;
    peer.complaints +=
        (has(note, "reason") ? in_english(read_phrase(field(note, "reason"))) : json_text(note)) +
        "\n";
    peer.is_sent_away = peer.is_sent_away || text_at(note, "type") == "closed";
  }
  if (!traffic.closed.empty()) peer.link = 0;
}

void Wire::step() {
  now += 250;
  for (Peer& peer : peers_) serve(peer);
  for (Frame& frame : std::exchange(in_flight_, {})) {
    if (frame.due <= now) {
      deliver(frame);
    } else {
      in_flight_.push_back(std::move(frame));
    }
  }
  for (const Traffic::Frame& frame : room->flush(now).frames) carry(frame.link, false, frame.text);
}

void Wire::run(Milliseconds time) {
  for (const Milliseconds end = now + time; now < end;) step();
}

void Wire::ask(int number, const std::string& kind, Seat seat, const std::string& move) {
  Json request{{"type", "request"}, {"kind", kind}, {"seat", seat}};
  if (!move.empty())
    request.update({{"move", move}, {"decision", ints_at(status(number), "decisions")[seat]}});
  guest(number).send(request);
}

std::string Wire::complaints(int number) { return std::exchange(peers_[number].complaints, {}); }

}  // namespace retro::testing
