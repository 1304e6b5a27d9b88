// An online table's links, and the match calls as a guest answers them.

#include "app/open.hpp"
#include "app/page/calls.hpp"
#include "app/page/open_match.hpp"

namespace retro {
namespace {

Json traffic_report(const Traffic& traffic) {
  Json frames = Json::array();
  for (const auto& [link, text] : traffic.frames)
    frames.push_back(Object{}.set("link", link).set("text", text).done());
  return Object{}
      .set("frames", frames)
      .set("closed", traffic.closed)
      .set("notes", traffic.notes)
      .done();
}

std::optional<Json> answer_as_host(std::string_view call, const Json& question, Room& room,
                                   Milliseconds now) {
  if (call == "flush") return traffic_report(room.flush(now));
  if (call == "savedTable") return room.saved();
  if (call == "connect") {
    room.connect(int_at(question, "link"), now);
  } else if (call == "disconnect") {
    room.disconnect(int_at(question, "link"));
  } else if (call == "receive") {
    room.receive(int_at(question, "link"), text_at(question, "frame"), now);
  } else if (call == "tell") {
    room.command(field(question, "message"), now);
  } else if (call == "closeRoom") {
    room.close();
  } else {
    return std::nullopt;
  }
  return Json{};
}

std::optional<Json> answer_as_guest(std::string_view call, const Json& question, Guest& guest,
                                    Milliseconds now) {
  if (call == "flush") return traffic_report(guest.flush(now));
  if (call == "savedTable") return guest.saved();
  if (call == "received")
    return Object{}.set("revision", guest.revision()).set("pack", guest.pack()).done();
  if (call == "advance") return guest.status(now);
  if (call == "snapshot")
    return guest.snapshot(int_at(question, "viewer"), int_at(question, "moves"), now);
  if (call == "log") return guest.log(int_at(question, "first"));
  if (call == "record") return Json(guest.record());
  if (call == "request") {
    guest.send(request_message(question));
    return guest.status(now);
  }
  if (call == "connect") {
    guest.connect(now);
  } else if (call == "disconnect") {
    guest.disconnect();
  } else if (call == "receive") {
    guest.receive(text_at(question, "frame"), now);
  } else if (call == "tell") {
    guest.send(field(question, "message"));
  } else {
    return std::nullopt;
  }
  return Json{};
}

}  // namespace

Json request_message(const Json& question) {
  Json message = question;
  message.erase("call");
  message.erase("now");
  message["type"] = "request";
  return message;
}

std::optional<Json> answer_online_call(std::string_view call, const Json& question) {
  OpenMatch& open = open_match(question);
  if (call == "openRoom" && open.host) {
    open.room.emplace(*open.host, field(question, "saved"));
  } else if (call == "join") {
    open.room.reset();
    open.guest.emplace(field(question, "saved"), all_rules());
  } else if (call == "leaveTable") {
    open.room.reset();
    open.guest.reset();
  } else if (open.guest) {
    return answer_as_guest(call, question, *open.guest, open.now);
  } else {
    return open.room ? answer_as_host(call, question, *open.room, open.now) : std::nullopt;
  }
  return Json{};
}

}  // namespace retro
