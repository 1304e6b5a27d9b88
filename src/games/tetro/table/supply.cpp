#include "games/tetro/table/supply.hpp"

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr Colour card_face = rgb(0x2C2160);

void draw_held_frame(Rect box) {
  canvas().AddRectFilled(box.min(), box.max(), faded(white, 0.14F), 8);
  canvas().AddRect(box.min(), box.max(), white, 8, 0, 2);
}

class CardRow {
 public:
  CardRow(Stage& stage, const View& view, Aim& aim)
      : stage_(stage),
        view_(view),
        content_(*view.options.content),
        aim_(aim),
        picks_(aim.picks()),
        board_(view.viewer == spectator ? empty_board(content_) : board_in(view, view.viewer)) {}

  void draw_slot(Rect box, Card card) {
    ImGui::PushID(++slots_);
    const std::string key = slots_ == 1 ? "tetro.table.card" : "tetro.table.hand";
    stage_.explain(box,
                   card == no_card ? Phrase{key}
                                   : Phrase{"table.move"}
                                         .with("group", Phrase{key})
                                         .with("label", card_name(content_, card)),
                   Phrase{key + ".about"});
    if (card == no_card) {
      canvas().AddRect(box.min(), box.max(), theme::edge, theme::rounding);
      if (slots_ == 1 && view_.phase != Phase::over) {
        draw_text_in(stage_.say("tetro.table.no-card"), box.inset(6, 0), box.h > 70 ? 16 : 13,
                     faded(theme::muted, 0.8F));
      }
    } else {
      draw_card(box, card);
    }
    ImGui::PopID();
  }

 private:
  void draw_card(Rect box, Card card) {
    // The hand is only to look at while a card is being placed, even if it holds that card's twin.
    const bool is_live = (slots_ == 1) == (view_.phase == Phase::place) &&
                         std::ranges::count(picks_, card, &Pick::card) > 0;
    const bool is_lit = is_live || slots_ == 1;
    draw_panel(box, is_lit ? card_face : theme::panel, is_live ? golden : theme::edge);
    const Rect face = box.inset(3, 3);
    if (card == wild) {
      draw_wild(face, is_live);
      return;
    }
    canvas().AddLine({face.middle().x, face.y + 8}, {face.middle().x, face.max().y - 8},
                     theme::edge);
    int half = 0;
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      if (offers(card, shape)) draw_half(face.column(half++, 2, 2), {card, shape}, is_live, is_lit);
    }
  }

  void draw_half(Rect box, Pick pick, bool is_live, bool is_lit) {
    const bool can_pick = is_live && std::ranges::count(picks_, pick) > 0;
    const std::string name =
        "card." + card_text(content_, pick.card) + "." + content_.letters[pick.shape];
    if (can_pick && hotspot(stage_, name, box)) aim_.pick(pick);
    const bool is_held = can_pick && aim_.held() == pick;
    if (is_held) draw_held_frame(box);
    const float strength = is_lit ? 1 : 0.75F;
    draw_piece_in(pick.shape, is_held ? aim_.form() : content_.forms[pick.shape],
                  box.inset(box.w * 0.12F, box.h * 0.12F),
                  board_.stock[pick.shape] > 0 ? strength : 0.3F);
  }

  void draw_wild(Rect box, bool is_live) {
    const bool is_held = is_live && aim_.held().value_or(Pick{}).card == wild;
    if (is_live && hotspot(stage_, "card.wild", box)) {
      const Shape first = is_held ? aim_.held().value_or(Pick{}).shape + 1 : 0;
      Shape shape = first % card_shapes;
      for (int step = 1; step < card_shapes && board_.stock[shape] == 0; ++step) {
        shape = (first + step) % card_shapes;
      }
      if (std::ranges::count(picks_, Pick{wild, shape}) > 0) aim_.pick({wild, shape});
    }
    if (is_held) draw_held_frame(box);
    const float reach = std::min(box.w * 0.38F, box.h);
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      const float angle = (real(shape) + 0.5F) * pi / 4;
      const Point at =
          box.middle() + Point{std::cos(angle) * reach, std::sin(angle) * box.h * 0.35F};
      draw_piece_in(shape, content_.forms[shape], Rect::around(at, box.h * 0.3F, box.h * 0.2F));
    }
    draw_text("?", box.middle(), legible(box.h * 0.55F), white);
  }

  Stage& stage_;
  const View& view_;
  const Content& content_;
  Aim& aim_;
  std::vector<Pick> picks_;
  Board board_;
  int slots_ = 0;
};

void draw_caption(const Stage& stage, Rect box, std::string_view key, Point align = align_middle) {
  draw_text(stage.say(key), {box.x + box.w * align.x, box.middle().y},
            box.h > 18 ? 15 : theme::small_text, theme::muted, align);
}

void draw_tile(Stage& stage, Rect tile, const Content& content, Shape shape, std::int8_t count,
               Aim* aim) {
  const std::optional<Pick> pick = aim != nullptr ? aim->pick_for(shape) : std::nullopt;
  const bool can_pick = pick && count > 0;
  canvas().AddRectFilled(tile.min(), tile.max(), can_pick ? card_face : glass, 7);
  canvas().AddRect(tile.min(), tile.max(),
                   can_pick ? faded(golden, 0.6F) : faded(theme::edge, 0.6F), 7);
  if (can_pick && hotspot(stage, std::string{"stock."} + content.letters[shape], tile))
    aim->pick(*pick);
  if (can_pick && aim->held() == pick) draw_held_frame(tile);
  stage.explain(tile, shape_name(content, shape), Phrase{"tetro.what.stock"}.with("count", count));
  const Rect number = tile.cut_bottom(tile.h > 56 ? 24 : 16);
  draw_text("×" + std::to_string(count), number.middle() - Point{0, 1},
            tile.h > 40 ? 15 : theme::small_text,
            count > 0 ? theme::ink : faded(theme::muted, 0.5F));
  draw_piece_in(shape, content.forms[shape],
                Rect{tile.x, tile.y + 2, tile.w, tile.h}.inset(tile.w * 0.13F, tile.h * 0.12F),
                count > 0 ? 1 : 0.25F);
}

}  // namespace

void draw_cards(Stage& stage, Rect box, const View& view, Aim& aim) {
  CardRow row{stage, view, aim};
  const auto in_hand = [&](std::size_t at) {
    return at < view.own.hand.size() ? view.own.hand[at] : no_card;
  };
  if (box.h > box.w * 0.6F) {
    const float height = (box.h - 2 * 26 - 2 * theme::gap) / 3;
    draw_caption(stage, box.cut_top(26), "tetro.table.card", align_left);
    row.draw_slot(box.cut_top(height, theme::gap), view.round.card);
    draw_caption(stage, box.cut_top(26), "tetro.table.hand", align_left);
    for (int at = 0; at < hand_size; ++at)
      row.draw_slot(box.cut_top(height, theme::gap), in_hand(at));
    return;
  }
  Rect played = box.cut_left(box.w * 0.34F, 12);
  if (box.h > 56) {
    draw_caption(stage, played.cut_top(17), "tetro.table.card");
    draw_caption(stage, box.cut_top(17), "tetro.table.hand");
  }
  row.draw_slot(played, view.round.card);
  for (int at = 0; at < hand_size; ++at) row.draw_slot(box.column(at, hand_size, 5), in_hand(at));
}

void draw_stock(Stage& stage, Rect box, const Options& options, const Board& board, Aim* aim) {
  const Content& content = *options.content;
  const int shapes = options.sheet().gifts.empty() ? card_shapes : shape_count;
  if (box.h > 140) draw_caption(stage, box.cut_top(26), "tetro.table.stock", align_left);
  const int rows = std::clamp(static_cast<int>(box.h / 42), 1, shapes == card_shapes ? 2 : 3);
  const int columns = (shapes + rows - 1) / rows;
  box.h = std::min(box.h, real(rows) * 76);
  for (Shape shape = 0; shape < shapes; ++shape) {
    const Rect tile = box.row(shape / columns, rows)
                          .column(shape % columns, columns, 3)
                          .inset(0, rows > 1 ? 1.5F : 0);
    draw_tile(stage, tile, content, shape, board.stock[shape], aim);
  }
}

}  // namespace retro::ui::tetro_table
