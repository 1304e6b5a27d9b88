#pragma once

namespace retro {

/// Has the browser draw the letters that the font last added lacks, such as those of a name.
void borrow_missing_glyphs();

}  // namespace retro
