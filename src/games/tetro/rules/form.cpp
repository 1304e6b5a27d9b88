#include "games/tetro/rules/form.hpp"

#include <algorithm>
#include <bit>

namespace retro::tetro {

int Form::width() const {
  return static_cast<int>(std::bit_width((bits_ | bits_ >> 4 | bits_ >> 8 | bits_ >> 12) & 15U));
}

int Form::height() const {
  return (static_cast<int>(std::bit_width(bits_)) + most_form_side - 1) / most_form_side;
}

Form Form::turned() const {
  Form form;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      if (has(x, y)) form.add(y, width() - 1 - x);
    }
  }
  return form;
}

Form Form::flipped() const {
  Form form;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      if (has(x, y)) form.add(width() - 1 - x, y);
    }
  }
  return form;
}

std::vector<Form> Form::orientations() const {
  std::vector<Form> forms;
  for (Form form : {*this, flipped()}) {
    for (int turn = 0; turn < 4; ++turn, form = form.turned()) {
      if (std::ranges::count(forms, form) == 0) forms.push_back(form);
    }
  }
  return forms;
}

}  // namespace retro::tetro
