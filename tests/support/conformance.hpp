#pragma once

// What every game must do, checked over seeded random games. Its tests/games/ID/trials.cpp may add
// `check_invariants(before, after)`. A game with submissions must add `is_sound_submission`, and
// one with secrets `disguise`. Write that from the rules and not from the view, or a leak goes
// unseen.

#include <set>
#include <stdexcept>

#include "core/pack.hpp"
#include "core/text.hpp"
#include "match/adapter.hpp"
#include "match/daily.hpp"
#include "support/basics.hpp"
#include "support/trials.hpp"

namespace retro::testing {

template <Game G>
class Conformance {
 public:
  /// The costly checks are made at one move in `sampling`.
  Conformance(const Setup& setup, int sampling, std::uint64_t seed, Wording wording = in_english)
      : setup_(setup),
        options_(G::options(setup)),
        sampling_(sampling),
        random_(seed),
        wording_(std::move(wording)) {}

  /// A broken promise is thrown as a logic_error, with the record that leads there.
  Match play_one(const std::string& seed) {
    const std::string key = daily_seed_of(setup_).value_or(seed);
    Match match{{&rules_of<G>, setup_, std::vector<Player>(setup_.seats()), "", key, 0, {}},
                Luck{key}};
    try {
      play_out(match);
    } catch (const std::exception& fault) {
      throw std::logic_error{fault.what() + ("\n" + record_text(record_of(match)))};
    }
    return match;
  }

 private:
  using State = typename G::State;
  using View = typename G::View;
  using Move = typename G::Move;

  /// The typed state runs beside the match, which knows only text, on the same luck.
  void play_out(Match& match) {
    check_words(Phrase{G::info().id + ".title"});
    Luck::Reader chance{match.luck(), {}};
    State state = set_up(options_, chance, nullptr);
    // Without automatic draws, players who do not look may go on for ever.
    const bool must_end = setup_.option("auto-draw") != "off";
    const int most_moves = must_end ? 5'000 : 1'000;
    while (!outcome(state) && match.now().moves_made < most_moves) {
      expect(!actors(state).empty(), "an unfinished game has an actor");
      const Seat seat = random_.one_of(actors(state).seats());
      const std::vector<Move> moves = legal_moves(state, seat);
      expect(!moves.empty(), "an actor has a move");
      const Move move = blind_move(state, seat, random_);
      if (match.now().moves_made == 0 || random_.below(sampling_) == 0) {
        expect(position_text(state) == match.now().position->text(), "events change no state");
        check_listed(state, seat, moves);
        check_unlisted(state, seat, moves, move);
        if constexpr (HasDrafts<State>) check_drafts(state, seat, move);
        check_position(state);
        for (Seat viewer = spectator; viewer < setup_.seats(); ++viewer) {
          check_view(state, viewer);
          check_secrecy(state, viewer, seat, move);
        }
      }
      play(match, seat, move_text(state, move));
      const State before = state;
      apply(state, seat, move, chance, nullptr);
      if constexpr (requires { check_invariants(before, state); }) check_invariants(before, state);
      for (const auto& told : match.now().words) check_words(told.event);
      check_mentions(match.now(), seat);
    }
    expect(position_text(state) == match.now().position->text(), "events change no state");
    expect(outcome(state) || !must_end, "a game ends");
    if (const auto result = outcome(state)) {
      expect(actors(state).empty(), "a finished game has no actor");
      check_words(result->reason);
      for (const ScoreLine& line : result->scorepad) check_words(line.label);
      for (const Phrase& note : result->notes) check_words(note);
    }
    check_position(state);
    const std::string record = record_text(record_of(match));
    const Match again = replay(parse_record(record), rules_of<G>).match;
    expect(record_text(record_of(again)) == record, "a record round-trips");
  }

  void check_mentions(const Step& step, Seat viewer) {
    const std::vector<Mention> mentions = step.position->mentions(viewer);
    expect(mentions.empty() || mentions.size() == told_to(viewer, step.words).size(),
           "each line has its mention");
    for (const Mention& mention : mentions) {
      if (mention.picture.empty() || !pictures_.insert(mention.picture).second) continue;
      // A pack need not bring the picture that is wanted first.
      const std::string ours = mention.picture.substr(mention.picture.find('|') + 1);
      if (ours.empty()) continue;
      const std::string folder =
          ours.starts_with("icon-") ? "assets" : "assets/games/" + G::info().id;
      expect(testing::project_file(folder + "/art/" + ours + ".svg").starts_with("<svg"),
             "a line's picture is a file");
    }
  }

  void check_listed(const State& state, Seat seat, const std::vector<Move>& moves) {
    const View view = view_of(state, seat);
    std::set<std::string> texts;
    for (const Move& move : moves) {
      const std::string text = move_text(state, move);
      expect(texts.insert(text).second, "a move is listed once");
      expect(parse_move(state, text) == move, "a move round-trips");
      expect(!refusal(state, seat, move), "a listed move is accepted");
      State next = state;
      apply(next, seat, move, random_, nullptr);
      expect(next != state, "a listed move changes the state");
    }
    const MoveLabel words = label(view, random_.one_of(moves));
    check_words(words.group);
    check_words(words.text);
    seen_moves_.push_back(move_text(state, random_.one_of(moves)));
  }

  /// A move that was legal elsewhere, or a legal one with a character changed or more words.
  std::string doubtful_move(const State& state, const std::vector<Move>& moves,
                            const Move& chosen) {
    const std::string& elsewhere = random_.one_of(seen_moves_);
    std::string text = move_text(state, random_.below(2) == 0 ? chosen : random_.one_of(moves));
    switch (random_.below(3)) {
      case 0:
        return elsewhere;
      case 1:
        text[random_.below(static_cast<int>(text.size()))] =
            random_.one_of(std::string_view{"0123456789x-. "});
        return text;
      default:
        for (int more = random_.roll(3); more > 0; --more)
          text.append(" ").append(words_of(elsewhere).back());
        return text;
    }
  }

  void check_unlisted(const State& state, Seat seat, const std::vector<Move>& moves,
                      const Move& chosen) {
    seen_moves_.push_back(move_text(state, chosen));
    for (int attempt = 0; attempt < 24; ++attempt) {
      try {
        const Move move = parse_move(state, doubtful_move(state, moves, chosen));
        bool is_legal = std::ranges::count(moves, move) == 1;
        if constexpr (requires { is_sound_submission(state, seat, move); })
          is_legal = is_legal || is_sound_submission(state, seat, move);
        const auto reason = refusal(state, seat, move);
        expect(reason || is_legal, "an unlisted move is refused");
        expect(!reason || !is_legal, "a sound submission is accepted");
        if (reason) check_words(*reason);
      } catch (const Problem& problem) {
        check_words(problem.cause());
      }
    }
  }

  void check_drafts(const State& state, Seat seat, const Move& move) {
    const auto blank = blank_draft(state);
    if (!blank) return;
    expect(!refusal(state, seat, *blank), "a blank draft can be committed");
    State drafted = state;
    pencil_in(drafted, seat, move);
    expect(actors(drafted) == actors(state), "a draft commits nothing");
    expect(std::ranges::count(legal_moves(drafted, seat), move) == 1, "a draft is a listed move");
    check_view(drafted, seat);
    for (const auto& edit : edits_of(drafted, seat)) {
      expect(edit.result != move && !refusal(state, seat, edit.result),
             "an edit gives a new draft");
      check_words(edit.label.group);
      check_words(edit.label.text);
    }
  }

  void check_position(const State& state) const {
    const std::string text = position_text(state);
    const State read = parse_position(options_, text);
    expect(position_text(read) == text, "a position round-trips");
    for (const Seat seat : actors(state).seats()) {
      expect(legal_moves(read, seat) == legal_moves(state, seat), "a position keeps its moves");
    }
  }

  void check_view(const State& state, Seat viewer) {
    const View view = view_of(state, viewer);
    expect(parse_view(options_, parse_json(json_text(view_json(view)))) == view,
           "a view round-trips");
    expect(view_of(imagine(view, random_), viewer) == view,
           "an imagined state gives its view back");
    const Description description = describe(view);
    check_words(description.prompt);
    for (const auto& section : description.sections) {
      check_words(section.title);
      for (const Phrase& line : section.lines) check_words(line);
    }
  }

  void check_secrecy(const State& state, Seat viewer, Seat mover, const Move& move) {
    State other = imagine(view_of(state, viewer), random_);
    if constexpr (requires { disguise(state, viewer, random_); }) {
      other = disguise(state, viewer, random_);
    } else {
      expect(!G::info().has_secrets, "a game with secrets supplies disguise");
    }
    expect(view_of(other, viewer) == view_of(state, viewer), "a view holds no secret");
    expect(actors(other) == actors(state), "who acts is no secret");
    if (actors(state).contains(viewer)) {
      expect(legal_moves(other, viewer) == legal_moves(state, viewer),
             "legal moves hold no secret");
    }
    if (refusal(other, mover, move)) return;

    // A move may reveal a secret, but then the view shows it too.
    const std::uint64_t luck = random_.next();
    const auto received = [&](State from) {
      FastRandom chance{luck};
      EventLog<typename G::Event> events;
      apply(from, mover, move, chance, &events);
      for (const auto& told : events)
        expect(parse_event(options_, event_json(options_, told.event)) == told.event,
               "an event round-trips");
      return std::pair{view_of(from, viewer), told_to(viewer, events)};
    };
    const auto [view, events] = received(state);
    const auto [other_view, other_events] = received(other);
    expect(view != other_view || events == other_events, "events hold no secret");
  }

  void check_words(const Phrase& phrase) const {
    if (pack_words(setup_.content(), phrase.key())) return;
    const std::string words = wording_(phrase);
    const bool is_whole = words != phrase.key() && words.find('{') == std::string::npos;
    if (!is_whole) throw std::logic_error{"the catalogue has the words for " + phrase.key()};
  }

  Setup setup_;
  typename G::Options options_;
  int sampling_;
  FastRandom random_;
  std::set<std::string> pictures_;
  Wording wording_;
  std::vector<std::string> seen_moves_;
};

template <Game G>
Trials trials_of(int matches = 8) {
  return {
      &G::info(), matches,
      [](const Setup& setup, int sampling, std::uint64_t luck, const std::string& seed) {
        return Conformance<G>{setup, sampling, luck}.play_one(seed);
      },
      [](const Match& match, [[maybe_unused]] Seat viewer, [[maybe_unused]] FastRandom& random) {
        auto state = parse_position(G::options(match.terms().setup), match.now().position->text());
        if constexpr (requires { disguise(state, viewer, random); })
          state = disguise(state, viewer, random);
        return position_text(state);
      }};
}

}  // namespace retro::testing
